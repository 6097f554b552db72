//! The limits as sentences.

use super::{Parameter, Signature, Span, Type};
use crate::text::grouped;

impl Signature {
    pub fn sentences(&self) -> Vec<String> {
        let sentences = |(index, parameter): (usize, &Parameter)| {
            let subject = match parameter.kind {
                Type::Ints if self.parameters.len() == 1 => "The array",
                _ => &parameter.name,
            };
            let mut sentences = parameter.extent(subject, index);
            sentences.extend(parameter.conditions(self));
            sentences
        };
        let parameters = self.parameters.iter().enumerate();
        parameters.flat_map(sentences).collect()
    }
}

fn from(span: &Span) -> String {
    let from = if span.low == span.high { "" } else { "from " };
    format!("{from}{span}")
}

impl Parameter {
    fn extent(&self, subject: &str, own_index: usize) -> Vec<String> {
        let Self { length, width, .. } = self;
        let (values, alphabet) = (from(&self.values), self.alphabet_in_words());
        let is_square =
            width.low == width.high && width.low.depends_on(own_index) && width.low.offset == 0;
        match self.kind {
            Type::Int => vec![format!("{subject} is {values}.")],
            Type::Bool => vec![format!("{subject} is true or false.")],
            Type::String => vec![format!("{subject} has {length} characters, of {alphabet}.")],
            Type::Ints => vec![
                format!("{subject} has {length} elements."),
                format!("Each is {values}."),
            ],
            Type::Strings => vec![
                format!("{subject} has {length} strings."),
                format!("Each has {width} characters, of {alphabet}."),
            ],
            Type::Grid => vec![
                if is_square {
                    format!("The {subject} is n by n, with n {}.", from(length))
                } else {
                    format!("{subject} has {length} rows and {width} columns.")
                },
                format!("Each cell is {values}."),
            ],
        }
    }

    fn conditions(&self, signature: &Signature) -> impl Iterator<Item = String> {
        let name = &self.name;
        let first = self.first.map(|first| match self.kind {
            Type::String => format!("The first is {}.", self.spell(&[first])),
            _ => format!("The first is {}.", grouped(first)),
        });
        let not_in = self.not_in.map(|other| &signature.parameters[other].name);
        [
            first,
            self.distinct.then(|| "No two are the same.".to_owned()),
            self.sorted
                .then(|| "They are sorted, the least first.".to_owned()),
            not_in.map(|other| format!("{name} is not in {other}.")),
        ]
        .into_iter()
        .flatten()
    }

    pub(super) fn alphabet_in_words(&self) -> String {
        let is_a_run = self.alphabet.windows(2).all(|two| two[0] + 1 == two[1]);
        match self.alphabet[..] {
            [first, _, .., last] if is_a_run => format!("{} to {}", first as char, last as char),
            [first, last] => format!("{} and {}", first as char, last as char),
            _ => format!("\"{}\"", String::from_utf8_lossy(&self.alphabet)),
        }
    }
}
