//! The lines of a table: which are titles, and which hold data.

use crate::text::doubt::Otherwise;
use crate::text::tokens::{Class::*, Token, Tokens, names};
use crate::text::{Cases, Fault, Outcome};

/// Numbers in excess of words that make a line a row, without reading on.
const DECISIVE: usize = 8;

pub enum Line<'a> {
    /// A row of numbers, at whose start the tokens now stand.
    Data,
    /// `n = 5`; the tokens stand at the number.
    Length,
    Title(Title<'a>),
    End,
}

pub struct Title<'a> {
    pub first: Token<'a>,
    pub text: &'a str,
    /// Its width, if it holds numbers and could be a row with a spoilt cell.
    pub could_be_row_of: Option<usize>,
    /// Whether it could be one spoilt cell, such as `about 40`.
    pub could_be_cell: bool,
}

/// Moves past blank and ruled lines, and past a title or a label such as `arr =`.
pub fn next<'a>(tokens: &mut Tokens<'a>, after_data: bool, cases: &mut Cases) -> Outcome<Line<'a>> {
    let mut ahead = *tokens;
    let (mut ruled, mut quoted, mut delimited, mut symbols) = (false, false, false, false);
    loop {
        let token = ahead.next();
        // A lone `""`, `-` or `?` is a cell that lacks its value, unless a header is still to come.
        let lacks_value = quoted && !delimited || symbols && !ruled;
        let awaits_header =
            || !after_data && { ahead }.next_past(|class| class == Symbol('"')).class == Word;
        match token.class {
            Delimiter(mark) => delimited |= mark != '|',
            Rule => ruled = true,
            Misspelt(Fault::EmptyCell) => quoted = true,
            Symbol(_) => symbols = true,
            NoText(_) => return Err(Fault::unexpected(&token)),
            Newline | End if lacks_value && !awaits_header() => return Ok(Line::Data),
            End => return Ok(Line::End),
            Newline => {
                (*tokens, ruled, quoted, delimited, symbols) = (ahead, false, false, false, false)
            }
            Word => return title(tokens, token, cases),
            // `5x5 board`
            Misspelt(Fault::NotANumber) if ahead.peek().class == Word => {
                return title(tokens, token, cases);
            }
            _ => return Ok(Line::Data),
        }
    }
}

/// Sorts out a line that starts with a word: it is a title unless numbers outweigh its words.
fn title<'a>(tokens: &mut Tokens<'a>, first: Token<'a>, cases: &mut Cases) -> Outcome<Line<'a>> {
    let mut ahead = tokens.at(first.start);
    let (mut words, mut numbers, mut delimited) = (0, 0, false);
    let (mut name, mut previous, mut is_label) = (first, first, false);
    while numbers < words + DECISIVE {
        let token = ahead.next();
        match token.class {
            NoText(_) => return Err(Fault::unexpected(&token)),
            Newline | End => break,
            Word => (words, name) = (words + 1, token),
            Misspelt(_) => words += 1,
            Number(_) => numbers += 1,
            Delimiter(_) => delimited = true,
            // A time of day.
            Symbol(':') if previous.is_numeric() && token.touches(&ahead.peek()) => words += 1,
            Symbol('=' | ':') => match labelled(&first, &name, ahead) {
                Some(line) if numbers < 2 && (is_label || !delimited) => {
                    *tokens = ahead;
                    return Ok(line);
                }
                _ => is_label = true,
            },
            _ => {}
        }
        previous = token;
    }
    if numbers > words {
        skip_row_label(tokens, &first, delimited, cases);
        return Ok(Line::Data);
    }
    let text = &tokens.text[tokens.at..ahead.at];
    *tokens = ahead;
    // The rule under a Markdown header may be as short as `|-|`.
    let rule = String::from_iter(ahead.line().take(4 * words + 8).map(|token| token.text));
    if rule.contains('-') && rule.contains(['|', ':']) && rule.chars().all(|c| "|:-".contains(c)) {
        tokens.skip_line();
    }
    Ok(Line::Title(Title {
        first,
        text,
        could_be_row_of: (numbers > 0 && (delimited || words == 1)).then_some(words + numbers),
        could_be_cell: numbers == 1 && words == 1 && !delimited && !is_label,
    }))
}

/// What follows the label `name`, if it is data. `Version: 2` above a column is not.
fn labelled<'a>(first: &Token, name: &Token, mut after: Tokens) -> Option<Line<'a>> {
    let is_number = matches!(after.next().class, Number(_));
    let next = after.next_past_delimiters();
    let is_only_line = || after.at(0).peek_in_code().start == first.start;
    let is_last = || after.peek_in_code().class == End;
    match next.class {
        _ if !is_number => None,
        Number(_) | Misspelt(_) => Some(Line::Data),
        Newline | End if names::LENGTH.has(name.text) => Some(Line::Length),
        Newline | End if is_last() && (names::DATA.has(name.text) || is_only_line()) => {
            Some(Line::Data)
        }
        _ => None,
    }
}

/// Passes the first cell of `arr,2,3,1`. It stays, to be refused, if it is a lone letter that may
/// be a slip of the hand, or if the 1 of `Row 1,5,6` may belong to it.
fn skip_row_label(tokens: &mut Tokens, first: &Token, delimited: bool, cases: &mut Cases) {
    let is_text = |class| matches!(class, Word | Symbol('"' | '\''));
    let next = tokens.at(first.start).next_past(is_text);
    let label = &tokens.text[first.start..next.start];
    let is_own_cell = matches!(next.class, Delimiter(_));
    let is_letter = label.trim().len() == 1 && !first.is_one_of(&["a"]);
    let is_apart = next.is_numeric() && (!delimited || first.is_one_of(&["arr", "nums"]));
    if !is_letter && (is_own_cell || is_apart) {
        let may_be_numbered = is_apart && first.is_one_of(&["row", "column", "col"]);
        if may_be_numbered && !cases.is_board() {
            cases.doubt(Fault::LabelOrValue.at(&next), Otherwise::WithoutFirst);
        } else if may_be_numbered || !names::DATA.has_all_of(label) || tokens.peek().text == "=" {
            cases.note(Fault::TakenAsLabel.at(first));
        }
        tokens.at = if is_own_cell { next.end() } else { next.start };
    }
}
