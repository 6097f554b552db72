//! `GET /api/catalog`: everything that there is to read.

use std::{collections::BTreeMap, sync::Arc};

use axum::{Json, extract::State};
use fewest_judge::{Difficulty, Lesson, Prose, folder};
use serde::Serialize;

use super::input::{Input, Route};
use crate::exercises::Exercises;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Catalog {
    languages: Vec<Language>,
    exercises: Vec<Exercise>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Language {
    name: &'static str,
    title: &'static str,
    /// What to install, if this machine cannot run the language.
    missing: Option<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Exercise {
    name: String,
    title: String,
    summary: String,
    is_built_in: bool,
    known_as: String,
    link: Option<String>,
    difficulty: Option<Difficulty>,
    topics: Vec<String>,
    /// The names of exercises in the catalog.
    next: Vec<String>,
    parameters: Vec<String>,
    /// Null unless it is one of the library's puzzles.
    rules: Option<Rules>,
    /// Whether it has an animation of its own, which takes the place of its puzzle's.
    is_animated: bool,
    /// HTML, as is each hint.
    statement: String,
    limits: Vec<String>,
    examples: Vec<Example>,
    input_to_trace: Option<String>,
    hints: Vec<String>,
    lesson: Vec<Section>,
    /// These three are source code, by the name of its language.
    starters: BTreeMap<&'static str, String>,
    solutions: BTreeMap<&'static str, String>,
    slow: BTreeMap<&'static str, String>,
}

/// What the player needs, besides an input, to play an exercise.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(
    tag = "puzzle",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
enum Rules {
    Chutes { die: u32, off_board: bool },
    ValueJumps { link: &'static str, no_steps: bool },
    RangeJumps,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Example {
    input: Input,
    route: Option<Route>,
    expected: String,
    explanation: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Section {
    title: String,
    html: String,
    questions: Vec<Section>,
}

pub(super) async fn catalog(State(served): State<Arc<Exercises>>) -> Json<Catalog> {
    let languages = fewest_judge::Language::all().map(|language| Language {
        name: language.name(),
        title: language.title(),
        missing: (!served.judge.is_available(language)).then(|| language.install_advice()),
    });
    let exercises = served.iter().map(|each| Exercise::new(each, &served));
    Json(Catalog {
        languages: languages.collect(),
        exercises: exercises.collect(),
    })
}

impl Exercise {
    fn new(exercise: &fewest_judge::Exercise, served: &Exercises) -> Self {
        let examples = exercise.examples().iter().map(|example| Example {
            input: Input::new(exercise, &example.input),
            route: Route::shortest(exercise, &example.input),
            expected: example.expected.to_string(),
            explanation: example.explanation.clone(),
        });
        let reference = folder::reference(exercise, ".".as_ref());
        let starters = fewest_judge::Language::all()
            .map(|language| (language.name(), language.starter(exercise, &reference)));
        let sources = |stem| {
            let found = fewest_judge::Language::sources(exercise, stem);
            found
                .map(|(language, source)| (language.name(), source.to_owned()))
                .collect()
        };
        let (about, lesson) = (&exercise.about, Lesson::new(exercise.lesson()));
        let sections = lesson.sections.into_iter().map(|section| Section {
            questions: section.questions.into_iter().map(Section::new).collect(),
            ..Section::new((section.title, section.text))
        });
        Self {
            name: exercise.name.clone(),
            title: exercise.title.clone(),
            summary: exercise.summary.clone(),
            is_built_in: exercise.folder().is_none(),
            known_as: about.original.known_as(),
            link: about.original.link.clone(),
            difficulty: about.difficulty,
            topics: about.topics.clone(),
            next: served.after(exercise).collect(),
            parameters: exercise.parameters().map(|(name, _)| name.into()).collect(),
            rules: exercise.puzzle_rules().and_then(Rules::of),
            is_animated: exercise.is_animated(),
            statement: Prose::new(exercise.statement()).html(),
            limits: exercise.limits(),
            examples: examples.collect(),
            input_to_trace: exercise.example_to_trace().map(|input| input.typed()),
            hints: lesson.hints.iter().map(Prose::html).collect(),
            lesson: sections.collect(),
            starters: starters.collect(),
            solutions: sources("model"),
            slow: sources("slow"),
        }
    }
}

impl Section {
    fn new((title, text): (String, Prose)) -> Self {
        Self {
            title,
            html: text.html(),
            questions: Vec::new(),
        }
    }
}

impl Rules {
    fn of(rules: fewest::Rules) -> Option<Self> {
        Some(match rules {
            fewest::Rules::Chutes(rules) => Self::Chutes {
                die: rules.die().into(),
                off_board: rules.starts_off_board(),
            },
            fewest::Rules::ValueJumps(rules) => Self::ValueJumps {
                link: rules.link().name(),
                no_steps: !rules.has_steps(),
            },
            fewest::Rules::RangeJumps => Self::RangeJumps,
            _ => return None,
        })
    }
}
