//! `GET /api/catalog`: everything that there is to read.

use std::{collections::BTreeMap, sync::Arc};

use axum::{Json, extract::State};
use fewest::{Rules, value_jumps::Link};
use fewest_judge::{Example, Exercise, Language, folder};
use serde_json::{Value, json};

use super::route;
use crate::{exercises::Exercises, lesson::Lesson, markdown};

pub(super) async fn catalog(State(exercises): State<Arc<Exercises>>) -> Json<Value> {
    Json(json!({
        "languages": Language::all().map(|it| language(it, &exercises)).collect::<Vec<_>>(),
        "exercises": exercises.iter().map(|it| exercise(it, &exercises)).collect::<Vec<_>>(),
    }))
}

fn language(language: Language, served: &Exercises) -> Value {
    json!({
        "name": language,
        "title": language.title(),
        "missing": (!served.judge.is_available(language)).then(|| language.install_advice()),
        "hasTracer": language.has_tracer(),
    })
}

fn exercise(exercise: &Exercise, served: &Exercises) -> Value {
    let example = |example: &Example| {
        json!({
            "input": example.input,
            "expected": example.expected.to_string(),
            "explanation": example.explanation,
            "route": route::shortest(exercise, &example.input),
        })
    };
    let about = &exercise.about;
    json!({
        "name": exercise,
        "title": &exercise.title,
        "summary": &exercise.summary,
        "isBuiltIn": exercise.folder().is_none(),
        "original": about.original,
        "difficulty": about.difficulty,
        "topics": about.topics,
        "next": served.after(exercise).collect::<Vec<_>>(),
        "parameters": exercise.parameters().map(|(name, _)| name).collect::<Vec<_>>(),
        "rules": exercise.puzzle_rules().and_then(player_state),
        "countsRoutes": exercise.counts_routes(),
        "statement": markdown::render(exercise.statement()),
        "limits": exercise.limits(),
        "examples": exercise.examples().iter().map(example).collect::<Vec<_>>(),
        "lesson": Lesson::new(exercise.lesson()),
        "starters": by_language(|language| Some(language.starter(exercise, &folder::reference(exercise, ".".as_ref())))),
        "solutions": by_language(|language| language.source(exercise, "model")),
        "slow": by_language(|language| language.source(exercise, "slow")),
    })
}

fn by_language<Source>(
    source: impl Fn(Language) -> Option<Source>,
) -> BTreeMap<&'static str, Source> {
    Language::all()
        .filter_map(|language| Some((language.name(), source(language)?)))
        .collect()
}

/// The rules in the words of the player's request, if it can play them.
fn player_state(rules: Rules) -> Option<Value> {
    let puzzle = rules.kind().name();
    Some(match rules {
        Rules::Chutes(rules) => json!({
            "puzzle": puzzle,
            "die": rules.die(),
            "offBoard": rules.starts_off_board(),
        }),
        Rules::ValueJumps(rules) => json!({
            "puzzle": puzzle,
            "link": if rules.link() == Link::Multiple { "multiple" } else { "equal" },
            "noSteps": !rules.has_steps(),
        }),
        Rules::RangeJumps => json!({ "puzzle": puzzle }),
        _ => return None,
    })
}
