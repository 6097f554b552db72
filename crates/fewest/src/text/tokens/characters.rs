//! What word processors, web pages and East Asian keyboards put in place of ASCII.

/// The ASCII character that `c` stands for, or `c` itself.
#[inline]
pub fn fold(c: char) -> char {
    match c {
        '\u{b}' | '\u{c}' => ' ',
        _ if c.is_ascii() => c,
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        '−' | '‐'..='―' | '﹣' => '-',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '│' | '┃' | '║' => '|',
        '─' | '━' | '═' => '-',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// Byte-order marks, zero-width spaces, soft hyphens, direction marks and variation selectors.
pub fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{fe0f}'
            | '\u{feff}'
    )
}

/// The spaces that typesetters put between groups of three digits.
pub fn is_group_space(c: char) -> bool {
    matches!(c, '\u{a0}' | '\u{2007}' | '\u{2009}' | '\u{202f}')
}

pub fn is_letter(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// How much of `text` is characters that `belong`, each judged with the text before and after it.
pub fn length_while(text: &str, belong: impl Fn(&str, char, &str) -> bool) -> usize {
    let ends = |&(at, c): &(usize, char)| !belong(&text[..at], c, &text[at + c.len_utf8()..]);
    let end = text.char_indices().find(ends);
    end.map_or(text.len(), |(at, _)| at)
}
