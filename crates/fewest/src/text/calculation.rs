//! Code whose value is not the literal that it holds.

use super::{
    fault::{Fault, Problem},
    token::{Class, Token, Tokens},
};

/// Functions whose result is not the literal inside them.
const CALCULATIONS: [&str; 10] = [
    "sorted",
    "reversed",
    "sort",
    "flip",
    "cumsum",
    "transpose",
    "zeros",
    "ones",
    "empty",
    "full",
];

/// Functions that change a literal given to them, and are harmless elsewhere in a program.
const TRANSFORMS: [&str; 16] = [
    "set",
    "Set",
    "frozenset",
    "unique",
    "abs",
    "rev",
    "reverse",
    "repeat",
    "tile",
    "roll",
    "diff",
    "concatenate",
    "flipud",
    "fliplr",
    "rot90",
    "permutation",
];
/// Functions that change a list after it has been written.
const MUTATIONS: [&str; 8] = [
    "reverse", "reverse!", "sort!", "shuffle", "rotate", "extend", "pop", "pop_back",
];

/// Whether `word` starts a call or a comprehension that works on a literal.
pub(super) fn calculates(
    previous: &Token,
    word: &Token,
    mut after: Tokens,
    after_literal: bool,
) -> bool {
    let next = after.next();
    if word.text == "for" && !previous.ends_line() {
        return next.class == Class::Word
            && after.next().text == "in"
            && matches!(after.next().class, Class::Open(_));
    }
    if next.class != Class::Open('(') || !word.touches(&next) {
        return false;
    }
    let name = word.text.rsplit('.').next().unwrap_or(word.text);
    CALCULATIONS.contains(&name)
        || after_literal && MUTATIONS.contains(&name)
        || TRANSFORMS.contains(&name) && matches!(after.peek().class, Class::Open(_))
}

/// Refuses `n *`, `a +` or a minus before the literal that `bracket` opens.
pub(super) fn check_no_operation_before(
    earlier: &Token,
    previous: &Token,
    bracket: &Token,
) -> Result<(), Problem> {
    match previous.class {
        Class::Symbol('*' | '+') if earlier.class == Class::Word => {
            Err(Fault::Expression.at(previous))
        }
        Class::Symbol('-') if previous.touches(bracket) => Err(Fault::Expression.at(previous)),
        _ => Ok(()),
    }
}

/// Refuses `* 5`, `+ [2]`, `[::-1]` or `.reverse()` after a literal that ends with `close`.
pub(super) fn check_no_operation_after(close: &Token, mut after: Tokens) -> Result<(), Problem> {
    let mut last = *close;
    let mut next = after.next();
    while next.class == Class::Close('(') {
        (last, next) = (next, after.next());
    }
    let operand = after.peek();
    let is_conversion = ["to", "into", "as", "copy", "clone"]
        .iter()
        .any(|start| operand.text.starts_with(start) && !operand.text.contains("ed"));
    let operates = match next.class {
        Class::Symbol('+') if operand.class == next.class => true,
        Class::Word | Class::Symbol(_) if matches!(next.text, "x" | "×") => operand.is_numeric(),
        Class::Symbol('*' | '+' | '/' | '-') => {
            matches!(operand.class, Class::Number(_) | Class::Open(_))
                || operand.class == Class::Word && next.class != Class::Symbol('-')
        }
        Class::Symbol('.') => {
            operand.class == Class::Word && next.touches(&operand) && !is_conversion
        }
        Class::Open('[') => last.touches(&next) && operand.class == Class::Symbol(':'),
        _ => false,
    };
    if operates {
        return Err(Fault::Expression.across(&next, &operand));
    }
    Ok(())
}
