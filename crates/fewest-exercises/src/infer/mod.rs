//! An exercise's manifest, from a right solution's function and a few examples.
//!
//! An input that the problem excludes would refuse right solutions. So whatever the examples share
//! is assumed of every input, until running the solutions shows that it is chance.

mod assumptions;
mod conditions;
mod doubt;
mod extent;
mod fitting;
mod function;
mod list;
mod page;
mod pasted;
mod sample;
mod stated;
#[cfg(test)]
mod tests;

use serde_json::{Value, json};

use crate::{
    Answer, Error, Input, Type,
    signature::rules::{graph::Trait, rule::Rule},
    text::{counted, pattern},
};
pub use assumptions::Assumption;
pub use doubt::Doubt;
use extent::Extent;
pub use function::{Function, Written};
use function::{is_same_name, typed};
use sample::{Role, Sample, Samples};
use stated::Constraints;

/// An exercise in the making.
#[derive(Clone)]
pub struct Draft {
    /// As the right solution declares it.
    pub function: Function,
    /// As the solution to be judged does.
    other: Option<Function>,
    samples: Samples,
    roles: Vec<Role>,
    /// What each example gives as its answer.
    pub outputs: Vec<Option<Value>>,
    pub returns: Type,
    pub assumptions: Vec<Assumption>,
    /// The parameter and the doubt of each assumption that has been dropped.
    lifted: Vec<(usize, Doubt)>,
    pub tuning: Tuning,
    /// The page's constraints that an input may break.
    pub unread: Vec<String>,
}

/// What only running the right solution can tell.
#[derive(Clone, Copy, serde::Serialize, serde::Deserialize)]
pub struct Tuning {
    /// About the most cells in a board, and so the scale of every size.
    pub reach: i64,
    pub random_cases: usize,
    /// The most cells in a random input, where the right solution is slow on larger ones.
    pub random_size: Option<usize>,
    /// What the right solution may take on one input.
    pub seconds: f64,
    pub any_order: bool,
}

impl Draft {
    /// `right` and `judged` are the functions of the two solutions. The error for a fault in the
    /// right one is made by `blame`. `own` is an input of the user's, which counts as an example.
    pub fn new(
        right: &[Function],
        judged: &[Function],
        text: &str,
        own: Option<&str>,
        blame: impl Fn(String) -> Error,
    ) -> Result<Self, Error> {
        let mut examples = pasted::read(text).map_err(Error::BadExamples)?;
        let function = Function::choose(right, &examples[0], judged);
        // A tree is better news than a count of parameters.
        let likeliest = function.as_ref().ok().copied().or(right.first());
        likeliest
            .map_or(Ok(()), Function::refuse_lacking_types)
            .map_err(&blame)?;
        let function = function.map_err(&blame)?.clone();
        let count = function.parameters.len();
        // What cannot be read is refused later, by the reader of all inputs.
        let own = own
            .and_then(|own| pasted::read(own).ok())
            .unwrap_or_default();
        examples.extend(own.into_iter().filter(|own| own.arguments.len() == count));
        let other = Function::choose(judged, &examples[0], std::slice::from_ref(&function))
            .ok()
            .cloned();

        let calls: Vec<_> = examples
            .iter()
            .map(|example| function.arrange(example))
            .collect();
        if let Some(odd) = calls.iter().position(|call| call.len() != count) {
            let (has, first) = (counted(calls[odd].len(), "argument"), count);
            return Err(Error::BadExamples(format!(
                "example {} has {has}, but example 1 has {first}",
                odd + 1
            )));
        }
        let page = pasted::plain(text);
        let constraints = Constraints::read(&page);
        let name = |(index, (declared, _)): (usize, &(String, Written))| {
            let name = calls[0][index].0.as_ref().unwrap_or(declared);
            name.trim_start_matches('_').to_owned()
        };
        let names = Vec::from_iter(function.parameters.iter().enumerate().map(name));
        let names = Vec::from_iter(names.iter().map(String::as_str));
        let sample = |(index, (_, written)): (usize, &(String, Written))| {
            let name = names[index];
            let values: Vec<_> = calls.iter().map(|call| &call[index].1).collect();
            let leaf = written
                .leaf()
                .or_else(|| other.as_ref()?.parameters[index].1.leaf());
            let (kind, arguments) =
                typed(&format!("`{name}` is"), &values, leaf).map_err(Error::BadExamples)?;
            let stated = constraints.of(name, kind.rank(), &names[..index]);
            Ok(Sample::new(name.to_owned(), kind, arguments, stated))
        };
        let samples = function.parameters.iter().enumerate().map(sample);
        let samples = Samples(samples.collect::<Result<_, Error>>()?);
        let any_order = pattern(r"(?i)\bany\s+order").is_match(text);
        let mut draft = Self {
            // A language without types gives any answer as JSON, if a string is asked for.
            returns: function.returns.kind().unwrap_or(Type::String),
            function,
            other,
            roles: samples.roles(),
            samples,
            outputs: examples.into_iter().map(|example| example.output).collect(),
            assumptions: Vec::new(),
            lifted: Vec::new(),
            unread: Vec::new(),
            tuning: Tuning {
                reach: 36,
                random_cases: 0,
                random_size: None,
                seconds: 1.0,
                any_order,
            },
        };
        draft.assumptions = (0..count)
            .flat_map(|index| assumptions::gather(&draft.extent(index)))
            .collect();
        draft.weigh(&constraints);
        draft.read_conditions(&page);
        Ok(draft)
    }

    fn extent(&self, index: usize) -> Extent<'_> {
        let fixes_size = |each: &Assumption| {
            each.parameter == index && each.rule.is_none() && !each.doubt.only_tells()
        };
        Extent {
            samples: &self.samples,
            roles: &self.roles,
            index,
            reach: self.tuning.reach,
            is_size_fixed: self.assumptions.iter().any(fixes_size),
            lifted: &self.lifted,
        }
    }

    /// Whether some size grows with no stated bound, and so perhaps past the problem's own.
    pub fn has_guessed_sizes(&self) -> bool {
        (0..self.roles.len()).any(|index| self.extent(index).is_guessed())
    }

    /// The draft as it would be without one of its assumptions.
    pub fn without(&self, assumption: &Assumption) -> Self {
        let mut freer = self.clone();
        let is_its_span = |other: &Assumption| {
            let is_a_column = matches!(&other.rule, Some(Rule::Within { values, .. }) if values[1].base.is_none());
            assumption.doubt == Doubt::Span
                && other.parameter == assumption.parameter
                && is_a_column
        };
        freer
            .assumptions
            .retain(|other| other != assumption && !is_its_span(other));
        freer.lifted.push((assumption.parameter, assumption.doubt));
        freer
    }

    /// The type of these answers, of which the declarations may know more.
    pub fn answer_type(&self, answers: &[&Value]) -> Result<Type, String> {
        let leaf = self
            .function
            .returns
            .leaf()
            .or_else(|| self.other.as_ref()?.returns.leaf());
        let (kind, _) = typed(&format!("`{}` returns", self.function.name), answers, leaf)?;
        // Empty lists are of any type.
        let are_empty = answers
            .iter()
            .all(|answer| answer.to_string().trim_matches(['[', ']', ',']).is_empty());
        Ok(self
            .function
            .returns
            .kind()
            .filter(|_| are_empty)
            .unwrap_or(kind))
    }

    /// The place of a parameter that a rule names.
    pub fn index_of(&self, name: &str) -> usize {
        let found = self.samples.0.iter().position(|each| each.name == name);
        found.expect("rules are made from the samples")
    }

    /// The arguments of each example.
    pub fn examples(&self) -> Vec<Vec<Input>> {
        let example = |nth: usize| {
            self.samples
                .0
                .iter()
                .map(|each| each.arguments[nth].clone())
                .collect()
        };
        (0..self.samples.count()).map(example).collect()
    }

    /// The text of `exercise.toml`. The examples get as many of these answers as there are.
    pub fn manifest(&self, answers: &[Answer]) -> String {
        let Tuning {
            random_cases,
            random_size,
            seconds,
            any_order,
            ..
        } = self.tuning;
        let name = &self.function.name;
        let mut keys = vec![("version", json!(1)), ("title", json!(name))];
        // C# has a capital where other languages have none.
        let uncapitalised = |name: &str| {
            pattern("^[A-Z]")
                .replace(name, |first: &regex_lite::Captures| first[0].to_lowercase())
                .into_owned()
        };
        keys.push(("function", json!(uncapitalised(name))));
        let other = self
            .other
            .as_ref()
            .map(|other| &other.name)
            .filter(|other| !is_same_name(other, name));
        let others: Vec<_> = other
            .into_iter()
            .chain(Some(name).filter(|&name| *name != uncapitalised(name)))
            .collect();
        keys.extend((!others.is_empty()).then(|| ("other_functions", json!(others))));
        keys.push(("returns", json!(self.returns)));
        keys.extend((any_order && self.returns.depth() > 0).then_some(("any_order", json!(true))));
        keys.push(("random_cases", json!(random_cases)));
        keys.extend(random_size.map(|size| ("random_size", json!(size))));
        keys.push(("skip_failures", json!({ "seconds": seconds })));
        keys.extend(
            self.has_guessed_sizes()
                .then_some(("guessed_sizes", json!(true))),
        );
        let example =
            |(nth, arguments)| json!({ "arguments": arguments, "answer": answers.get(nth) });
        keys.push((
            "examples",
            self.examples()
                .into_iter()
                .enumerate()
                .map(example)
                .collect(),
        ));
        let mut text = table(&keys);
        for index in 0..self.roles.len() {
            let (mut keys, rules) = (self.extent(index).keys(), self.rules(index));
            keys.extend((!rules.is_empty()).then(|| ("rules", json!(rules))));
            text += &format!("\n[[parameters]]\n{}", table(&keys));
        }
        text
    }

    /// All that is assumed of a graph is one rule, which says nothing twice.
    fn rules(&self, index: usize) -> Vec<Rule> {
        let mut rules = Vec::from_iter(self.extent(index).cap_on_cells());
        let own = self
            .assumptions
            .iter()
            .filter(|each| each.parameter == index);
        let is_single = |of| {
            let rule = Some(Rule::Count {
                of,
                least: 1,
                most: Some(1),
            });
            own.clone().any(|each| each.rule == rule)
        };
        for rule in own.clone().filter_map(|each| each.rule.clone()) {
            match (rules.last_mut(), rule) {
                (Some(Rule::Graph(graph)), Rule::Graph(more)) => {
                    for new in more.is {
                        let is_implied = |known: &Trait| {
                            *known == new
                                || matches!(
                                    (known, new),
                                    (
                                        Trait::Forest | Trait::Upward | Trait::Acyclic,
                                        Trait::Acyclic | Trait::OneWay
                                    )
                                )
                        };
                        graph
                            .is
                            .extend((!graph.is.iter().any(is_implied)).then_some(new));
                    }
                }
                (
                    _,
                    Rule::Count {
                        of,
                        least: 1,
                        most: None,
                    },
                ) if is_single(of) => {}
                (_, rule) => rules.push(rule),
            }
        }
        rules
    }
}

/// Lines of TOML. A list of examples or rules has a line for each.
fn table(keys: &[(&str, Value)]) -> String {
    let line = |(key, value): &(&str, Value)| match value.as_array() {
        Some(items) if ["examples", "rules"].contains(key) => {
            let lines: String = items
                .iter()
                .map(|item| format!("    {},\n", inline(item)))
                .collect();
            format!("{key} = [\n{lines}]\n")
        }
        _ => format!("{key} = {}\n", inline(value)),
    };
    keys.iter().map(line).collect()
}

/// TOML writes all but a table as JSON does, and has no null.
fn inline(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(inline)).join(", ")),
        Value::Object(entries) => {
            let entries = entries.iter().filter(|(_, value)| !value.is_null());
            let entries: Vec<_> = entries
                .map(|(key, value)| format!("{key} = {}", inline(value)))
                .collect();
            format!("{{ {} }}", entries.join(", "))
        }
        lone => lone.to_string(),
    }
}
