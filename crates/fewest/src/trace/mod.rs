//! The steps that the plain methods report as they run.

/// One thing that a plain method did. Positions are indices, or tile numbers on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Step {
    Visit { at: usize },
    Try { from: usize, to: usize },
    Chute { from: usize, to: usize },
    Lower { at: usize, cost: u32, via: usize },
    DropGroup { value: i32 },
    FinishLevel { level: u32 },
    FinishSweep { lowered: bool },
}
