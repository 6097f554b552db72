//! Typed arguments from text: one JSON value after another, with or without their names, as a
//! problem page or a judge's input box has them.

use serde_json::{Deserializer, Value};

use super::{Signature, Type};
use crate::{Input, text::pattern};

impl Signature {
    /// The arranged input of each case in the text.
    pub fn read(&self, text: &str) -> Result<Vec<Input>, String> {
        let json = as_json(text);
        let label = pattern(r"^([A-Za-z_]\w*)\s*[=:]\s*");
        let (mut cases, mut arguments) = (Vec::new(), Vec::new());
        let mut rest = json.as_str();
        loop {
            rest = rest.trim_start_matches(|c: char| c.is_whitespace() || ",;()".contains(c));
            if rest.is_empty() {
                break;
            }
            let labelled = label.captures(rest);
            let name = labelled.as_ref().map(|found| &found[1]);
            rest = &rest[labelled.as_ref().map_or(0, |found| found[0].len())..];
            let parameter = match name {
                Some(name) => self.parameters.iter().find(|known| known.name == name),
                None => self.parameters.get(arguments.len()),
            };
            // With one parameter, whatever it is called can only be that one.
            let only = self
                .parameters
                .first()
                .filter(|_| self.parameters.len() == 1);
            let parameter = parameter
                .or(only)
                .ok_or_else(|| format!("there is no parameter `{}`", name.unwrap_or_default()))?;
            let value = next_value(&mut rest, parameter.kind)?;
            if name.is_none()
                && arguments.is_empty()
                && let Some(whole) = self.whole_case(&value)
            {
                cases.push(whole?);
                continue;
            }
            arguments.push((parameter.name.clone(), argument(value)?));
            if arguments.len() == self.parameters.len() {
                cases.push(self.arrange(Input::Named(std::mem::take(&mut arguments)))?);
            }
        }
        if cases.is_empty() || !arguments.is_empty() {
            self.arrange(Input::Named(arguments))?;
        }
        Ok(cases)
    }

    /// The input of a JSON list of all the arguments.
    pub fn listed(&self, values: &[Value]) -> Result<Input, String> {
        let arguments = values.iter().cloned().map(argument);
        self.typed(arguments.collect::<Result<_, _>>()?)
    }

    /// An object of all the arguments, or a list of them that cannot be the first one.
    fn whole_case(&self, value: &Value) -> Option<Result<Input, String>> {
        match value {
            Value::Object(_) => Some(argument(value.clone()).and_then(|input| self.arrange(input))),
            Value::Array(values) if self.parameters.len() > 1 => {
                let first = argument(value.clone()).ok();
                let is_first = first
                    .and_then(|value| self.parameters[0].kind.fit(value))
                    .is_some();
                self.listed(values).ok().filter(|_| !is_first).map(Ok)
            }
            _ => None,
        }
    }
}

fn argument(value: Value) -> Result<Input, String> {
    let shown = format!("{:.60}", value.to_string());
    serde_json::from_value(value).map_err(|_| {
        format!("{shown} is not an integer, a truth value, a string or an array of them")
    })
}

fn next_value(rest: &mut &str, expected: Type) -> Result<Value, String> {
    // A shell takes the quotes off a string.
    if matches!(expected, Type::String | Type::Char) && !rest.starts_with(['"', '[', '{']) {
        let end = rest.find(|c: char| c.is_whitespace() || c == ',');
        let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
        *rest = after;
        return Ok(word.into());
    }
    let mut values = Deserializer::from_str(rest).into_iter();
    let Some(Ok(value)) = values.next() else {
        let line = rest.lines().next().unwrap_or_default();
        return Err(format!(
            "expected {}, but found `{line:.40}`",
            expected.in_words()
        ));
    };
    *rest = &rest[values.byte_offset()..];
    Ok(value)
}

/// Drops the headings and answers of a pasted example, and respells Python's literals.
fn as_json(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}');
    let around = pattern(r"(?ms)^\s*(Example\b|Output\s*:).*?(^\s*Input\s*:|\z)|^\s*Input\s*:");
    let text = around.replace_all(text, "\n");
    let literal = pattern(r#""(?:\\.|[^"\\])*"|'([^'"\\]*)'|\b(True|False)\b|\)"#);
    let respelt = |found: &regex_lite::Captures| match (found.get(1), found.get(2)) {
        (Some(quoted), _) => format!("\"{}\"", quoted.as_str()),
        (_, Some(truth)) => truth.as_str().to_lowercase(),
        _ if &found[0] == ")" => " ".to_owned(),
        _ => found[0].to_owned(),
    };
    literal.replace_all(&text, respelt).into_owned()
}
