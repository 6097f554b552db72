//! Which brackets open a list, and which belong to a type, an index or a call.

use crate::text::tokens::{Class, Class::*, Token, Tokens, names};

/// Stands for a whole `[3]` that has been passed, as opposed to the end of a list.
pub const END_OF_SUBSCRIPT: Class = Close(']');
/// The deepest nesting that is read: a grid inside two wrappers.
pub const MAX_DEPTH: usize = 4;
/// The most tokens that stand before a row's bracket, as in `new ArrayList<Integer>`.
const LONGEST_PREFIX: usize = 12;

/// Whether `[` starts the brackets of `a[3]`, `int[][]` or Go's `[3]int`, and so no literal.
pub fn is_subscript(previous: &Token, bracket: &Token, mut after: Tokens) -> bool {
    let mut last = after.next();
    if matches!(last.class, Number(_) | Word | Ellipsis) {
        last = after.next();
    }
    // A notebook's `In [3]:` is one too.
    if last.class != Close('[') || previous.class == Word && after.peek().class == Symbol(':') {
        return last.class == Close('[');
    }
    let follows_name = matches!(previous.class, Word | END_OF_SUBSCRIPT | Symbol('>'))
        && !previous.text.ends_with('!');
    // Go: more brackets of the same kind, then the element type.
    for _ in 0..3 * MAX_DEPTH {
        let next = after.next();
        if !last.touches(&next) || !matches!(next.class, Open('[') | Number(_) | Close('[')) {
            return follows_name && previous.touches(bracket)
                || last.touches(&next) && next.class == Word && after.peek().class == Open('{');
        }
        last = next;
    }
    false
}

pub fn skip_subscript<'a>(tokens: &mut Tokens<'a>) -> Token<'a> {
    tokens.next_past(|class| !matches!(class, Close('[') | End));
    tokens.stand_in(END_OF_SUBSCRIPT)
}

/// How many lists open at `bracket`: 0 if it opens none, 1 for numbers, 2 for rows of numbers.
pub fn levels(previous: &Token, bracket: &Token, tokens: Tokens, depth: usize) -> usize {
    let mut ahead = tokens.at(bracket.end());
    let [first, second, third] = [(); 3].map(|()| ahead.next_in_code());
    if bracket.class == Open('(') {
        let is_single = first.is_numeric() && !matches!(second.class, Delimiter(_) | Number(_));
        let (is_call, callee) = (previous.is_word_at(bracket), previous.text);
        let last = names::parts(callee).last().unwrap_or("");
        let constructs =
            is_call && names::WRAPPER.has_all_of(callee) && names::CONSTRUCTOR.has(last);
        // `Array(5)` is five empty places, and `vector<int>(5, 1)` five ones.
        let takes_one = ["of", "Of", "Seq", "qw"].contains(&last) || callee.ends_with("asList");
        let fills = callee == ">" && previous.touches(bracket) && first.is_numeric();
        let wraps = matches!(first.class, Open('[' | '{'));
        if is_call && (!constructs || wraps) || is_single && !(constructs && takes_one) || fills {
            return 0;
        }
    }
    match first.class {
        Number(_) | Misspelt(_) | Ellipsis => 1,
        Close(_) => usize::from(bracket.class != Open('(') && previous.class != Close('(')),
        Word if second.class == Delimiter(',') => usize::from(third.is_numeric()),
        // The body of a function.
        Word if previous.class == Close('(') && depth == 1 && bracket.class == Open('{') => 0,
        _ if depth > MAX_DEPTH => 1,
        _ => {
            let row = row_bracket(tokens.at(bracket.end()));
            let inner = row.map_or(0, |(name, row)| levels(&name, &row, tokens, depth + 1));
            inner + usize::from(inner > 0)
        }
    }
}

/// The bracket of the row that comes next, past a name such as `vec!` or `new int[]`, with the
/// token before it.
pub fn row_bracket(mut tokens: Tokens<'_>) -> Option<(Token<'_>, Token<'_>)> {
    let mut previous = Token::default();
    for _ in 0..LONGEST_PREFIX {
        let token = tokens.next_in_code();
        match token.class {
            Open('[') if is_subscript(&previous, &token, tokens) => _ = skip_subscript(&mut tokens),
            Open(_) => return Some((previous, token)),
            Word if token.text == "new" || names::WRAPPER.has_all_of(token.text) => {}
            Symbol('<' | '>' | '&' | '@') => {}
            // The `::` of a path, and not the colon of a key.
            Symbol(':') if tokens.peek().class == token.class => _ = tokens.next(),
            _ => return None,
        }
        previous = token;
    }
    None
}

/// Moves past the bracket that closes `bracket`. If that is missing, it stops at a line that opens
/// as many brackets as this one does, and so is taken for the next case.
pub fn skip_list(bracket: &Token, tokens: &mut Tokens) {
    let opens = |mut line: Tokens| {
        let marks = (0..MAX_DEPTH).map(|_| line.next_past(|class| class == Newline).class);
        marks.take_while(|class| matches!(class, Open(_))).count()
    };
    tokens.at = bracket.start;
    let (own, mut depth) = (opens(*tokens), 0);
    loop {
        match tokens.next().class {
            Open(_) => depth += 1,
            Close(_) if depth > 1 => depth -= 1,
            Newline if !tokens.rest().starts_with(['[', '{']) || opens(*tokens) < own => {}
            Close(_) | End | Newline => return,
            _ => {}
        }
    }
}
