//! Other people's text, made fit for a terminal.

use std::path::Path;

use anstyle::AnsiColor;
use textwrap::{Options, WordSplitter};

pub const WIDTH: usize = 80;

/// Of a longer output, this many lines are shown from each end.
const PRINTED_LINES: usize = 10;

/// The text without the characters that would command a terminal.
pub fn harmless(text: &str) -> String {
    text.replace(
        |c: char| c.is_control() && c != '\n' && c != '\t',
        "\u{fffd}",
    )
}

/// A file name as one word for a shell.
pub fn quoted(file: &Path) -> String {
    let name = harmless(&file.to_string_lossy());
    if name
        .chars()
        .all(|c| c.is_alphanumeric() || "-_./".contains(c))
    {
        return name;
    }
    format!("'{}'", name.replace('\'', r"'\''"))
}

/// A verdict or an outcome, in green or red.
pub fn judged(is_good: bool, words: &str) -> String {
    let colour = if is_good {
        AnsiColor::Green
    } else {
        AnsiColor::Red
    };
    let style = colour.on_default().bold();
    format!("{style}{words}{style:#}")
}

/// The start and the end of what a solution printed.
pub fn abridged(printed: &str) -> String {
    let mut lines: Vec<_> = printed
        .lines()
        .map(|line| clipped(line, 3 * WIDTH))
        .collect();
    if lines.len() > 2 * PRINTED_LINES + 1 {
        lines.splice(PRINTED_LINES..lines.len() - PRINTED_LINES, ["…".to_owned()]);
    }
    lines.join("\n")
}

pub fn clipped(line: &str, characters: usize) -> String {
    match line.char_indices().nth(characters) {
        Some((end, _)) => harmless(&line[..end]) + "…",
        None => harmless(line),
    }
}

pub fn indented(block: &str) -> String {
    textwrap::indent(block.trim_end(), "    ") + "\n"
}

/// An input or a path is copied from the screen, so no word is ever cut.
pub fn wrapped(sentence: &str) -> String {
    let whole_words = Options::new(WIDTH).break_words(false);
    textwrap::fill(
        &harmless(sentence),
        whole_words.word_splitter(WordSplitter::NoHyphenation),
    )
}
