//! The steps of Rust. A step only borrows, so the compiler refuses any that could change the run.

use serde_json::{Map, Value, json};

use crate::{instrument::steps::Stepping, syntax::Node};

pub const STEPPING: Stepping = Stepping {
    call: ["let $1 = crate::fewest_harness::trace::Call::enter();", ""],
    step: ["if $1.at($2) { let fewest = &$1;", "fewest.send(); };"],
    show: |_, expression| format!("fewest.show(&{expression});"),
    describe,
    read: |sent| match sent.as_str() {
        Some(mut text) => value(&mut text, NESTING),
        None => sent,
    },
    // A step may be the later use that keeps a borrow alive.
    error_line: Some(r"(?m)^ *(\d+) +\|"),
    ..Stepping::USUAL
};

/// Past this, a value is taken to have no end.
const NESTING: usize = 16;

const MORE: &str = "…";

fn describe(node: Node) -> Option<(usize, String)> {
    let is_type = ["struct_item", "enum_item"].contains(&node.kind());
    let name = is_type.then(|| node.field("name"))??;
    let mut above = node
        .earlier()
        .take_while(|it| it.kind() == "attribute_item");
    let has_it = above.any(|it| it.text().contains("Debug"))
        || node.syntax.text.contains(&format!("Debug for {name}"));
    (!has_it).then(|| (node.start(), "#[derive(Debug)] ".to_owned()))
}

fn skip(text: &mut &str, prefix: &str) -> bool {
    let rest = text.trim_start().strip_prefix(prefix);
    rest.map(|rest| *text = rest).is_some()
}

/// Takes one value from the start of what `Debug` wrote, which may have been cut anywhere.
fn value(text: &mut &str, levels: usize) -> Value {
    *text = text.trim_start();
    if let Some(quote) = text.chars().next().filter(|it| ['"', '\''].contains(it)) {
        return quoted(text, quote).into();
    }
    let end = text.find(|it| "[](){},:".contains(it));
    let (word, rest) = text.split_at(end.unwrap_or(text.len()));
    let word = word.trim();
    *text = rest;
    if levels == 0 || word.ends_with(MORE) {
        *text = "";
        return MORE.into();
    }
    let mut brackets = [("[", "]"), ("(", ")"), ("{", "}")].into_iter();
    let Some((opening, closing)) = brackets.find(|(opening, _)| skip(text, opening)) else {
        return match serde_json::from_str(word) {
            Ok(Value::Number(number)) if number.is_f64() => word.into(),
            Ok(plain) => plain,
            Err(_) if word == "None" => Value::Null,
            Err(_) => word.into(),
        };
    };
    let (mut items, mut entries) = (Vec::new(), Map::new());
    while !skip(text, closing) && !text.is_empty() {
        let (before, item) = (text.len(), value(text, levels - 1));
        if skip(text, ":") {
            let key = item.as_str().map_or_else(|| item.to_string(), Into::into);
            entries.insert(key, value(text, levels - 1));
        } else {
            items.push(item);
        }
        if !skip(text, ",") && text.len() == before {
            *text = "";
        }
    }
    let is_iterator = word.contains("Iter") || entries.contains_key("iter");
    match (word, opening) {
        _ if is_iterator => "<iterator>".into(),
        ("Cell" | "RefCell", _) => entries.remove("value").unwrap_or_default(),
        ("Some" | "Reverse", _) => items.pop().unwrap_or_default(),
        ("", "{") if entries.is_empty() && !items.is_empty() => {
            // The order of a hash set differs from run to run.
            items.sort_by_cached_key(|it| (it == MORE, it.as_i64(), it.to_string()));
            items.into()
        }
        (_, "{") => {
            entries.extend(items.pop().map(|_| (MORE.to_owned(), json!(MORE))));
            entries.into()
        }
        _ => items.into(),
    }
}

fn quoted(text: &mut &str, quote: char) -> String {
    let (mut letters, mut plain) = (text[1..].chars(), String::new());
    while let Some(letter) = letters.next().filter(|&it| it != quote) {
        plain.push(match (letter == '\\').then(|| letters.next()).flatten() {
            Some('n') => '\n',
            Some('t') => '\t',
            Some('0') => '\0',
            escaped => escaped.unwrap_or(letter),
        });
    }
    *text = letters.as_str();
    plain
}

#[test]
fn what_debug_writes_is_read_wherever_it_is_cut() {
    let text = r#"[Node { at: Some(-4), side: Left, seen: {3, 10, 1} }, {(0, 'x'): "é\", "}, (None, 0.5, true)]"#;
    let wanted = json!([
        {"at": -4, "side": "Left", "seen": [1, 3, 10]},
        {"[0,\"x\"]": "é\", "},
        [null, "0.5", true],
    ]);
    assert_eq!((STEPPING.read)(text.into()), wanted);
    for (end, _) in text.char_indices() {
        let cut = (STEPPING.read)(format!("{}{MORE}", &text[..end]).into());
        assert!(cut.to_string().contains(MORE), "{}: {cut}", &text[..end]);
    }
}
