//! A board given as its chutes: `4 -> 14`, `4-14`, `{4: 14}`, `(4, 14)`, records, or columns.
//!
//! This file sorts the lines into titles, rows and the rest, and finds where each board ends.

pub mod ends;
mod group;

use self::ends::{dashed_pair, end_named, is_way};
use self::group::{Group, Held};
use super::table::columns::{self, ChuteHeader};
use super::{literal::brackets, page};
use crate::text::cases::Cases;
use crate::text::errors::{Fault, Outcome};
use crate::text::tokens::{
    Class, Flaw, Token, Tokens,
    names::{self, BOARD},
};

struct Reader<'a, 'c, 't> {
    tokens: Tokens<'a>,
    cases: &'c mut Cases<'t>,
    tiles: u32,
    /// The starts and the ends that keys have named, until they are paired.
    ends: [Vec<u32>; 2],
    end_name: &'a str,
    /// The number of chutes, or the size of the board.
    size: Option<Token<'a>>,
    /// The labels, such as `ladders`, that the current board has had.
    parts: Vec<&'a str>,
}

/// Reads each board of a text.
pub fn read(tokens: &mut Tokens, tiles: u32, cases: &mut Cases) -> Outcome {
    let (before, first) = (cases.outcomes.len(), tokens.peek_in_code());
    let (ends, end_name, size, parts) = Default::default();
    let mut reader = Reader {
        tokens: *tokens,
        cases,
        tiles,
        ends,
        end_name,
        size,
        parts,
    };
    let outcome = reader.lines();
    *tokens = reader.tokens;
    outcome?;
    let is_empty = reader.cases.outcomes.len() == before
        && first.class == Class::End
        && first.start == tokens.offset() + tokens.rest().len();
    if reader.has_begun()
        || is_empty
        || reader
            .size
            .is_some_and(|size| size.class == Class::Number(0))
    {
        return reader.finish();
    }
    match reader.cases.outcomes.len() > before {
        true => reader.check_size(),
        false => Err(Fault::NoNumbers.at(&first)),
    }
}

impl<'a> Reader<'a, '_, '_> {
    fn lines(&mut self) -> Outcome {
        let (mut header, mut title, mut way) = (None::<ChuteHeader>, None::<Tokens>, "");
        let (mut wide_lines, mut is_closed) = (0, false);
        while !self.cases.is_done() && self.tokens.peek().class != Class::End {
            let (line, finished) = (self.tokens, self.cases.outcomes.len());
            let first = { line }.next_past(|class| {
                matches!(class, Class::Delimiter(_) | Class::Symbol(_) | Class::Rule)
            });
            let heads_board = first.class == Class::Word
                && BOARD.has_all_of(first.text)
                && !line.at(first.end()).rest().starts_with('(');
            if heads_board && self.cases.len() > 0 {
                self.finish()?;
                (way, wide_lines) = ("", 0);
            }
            if first.ends_line() {
                // NumPy and gnuplot write their header as a comment.
                let comment = line
                    .rest()
                    .strip_prefix('#')
                    .and_then(|_| ChuteHeader::at(line.at(line.offset() + 1)));
                header = header.or(comment.filter(|comment| comment.ends == [1, 0]));
                self.tokens.skip_line();
            } else if is_title(line, heads_board, header.is_none() && self.cases.len() == 0) {
                let named = ChuteHeader::at(line);
                let ways: Vec<_> = line.line().filter(|word| is_way(word.text)).collect();
                let is_label = line.line().filter(|word| word.class == Class::Word).count() == 1
                    || line.line().any(|token| token.text == ":");
                if let [word] = ways[..]
                    && is_label
                {
                    self.begin_part(word.text, false)?;
                    way = word.text;
                } else if named.is_none()
                    && !heads_board
                    && (self.cases.len() > 0 || line.line().any(|token| token.is_numeric()))
                {
                    self.cases.note(Fault::TakenAsLabel.at(&first));
                }
                title = Some(line).filter(|_| named.is_none() && !heads_board && ways.is_empty());
                (header, is_closed) = (named.or(header), false);
                self.tokens.skip_line();
            } else if let Some(header) = header.as_mut().filter(|header| header.governs(line)) {
                header.read_row(&mut self.tokens, way, self.cases)?;
            } else {
                let outcome = self.group(None, Group::going(way), 0);
                match outcome {
                    Err(problem)
                        if matches!(first.class, Class::Open('[' | '{'))
                            && !self.has_loose(&first) =>
                    {
                        self.tokens = line.rewound_to(&first);
                        brackets::skip_list(&mut self.tokens);
                        (self.ends, self.size, self.parts) = Default::default();
                        self.cases.reject(problem);
                    }
                    Err(problem) => {
                        return Err(problem)
                            .inspect_err(|_| page::abandon(self.tokens, self.cases));
                    }
                    Ok(Held::Chute | Held::Board)
                        if is_closed
                            && !heads_board
                            && self.cases.len() > 0
                            && self.parts.is_empty() =>
                    {
                        return Err(Fault::Stray.at(&first));
                    }
                    Ok(Held::Board) if self.parts.is_empty() && !heads_board => {
                        wide_lines += 1;
                        if wide_lines == 2 {
                            self.cases.note(Fault::TakenAsOneBoard.at(&first));
                        }
                    }
                    Ok(Held::Chute) if let Some(title) = title.filter(|_| is_row(line)) => {
                        self.check_title(title)?
                    }
                    Ok(_) => {}
                }
                title = title.filter(|_| self.cases.len() == 0);
                is_closed = self.cases.outcomes.len() > finished && self.cases.len() == 0;
            }
        }
        Ok(())
    }

    /// Whether the current board began before `bracket`, which then is no board of its own.
    fn has_loose(&self, bracket: &Token) -> bool {
        self.cases.began_before(bracket)
            || self.parts.is_empty()
                && self.tokens.at(bracket.end()).peek_in_code().is_numeric()
                && bracket.text == "["
    }

    /// Columns under names that are not understood may be in either order.
    fn check_title(&mut self, title: Tokens) -> Outcome {
        let mut separator = None;
        let cells = columns::cut(&mut { title }, &mut separator);
        let cells: Vec<_> = cells
            .into_iter()
            .filter(|cell| !cell.text.is_empty())
            .collect();
        let names_an_end = cells.iter().any(|cell| end_named(cell.text).is_some());
        match cells[..] {
            [first, .., last] if separator != Some(' ') || cells.len() == 2 && names_an_end => {
                Err(Fault::UnknownOrder.across(&first, &last))
            }
            [first, last] if !BOARD.has(last.text) => {
                self.cases.note(Fault::TakenAsTitle.across(&first, &last));
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn has_begun(&self) -> bool {
        self.cases.has_begun()
            || !self.parts.is_empty()
            || self.ends.iter().any(|ends| !ends.is_empty())
    }

    /// A second `ladders = [...]` starts another board, as does `Ladders:` again after `Snakes:`.
    fn begin_part(&mut self, label: &'a str, opens: bool) -> Outcome {
        if self.parts.contains(&label) && (opens || self.parts.last() != Some(&label))
            || self.parts.len() > 64
        {
            self.finish()?;
        }
        self.parts.retain(|&part| part != label);
        self.parts.push(label);
        Ok(())
    }

    fn check_size(&mut self) -> Outcome {
        let (tiles, chutes) = (i64::from(self.tiles), self.cases.len() / 2);
        match self.size.take() {
            Some(
                token @ Token {
                    class: Class::Number(n),
                    ..
                },
            ) if n != chutes as i64 && n != tiles && n.saturating_mul(n) != tiles => {
                Err(if chutes > 0 && n < tiles {
                    Fault::MissingChutes(n.max(0) as usize, chutes)
                } else {
                    Fault::WrongSize
                }
                .at(&token))
            }
            _ => Ok(()),
        }
    }

    fn finish(&mut self) -> Outcome {
        self.pair(&mut Group::default(), true)?;
        self.check_size()
            .unwrap_or_else(|fault| self.cases.spoil(fault));
        self.parts.clear();
        self.cases.finish_chutes(self.tiles);
        Ok(())
    }
}

/// A line of words with no list, arrow or call in it. It may hold a number if it heads a board, or
/// if it is above the first chute and cannot be one with a spoilt tile.
fn is_title(line: Tokens, heads_board: bool, is_at_top: bool) -> bool {
    let (mut words, mut numbers, mut is_chute, mut previous) =
        (0, 0, false, line.stand_in(Class::Newline));
    for token in line.line() {
        match token.class {
            Class::Open('(') if !previous.touches(&token) => {}
            Class::Open(_) | Class::Symbol('=') if !previous.is_one_of(&["sep"]) => return false,
            Class::Word => words += 1,
            Class::Misspelt(Flaw::EmptyQuotes) => {}
            _ if token.is_numeric() && (words == 0 || dashed_pair(&token).is_some())
                || token.is_no_text() =>
            {
                return false;
            }
            _ => numbers += usize::from(token.is_numeric()),
        }
        is_chute |= matches!(
            token.class,
            Class::Arrow | Class::Delimiter(',' | ';' | '|')
        ) && !heads_board
            && words < 2
            || token.class == Class::Arrow
            || token.class == Class::Word
                && (is_way(token.text) && words == 1
                    || end_named(token.text).is_some()
                    || names::LENGTH.has(token.text));
        previous = token;
    }
    words > 0 && (numbers == 0 || numbers == 1 && !is_chute && (heads_board || is_at_top))
}

/// Whether the line is cells, as opposed to arrows or brackets.
pub fn is_row(line: Tokens) -> bool {
    let joins = |token: Token| {
        token.joins_tiles()
            || matches!(token.text, "-" | ">" | "=")
            || matches!(token.class, Class::Open(_))
    };
    dashed_pair(&line.peek()).is_none() && !line.line().take(2).any(joins)
}
