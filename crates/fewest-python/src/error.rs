//! The library's refusals as Python's exceptions, with remedies in the module's own keywords.

use fewest::Setting;
use pyo3::{exceptions::PyMemoryError, prelude::*};

pyo3::import_exception!(fewest, Error);

pub fn bad_input(cause: impl Into<String>) -> PyErr {
    Error::new_err(cause.into())
}

pub fn refusal(error: fewest::Error) -> PyErr {
    match error {
        fewest::Error::OutOfMemory { .. } => PyMemoryError::new_err(error.to_string()),
        _ => bad_input(error.worded(keyword)),
    }
}

pub fn keyword(setting: Setting) -> String {
    match setting {
        Setting::Tiles => "tiles=N".into(),
        Setting::Format(format) => format!("format=\"{format}\""),
        Setting::Header => "header=True".into(),
        Setting::Die => "`die`".into(),
        Setting::OffBoard => "off_board=True".into(),
        Setting::Link => "`link`".into(),
        Setting::NoSteps => "steps=False".into(),
        Setting::Modulo => "count(modulo=M)".into(),
        other => other.to_string(),
    }
}

/// How a message names a value: by its type where it is too long to quote.
pub fn quote(value: &Bound<'_, PyAny>) -> String {
    match value.repr().map(|text| text.to_string()) {
        Ok(text) if text.len() <= 40 => text,
        _ => format!("a large {}", type_name(value)),
    }
}

pub fn type_name(value: &Bound<'_, PyAny>) -> String {
    let name = value.get_type().name();
    name.map_or_else(|_| "object".into(), |name| name.to_string())
}
