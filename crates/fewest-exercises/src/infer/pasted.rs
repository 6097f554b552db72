//! Examples as problem pages write them, and as they arrive after a copy and a paste.

use serde_json::Value;

use crate::text::pattern;

/// Deeper than any type, and shallow enough for the stack.
const DEEPEST: usize = 8;

#[derive(Debug, Default, PartialEq)]
pub struct Pasted {
    pub arguments: Vec<(Option<String>, Value)>,
    pub output: Option<Value>,
}

/// The examples in the text. With `Input:` before each, whatever lies between them is passed over.
/// Without, each takes a line, or ends where a name comes again.
pub fn read(text: &str) -> Result<Vec<Pasted>, String> {
    let text = plain(text);
    let heading = |words| pattern(&format!(r"(?:{words}) *\d*[*_]* *[:：](?:\*\*|__)?"));
    let (input, output) = (
        heading("Input|INPUT|input|输入"),
        heading("Output|OUTPUT|output|输出"),
    );
    let has_headings = input.is_match(&text);
    let mut examples = Vec::new();
    for mut rest in input.split(&text).skip(has_headings.into()) {
        loop {
            let number = examples.len() + 1;
            let arguments = arguments(&mut rest, has_headings);
            let arguments = arguments.map_err(|cause| format!("in example {number}, {cause}"))?;
            let found = output.find(rest);
            let found =
                found.filter(|found| has_headings || skip(&rest[..found.start()]).is_empty());
            let output = found.and_then(|found| {
                rest = &rest[found.end()..];
                answer(&mut rest)
            });
            examples.push(Pasted { arguments, output });
            if has_headings || skip(rest).is_empty() {
                break;
            }
        }
    }
    Ok(examples)
}

/// Undoes what pages, word processors and comments do to a text.
pub fn plain(text: &str) -> String {
    let letter = |letter| match letter {
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\r' => None,
        '\u{2018}'..='\u{201b}' => Some('\''),
        '\u{201c}'..='\u{201f}' => Some('"'),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '，' => Some(','),
        '\n' => Some('\n'),
        other => Some(if other.is_whitespace() { ' ' } else { other }),
    };
    let text: String = text.chars().filter_map(letter).collect();
    let markup = r"(?m)^ *(?:#+|//+|\*|>) |^ *```\w*|</?(?:strong|b|pre|code|span|p|em)\b[^<>]*>";
    let text = pattern(markup).replace_all(&text, "");
    let escapes = [
        ("&quot;", "\""),
        ("&#39;", "'"),
        ("&nbsp;", " "),
        (r"\[", "["),
        (r"\]", "]"),
    ];
    let unescaped = |text: String, (escape, letter)| text.replace(escape, letter);
    escapes.into_iter().fold(text.into_owned(), unescaped)
}

/// Past what may stand between two values.
fn skip(text: &str) -> &str {
    text.trim_start_matches(|letter: char| letter.is_whitespace() || ",;`".contains(letter))
}

fn arguments(rest: &mut &str, spans_lines: bool) -> Result<Vec<(Option<String>, Value)>, String> {
    let label = pattern(r"^([A-Za-z_]\w*)(?:\[\w*\])*\s*=\s*");
    let mut arguments: Vec<(Option<String>, Value)> = Vec::new();
    loop {
        let next = skip(rest);
        let is_same_line = !rest[..rest.len() - next.len()].contains('\n');
        let labelled = label.captures(next);
        let name = labelled.as_ref().map(|found| found[1].to_owned());
        let mut next = &next[labelled.map_or(0, |found| found[0].len())..];
        let is_more = match (arguments.first(), &name) {
            (None, _) => true,
            (Some(_), Some(_)) => arguments.iter().all(|(earlier, _)| *earlier != name),
            (Some((first, _)), None) => {
                first.is_none() && (spans_lines || is_same_line) && value(&mut { next }, 0).is_ok()
            }
        };
        if !is_more {
            return Ok(arguments);
        }
        arguments.push((name, value(&mut next, 0)?));
        *rest = next;
    }
}

/// Some pages leave the quotes off a string.
fn answer(rest: &mut &str) -> Option<Value> {
    let mut after = skip(rest);
    if let Ok(value) = value(&mut after, 0) {
        *rest = after;
        return Some(value);
    }
    let (line, after) = rest.split_once('\n').unwrap_or((rest, ""));
    *rest = after;
    Some(line.trim())
        .filter(|line| !line.is_empty())
        .map(Value::from)
}

fn value(rest: &mut &str, depth: usize) -> Result<Value, String> {
    let start = rest.trim_start_matches([' ', '\n', '`']);
    let unreadable = |wanted: &str| match start.lines().next() {
        Some(line) => format!("expected {wanted}, but found `{line:.40}`"),
        None => format!("expected {wanted}, but the text ends"),
    };
    let mut letters = start.chars();
    match letters.next() {
        Some('[' | '(' | '{') if depth < DEEPEST => {
            let mut items = Vec::new();
            *rest = letters.as_str();
            loop {
                if let Some(after) = skip(rest).strip_prefix([']', ')', '}']) {
                    *rest = after;
                    return Ok(items.into());
                }
                *rest = skip(rest);
                items.push(value(rest, depth + 1)?);
            }
        }
        Some(quote @ ('"' | '\'')) => {
            let mut text = String::new();
            loop {
                match letters
                    .next()
                    .ok_or_else(|| unreadable("a closing quote"))?
                {
                    letter if letter == quote => break,
                    '\\' => text.extend(letters.next()),
                    // The line was wrapped.
                    '\n' => letters = letters.as_str().trim_start().chars(),
                    letter => text.push(letter),
                }
            }
            *rest = letters.as_str();
            Ok(text.into())
        }
        _ => {
            let is_part = |letter: char| letter.is_ascii_alphanumeric() || "+-.^*".contains(letter);
            let (word, after) =
                start.split_at(start.find(|letter| !is_part(letter)).unwrap_or(start.len()));
            let word = word
                .trim_end_matches('.')
                .to_lowercase()
                .replace("none", "null");
            let wanted = match depth {
                0 => "a number, a string in quotes or a list",
                _ => "an item or a closing bracket",
            };
            *rest = after;
            serde_json::from_str(&word).map_err(|_| unreadable(wanted))
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn every_way_of_pasting_gives_the_same_examples() {
        for text in [
            "Input: a = [[3,-4],[]], s = \"#, b\"\nOutput: true\nInput: a = [], s = \"\"",
            "Example 1:\n\n\nInput: a = [[3,\n  -4],\n[]],\ns = “#, b”\r\nOutput: true\nExplanation: The input is x = 1.\n\
             Example 2:\nInput:\u{a0}a\u{a0}=\u{a0}[],\u{200b} s = ‘’\n\nConstraints:\n1 <= n <= 5",
            "**Input:** `a = \\[[3,\u{2212}4],[]\\], s = \"#, b\"`\n**Output:** True\n**Input**: a = [], s = \"\"",
            " * Input: a = [[3,-4],\n * []], s = '#, b'\n * Output: true\n *\n * Input: a = [], s = ''",
            "<strong>Input:</strong> a = [[3,-4],[]], s = &quot;#, b&quot; Output: true Input: a[][] = {}, s = \"\"",
            "输入：a = [[3,-4],[]], s = \"#, b\"\n输出：true\n输入：a = [], s = \"\"",
            "a = [(3, -4), ()]\ns = \"#, b\"\nOutput: true\na = []; s = \"\"",
        ] {
            let example = |a, s, output| Pasted {
                arguments: vec![(Some("a".into()), a), (Some("s".into()), s)],
                output,
            };
            let expected = [
                example(json!([[3, -4], []]), json!("#, b"), Some(json!(true))),
                example(json!([]), json!(""), None),
            ];
            assert_eq!(read(text).unwrap(), expected, "{text}");
        }
    }

    #[test]
    fn values_need_no_names() {
        for text in ["[1], 2\n[3] 4", "Input:\n[1]\n2\nOutput: RD\nInput: [3], 4"] {
            let counts: Vec<_> = read(text)
                .unwrap()
                .iter()
                .map(|one| one.arguments.len())
                .collect();
            assert_eq!(counts, [2, 2], "{text}");
        }
    }

    #[test]
    fn what_cannot_be_read_is_quoted() {
        for (text, cause) in [
            ("", "but the text ends"),
            (
                "Input: a = [1]\nInput: a = [1, 2\nOutput: 3",
                "in example 2, expected an item or a closing bracket, but found `Output: 3`",
            ),
            ("Input: n = 10^4", "found `10^4`"),
            ("Input: s = \"ab", "a closing quote"),
            (&"[".repeat(100_000), "found `[[["),
        ] {
            assert!(read(text).unwrap_err().contains(cause), "{text:.50}");
        }
    }
}
