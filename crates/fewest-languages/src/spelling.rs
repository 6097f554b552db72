//! A traced value as text for a learner.

use serde_json::Value;

use crate::Language;

/// Stands for whatever a tracer left out of a collection.
const MORE: &str = "…";

impl Language {
    /// A traced value, much as this language would print it.
    ///
    /// ```
    /// let python: fewest_languages::Language = "python".parse()?;
    /// let value = serde_json::json!({"10": [true, null], "2": "inf"});
    /// assert_eq!(python.spell(&value), "{2: inf, 10: [True, None]}");
    /// # Ok::<(), fewest_languages::UnknownLanguage>(())
    /// ```
    pub fn spell(self, value: &Value) -> String {
        let is_python = self.name() == "python";
        match value {
            Value::Null if is_python => "None".to_owned(),
            Value::Bool(truth) if is_python => if *truth { "True" } else { "False" }.to_owned(),
            Value::String(text) if stands_for_another_type(text) => text.clone(),
            Value::Array(items) => {
                let items: Vec<_> = items.iter().map(|item| self.spell(item)).collect();
                format!("[{}]", items.join(", "))
            }
            Value::Object(entries) => {
                let mut entries: Vec<_> = entries.iter().collect();
                // The keys come as text, in which 10 is before 2.
                entries.sort_by_key(|(key, _)| key.parse().unwrap_or(i64::MAX));
                // One key such as `0012` shows that they are all strings.
                let is_padded =
                    |key: &str| key.parse::<i64>().is_ok_and(|it| it.to_string() != key);
                let are_strings = entries.iter().any(|(key, _)| is_padded(key));
                let entry = |(key, value): (&String, _)| match key.as_str() {
                    MORE => MORE.to_owned(),
                    _ if are_strings => format!("{key:?}: {}", self.spell(value)),
                    _ => format!("{key}: {}", self.spell(value)),
                };
                let entries: Vec<_> = entries.into_iter().map(entry).collect();
                format!("{{{}}}", entries.join(", "))
            }
            plain => plain.to_string(),
        }
    }
}

/// A trace has only strings for a fraction, an infinity, and a value that it cannot look into.
fn stands_for_another_type(text: &str) -> bool {
    // The letter is in each word for an infinity, and for what is not a number.
    let is_fraction = text.contains(['.', 'n', 'N']);
    let is_opaque = text.starts_with('<') && text.ends_with('>');
    is_opaque || text == MORE || (is_fraction && text.parse::<f64>().is_ok())
}

#[test]
fn only_a_real_string_is_quoted() {
    let value = serde_json::json!(["0110", "-1000", "1e3", "", "2.5", "<iterator>", {"…": "…", "a": true}, {"01": 1}, "…"]);
    let spelt = r#"["0110", "-1000", "1e3", "", 2.5, <iterator>, {a: true, …}, {"01": 1}, …]"#;
    assert_eq!("java".parse::<Language>().unwrap().spell(&value), spelt);
}
