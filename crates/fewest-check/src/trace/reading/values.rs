//! Taking a traced value apart.

use std::{array, sync::LazyLock};

use serde_json::Value;

/// Ends a collection that the tracer cut short.
const CUT: &str = "…";

pub fn is_collection(value: &Value) -> bool {
    value.is_array() || value.is_object()
}

/// A list's elements, without the sign that it was cut short.
pub fn items(value: &Value) -> &[Value] {
    match value.as_array().map(Vec::as_slice) {
        Some([items @ .., last]) if last == CUT => items,
        whole => whole.unwrap_or_default(),
    }
}

pub fn is_cut(value: &Value) -> bool {
    value.as_array().map_or(0, Vec::len) > items(value).len()
}

/// The cells of a grid's row, which is a list or an ASCII string.
pub fn cells_of_row(row: &Value) -> Vec<&Value> {
    static LETTERS: LazyLock<[Value; 128]> =
        LazyLock::new(|| array::from_fn(|code| char::from(code as u8).to_string().into()));
    match row {
        Value::String(text) => (text.bytes())
            .map_while(|code| LETTERS.get(usize::from(code)))
            .collect(),
        list => items(list).iter().collect(),
    }
}

/// The value itself, or all that its lists hold at any depth.
pub fn leaves(value: &Value) -> Vec<&Value> {
    match value {
        Value::Array(_) => items(value).iter().flat_map(leaves).collect(),
        leaf => vec![leaf],
    }
}

/// The integers in a text that holds nothing else but brackets and separators.
pub fn written_numbers(text: &str) -> Vec<i64> {
    let pieces = text.split(|sign| "()[], :;_|#".contains(sign));
    let numbers = pieces.filter(|piece| !piece.is_empty()).map(str::parse);
    numbers.collect::<Result<_, _>>().unwrap_or_default()
}
