//! What stands between the numbers of a row, and whether it really parts them.
//!
//! `1,234` is two numbers or one. A row is read only if it uses one separator throughout and
//! nothing in it suggests thousands separators or decimal commas.

use super::{Token, Tokens};
use crate::text::errors::{Fault, Outcome};

/// More groups of three digits than any value has.
const TOO_MANY_GROUPS: u8 = 4;

#[derive(Default)]
pub struct Spacing<'a> {
    separator: Option<char>,
    /// Some comma has a space after it, so one without may be inside a number.
    has_loose_comma: bool,
    /// Some comma without a space cannot be a thousands separator.
    tight_commas_separate: bool,
    groups_in_a_row: u8,
    suspect: Option<(Token<'a>, Token<'a>)>,
}

impl<'a> Spacing<'a> {
    /// Checks two neighbours. Returns the gap between them, if further gaps like it could
    /// teach nothing new and may be read in bulk.
    pub fn check(
        &mut self,
        tokens: &Tokens<'a>,
        before: Token<'a>,
        separator: char,
        after: Token<'a>,
    ) -> Outcome<Option<&'a str>> {
        if *self.separator.get_or_insert(separator) != separator {
            return Err(Fault::MixedSeparators.across(&before, &after));
        }
        let gap = tokens.between(&before, &after);
        let is_group = |text: &str| text.len() == 3 && text.bytes().all(|b| b.is_ascii_digit());
        let head = before.text.trim_start_matches('-');
        let may_be_one = matches!(gap, "," | " ")
            && is_group(after.text)
            && head.len() <= 3
            && !head.starts_with('0');
        if may_be_one && after.text.starts_with('0') {
            return Err(Fault::Thousands.across(&before, &after));
        }
        if gap != "," {
            self.has_loose_comma |= gap.starts_with(", ") && !gap.contains(['\n', '\r']);
            self.groups_in_a_row = 0;
            return Ok(Some(gap));
        }
        if may_be_one && self.groups_in_a_row + 1 < TOO_MANY_GROUPS {
            self.groups_in_a_row += 1;
            self.suspect.get_or_insert((before, after));
        } else {
            self.tight_commas_separate = true;
        }
        Ok(self.tight_commas_separate.then_some(gap))
    }

    /// Refuses a row such as `1,200, 35, 2,500`.
    pub fn finish(self) -> Outcome {
        match self.suspect {
            Some((before, after)) if self.has_loose_comma && !self.tight_commas_separate => {
                Err(Fault::Thousands.across(&before, &after))
            }
            _ => Ok(()),
        }
    }
}

/// A cursor on `text`, or on what its quotes hold if it is one quoted list such as `"2,3,1"`.
pub fn inside_quotes(text: &str) -> Tokens<'_> {
    let whole = text.trim_end();
    let inside = ['"', '\'']
        .into_iter()
        .find_map(|quote| whole.trim_start().strip_prefix(quote)?.strip_suffix(quote));
    match inside {
        Some(list) if is_plainly_a_list(list) => {
            let end = whole.len() - 1;
            Tokens::new(&text[..end]).at(end - list.len())
        }
        _ => Tokens::new(text),
    }
}

/// Three or more integers that are not one grouped number, as `1,234,567` or `1 234,5` may be.
fn is_plainly_a_list(text: &str) -> bool {
    let parts = || text.split([',', ' ']).filter(|part| !part.is_empty());
    text.bytes()
        .all(|b| b.is_ascii_digit() || b"-, ".contains(&b))
        && parts().nth(2).is_some()
        && (text.contains(", ")
            || parts().rev().take(2).all(|part| part.len() != 3)
            || parts().skip(1).any(|part| part.starts_with('-'))
            || parts().nth(4).is_some())
}
