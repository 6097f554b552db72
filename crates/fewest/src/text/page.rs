//! The parts of a problem page that are not input: the statement, `Output:` and `Explanation:`.

use super::{
    fault::{Fault, Problem},
    token::{Class, Token, Tokens},
};

/// How many tokens of a line decide whether it is data.
const GLANCE: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    Input,
    Output,
    /// Heads prose that may run over many lines.
    Explanation,
}

/// The label that `word` is, if a colon or the end of the line follows in `after`.
pub(super) fn label(word: &Token, mut after: Tokens) -> Option<Label> {
    let is_qualified = word.is_one_of(&["sample", "expected", "example", "your"]);
    let word = if is_qualified && after.peek().class == Class::Word {
        after.next()
    } else {
        *word
    };
    let label = if word.is_one_of(&["input", "InputCopy", "输入", "輸入", "入力"]) {
        Label::Input
    } else if word.is_one_of(&[
        "output",
        "OutputCopy",
        "expected",
        "answer",
        "输出",
        "輸出",
        "出力",
    ]) {
        Label::Output
    } else if word.is_one_of(&["explanation", "constraints", "解释", "解釋", "提示"]) {
        Label::Explanation
    } else {
        return None;
    };
    // Markdown's `**Input**:` and a judge's `Sample Input 1:` are labels too.
    let is_decoration = |token: &Token| matches!(token.class, Class::Symbol('*') | Class::Rule);
    let mut next = after.next();
    if label == Label::Explanation
        && next.is_one_of(&["of", "for"])
        && after.peek().is_one_of(&["sample"])
    {
        return Some(label);
    }
    // Without a colon, the 5 of `Input 5` may be the data.
    let is_numbered = |next: Token| {
        next.class == Class::Symbol(':')
            || next.ends_line() && (is_qualified || label == Label::Explanation)
    };
    if matches!(next.class, Class::Number(_)) && is_numbered(after.peek()) {
        next = after.next();
    }
    while is_decoration(&next) {
        next = after.next();
    }
    (next.class == Class::Symbol(':') || next.ends_line()).then_some(label)
}

/// Whether `word` starts text that describes a case and is no part of it.
pub(super) fn starts_commentary(word: &Token, after: Tokens) -> bool {
    label(word, after).is_some_and(|label| label != Label::Input)
}

/// Moves to the first `Input` label, if only prose comes before it.
pub(super) fn skip_statement(tokens: &mut Tokens) {
    let mut ahead = *tokens;
    while !looks_like_data(ahead) && !is_lone_number(ahead) {
        let stop = skip_line(&mut ahead, &mut None);
        match stop.class {
            Class::Newline => {}
            Class::Word if heads_a_description(ahead) => {}
            Class::Word => return *tokens = ahead.rewound_to(&stop),
            _ => return,
        }
    }
}

/// Whether the `Input` label before `after` heads prose about the layout, and examples come later.
fn heads_a_description(mut after: Tokens) -> bool {
    if !glance(after).all(|token| matches!(token.class, Class::Symbol(_))) {
        return false;
    }
    let mut words = 0;
    loop {
        let token = after.next();
        match (token.class, label(&token, after)) {
            (_, Some(Label::Output)) => return words > 0 && has_another_input(after),
            (Class::End, _) | (_, Some(Label::Input)) => return false,
            (Class::Open('[' | '{'), _) if after.peek().is_numeric() => return false,
            // A sentence comes before any number, where `n = 5` or `arr: 1 2` would be data.
            (Class::Number(_), _) if words < 4 => return false,
            (Class::Word, _) => {
                words += 1;
                skip_mention(&token, &mut after);
            }
            _ => {}
        }
    }
}

/// Passes the words of `standard input` or `Explanation of sample input 1:`, which start no case.
fn skip_mention(word: &Token, tokens: &mut Tokens) {
    let mut ahead = *tokens;
    ahead.next();
    // `Standard Input` as a heading, or with a colon, is a label.
    let names_stream = word.text == "standard" && ahead.peek().class != Class::Symbol(':');
    if names_stream || word.is_one_of(&["explanation"]) {
        while tokens
            .peek()
            .is_one_of(&["of", "for", "sample", "input", "output"])
        {
            tokens.next();
        }
    }
}

/// Moves from an `Output` or `Explanation` label to the next case, or to the end.
pub(super) fn skip_commentary(tokens: &mut Tokens) -> Result<(), Problem> {
    let mut heading = None;
    let mut awaits_answer = false;
    loop {
        let line = *tokens;
        if heading.is_some() && looks_like_data(line) {
            if awaits_answer || heading == Some(Label::Explanation) {
                return Err(Fault::DataInExplanation.at(&line.peek()));
            }
            return Ok(());
        }
        awaits_answer = awaits_answer && line.peek().ends_line() || is_bare_output(line);
        let stop = skip_line(tokens, &mut heading);
        if stop.class != Class::Newline {
            *tokens = tokens.rewound_to(&stop);
            return Ok(());
        }
    }
}

/// Passes one line, noting its last heading. Returns the token that stopped it: the end of the
/// line, an `Input` label, or something that no text holds.
fn skip_line<'a>(tokens: &mut Tokens<'a>, heading: &mut Option<Label>) -> Token<'a> {
    loop {
        let token = tokens.next();
        match label(&token, *tokens) {
            Some(Label::Input) => return token,
            Some(other) => *heading = Some(other),
            None if token.ends_line() => return token,
            None if matches!(token.class, Class::Control | Class::UnclosedComment) => return token,
            None => {}
        }
        skip_mention(&token, tokens);
    }
}

/// The first tokens of a line, up to any `Input` label.
fn glance(mut line: Tokens) -> impl Iterator<Item = Token> {
    let next = move || {
        let token = line.next();
        (!token.ends_line() && label(&token, line) != Some(Label::Input)).then_some(token)
    };
    std::iter::from_fn(next).take(GLANCE)
}

/// An `Output` label whose answer is on a later line.
fn is_bare_output(mut line: Tokens) -> bool {
    let first = line.next();
    label(&first, line) == Some(Label::Output)
        && glance(line).all(|token| matches!(token.class, Class::Symbol(_)))
}

fn is_lone_number(mut line: Tokens) -> bool {
    line.next().is_numeric() && line.next().ends_line()
}

/// A row of numbers, or a literal that starts its line or is assigned in it. Arrows draw a route.
fn looks_like_data(line: Tokens) -> bool {
    let (mut numbers, mut words, mut seen) = (0, 0, 0);
    let (mut assigned, mut opens, mut starts_list) = (false, false, false);
    let mut last = Class::Newline;
    for token in glance(line) {
        match token.class {
            Class::Arrow => return false,
            Class::Number(_) => {
                numbers += 1;
                starts_list |= seen == 1 && opens;
            }
            Class::Word | Class::Symbol('<' | '>') => words += 1,
            Class::Symbol('=') => assigned = true,
            Class::Open('[' | '{') => {
                opens |= matches!(last, Class::Newline | Class::Symbol('=' | ':'));
            }
            _ => {}
        }
        opens |= assigned && token.class == Class::Open('{') || token.text == "vec!";
        (last, seen) = (token.class, seen + 1);
    }
    let ends_as_code = matches!(last, Class::Open(_) | Class::Close(_) | Class::Delimiter(_));
    numbers >= 2 && words == 0 || opens && (starts_list || ends_as_code || seen == GLANCE)
}

/// Whether an `Input` label comes later.
pub(super) fn has_another_input(mut tokens: Tokens) -> bool {
    loop {
        match skip_line(&mut tokens, &mut None).class {
            Class::Newline => {}
            class => return class == Class::Word,
        }
    }
}

/// Whether the next thing, past any blank lines, is an `Input` label.
pub(super) fn is_input_label(mut tokens: Tokens) -> bool {
    label(&tokens.next_in_code(), tokens) == Some(Label::Input)
}
