//! Which `#` starts a comment, and which is a spreadsheet's error value such as `#NV` or `#####`.

use super::Class::{self, *};
use crate::text::Fault;

/// Looking no further than this keeps a text of nothing but `#` linear.
const LONGEST_CELL: usize = 256;

/// The class and length of what `rest` starts with, which is a `#`.
pub fn scan(before: &str, rest: &str) -> (Class, usize) {
    let ends_cell = |c: char| c.is_whitespace() || ",;|]})\"".contains(c);
    let head = &rest[..rest.floor_char_boundary(LONGEST_CELL)];
    let (cell, after) = rest.split_at(head.find(ends_cell).unwrap_or(head.len()));
    let word = cell.trim_start_matches('#');
    let before = before.trim_end_matches([' ', '\t', '\u{feff}']);
    let starts_line = before.is_empty() || before.ends_with(['\n', '\r']);
    let next = after.trim_start_matches([' ', '\t']);
    let joined = next.trim_start_matches("to ");
    let next_cell = joined.trim_start_matches([',', ';', '|', ' ', '-', '>']);
    let before_number = next_cell.starts_with(|c: char| c.is_ascii_digit());
    let is_among_cells = next.starts_with([',', ';', '|', '"'])
        || !starts_line && (after.starts_with('\t') || rest.starts_with("#]"));
    let is_word =
        !word.contains(['!', '?', '/']) && !word.eq_ignore_ascii_case("error") && !before_number;
    let is_comment = if word.starts_with(|c: char| c.is_ascii_digit()) {
        return (Symbol('#'), 1);
    } else if word.starts_with(['-', '=', '*', '[']) || word.starts_with("!/") {
        !word.contains(|c: char| c.is_ascii_digit()) || cell.len() == word.len() + 1
    } else if cell.len() <= 2 && word.is_empty() {
        !is_among_cells
    } else if word.is_empty() {
        // A heading or a banner, as opposed to a number too wide for its column.
        let above = || before.trim_end().rsplit(['\n', '\r']).next();
        next.starts_with(char::is_alphabetic) && !before_number
            || next.trim_start().starts_with("# ")
            || starts_line && above().is_some_and(|line| line.starts_with("# "))
    } else {
        is_word
            && (next.starts_with(|c: char| c.is_alphabetic() || c == '<')
                || word.starts_with(char::is_lowercase) && !before.ends_with([',', ';', '|']))
    };
    match is_comment {
        true => (Blank, rest.find(['\n', '\r']).unwrap_or(rest.len())),
        // On the first line it may be a title, as any other word is.
        _ if before.is_empty() && word.contains(char::is_lowercase) && is_word => {
            (Word, cell.len())
        }
        _ if cell == "#" => (Symbol('#'), 1),
        _ => (Misspelt(&Fault::Placeholder), cell.len()),
    }
}
