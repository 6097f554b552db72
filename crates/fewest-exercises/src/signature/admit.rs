//! Whether an input keeps to the limits and, if not, which value is at fault.

use std::{collections::HashSet, fmt::Display, hash::Hash};

use super::{Parameter, Signature, Span, bound::measure};
use crate::{Input, text::grouped};

impl Signature {
    /// The input with its arguments in order and of their declared types, as one that was read
    /// from JSON may not be. Its limits are not looked at.
    pub fn arrange(&self, input: Input) -> Result<Input, String> {
        let arguments = match input {
            Input::Named(mut named) => {
                let mut take = |Parameter { name, .. }: &Parameter| {
                    let at = named.iter().position(|(given, _)| given == name);
                    at.map(|at| named.swap_remove(at).1)
                        .ok_or_else(|| format!("`{name}` is missing"))
                };
                let taken = self.parameters.iter().map(&mut take);
                let taken = taken.collect::<Result<_, _>>()?;
                if let Some((extra, _)) = named.first() {
                    return Err(format!("there is no parameter `{extra}` left to give"));
                }
                taken
            }
            only => vec![only],
        };
        self.typed(arguments)
    }

    /// The input of these arguments, if there is one of the right type for each parameter.
    pub fn typed(&self, arguments: Vec<Input>) -> Result<Input, String> {
        if arguments.len() != self.parameters.len() {
            let names: Vec<_> = self.names().collect();
            return Err(format!(
                "the function takes {}, but the number of arguments is {}",
                names.join(", "),
                arguments.len()
            ));
        }
        let fit = |(Parameter { name, kind, .. }, argument): (&Parameter, _)| {
            kind.fit(argument)
                .ok_or_else(|| format!("`{name}` has to be {}", kind.in_words()))
        };
        let arguments = self.parameters.iter().zip(arguments).map(fit);
        Ok(self.input(arguments.collect::<Result<_, _>>()?))
    }

    /// Checks an arranged input against the limits.
    pub fn admit(&self, input: &Input) -> Result<(), String> {
        let arguments = input.arguments();
        let measures: Vec<_> = arguments.iter().map(|argument| measure(argument)).collect();
        for (parameter, argument) in self.parameters.iter().zip(&arguments) {
            parameter.admit(argument, &measures)?;
            if let Some(other) = parameter.not_in
                && is_element(argument, arguments[other])
            {
                let (name, other) = (&parameter.name, &self.parameters[other].name);
                return Err(format!("{name} is {argument}, which is also in {other}"));
            }
        }
        Ok(())
    }

    /// Moves each number to the nearest that is allowed, since an edit of one argument can
    /// tighten the bounds of another.
    pub fn clamp(&self, arguments: &mut [Input]) {
        let mut measures = Vec::new();
        for (parameter, argument) in self.parameters.iter().zip(arguments) {
            measures.push(measure(argument));
            let (low, high) = parameter.values.given(&measures).into_inner();
            let clamp = |number: &mut i32| *number = i64::from(*number).min(high).max(low) as i32;
            match argument {
                Input::Integer(integer) => clamp(integer),
                Input::Array(array) => array.iter_mut().for_each(clamp),
                Input::Grid(rows) => rows.iter_mut().flatten().for_each(clamp),
                _ => {}
            }
            measures.pop();
            measures.push(measure(argument));
        }
    }
}

fn is_element(value: &Input, of: &Input) -> bool {
    // The manifest pairs an `int` with an `int[]`, and a `string` with a `string[]`.
    of.array().contains(&value.integer()) || of.texts().iter().any(|text| text == value.text())
}

impl Parameter {
    fn admit(&self, argument: &Input, measures: &[i64]) -> Result<(), String> {
        let name = &self.name;
        let within = |what: &dyn Display, number: i64, span: &Span| {
            let allowed = span.given(measures);
            if allowed.contains(&number) {
                return Ok(());
            }
            let (number, low, high) = (grouped(number), allowed.start(), allowed.end());
            Err(if low == high {
                format!("{what} is {number}, but has to be {}", grouped(low))
            } else {
                let (low, high) = (grouped(low), grouped(high));
                format!("{what} is {number}, but has to be from {low} to {high}")
            })
        };
        let numbers = |what: &dyn Display, numbers: &[i32]| {
            let allowed = self.values.given(measures);
            let is_outside = |&number: &i32| !allowed.contains(&number.into());
            match numbers.iter().position(is_outside) {
                Some(at) => within(
                    &format_args!("{what}[{at}]"),
                    numbers[at].into(),
                    &self.values,
                ),
                None => Ok(()),
            }
        };
        let width = |at: usize, width: usize| {
            let what = format_args!("the length of {name}[{at}]");
            within(&what, width as i64, &self.width)
        };
        if self.kind.has_length() {
            let what = format_args!("the length of {name}");
            within(&what, measure(argument), &self.length)?;
        }
        match argument {
            Input::Integer(integer) => within(name, (*integer).into(), &self.values),
            Input::Array(array) => {
                numbers(name, array)?;
                self.starts_rightly(array.first().copied(), grouped)?;
                self.is_in_order(array)
            }
            Input::Grid(rows) => rows.iter().enumerate().try_for_each(|(at, row)| {
                width(at, row.len())?;
                if row.len() != rows[0].len() {
                    return Err(format!("{name}[{at}] is not as long as {name}[0]"));
                }
                numbers(&format_args!("{name}[{at}]"), row)
            }),
            Input::Text(text) => {
                self.is_spelt_rightly(name, text)?;
                let first = text.get(..1).map(|letter| self.places(letter)[0]);
                self.starts_rightly(first, |place| self.spell(&[place]))
            }
            Input::Texts(texts) => {
                for (at, text) in texts.iter().enumerate() {
                    self.is_spelt_rightly(&format_args!("{name}[{at}]"), text)?;
                    width(at, text.len())?;
                }
                self.is_in_order(texts)
            }
            Input::Bool(_) | Input::Named(_) => Ok(()),
        }
    }

    fn is_spelt_rightly(&self, what: &dyn Display, text: &str) -> Result<(), String> {
        let is_known =
            |letter| u8::try_from(letter).is_ok_and(|byte| self.alphabet.contains(&byte));
        match text.chars().find(|&letter| !is_known(letter)) {
            Some(stray) => Err(format!(
                "{what} has the character {stray:?}, but may only have {}",
                self.alphabet_in_words()
            )),
            None => Ok(()),
        }
    }

    fn starts_rightly(
        &self,
        first: Option<i32>,
        show: impl Fn(i32) -> String,
    ) -> Result<(), String> {
        match (self.first, first) {
            (Some(wanted), Some(first)) if first != wanted => Err(format!(
                "{}[0] is {}, but has to be {}",
                self.name,
                show(first),
                show(wanted)
            )),
            _ => Ok(()),
        }
    }

    fn is_in_order<T: Ord + Hash + Display>(&self, items: &[T]) -> Result<(), String> {
        let name = &self.name;
        let mut seen = HashSet::new();
        if self.distinct
            && let Some(again) = items.iter().find(|&item| !seen.insert(item))
        {
            return Err(format!("{name} has {again} twice"));
        }
        if self.sorted
            && let Some(at) = items.windows(2).position(|pair| pair[0] > pair[1])
        {
            return Err(format!(
                "{name} has to be sorted, but falls after {name}[{at}]"
            ));
        }
        Ok(())
    }
}
