//! A function's parameters with their limits, and all that follows from them.

mod admit;
mod bound;
mod kind;
mod leaves;
pub mod random;
mod reach;
mod read;
pub mod rules;
pub mod tiny;
mod words;

use crate::Input;
pub use bound::{Bound, Span, measure};
pub use kind::Type;
use rules::rule::Rule;

/// The cells in the largest ragged array, whose rows are not all as long as they may be.
const RAGGED_CELLS: i64 = 200_000;

#[derive(Clone)]
pub struct Signature {
    pub parameters: Vec<Parameter>,
    pub returns: Type,
}

/// The limits that do not apply to its type are 0 to 0.
#[derive(Clone, Default)]
pub struct Parameter {
    pub name: String,
    pub kind: Type,
    pub values: Span,
    pub length: Span,
    /// The length of each row, or of each string in a `string[]`.
    pub width: Span,
    /// The length of each string in a `string[][]`.
    pub characters: Span,
    /// The widths may differ within one input.
    pub ragged: bool,
    /// ASCII, the plainest first.
    pub alphabet: Vec<u8>,
    /// More characters that a user's input may have, and no drawn one does.
    pub also_accepts: Vec<u8>,
    /// The first element, or the first character's place in the alphabet.
    pub first: Option<i64>,
    pub distinct: bool,
    pub sorted: bool,
    /// The earlier array that does not hold this argument.
    pub not_in: Option<usize>,
    pub rules: Vec<Rule>,
}

impl Signature {
    /// The input of one argument for each parameter.
    pub fn input(&self, mut arguments: Vec<Input>) -> Input {
        if self.parameters.len() == 1 {
            return arguments.swap_remove(0);
        }
        Input::named(self.names().zip(arguments))
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.parameters.iter().map(|parameter| &*parameter.name)
    }

    /// How many numbers and characters the input holds.
    pub fn cells(&self, input: &Input) -> usize {
        let arguments = self.parameters.iter().zip(input.arguments());
        arguments
            .map(|(parameter, it)| parameter.numbers(it).len())
            .sum()
    }

    /// The positions of the largest input.
    pub fn most_positions(&self) -> usize {
        self.parameters.iter().map(Parameter::most_positions).sum()
    }

    /// Whether a list's size, or its greatest value, follows this parameter, as a list of edges
    /// follows the number of vertices.
    pub fn is_a_size(&self, index: usize) -> bool {
        let follows = |later: &Parameter| {
            let sizes = (0..later.kind.rank()).map(|level| later.size(level));
            let bounds = sizes.flat_map(|span| [&span.low, &span.high]);
            let mut bounds = bounds.chain([&later.values.high]);
            later.kind.has_length() && bounds.any(|bound| bound.depends_on(index))
        };
        self.parameters[index].kind.is_integer()
            && (self.parameters.iter().any(follows) || self.bounds_a_rule(index))
    }

    /// The parameters' types as harnesses are told them: `int[] int`.
    pub fn types(&self) -> String {
        let types: Vec<_> = self
            .parameters
            .iter()
            .map(|parameter| parameter.kind.to_string())
            .collect();
        types.join(" ")
    }
}

impl Parameter {
    /// One that is only ever passed, and never drawn or held to limits.
    pub fn unlimited(name: &str, kind: Type) -> Self {
        Self {
            name: name.to_owned(),
            kind,
            ..Self::default()
        }
    }

    /// The limit on its length at level 0, on that of its items at 1, and on that of theirs at 2.
    pub fn size(&self, level: usize) -> &Span {
        [&self.length, &self.width, &self.characters][level]
    }

    pub fn most_positions(&self) -> usize {
        let length = self.length.most();
        let cells = length.saturating_mul(self.width.most());
        if let Some(most) = self.cap_on_cells() {
            return most.min(cells as usize);
        }
        (match self.kind.depth() {
            2 if self.ragged => cells.min(RAGGED_CELLS.max(length * self.width.least())),
            2 => cells,
            _ => length,
        }) as usize
    }

    /// What a rule allows a table, whose sides then cannot both be at their longest.
    pub fn cap_on_cells(&self) -> Option<usize> {
        self.rules.iter().find_map(|rule| match rule {
            rules::rule::Rule::MostCells(most) if self.kind.rank() == 2 => Some(*most),
            _ => None,
        })
    }

    /// Whether its rows are of places in a list or of vertices, as edges and neighbours are.
    pub fn holds_places(&self) -> bool {
        self.kind.rank() == 2 && self.values.high.relative_to.is_some()
    }
}
