//! Whether an input keeps to the limits and, if not, which value is at fault.

use std::{collections::HashSet, fmt::Display};

use super::{Parameter, Signature, Span, Type, bound::measure};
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
            let bits = match kind.leaf() {
                Type::Int => " of 32 bits",
                _ => "",
            };
            kind.fit(argument)
                .ok_or_else(|| format!("`{name}` has to be {}{bits}", kind.in_words()))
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
                && arguments[other].items().contains(argument)
            {
                let (name, other) = (&parameter.name, &self.parameters[other].name);
                return Err(format!("{name} is {argument}, which is also in {other}"));
            }
        }
        self.keeps_rules(&arguments)
    }

    /// Moves each number to the nearest that is allowed, and mends the rules, since an edit of one argument can
    /// tighten the bounds of another.
    pub fn clamp(&self, arguments: &mut [Input]) {
        let mut measures = Vec::new();
        for (parameter, argument) in self.parameters.iter().zip(&mut *arguments) {
            measures.push(measure(argument));
            if parameter.kind.leaf().is_integer() {
                let allowed = parameter.leaves(&measures);
                let mut numbers = parameter.numbers(argument);
                if !numbers.iter().all(|number| allowed.contains(number)) {
                    let (low, high) = allowed.into_inner();
                    let clamp = |number: &mut i64| *number = (*number).min(high).max(low);
                    numbers.iter_mut().for_each(clamp);
                    *argument = parameter.with_numbers(argument, &numbers);
                }
            }
            measures.pop();
            measures.push(measure(argument));
        }
        self.mend(arguments);
    }
}

fn within(what: &dyn Display, number: i64, span: &Span, measures: &[i64]) -> Result<(), String> {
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
}

impl Parameter {
    fn admit(&self, argument: &Input, measures: &[i64]) -> Result<(), String> {
        self.admit_part(&self.name, self.kind, argument, measures)?;
        if let Some(wanted) = self.first.map(|first| self.leaf(first))
            && let Some(first) = argument.items().first().filter(|&first| *first != wanted)
        {
            let (first, wanted) = (Self::leaf_in_words(first), Self::leaf_in_words(&wanted));
            return Err(format!(
                "{}[0] is {first}, but has to be {wanted}",
                self.name
            ));
        }
        if self.distinct || self.sorted {
            self.is_in_order(&argument.items())?;
        }
        Ok(())
    }

    fn admit_part(
        &self,
        what: &dyn Display,
        kind: Type,
        part: &Input,
        measures: &[i64],
    ) -> Result<(), String> {
        let level = self.kind.rank() - kind.rank();
        if kind.has_length() {
            let what = format_args!("the length of {what}");
            within(&what, part.len() as i64, self.size(level), measures)?;
        }
        match kind {
            Type::Int | Type::Long => within(what, part.number(), &self.values, measures),
            Type::Bool => Ok(()),
            Type::Char => self.is_spelt_rightly(what, part.letter().into_iter()),
            Type::String => self.is_spelt_rightly(what, part.text().chars()),
            Type::List(&item) => {
                let items = part.items();
                let has_equal_items = level == 0 && item.has_length() && !self.ragged;
                items.iter().enumerate().try_for_each(|(at, each)| {
                    self.admit_part(&format_args!("{what}[{at}]"), item, each, measures)?;
                    if has_equal_items && each.len() != items[0].len() {
                        return Err(format!(
                            "{what}[{at}] is not as long as {what}[0], and `{what}` is not \
                             declared with `ragged = true`"
                        ));
                    }
                    Ok(())
                })
            }
        }
    }

    fn is_spelt_rightly(
        &self,
        what: &dyn Display,
        mut letters: impl Iterator<Item = char>,
    ) -> Result<(), String> {
        let is_listed = |byte| self.alphabet.contains(&byte) || self.also_accepts.contains(&byte);
        let is_known = |letter| u8::try_from(letter).is_ok_and(is_listed);
        match letters.find(|&letter| !is_known(letter)) {
            Some(stray) => Err(format!(
                "{what} has the character {stray:?}, but may only have {}",
                self.alphabet_in_words()
            )),
            None => Ok(()),
        }
    }

    fn is_in_order(&self, items: &[Input]) -> Result<(), String> {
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
