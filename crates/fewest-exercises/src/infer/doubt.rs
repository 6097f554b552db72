//! How far something that the examples share may be chance.

/// What would show that the examples share it by chance. Each is about inputs that break it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doubt {
    /// Nothing would.
    None,
    /// The model gives them all one answer, so it looks out for them.
    Guarded,
    /// The model compares the two arguments, or is guarded.
    Compared,
    /// The model answers them as it does others.
    Answered,
    /// The same, and its answers stay when the argument is turned round, so it does not just take
    /// the first that it finds.
    Impartial,
    /// The model answers them, and the solution mostly agrees, so both were written for them.
    Agreed,
    /// The model answers them, and the page's constraints do not exclude them.
    Unstated,
    /// That it is square. A solution that relies on this is as likely right as wrong, so it always
    /// stays, and the user is told if the two differ without it.
    Square,
    /// The same, for its numbers being no greater than the examples'.
    Span,
}

impl Doubt {
    pub fn only_tells(self) -> bool {
        matches!(self, Self::Square | Self::Span)
    }
}
