//! The library's steps as the player's. The library itself stays free of serde.

use fewest::trace::Step;
use fewest_exercises::animation::Event;

/// `None` for a kind of step that a later library adds.
#[rustfmt::skip]
pub(super) fn of(step: Step) -> Option<Event> {
    Some(match step {
        Step::Start { at, .. } => Event::Start { at },
        Step::Visit { at, .. } => Event::Visit { at },
        Step::Chute { by, .. } => Event::Chute { r#move: by.into() },
        Step::Try { by, .. } => Event::Try { r#move: by.into() },
        Step::Lower { at, cost, by, .. } => Event::Lower { r#move: by.into(), at, cost },
        Step::DropGroup { value, .. } => Event::Drop { value },
        Step::FinishLevel { .. } => Event::Level,
        Step::FinishSweep { .. } => Event::Sweep,
        Step::Extend { by, .. } => Event::Extend { r#move: by.into() },
        Step::OpenWindow { first, last, cost, .. } => Event::Window { first, last, cost },
        Step::Call { by, .. } => Event::Call { r#move: by.into() },
        Step::Return { .. } => Event::Return,
        Step::Finish { .. } => Event::Finish,
        Step::Walk { by, .. } => Event::Walk { r#move: by.into() },
        _ => return None,
    })
}
