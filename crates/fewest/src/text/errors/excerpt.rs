//! A short, printable view of the text around a fault.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::text::tokens::{fold, is_invisible};

/// The most characters shown on each side of the fault, and of the fault itself.
const CONTEXT: usize = 24;

#[derive(Debug)]
pub struct Excerpt {
    pub line: usize,
    pub column: usize,
    /// The offending text, as a message names it.
    pub quoted: String,
    /// Two lines: the text, and the marks under it.
    pub marked: String,
}

/// A place that only moves forward, so that finding a million faults takes one pass.
#[derive(Default)]
pub struct Place {
    offset: usize,
    lines: usize,
    columns: usize,
}

impl Place {
    pub fn excerpt(&mut self, text: &str, bytes: Range<usize>) -> Excerpt {
        let mut head = &text[..bytes.start];
        if bytes.start == text.len() {
            head = &head[..head.trim_end().len().max(self.offset)];
        }
        let passed = &head[self.offset..];
        let breaks = passed.matches(breaks_line).count() - passed.matches("\r\n").count();
        let kept = if breaks == 0 { self.columns } else { 0 };
        self.columns = kept + last_line(passed).chars().count();
        (self.offset, self.lines) = (head.len(), self.lines + breaks);

        let near = head.floor_char_boundary(head.len().saturating_sub(8 * CONTEXT));
        let lead = last_line(&head[near..]);
        let rest = &text[bytes.start..text.floor_char_boundary(bytes.start + 16 * CONTEXT)];
        let rest = rest.split(breaks_line).next().unwrap_or("");
        let (fault, tail) = rest.split_at(bytes.len().min(rest.len()));
        let before = match lead.char_indices().nth_back(CONTEXT) {
            Some((at, c)) => format!("…{}", printable(&lead[at + c.len_utf8()..])),
            None => printable(lead),
        };
        let fault = printable(fault);
        let after = printable(if fault.ends_with('…') { "" } else { tail });
        let (indent, carets) = (" ".repeat(before.width()), "^".repeat(fault.width().max(1)));
        Excerpt {
            line: self.lines + 1,
            column: self.columns + 1,
            quoted: match &*fault {
                "" if bytes.start == text.len() => "the end of the input".into(),
                "" => "the end of the line".into(),
                _ => format!("`{fault}`"),
            },
            marked: format!("    {before}{fault}{after}\n    {indent}{carets}"),
        }
    }
}

fn breaks_line(c: char) -> bool {
    matches!(fold(c), '\n' | '\r')
}

fn last_line(text: &str) -> &str {
    text.rsplit(breaks_line).next().unwrap_or(text)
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
