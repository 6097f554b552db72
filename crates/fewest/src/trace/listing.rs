//! A method's pseudocode, and which line each step lights.

use super::Step;

/// A kind of step, written beside the line that it lights.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cue {
    Start,
    Visit,
    Chute,
    Try,
    Lower,
    DropGroup,
    /// The end of a level, a sweep or a window.
    Round,
    Extend,
    Call,
    Return,
    Found,
    NoRoute,
}

impl Cue {
    fn of(step: Step) -> Self {
        match step {
            Step::Start { .. } => Self::Start,
            Step::Visit { .. } => Self::Visit,
            Step::Chute { .. } => Self::Chute,
            Step::Try { .. } => Self::Try,
            Step::Lower { .. } => Self::Lower,
            Step::DropGroup { .. } => Self::DropGroup,
            Step::FinishLevel { .. } | Step::FinishSweep { .. } | Step::OpenWindow { .. } => {
                Self::Round
            }
            Step::Extend { .. } => Self::Extend,
            Step::Call { .. } => Self::Call,
            Step::Return { .. } => Self::Return,
            Step::Finish { moves: None } => Self::NoRoute,
            Step::Finish { .. } | Step::Walk { .. } => Self::Found,
        }
    }
}

pub(crate) struct Listing {
    pub(super) lines: Vec<String>,
    cues: Vec<&'static [Cue]>,
}

impl Listing {
    pub(crate) fn new(lines: &[(&str, &'static [Cue])]) -> Self {
        let (lines, cues) = lines
            .iter()
            .map(|&(text, cues)| (text.to_owned(), cues))
            .unzip();
        Self { lines, cues }
    }

    pub(super) fn line_of(&self, step: Step) -> usize {
        let cue = Cue::of(step);
        let line = self.cues.iter().position(|cues| cues.contains(&cue));
        line.expect("a method's listing has a line for every step that it reports")
    }
}
