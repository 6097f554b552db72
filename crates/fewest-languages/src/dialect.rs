//! How a language is named and written, whatever runs it.

use fewest_exercises::{Type, definition::Entry};
use heck::ToSnakeCase;

pub struct Dialect {
    pub name: &'static str,
    pub title: &'static str,
    /// The usual one first. Each also serves as a name.
    pub extensions: &'static [&'static str],
    pub comment: &'static str,
    /// The case of a starter's function, then the others that an entry point may have.
    pub cases: &'static [Case],
    /// The words that a starter cannot use as names, with spaces between.
    pub keywords: &'static str,
    /// Makes code of what an editor of this language has saved, on the same lines and columns.
    pub tidy: fn(&str) -> String,
    /// Writes the function of a starter.
    pub stub: fn(&Stub) -> String,
    /// A pattern whose group is what the first of a compiler's errors says, less its place.
    pub first_error: &'static str,
    /// The cause behind an error, given the code and the toolchain's message, if it is a usual one.
    pub advise: fn(&str, &str) -> Option<String>,
    /// Why the harness cannot call a function, given the code that defines it and its name.
    pub why_not_callable: fn(&str, &str) -> Option<String>,
}

/// How the words of a name are joined.
#[derive(Clone, Copy, PartialEq)]
pub enum Case {
    Camel,
    Snake,
    Pascal,
}

impl Case {
    pub const USUAL: &[Self] = &[Self::Camel, Self::Snake];

    /// Respells a name as an exercise declares it, which is ASCII and in camel case.
    pub fn of(self, name: &str) -> String {
        match self {
            Self::Camel => name.to_owned(),
            Self::Snake => name.to_snake_case(),
            Self::Pascal => name[..1].to_uppercase() + &name[1..],
        }
    }
}

/// An entry point's name in each of these cases, once each.
pub fn spellings(entry: &Entry, cases: &[Case]) -> Vec<String> {
    let mut spellings: Vec<_> = cases.iter().map(|case| case.of(&entry.name)).collect();
    spellings.dedup();
    spellings
}

/// The function to fill in, with names that the language allows.
pub struct Stub {
    pub function: String,
    pub parameters: Vec<(String, Type)>,
    pub returns: Type,
}

impl Stub {
    /// The parameters, each as `declare(name, type)` writes it, with commas between.
    pub fn list(&self, declare: impl Fn(&str, Type) -> String) -> String {
        let declared = self
            .parameters
            .iter()
            .map(|(name, kind)| declare(name, *kind));
        declared.collect::<Vec<_>>().join(", ")
    }
}

/// The type of an array as Java and C# write it, and an empty one.
pub fn array_of(item: &str) -> (String, String) {
    let name = format!("{item}[]");
    let empty = format!("new {}", name.replacen("[]", "[0]", 1));
    (name, empty)
}
