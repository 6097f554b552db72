//! An animation's pseudocode, in which each kind of step has a line.

use super::space::Words;

#[derive(Clone, Copy, PartialEq)]
pub enum Cue {
    Start,
    Visit,
    Blocked,
    New,
    Join,
    Level,
    Count,
    Pick,
    Answer,
    NoRoute,
}

#[derive(Default)]
pub struct Listing {
    lines: Vec<(Option<Cue>, String)>,
}

impl Listing {
    pub fn line(mut self, depth: usize, cue: impl Into<Option<Cue>>, text: &str) -> Self {
        self.lines.push((cue.into(), "  ".repeat(depth) + text));
        self
    }

    /// The lines that make the next level of the frontier. `join` is for a state that is in it.
    pub fn level(self, depth: usize, words: Words, join: Option<&str>) -> Self {
        let Words {
            state,
            moves,
            blocked,
            ..
        } = words;
        let mut listing = self
            .line(depth, None, "next = []")
            .line(depth, Cue::Visit, &format!("for {state} in frontier:"))
            .line(depth + 1, None, &format!("for each {moves}:"));
        if !blocked.is_empty() {
            let skip = format!("if it is {blocked}: skip it");
            listing = listing.line(depth + 2, Cue::Blocked, &skip);
        }
        listing = listing.line(depth + 2, Cue::New, "if it is new: add it to next");
        if let Some(join) = join {
            listing = listing.line(depth + 2, Cue::Join, &format!("if it is in next: {join}"));
        }
        listing.line(depth, Cue::Level, "frontier = next")
    }

    pub fn number_of(&self, cue: Cue) -> usize {
        let found = self.lines.iter().position(|line| line.0 == Some(cue));
        found.expect("a listing has a line for each step of its animation")
    }

    pub fn texts(self) -> Vec<String> {
        self.lines.into_iter().map(|(_, text)| text).collect()
    }
}
