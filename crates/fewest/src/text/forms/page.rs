//! A problem page: its examples are input, and its statement, outputs and solution are not.

use crate::text::tokens::{Class::*, Label, Token, Tokens, names};
use crate::text::{Cases, Fault, Outcome};

/// How many tokens of a line decide whether it is data.
const GLANCE: usize = 64;

/// Reads the text after each `Input` label, or all of a text without labels.
pub fn read(mut tokens: Tokens, cases: &mut Cases) {
    skip_statement(&mut tokens);
    let mut is_page = false;
    loop {
        let (label, before) = (tokens.pass_label(), cases.outcomes.len());
        is_page |= label.is_some();
        match super::read_example(&mut tokens, cases) {
            Ok(()) if cases.outcomes.len() > before => {}
            Ok(()) => cases.reject(match label {
                Some((_, label)) => Fault::NoNumbers.at(&label),
                None => Fault::NoNumbers.nowhere(),
            }),
            Err(problem) => cases.reject(problem),
        }
        while !cases.is_done() && tokens.skip_line() {}
        if cases.is_done() {
            return;
        }
        match skip_commentary(tokens, is_page, cases.outcomes.len() - before, cases) {
            Ok(Some(example)) => tokens = example,
            Ok(None) => return,
            Err(problem) => return cases.reject(problem),
        }
    }
}

/// Moves to the first `Input` label, if only prose comes before it.
fn skip_statement(tokens: &mut Tokens) {
    let (mut ahead, mut has_numbers) = (*tokens, false);
    while !looks_like_data(ahead) && !is_lone_number(ahead) {
        has_numbers |= glance(ahead).any(|token| token.is_numeric());
        if ahead.skip_line() {
            continue;
        }
        match ahead.pass_label() {
            Some((Label::Input, label)) if !heads_a_description(ahead) => {
                return tokens.at = label.start;
            }
            // With no case above it, `answer` is the header of a column.
            Some(_) if !has_numbers => *tokens = ahead,
            Some(_) => {}
            None => return,
        }
    }
}

/// Whether the `Input` label before `after` heads prose about the layout, and examples come later.
fn heads_a_description(mut after: Tokens) -> bool {
    let mut words = 0;
    loop {
        match after.next().class {
            End => break,
            Open('[' | '{') if after.peek().is_numeric() => return false,
            // A sentence comes before any number, where `n = 5` or `arr: 1 2` would be data.
            Number(_) if words < 4 => return false,
            class => words += usize::from(class == Word),
        }
    }
    let labels = std::iter::from_fn(|| {
        while after.skip_line() {}
        after.pass_label()
    });
    words > 1 && labels.skip(1).any(|(label, _)| label == Label::Input)
}

/// The next example, from the end of one that held `answers` cases.
fn skip_commentary<'a>(
    mut tokens: Tokens<'a>,
    is_page: bool,
    answers: usize,
    cases: &mut Cases,
) -> Outcome<Option<Tokens<'a>>> {
    let (mut heading, mut lone_numbers) = (Label::Output, 0);
    let (mut awaits_answer, mut in_solution) = (false, false);
    loop {
        let (line, first) = (tokens, tokens.peek());
        match tokens.pass_label() {
            // In a solution, an indented label is in a docstring.
            Some((_, label)) if in_solution && label.start > line.at => {}
            Some((Label::Input, _)) => return Ok(Some(line)),
            Some((label, _)) => {
                (heading, lone_numbers, awaits_answer) = (label, 0, tokens.peek().ends_line())
            }
            None if first.class == End => return Ok(None),
            None if in_solution || first.ends_line() => {}
            None if is_page && starts_solution(line) => in_solution = true,
            None if looks_like_data(line) => match heading {
                Label::Output if !awaits_answer => return Ok(Some(line)),
                Label::Explanation if is_page => cases.note(Fault::TakenAsExplanation.at(&first)),
                _ => return Err(Fault::DataInExplanation.at(&first)),
            },
            None => {
                lone_numbers += usize::from(heading == Label::Output && is_lone_number(line));
                awaits_answer = false;
                if !is_page && lone_numbers > answers {
                    return Err(Fault::DataInExplanation.at(&first));
                }
            }
        }
        if let Some(token) = tokens.line().find(|token| matches!(token.class, NoText(_))) {
            return Err(Fault::unexpected(&token));
        }
        tokens.skip_line();
    }
}

fn glance(line: Tokens) -> impl Iterator<Item = Token> {
    line.line().take(GLANCE)
}

/// A heading such as `Solution`, a keyword such as `class`, or a line that opens a function.
fn starts_solution(line: Tokens) -> bool {
    let (words, signs): (Vec<_>, Vec<_>) = glance(line).partition(|token| token.class == Word);
    let first = words.first().copied().unwrap_or_default();
    let signs = String::from_iter(signs.iter().map(|sign| sign.text));
    let is_typed = first.is_one_of(&["int", "long", "void", "static"]);
    names::SOLUTION.has(first.text)
        || signs.contains(')') && (signs.ends_with('{') || is_typed && signs.ends_with(')'))
}

pub fn is_lone_number(mut line: Tokens) -> bool {
    line.next().is_numeric() && line.next_past_delimiters().ends_line()
}

/// A row of numbers, or a literal that starts its line or is assigned in it. Arrows draw a route.
fn looks_like_data(line: Tokens) -> bool {
    let (mut numbers, mut words, mut seen) = (0, 0, 0);
    let (mut assigned, mut opens, mut starts_list) = (false, false, false);
    let mut last = Newline;
    for token in glance(line) {
        match token.class {
            Arrow => return false,
            Number(_) => {
                numbers += 1;
                starts_list |= seen == 1 && opens;
            }
            Word | Symbol('<' | '>') => words += 1,
            Symbol('=') => assigned = true,
            Open('[' | '{') => opens |= matches!(last, Newline | Symbol('=' | ':')),
            _ => {}
        }
        opens |= assigned && token.class == Open('{') || token.text == "vec!";
        (last, seen) = (token.class, seen + 1);
    }
    let ends_as_code = matches!(last, Open(_) | Close(_) | Delimiter(_));
    numbers >= 2 && words == 0
        || seen == GLANCE && words < 4
        || opens && (starts_list || ends_as_code || seen == GLANCE)
}

/// Tells that what is left of this example is not read, if it holds any more cases.
pub fn abandon(mut tokens: Tokens, cases: &mut Cases) {
    tokens.skip_line();
    if let Some(next) = tokens.stream().find(Token::is_numeric) {
        cases.note(Fault::Abandoned.at(&next));
    }
}
