//! A line cut into cells before it is tokenized, since a remark may hold anything.

use crate::text::tokens::{Class::*, Token, Tokens, fold, names};
use crate::text::{Fault, Outcome};

pub struct Cells<'a> {
    /// Each is a number, a misspelt one, or a word that stands for all of its text, which may be none.
    pub cells: Vec<Token<'a>>,
    pub separator: char,
    pub after: Tokens<'a>,
}

impl<'a> Cells<'a> {
    /// With no `separator` given, it is the first of bar, tab, semicolon and comma that the line
    /// holds, or else a space.
    pub fn cut(line: Tokens<'a>, separator: Option<char>) -> Self {
        let rest = line.rest();
        let holds = |&mark: &char| {
            let text = rest.split(['\n', '\r']).next().unwrap_or(rest);
            let mut unquoted = text.split('"').step_by(2).flat_map(str::chars);
            unquoted.any(|c| fold(c) == mark)
        };
        let found = || ['|', '\t', ';', ','].into_iter().find(holds);
        let separator = separator.or_else(found).unwrap_or(' ');
        let (mut cells, mut from, mut quoted) = (Vec::new(), 0, false);
        for (at, c) in rest.char_indices().chain([(rest.len(), '\n')]) {
            let ends_line = matches!(fold(c), '\n' | '\r') && !quoted || at == rest.len();
            if c == '"' && (quoted || rest[..at].ends_with('"') || rest[from..at].trim().is_empty())
            {
                quoted = !quoted;
            } else if ends_line || fold(c) == separator && !quoted {
                let mut cell = cell(Tokens::new(&line.text[..line.at + at]).at(line.at + from));
                cell.class = if quoted { Open('"') } else { cell.class };
                let is_frame = separator == ' ' || separator == '|' && (from == 0 || ends_line);
                cells.extend(Some(cell).filter(|cell| !is_frame || !cell.text.is_empty()));
                from = rest.len().min(at + c.len_utf8());
                if ends_line {
                    break;
                }
            }
        }
        Self {
            cells,
            separator,
            after: line.at(line.at + from),
        }
    }

    /// The next row, past comments, lines without a word or a number, and a pandas series' footer.
    pub fn next(mut tokens: Tokens<'a>, separator: Option<char>) -> Outcome<Option<Self>> {
        let is_mark = |class| {
            matches!(
                class,
                Delimiter(_) | Symbol(_) | Rule | Misspelt(Fault::EmptyCell)
            )
        };
        loop {
            let (line, first) = (tokens, tokens.next_past(is_mark));
            if is_footer(&first) && tokens.peek().class == Symbol(':') {
                tokens.skip_line();
            } else if first.class == End {
                return Ok(None);
            } else if first.class != Newline {
                let row = Self::cut(line, separator);
                let unclosed = row.cells.last().filter(|cell| cell.class == Open('"'));
                return unclosed
                    .map(|cell| Fault::Unclosed.at(cell))
                    .map_or(Ok(Some(row)), Err);
            }
        }
    }

    pub fn below(&self) -> Outcome<Option<Self>> {
        Self::next(self.after, Some(self.separator))
    }

    /// The cell in `column`, of a row that must fit a table of this `width`.
    pub fn get(&self, column: usize, width: usize) -> Outcome<Token<'a>> {
        let extra = self.cells.iter().skip(width).find(|cell| cell.is_numeric());
        let cell = self.cells[column.min(self.cells.len() - 1)];
        match extra {
            Some(extra) => Err(Fault::ExtraCell.at(extra)),
            _ if column >= self.cells.len() || is_blank(&cell) => Err(Fault::EmptyCell.at(&cell)),
            _ => Ok(cell),
        }
    }
}

/// All that is left of `tokens` as one token: the number that it is, or else a word. Only a word is
/// ever left out unasked, so numbers with nothing but brackets and separators, as in `9 0]`, are none.
fn cell(mut tokens: Tokens<'_>) -> Token<'_> {
    tokens.at = tokens.text.len() - tokens.rest().trim_start().len();
    let word = tokens.token(Word, tokens.at..tokens.at + tokens.rest().trim_end().len());
    let first = tokens.next();
    if first.is_numeric() && word.text != "\"\"" && tokens.next().text.is_empty() {
        return first;
    }
    let mut pieces = word
        .text
        .split(|c: char| c.is_whitespace() || ",;[]{}".contains(c));
    if !word.text.is_empty() && pieces.all(|it| it.is_empty() || it.parse::<i64>().is_ok()) {
        let class = Misspelt(&Fault::NotANumber);
        return Token { class, ..word };
    }
    word
}

pub fn is_blank(cell: &Token) -> bool {
    cell.text.trim_matches('"').is_empty()
}

/// Whether `word` starts the line that pandas prints below a series.
pub fn is_footer(word: &Token) -> bool {
    word.is_one_of(&["dtype", "name"])
}

pub fn names_an_index(cell: &Token) -> bool {
    cell.class == Word && names::INDEX.has_all_of(cell.text)
}
