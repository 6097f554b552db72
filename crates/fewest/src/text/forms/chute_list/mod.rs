//! A board given as its chutes: `4 -> 14`, `4-14`, `{4: 14}`, `(4, 14)`, records, or columns.
//!
//! This file sorts the lines into titles, rows and the rest, and finds where each board ends.

pub mod ends;
mod group;
mod header;
mod items;

use self::ends::{dashed_pair, end_named, is_way};
use self::group::{Group, Held};
use self::header::{Header, check_title, is_row};
use super::{literal::brackets, page};
use crate::text::tokens::{Class::*, Token, Tokens, names};
use crate::text::{Cases, Fault, Outcome};

struct Reader<'a, 'r, 't> {
    tokens: &'r mut Tokens<'a>,
    cases: &'r mut Cases<'t>,
    tiles: u32,
    board: Board<'a>,
}

/// What has been said about the current board.
#[derive(Default)]
struct Board<'a> {
    /// The offsets of the starts and the ends that keys have named, until they are paired.
    ends: [Vec<u32>; 2],
    end_name: &'a str,
    /// The number of chutes, or the size of the board.
    size: Token<'a>,
    /// Its labels, such as `ladders`.
    parts: Vec<&'a str>,
    /// An unfamiliar title below some chutes, and how many numbers came before it.
    divider: Option<(Token<'a>, usize)>,
}

/// Reads each board of a text.
pub fn read(tokens: &mut Tokens, tiles: u32, cases: &mut Cases) -> Outcome {
    let (before, first) = (cases.outcomes.len(), tokens.peek_in_code());
    let is_empty = first.start == tokens.text.len();
    let mut reader = Reader {
        tokens,
        cases,
        tiles,
        board: Board::default(),
    };
    reader.lines()?;
    if reader.has_begun() || is_empty || reader.board.size.class == Number(0) {
        reader.finish()
    } else if reader.cases.outcomes.len() > before {
        reader.check_size()
    } else {
        Err(Fault::NoNumbers.at(&first))
    }
}

impl<'a> Reader<'a, '_, '_> {
    fn lines(&mut self) -> Outcome {
        let (mut header, mut title, mut way) = (None::<Header>, None, "");
        let (mut has_wide_line, mut is_closed) = (false, false);
        while !self.cases.is_done() && self.tokens.peek().class != End {
            let (line, finished) = (*self.tokens, self.cases.outcomes.len());
            let first =
                { line }.next_past(|class| matches!(class, Delimiter(_) | Symbol(_) | Rule));
            let is_call = line.text[first.end()..].starts_with('(');
            let heads_board =
                first.class == Word && names::BOARD.has_all_of(first.text) && !is_call;
            if heads_board && self.cases.len() > 0 {
                self.finish()?;
                (way, has_wide_line) = ("", false);
            }
            if first.ends_line() {
                // NumPy and gnuplot write their header as a comment.
                if header.is_none() && line.rest().starts_with('#') {
                    header = Header::at(line.at(line.at + 1)).filter(|found| found.ends == [1, 0]);
                }
                self.tokens.skip_line();
            } else if is_title(line, heads_board, header.is_none() && self.cases.len() == 0) {
                let (named, tokens) = (Header::at(line), Vec::from_iter(line.line()));
                let ways = Vec::from_iter(tokens.iter().filter(|word| is_way(word.text)));
                let words = tokens.iter().filter(|word| word.class == Word).count();
                let is_unknown = named.is_none() && !heads_board;
                if ways.len() == 1 && (words == 1 || tokens.iter().any(|sign| sign.text == ":")) {
                    way = ways[0].text;
                    self.begin_part(way, false)?;
                } else if is_unknown
                    && (self.cases.len() > 0 || tokens.iter().any(Token::is_numeric))
                {
                    self.cases.note(Fault::TakenAsLabel.at(&first));
                    if self.cases.len() > 0 && ways.len() != 1 {
                        self.board.divider.get_or_insert((first, self.cases.len()));
                    }
                }
                title = Some(line).filter(|_| is_unknown && ways.is_empty());
                (header, is_closed) = (named.or(header), false);
                self.tokens.skip_line();
            } else if let Some(header) = header.as_mut().filter(|header| header.governs(line)) {
                header.read_row(self.tokens, way, self.cases)?;
            } else {
                let held = self.line(&first, way)?;
                let is_loose = !heads_board && self.board.parts.is_empty();
                match (held, title) {
                    (Held::Chute | Held::Board, _)
                        if is_closed && is_loose && self.cases.len() > 0 =>
                    {
                        return Err(Fault::Stray.at(&first));
                    }
                    (Held::Board, _) if is_loose && !has_wide_line => has_wide_line = true,
                    (Held::Board, _) if is_loose => {
                        self.cases.spoil(Fault::OneBoardOrSeveral.at(&first))
                    }
                    (Held::Chute, Some(title)) if is_row(line) => check_title(title, self.cases)?,
                    _ => {}
                }
                title = title.filter(|_| self.cases.len() == 0);
                is_closed = self.cases.outcomes.len() > finished && self.cases.len() == 0;
            }
        }
        Ok(())
    }

    /// Reads a line as a group. After a fault, reading goes on if `first` opens a whole board.
    fn line(&mut self, first: &Token, way: &'a str) -> Outcome<Held> {
        self.group(Group::line(way)).or_else(|problem| {
            let is_pair =
                first.text == "[" && self.tokens.at(first.end()).peek_in_code().is_numeric();
            let is_part = self.cases.began_before(first) || is_pair && self.board.parts.is_empty();
            if is_part || !matches!(first.class, Open('[' | '{')) {
                page::abandon(*self.tokens, self.cases);
                return Err(problem);
            }
            brackets::skip_list(first, self.tokens);
            self.board = Board::default();
            self.cases.reject(problem);
            Ok(Held::Nothing)
        })
    }

    fn has_begun(&self) -> bool {
        let Board { parts, ends, .. } = &self.board;
        self.cases.has_begun() || !parts.is_empty() || !ends.iter().all(Vec::is_empty)
    }

    /// A second `ladders = [...]` starts another board, as does `Ladders:` again after `Snakes:`.
    fn begin_part(&mut self, label: &'a str, opens: bool) -> Outcome {
        let parts = &self.board.parts;
        if parts.contains(&label) && (opens || parts.last() != Some(&label)) || parts.len() > 64 {
            self.finish()?;
        }
        self.board.parts.retain(|&part| part != label);
        self.board.parts.push(label);
        Ok(())
    }

    fn check_size(&self) -> Outcome {
        let (tiles, chutes) = (i64::from(self.tiles), self.cases.len() / 2);
        let fault = match self.board.size.class {
            Number(n) if n == chutes as i64 || n == tiles || n.saturating_mul(n) == tiles => {
                return Ok(());
            }
            Number(n) if chutes > 0 && n < tiles => Fault::MissingChutes(n.max(0) as usize, chutes),
            Number(_) => Fault::WrongSize,
            _ => return Ok(()),
        };
        Err(fault.at(&self.board.size))
    }

    fn finish(&mut self) -> Outcome {
        self.pair(&mut Group::default(), true)?;
        if let Err(problem) = self.check_size() {
            self.cases.spoil(problem);
        }
        if let Some((title, before)) = self.board.divider
            && before < self.cases.len()
        {
            self.cases.spoil(Fault::OneBoardOrSeveral.at(&title));
        }
        self.board = Board::default();
        self.cases.finish_chutes(self.tiles);
        Ok(())
    }
}

/// A line of words with no list, arrow or call in it. It may hold a number if it heads a board, or
/// if it is above the first chute and cannot be one with a spoilt tile.
fn is_title(line: Tokens, heads_board: bool, is_at_top: bool) -> bool {
    let (mut words, mut numbers, mut is_chute) = (0, 0, false);
    let mut previous = line.stand_in(Newline);
    for token in line.line() {
        match token.class {
            Open('(') if !previous.touches(&token) => {}
            Open(_) | Symbol('=') if !previous.is_one_of(&["sep"]) => return false,
            NoText(_) => return false,
            Misspelt(Fault::EmptyCell) => {}
            Number(_) | Misspelt(_) if words == 0 || dashed_pair(&token).is_some() => return false,
            Number(_) | Misspelt(_) => numbers += 1,
            Arrow => is_chute = true,
            Delimiter(',' | ';' | '|') => is_chute |= !heads_board && words < 2,
            Word => {
                let is_key = end_named(token.text).is_some() || names::LENGTH.has(token.text);
                is_chute |= is_key || words == 0 && is_way(token.text);
                words += 1;
            }
            _ => {}
        }
        previous = token;
    }
    words > 0 && (numbers == 0 || numbers == 1 && !is_chute && (heads_board || is_at_top))
}
