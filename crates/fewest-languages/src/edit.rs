//! A change to a solution's text.

use std::ops::Range;

/// Marks where a statement was taken out, until it is known whether its line goes too.
const REMOVED: char = '\0';

/// New text for a range of bytes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

impl Splice {
    pub fn of(range: Range<usize>, text: impl Into<String>) -> Self {
        let text = text.into();
        Self { range, text }
    }

    pub fn at(at: usize, text: impl Into<String>) -> Self {
        Self::of(at..at, text)
    }
}

#[derive(Clone, Debug)]
pub struct Edit {
    pub splices: Vec<Splice>,
    /// How large or unlikely a change it is. A wrong token is about 10, a misplaced statement 20,
    /// and new code 30. Edits are tried from the cheapest, so a cause is found before a patch over it.
    pub cost: u32,
    pub shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// The splices only make sense together.
    Whole,
    /// Each splice puts in, takes out or replaces whole statements, and compiles without the others.
    Statements,
    /// As `Whole`, and it saves work by remembering. What is left may still be much.
    Memory,
}

/// The text with the splices made, unless two of them overlap.
pub fn apply<'a>(text: &str, splices: impl IntoIterator<Item = &'a Splice>) -> Option<String> {
    apply_within(text, 0..text.len(), splices)
}

/// The same for a part of the text, which holds all the splices.
pub fn apply_within<'a>(
    text: &str,
    part: Range<usize>,
    splices: impl IntoIterator<Item = &'a Splice>,
) -> Option<String> {
    let mut splices: Vec<_> = splices.into_iter().collect();
    splices.sort_by_key(|splice| (splice.range.start, splice.range.end));
    let (mut edited, mut copied, mut has_removals) = (String::new(), part.start, false);
    for splice in splices {
        edited += text.get(copied..splice.range.start)?;
        edited += &splice.text;
        if splice.text.is_empty() {
            edited.push(REMOVED);
            has_removals = true;
        }
        copied = splice.range.end;
    }
    edited += text.get(copied..part.end)?;
    if has_removals {
        let is_emptied = |line: &&str| line.trim().chars().eq([REMOVED]);
        let lines = edited
            .split_inclusive('\n')
            .filter(|line| !is_emptied(line));
        edited = lines.collect::<String>().replace(REMOVED, "");
    }
    Some(edited)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_is_emptied_goes() {
        let moved = [Splice::of(8..8, "\n  b;"), Splice::of(3..5, "")];
        assert_eq!(apply("a\n b;\nc;", &moved).unwrap(), "a\nc;\n  b;");
        assert_eq!(apply("a; b;\n", &[Splice::of(3..5, "")]).unwrap(), "a; \n");
    }

    #[test]
    fn overlapping_splices_are_refused() {
        assert_eq!(
            apply("abcd", &[Splice::of(0..3, "x"), Splice::of(2..4, "y")]),
            None
        );
    }
}
