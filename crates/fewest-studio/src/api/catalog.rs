//! `GET /api/catalog`: everything that there is to read.

use std::collections::BTreeMap;

use axum::Json;
use fewest::{Rules, value_jumps::Link};
use fewest_judge::{Example, Exercise, Language};
use serde_json::{Value, json};

use super::route;
use crate::lesson::{self, Lesson};

pub(super) async fn catalog() -> Json<Value> {
    Json(json!({
        "languages": Language::all().map(language).collect::<Vec<_>>(),
        "exercises": Exercise::all().map(exercise).collect::<Vec<_>>(),
    }))
}

fn language(language: Language) -> Value {
    json!({
        "name": language,
        "title": language.title(),
        "missing": (!language.is_available()).then(|| language.install_advice()),
    })
}

fn exercise(exercise: Exercise) -> Value {
    let example = |example: &Example| {
        json!({
            "input": example.input,
            "expected": example.expected,
            "explanation": example.explanation,
            "route": route::shortest(exercise, &example.input),
        })
    };
    json!({
        "name": exercise,
        "title": exercise.title(),
        "summary": exercise.summary(),
        "followUp": exercise.name() != exercise.rules().kind().name(),
        "rules": player_state(exercise.rules()),
        "statement": lesson::render(exercise.statement()),
        "limits": exercise.limits(),
        "examples": exercise.examples().iter().map(example).collect::<Vec<_>>(),
        "lesson": Lesson::new(exercise.lesson()),
        "starters": by_language(|language| Some(exercise.starter(language))),
        "solutions": by_language(|language| Some(exercise.model(language))),
        "slow": by_language(|language| exercise.slow_solution(language)),
    })
}

fn by_language<Source>(
    source: impl Fn(Language) -> Option<Source>,
) -> BTreeMap<&'static str, Source> {
    Language::all()
        .filter_map(|language| Some((language.name(), source(language)?)))
        .collect()
}

/// The rules in the words of the player's request.
fn player_state(rules: Rules) -> Value {
    let puzzle = rules.kind().name();
    match rules {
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
        _ => json!({ "puzzle": puzzle }),
    }
}
