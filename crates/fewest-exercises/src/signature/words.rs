//! The limits as sentences.

use super::{Parameter, Signature, Span, Type};
use crate::{Input, text::grouped};

impl Signature {
    pub fn sentences(&self) -> Vec<String> {
        let sentences = |(index, parameter): (usize, &Parameter)| {
            let subject = match parameter.kind {
                Type::INTS if self.parameters.len() == 1 => "The array",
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
        let alphabet = self.alphabet_in_words();
        let is_square =
            width.low == width.high && width.low.depends_on(own_index) && width.low.offset == 0;
        // What is said of a value that is not a list, whose length has the limit of this level.
        let lone = |level| match self.kind.leaf() {
            _ if level < self.kind.rank() => {
                format!("has {} characters, of {alphabet}", self.size(level))
            }
            Type::Bool => "is true or false".to_owned(),
            Type::Char => format!("is one of {alphabet}"),
            _ => format!("is {}", from(&self.values)),
        };
        match self.kind {
            Type::STRINGS => {
                let is_equal = !self.ragged && width.low != width.high;
                let equal = is_equal.then(|| "All are equally long.".to_owned());
                let sizes = [
                    format!("{subject} has {length} strings."),
                    format!("Each {}.", lone(1)),
                ];
                sizes.into_iter().chain(equal).collect()
            }
            Type::List(Type::List(_)) if self.ragged => vec![
                format!("{subject} has {length} rows, each of {width} elements."),
                format!("Each element {}.", lone(2)),
            ],
            Type::List(Type::List(_)) => vec![
                if is_square {
                    format!("The {subject} is n by n, with n {}.", from(length))
                } else {
                    format!("{subject} has {length} rows and {width} columns.")
                },
                format!("Each cell {}.", lone(2)),
            ],
            Type::List(_) => vec![
                format!("{subject} has {length} elements."),
                format!("Each {}.", lone(1)),
            ],
            _ => vec![format!("{subject} {}.", lone(0))],
        }
    }

    pub(super) fn leaf_in_words(leaf: &Input) -> String {
        match leaf {
            Input::Char(letter) => letter.to_string(),
            Input::Bool(truth) => truth.to_string(),
            number => grouped(number.number()),
        }
    }

    fn conditions(&self, signature: &Signature) -> impl Iterator<Item = String> {
        let name = &self.name;
        let first = self.first.map(|first| self.leaf(first));
        let first = first.map(|first| format!("The first is {}.", Self::leaf_in_words(&first)));
        let two = if self.kind.depth() == 2 {
            "two rows"
        } else {
            "two"
        };
        let not_in = self.not_in.map(|other| &signature.parameters[other].name);
        [
            first,
            self.distinct.then(|| format!("No {two} are the same.")),
            self.sorted
                .then(|| "They are sorted, the least first.".to_owned()),
            not_in.map(|other| format!("{name} is not in {other}.")),
        ]
        .into_iter()
        .flatten()
        .chain(self.rules.iter().map(|rule| rule.sentence(name)))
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
