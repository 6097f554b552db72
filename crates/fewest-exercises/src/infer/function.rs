//! Which function the examples are for, and its types.

use serde_json::Value;

use super::pasted::Pasted;
use crate::{
    Input, Type,
    text::{counted, pattern},
};

/// A function as a solution declares it.
#[derive(Clone, Debug)]
pub struct Function {
    pub name: String,
    pub parameters: Vec<(String, Written)>,
    pub returns: Written,
}

/// A type in the words of any language. It is empty if none was given.
#[derive(Clone, Debug)]
pub struct Written(pub String);

/// Types that the judge lacks: how they are written, and what they are.
const LACKING: [(&str, &str); 6] = [
    (r"\bTreeNode\b", "a tree"),
    (r"\bListNode\b", "a linked list"),
    (
        r"\b\w*Node\b|\bNestedInteger\b|\bEmployee\b",
        "a structure of nodes",
    ),
    (
        r"\b(?:float(?:32|64)?|[dD]ouble|Float|f32|f64|decimal)\b",
        "a floating-point number",
    ),
    (r"\b(?:[dD]ict|\w*[mM]ap|Dictionary|Record)\b", "a map"),
    (
        r"\b(?:void|None)\s*$",
        "nothing, as when an argument is changed in place",
    ),
];

const KNOWN_TYPES: &str = "help: --against takes integers, truth values, characters, strings, and lists of them up to two deep";

impl Written {
    fn has(&self, words: &str) -> bool {
        pattern(&format!(r"\b(?:{words})\b")).is_match(&self.0)
    }

    fn lacking(&self) -> Option<String> {
        // An optional value is written with `None` too.
        let written = pattern(r"\|\s*None").replace_all(&self.0, "");
        LACKING.into_iter().find_map(|(form, what)| {
            let word = pattern(form).find(&written)?.as_str().trim();
            Some(format!("{what} (`{word}`)"))
        })
    }

    /// What is innermost in it, where that is more than JSON would tell.
    pub fn leaf(&self) -> Option<Type> {
        // C writes a string as it does characters, and Python and TypeScript do the reverse.
        let is_text = self.has("String|vector<string")
            || pattern(r"\]string|string\[\]\s|List<string").is_match(&self.0);
        let kinds = [
            (self.has("long|Long|i64|int64|int64_t"), Type::Long),
            (
                self.has("char|Character|character|byte|rune") && !self.0.contains('*'),
                Type::Char,
            ),
            (is_text, Type::String),
        ];
        kinds
            .into_iter()
            .find(|(is_it, _)| *is_it)
            .map(|(_, kind)| kind)
    }

    /// The type, as far as the words tell it.
    pub fn kind(&self) -> Option<Type> {
        let is_c_string = self.has("char") && self.0.contains('*');
        let kinds = [
            (is_c_string || self.has("str|string"), Type::String),
            (self.has("bool|[bB]oolean"), Type::Bool),
            (self.has(r"int\w*|Integer|number|i32|usize"), Type::Int),
        ];
        let named = kinds.into_iter().find(|(is_it, _)| *is_it);
        let leaf = self.leaf().or(named.map(|(_, kind)| kind))?;
        let lists = self.0.matches(['[', '<', '*']).count() - usize::from(is_c_string);
        (self.0.matches("Optional[").count()..lists).try_fold(leaf, |kind, _| kind.list())
    }
}

impl Function {
    /// The likeliest of the functions to take these arguments. `elsewhere` are those of another
    /// solution to the same problem.
    pub fn choose<'a>(
        among: &'a [Self],
        example: &Pasted,
        elsewhere: &[Self],
    ) -> Result<&'a Self, String> {
        let has = |function: &Self, given: &str| {
            function
                .parameters
                .iter()
                .any(|(own, _)| is_same_name(own, given))
        };
        let doubt = |function: &&Self| {
            let mut names = example
                .arguments
                .iter()
                .filter_map(|(name, _)| name.as_deref());
            let is_shared = elsewhere
                .first()
                .is_some_and(|other| is_same_name(&other.name, &function.name));
            (!is_shared, !names.all(|name| has(function, name)))
        };
        let count = example.arguments.len();
        let fitting = among
            .iter()
            .filter(|function| function.parameters.len() == count);
        fitting
            .min_by_key(doubt)
            .ok_or_else(|| match among.first() {
                Some(Self {
                    name, parameters, ..
                }) => format!(
                    "its function `{name}` has {}, but example 1 has {}",
                    counted(parameters.len(), "parameter"),
                    counted(count, "argument")
                ),
                None => {
                    "it defines no function, and the judge calls one, as LeetCode does".to_owned()
                }
            })
    }

    pub fn refuse_lacking_types(&self) -> Result<(), String> {
        let parameters = self
            .parameters
            .iter()
            .map(|(name, written)| (format!("`{name}` is"), written));
        let mut all = parameters.chain([(format!("`{}` returns", self.name), &self.returns)]);
        match all.find_map(|(subject, written)| Some((subject, written.lacking()?))) {
            Some((subject, what)) => Err(lacking(&subject, &what)),
            None => Ok(()),
        }
    }

    /// The example's arguments in the order of the parameters: by name, if it names them all.
    pub fn arrange(&self, example: &Pasted) -> Vec<(Option<String>, Value)> {
        let named = |(own, _): &(String, Written)| {
            let mut given = example.arguments.iter();
            given
                .find(|(name, _)| name.as_ref().is_some_and(|name| is_same_name(own, name)))
                .cloned()
        };
        let by_name: Option<Vec<_>> = self.parameters.iter().map(named).collect();
        by_name
            .filter(|all| all.len() == example.arguments.len())
            .unwrap_or_else(|| example.arguments.clone())
    }
}

pub fn is_same_name(one: &str, other: &str) -> bool {
    one.replace('_', "")
        .eq_ignore_ascii_case(&other.replace('_', ""))
}

fn lacking(subject: &str, what: &str) -> String {
    format!("{subject} {what}, and the judge has no type for that\n{KNOWN_TYPES}")
}

/// The type that holds all the values, and the values in it. `subject` is such as "`grid` is",
/// and `leaf` what a declaration says.
pub fn typed(
    subject: &str,
    values: &[&Value],
    leaf: Option<Type>,
) -> Result<(Type, Vec<Input>), String> {
    if let Some(what) = values.iter().find_map(|value| lacking_in(value, 0)) {
        return Err(lacking(subject, what));
    }
    let fitted = |kind: Type| {
        let fit = |&value: &&Value| kind.fit(serde_json::from_value(value.clone()).ok()?);
        Some((kind, values.iter().map(fit).collect::<Option<_>>()?))
    };
    let innermost = |mut kind| {
        while let Type::List(item) = kind {
            kind = *item;
        }
        kind
    };
    // Of the types that fit, rows of single letters are a board, and other letters are strings.
    let mut kinds = Type::ALL;
    kinds.sort_by_key(|&kind| {
        (
            Some(innermost(kind)) != leaf,
            innermost(kind) == Type::Char && kind.depth() < 2,
        )
    });
    let found = kinds.into_iter().find_map(fitted);
    found.ok_or_else(|| format!("{subject} of more than one type in the examples\n{KNOWN_TYPES}"))
}

fn lacking_in(value: &Value, depth: usize) -> Option<&'static str> {
    match value {
        Value::Null if depth == 0 => {
            Some("nothing (`null`), as when an argument is changed in place")
        }
        Value::Null => Some("a list with `null` in it, as a tree is written"),
        Value::Number(number) if number.is_f64() => Some("a floating-point number"),
        Value::Number(number) if !number.is_i64() => Some("an integer of more than 64 bits"),
        Value::String(text) if !text.chars().all(|letter| (' '..='~').contains(&letter)) => {
            Some("text with characters other than printable ASCII")
        }
        Value::Array(_) if depth == 2 => Some("a list three deep"),
        Value::Array(items) => items.iter().find_map(|item| lacking_in(item, depth + 1)),
        Value::Object(_) => Some("a map"),
        _ => None,
    }
}
