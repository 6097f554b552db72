//! The words and the numbers in a group: kinds, keys, labels and tiles.

use super::ends::{check_way, dashed_pair, end_named, is_plural, is_way, push_named};
use super::{Reader, group::Group};
use crate::MAX_POSITIONS;
use crate::text::forms::literal::calls::is_consumer;
use crate::text::tokens::names::{self, BOARD, KEYWORD, MAPPING, TILE, WRAPPER};
use crate::text::tokens::{Class::*, Token};
use crate::text::{Fault, Outcome};

/// Whether each part of a name means something that may stand beside a chute.
fn is_known(name: &str) -> bool {
    let sorts = [WRAPPER, MAPPING, KEYWORD, TILE, BOARD];
    names::parts(name).all(|part| is_way(part) || sorts.iter().any(|sort| sort.has(part)))
}

impl<'a> Reader<'a, '_, '_> {
    pub fn word(&mut self, word: Token<'a>, next: &Token, group: &mut Group<'a>) -> Outcome {
        let (text, is_call) = (word.text, next.text == "(" && word.touches(next));
        let is_label = matches!(next.class, Symbol(':' | '=') | Open('['));
        let method = text.rsplit('.').next().unwrap_or(text);
        if is_call && !is_known(method) && !is_consumer(method) && method != "from" {
            return Err(Fault::Expression.at(&word));
        }
        let is_type = text.starts_with(char::is_uppercase) && !next.is_numeric() && !is_label;
        let end =
            end_named(text).filter(|_| !(is_way(text) || is_type || is_call || text != method));
        let keyed = self
            .board
            .ends
            .iter()
            .filter(|ends| !ends.is_empty())
            .count();
        match (end, group.key) {
            (Some(0), Some((1, _))) if keyed + group.chutes == 0 => {
                return Err(Fault::UnknownOrder.at(&word));
            }
            (Some(_), _) if keyed == 2 => _ = self.pair(group, true)?,
            _ => {}
        }
        if end == Some(1) {
            self.board.end_name = text;
        }
        let kept = group.key.filter(|_| TILE.has(text));
        group.key = end.map(|end| (end, word)).or(kept);
        if is_way(text) {
            match group.unnamed.take().filter(|_| !is_label) {
                Some(ends) => check_way(text, ends).unwrap_or_else(|fault| self.cases.spoil(fault)),
                None => group.way = text,
            }
            if is_label && is_plural(text) {
                let mut near = self.tokens.line().take(8);
                self.begin_part(
                    text,
                    near.any(|token| matches!(token.class, Open('[' | '{'))),
                )?;
            }
        }
        match end {
            _ if is_label || is_way(text) => group.unknown = None,
            None if text.contains(|c: char| c.is_ascii_digit()) && !WRAPPER.has_all_of(text) => {
                return Err(Fault::unexpected(&word));
            }
            None if !is_known(text) && next.text != "(" => {
                group.unknown = group.unknown.or(Some(word))
            }
            _ => {}
        }
        Ok(())
    }

    pub fn number(&mut self, token: Token<'a>, group: &mut Group<'a>) -> Outcome {
        let (previous, is_line, mut ahead) = (group.previous, group.depth == 0, *self.tokens);
        let joiner = ahead.next();
        let to = ahead.next_past(|class| class == Newline && !is_line);
        let is_joined = joiner.joins_tiles() || matches!(joiner.class, Symbol('-' | '>'));
        let is_arrow = is_joined && to.is_numeric();
        let is_labelled =
            matches!(previous.text, ":" | "=") && group.key.is_none() && !is_way(group.name);
        let after_word = previous.class == Word && group.way.is_empty() && group.key.is_none();
        // The number of an item or of a board: `1. 4 -> 14`, `Board 2: ...`.
        let is_item =
            previous.text.is_empty() && token.text.ends_with('.') && !joiner.text.ends_with('.');
        let is_heading = is_item && !is_joined || previous.class == Word && joiner.text == ":";
        let ends = &mut self.board.ends;
        match group.key {
            _ if !after_word && let Some(pair) = dashed_pair(&token) => self.push(pair, group),
            _ if !matches!(token.class, Number(_)) && !is_labelled => {
                return Err(Fault::unexpected(&token));
            }
            _ if is_line && is_heading => {}
            // pandas writes a column as `{"0": 4, "1": 17}`.
            Some((end, _))
                if joiner.text == ":" && token.class == Number(ends[end].len() as i64) => {}
            Some((1, key)) if is_arrow && joiner.text != "to" => {
                return Err(Fault::UnknownOrder.at(&key));
            }
            Some((end, _)) if !is_arrow || joiner.class == Word => {
                ends[end].push(token.start as u32)
            }
            _ if is_joined => {
                match to.class {
                    Misspelt(_) => return Err(Fault::unexpected(&to)),
                    Number(_) if ahead.peek().class != joiner.class => {
                        self.push([token, to], group)
                    }
                    _ => return Err(Fault::NotAChute.at(&token)),
                }
                *self.tokens = ahead;
            }
            _ if group.numbers.len() > MAX_POSITIONS => {
                return Err(Fault::TooManyPositions.at(&token));
            }
            _ if !is_labelled => group.numbers.push(token.start as u32),
            _ if names::LENGTH.has(group.name) && group.name != "length" => self.board.size = token,
            _ if names::INDEX.has(group.name) => {}
            _ => group.foreign = group.foreign.or(Some(token)),
        }
        Ok(())
    }

    pub fn push(&mut self, ends: [Token<'a>; 2], group: &mut Group<'a>) {
        push_named(group.way, ends, "", self.cases);
        (group.unnamed, group.key) = (Some(ends).filter(|_| group.way.is_empty()), None);
        group.chutes += 1;
    }

    /// Makes chutes of the starts and the ends that keys have named, and returns how many.
    pub fn pair(&mut self, group: &mut Group<'a>, must: bool) -> Outcome<usize> {
        let [starts, ends] = &self.board.ends;
        group.has_record |= !starts.is_empty() || !ends.is_empty();
        if let Some(&unpaired) = starts.get(ends.len()).or(ends.get(starts.len())) {
            return if must {
                Err(self.no_chute(unpaired))
            } else {
                Ok(0)
            };
        }
        let [starts, ends] = std::mem::take(&mut self.board.ends);
        for (&from, &to) in starts.iter().zip(&ends) {
            let chute = [self.token(from), self.token(to)];
            push_named(group.way, chute, self.board.end_name, self.cases);
        }
        group.chutes += starts.len();
        Ok(starts.len())
    }
}
