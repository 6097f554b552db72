//! A short, printable view of the text around a fault.

use std::{fmt, ops::Range};

use unicode_width::UnicodeWidthStr;

use super::characters::{fold, is_invisible};

/// The most characters shown on each side of the fault, and of the fault itself.
const CONTEXT: usize = 24;

#[derive(Debug)]
pub(super) struct Excerpt {
    pub line: usize,
    pub column: usize,
    /// The offending text, as a message names it.
    pub quoted: String,
    before: String,
    marked: String,
    after: String,
}

impl Excerpt {
    pub fn new(text: &str, bytes: Range<usize>) -> Self {
        let breaks_line = |c| matches!(fold(c), '\n' | '\r');
        let mut head = &text[..bytes.start];
        if bytes.start == text.len() {
            head = head.trim_end();
        }
        let line = 1 + head.matches(breaks_line).count() - head.matches("\r\n").count();
        let lead = head.rsplit(breaks_line).next().unwrap_or(head);
        let rest = text[bytes.start..].split(breaks_line).next().unwrap_or("");
        let (fault, tail) = rest.split_at(bytes.len().min(rest.len()));

        let column = 1 + lead.chars().count();
        let before = match lead.char_indices().nth_back(CONTEXT) {
            Some((at, c)) => format!("…{}", printable(&lead[at + c.len_utf8()..])),
            None => printable(lead),
        };
        let marked = printable(fault);
        let quoted = match fault {
            "" if bytes.start == text.len() => "the end of the input".into(),
            "" => "the end of the line".into(),
            _ => format!("`{marked}`"),
        };
        let after = if marked.ends_with('…') {
            String::new()
        } else {
            printable(tail)
        };
        Self {
            line,
            column,
            quoted,
            before,
            marked,
            after,
        }
    }
}

/// The start of `text`, with nothing in it that a terminal would act on or hide.
fn printable(text: &str) -> String {
    let mut shown = String::new();
    let mut chars = text.chars();
    for c in chars.by_ref().take(CONTEXT) {
        match c {
            '\t' => shown.push(' '),
            _ if c.is_control() || is_invisible(c) => shown.extend(c.escape_unicode()),
            _ => shown.push(c),
        }
    }
    shown.extend(chars.next().map(|_| '…'));
    shown
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            before,
            marked,
            after,
            ..
        } = self;
        let (indent, carets) = (
            " ".repeat(before.width()),
            "^".repeat(marked.width().max(1)),
        );
        write!(f, "    {before}{marked}{after}\n    {indent}{carets}")
    }
}
