//! What stands between the numbers of a row, and whether it really parts them.
//!
//! `1,234` is two numbers or one. A row is read only if it uses one separator throughout and
//! nothing in it suggests thousands separators or decimal commas.

use crate::text::tokens::{Token, Tokens};
use crate::text::{Cases, Error, Fault, Outcome};

/// More groups of three digits than any value has.
const TOO_MANY_GROUPS: u8 = 4;

#[derive(Default)]
pub struct Spacing<'a> {
    /// The last number so far.
    pub last: Option<Token<'a>>,
    separator: Option<char>,
    /// Some comma has a space after it, so one without may be inside a number.
    has_loose_comma: bool,
    /// Some comma without a space cannot be a thousands separator.
    tight_commas_separate: bool,
    groups_in_a_row: u8,
    suspect: Option<(Token<'a>, Token<'a>)>,
}

impl<'a> Spacing<'a> {
    /// Adds the `number` that has just been read, after a `mark`, and any like it in bulk.
    pub fn push(
        &mut self,
        (mark, number): (char, Token<'a>),
        tokens: &mut Tokens<'a>,
        cases: &mut Cases,
    ) -> Outcome {
        let Some(before) = self.last.replace(number) else {
            return cases.push_first(&number);
        };
        if *self.separator.get_or_insert(mark) != mark {
            return Err(Fault::MixedSeparators.across(&before, &number));
        }
        let gap = &tokens.text[before.end()..number.start];
        let is_settled = self.check(before, gap, number)?;
        cases.push(&number)?;
        if is_settled {
            self.last = cases.run(tokens, gap).or(self.last);
        }
        Ok(())
    }

    /// Checks two neighbours. True if further gaps like theirs could teach nothing new.
    fn check(&mut self, before: Token<'a>, gap: &str, after: Token<'a>) -> Outcome<bool> {
        let is_group = after.text.len() == 3 && after.text.bytes().all(|b| b.is_ascii_digit());
        let head = before.text.trim_start_matches('-');
        let may_be_one =
            matches!(gap, "," | " ") && is_group && head.len() <= 3 && !head.starts_with('0');
        if may_be_one && after.text.starts_with('0') {
            return Err(Fault::Thousands.across(&before, &after));
        }
        if gap != "," {
            self.has_loose_comma |= gap.starts_with(", ") && !gap.contains(['\n', '\r']);
            self.groups_in_a_row = 0;
        } else if may_be_one && self.groups_in_a_row + 1 < TOO_MANY_GROUPS {
            self.groups_in_a_row += 1;
            self.suspect.get_or_insert((before, after));
        } else {
            self.tight_commas_separate = true;
        }
        Ok(gap != "," || self.tight_commas_separate)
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

/// The error for a `token` that breaks a row. On a board, an arrow means a list of chutes.
pub fn intruder(token: &Token, cases: &Cases) -> Error {
    match cases.is_board() && token.joins_tiles() {
        true => Fault::NeedsTiles.at(token),
        false => Fault::unexpected(token),
    }
}

/// A cursor on `text`, or on what its quotes hold if it is one quoted list such as `"2,3,1"`.
pub fn inside_quotes(text: &str) -> Tokens<'_> {
    let unquoted = |quote| text.trim().strip_prefix(quote)?.strip_suffix(quote);
    match unquoted('"').or(unquoted('\'')) {
        Some(list) if is_plainly_a_list(list) => {
            let end = text.trim_end().len() - 1;
            Tokens::new(&text[..end]).at(end - list.len())
        }
        _ => Tokens::new(text),
    }
}

/// Three or more integers that are not one grouped number, as `1,234,567` or `1 234,5` may be.
fn is_plainly_a_list(text: &str) -> bool {
    let parts = || text.split([',', ' ']).filter(|part| !part.is_empty());
    text.bytes()
        .all(|b| matches!(b, b'0'..=b'9' | b'-' | b',' | b' '))
        && parts().nth(2).is_some()
        && (text.contains(", ")
            || parts().rev().take(2).all(|part| part.len() != 3)
            || parts().skip(1).any(|part| part.starts_with('-'))
            || parts().nth(4).is_some())
}
