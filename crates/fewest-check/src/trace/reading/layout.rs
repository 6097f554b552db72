//! The positions of one input, and how a learner's values are laid over them.

use serde_json::{Value, json};

use super::history::Variable;
use fewest_exercises::{Exercise, Input, Type, definition::Origin, move_graph::MoveGraph};

/// Ends a collection that the tracer cut short.
const CUT: &str = "…";

pub struct Layout<'a> {
    pub exercise: &'a Exercise,
    pub input: &'a Input,
    pub positions: usize,
    /// Of a board. Any other layout is a line.
    pub side: Option<usize>,
    /// The elements of a line of integers.
    pub elements: &'a [i32],
    /// Which parameter holds the positions.
    pub parameter: usize,
    /// Each argument as a trace shows it, and a string as a list of characters too.
    arguments: Vec<Value>,
}

impl<'a> Layout<'a> {
    pub fn of(exercise: &'a Exercise, input: &'a Input) -> Option<Self> {
        let is_puzzle = exercise.puzzle_rules().is_some();
        let has_graph = is_puzzle || exercise.code.move_graph.is_some();
        if !has_graph && exercise.origin == Origin::BuiltIn {
            return None;
        }
        exercise.admit(input).ok().filter(|same| same == input)?;
        let is_line = |kind: Type| kind.has_length() && kind.depth() < 2;
        let parameter = (exercise.parameters()).position(|(_, kind)| is_puzzle || is_line(kind))?;
        let argument =
            Some(input.argument(parameter)).filter(|argument| argument.positions() > 0)?;
        let mut arguments: Vec<_> = input.arguments().iter().map(|one| json!(one)).collect();
        if let Input::Text(text) = argument {
            arguments.push(json!(text.chars().collect::<Vec<_>>()));
            arguments.push(json!(text.as_bytes()));
        }
        Some(Self {
            exercise,
            input,
            positions: argument.positions(),
            side: matches!(argument, Input::Grid(_)).then(|| argument.rows().len()),
            elements: argument.array(),
            parameter,
            arguments,
        })
    }

    pub fn graph(&self) -> Option<MoveGraph> {
        self.exercise.move_graph(self.input)
    }

    pub fn is_argument(&self, value: &Value) -> bool {
        self.arguments.contains(value)
    }

    /// Whether a variable is the line turned round, from its start or later.
    pub fn is_reversed_in(&self, variable: &Variable) -> bool {
        let is_reversed = |value: &Value| {
            let reversed = self.elements.iter().rev();
            reversed.len() > 1 && items(value).iter().eq(reversed) && !self.is_argument(value)
        };
        let first = variable.first();
        is_reversed(first) || self.is_argument(first) && variable.values().any(is_reversed)
    }

    /// The position that a number stands for, where the first position is numbered `first`.
    pub fn position(&self, number: i64, first: i64) -> Option<usize> {
        let position = usize::try_from(number.checked_sub(first)?).ok()?;
        (position < self.positions).then_some(position)
    }

    /// Whether a number is a position in either way of numbering them.
    pub fn admits(&self, number: i64) -> bool {
        (0..self.positions as i64 + i64::from(self.side.is_some())).contains(&number)
    }

    pub fn element(&self, index: i64) -> Option<i64> {
        Some((*self.elements.get(usize::try_from(index).ok()?)?).into())
    }

    pub fn has_element(&self, number: i64) -> bool {
        i32::try_from(number).is_ok_and(|number| self.elements.contains(&number))
    }

    /// The position of a board's cell. The tiles wind upward from the bottom left.
    pub fn tile(&self, row: i64, column: i64) -> Option<i64> {
        let side = self.side? as i64;
        if !(0..side).contains(&row) || !(0..side).contains(&column) {
            return None;
        }
        let height = side - 1 - row;
        let along = [column, side - 1 - column][height as usize % 2];
        Some(height * side + along)
    }

    /// The reverse of [`tile`](Self::tile).
    pub fn row_and_column(&self, position: usize) -> Option<(usize, usize)> {
        let side = self.side?;
        let (height, along) = (position / side, position % side);
        let row = side.checked_sub(height + 1)?;
        Some((row, [along, side - 1 - along][height % 2]))
    }

    /// Whether a collection is indexed by a board's rows and columns.
    pub fn is_grid(&self, value: &Value) -> bool {
        let is_row = |row: &Value| row.as_array().map(Vec::len) == self.side;
        self.side.is_some()
            && match value {
                Value::Array(rows) => is_row(value) && rows.iter().all(is_row),
                Value::Object(map) => map.keys().any(|key| written_numbers(key).len() == 2),
                _ => false,
            }
    }

    /// A collection's cells with their indices or keys. Those of a grid come with their positions.
    pub fn cells<'v>(&self, value: &'v Value) -> Vec<(i64, &'v Value)> {
        match value {
            Value::Array(rows) if self.is_grid(value) => {
                let row = |(cells, row): (&'v Value, i64)| {
                    let cells = items(cells).iter().zip(0..);
                    cells.filter_map(move |(cell, column)| Some((self.tile(row, column)?, cell)))
                };
                rows.iter().zip(0..).flat_map(row).collect()
            }
            Value::Object(map) => {
                let number = |key| match written_numbers(key)[..] {
                    [number] => Some(number),
                    [row, column] => self.tile(row, column),
                    _ => None,
                };
                let cells = map.iter().map(|(key, cell)| Some((number(key)?, cell)));
                cells.flatten().collect()
            }
            list => (0..).zip(items(list)).collect(),
        }
    }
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

/// The parts of a queue's item: a number, a tuple, a record, or a key such as `"2,0"`.
pub fn parts(item: &Value) -> Vec<Option<i64>> {
    match item {
        Value::Array(parts) => parts.iter().map(Value::as_i64).collect(),
        Value::Object(fields) => fields.values().map(Value::as_i64).collect(),
        Value::String(text) => written_numbers(text).into_iter().map(Some).collect(),
        other => vec![other.as_i64()],
    }
}

/// The integers in a text that holds nothing else but brackets and separators.
fn written_numbers(text: &str) -> Vec<i64> {
    let pieces = text.split(|sign| "()[], :".contains(sign));
    let numbers = pieces.filter(|piece| !piece.is_empty()).map(str::parse);
    numbers.collect::<Result<_, _>>().unwrap_or_default()
}
