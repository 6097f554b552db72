//! The positions of one input, and how a learner's values are laid over them.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::{
    history::Variable,
    names::{self, Table},
    values::{cells_of_row, is_cut, items, leaves, written_numbers},
};
use fewest_exercises::{
    Exercise, Input, Type, definition::Origin, move_graph::MoveGraph, signature::Parameter,
};

/// A trace cuts short the tables of a grid that is much larger.
const MOST_CELLS: usize = 1600;

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Line,
    /// Its tiles wind upward from the bottom left.
    Board {
        side: usize,
    },
    /// Its cells go row by row from the top left.
    Grid {
        rows: usize,
        columns: usize,
    },
}

pub struct Layout<'a> {
    pub exercise: &'a Exercise,
    pub input: &'a Input,
    pub positions: usize,
    pub shape: Shape,
    /// The elements of a line of integers.
    pub elements: &'a [i32],
    /// Which parameter holds the positions.
    pub parameter: usize,
    /// Each argument as a trace shows it, and with its strings as lists of characters too.
    arguments: Vec<Value>,
    /// The keys of maps have the column first, as in `(x, y)`.
    has_turned_keys: bool,
}

impl<'a> Layout<'a> {
    pub fn of(exercise: &'a Exercise, input: &'a Input) -> Option<Self> {
        let is_puzzle = exercise.puzzle_rules().is_some();
        let has_graph = is_puzzle || exercise.code.move_graph.is_some();
        if !has_graph && exercise.origin == Origin::BuiltIn {
            return None;
        }
        exercise.admit(input).ok().filter(|same| same == input)?;
        let parameters = exercise.signature.parameters.iter().zip(input.arguments());
        let shapes = parameters.map(|(parameter, argument)| match argument {
            Input::Grid(rows) if is_puzzle => Some(Shape::Board { side: rows.len() }),
            _ => grid(parameter, argument).or(is_line(parameter.kind).then_some(Shape::Line)),
        });
        let shapes = (shapes.enumerate()).filter_map(|(index, shape)| Some((index, shape?)));
        let (parameter, shape) = shapes.min_by_key(|&(_, shape)| shape == Shape::Line)?;
        let argument = input.argument(parameter);
        let positions = match shape {
            Shape::Grid { rows, columns } => rows * columns,
            _ => Some(argument.positions()).filter(|&positions| positions > 0)?,
        };
        let mut arguments: Vec<_> = input.arguments().iter().map(|one| json!(one)).collect();
        arguments.push(spelt_out(argument, |letter| json!(letter)));
        arguments.push(spelt_out(argument, |letter| json!(u32::from(letter))));
        Some(Self {
            exercise,
            input,
            positions,
            shape,
            elements: argument.array(),
            parameter,
            arguments,
            has_turned_keys: false,
        })
    }

    /// Takes the keys of maps in the order that these variables have them.
    pub fn with_keys_of(mut self, variables: &[Variable]) -> Self {
        self.has_turned_keys = self.is_grid() && self.fits_better_turned(variables);
        self
    }

    fn fits_better_turned(&self, variables: &[Variable]) -> bool {
        let maps = variables.iter().filter_map(|own| own.last().as_object());
        let keys = Vec::from_iter(maps.flat_map(|map| map.keys().map(|key| self.key_parts(key))));
        let all_fit = |row: usize, column: usize| {
            let mut pairs = keys.iter().filter(|key| key.len() > 1);
            pairs.all(|key| self.tile(key[row], key[column]).is_some())
        };
        !all_fit(0, 1) && all_fit(1, 0)
    }

    pub fn graph(&self) -> Option<MoveGraph> {
        self.exercise.move_graph(self.input)
    }

    pub fn is_board(&self) -> bool {
        matches!(self.shape, Shape::Board { .. })
    }

    pub fn is_grid(&self) -> bool {
        matches!(self.shape, Shape::Grid { .. })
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
        (0..self.positions as i64 + i64::from(self.is_board())).contains(&number)
    }

    pub fn element(&self, index: i64) -> Option<i64> {
        Some((*self.elements.get(usize::try_from(index).ok()?)?).into())
    }

    pub fn has_element(&self, number: i64) -> bool {
        i32::try_from(number).is_ok_and(|number| self.elements.contains(&number))
    }

    fn rows_and_columns(&self) -> Option<(usize, usize)> {
        match self.shape {
            Shape::Line => None,
            Shape::Board { side } => Some((side, side)),
            Shape::Grid { rows, columns } => Some((rows, columns)),
        }
    }

    /// The position of a cell of a board or a grid.
    pub fn tile(&self, row: i64, column: i64) -> Option<i64> {
        let (rows, columns) = self.rows_and_columns()?;
        let (rows, columns) = (rows as i64, columns as i64);
        if !(0..rows).contains(&row) || !(0..columns).contains(&column) {
            return None;
        }
        if self.is_grid() {
            return Some(row * columns + column);
        }
        let height = rows - 1 - row;
        Some(height * columns + [column, columns - 1 - column][height as usize % 2])
    }

    /// Whether a collection is indexed by row and column.
    pub fn is_by_rows(&self, value: &Value) -> bool {
        let Some((rows, columns)) = self.rows_and_columns() else {
            return false;
        };
        if let Value::Object(map) = value {
            return map.keys().any(|key| self.is_pair(&self.key_parts(key)));
        }
        let Some(width) = items(value).first().map(|row| cells_of_row(row).len()) else {
            return false;
        };
        // One or two to spare may be a border. More are an array that is made for any input.
        let is_roomy = width > columns + 2 && (items(value).len() > rows + 2 || is_cut(value));
        let is_exact =
            |row: &Value| (row.is_array() || self.is_grid()) && cells_of_row(row).len() == columns;
        items(value).len() == rows && items(value).iter().all(is_exact)
            || is_roomy && self.is_grid()
    }

    /// Whether a list by rows holds anything but its filler beyond the grid.
    pub fn is_overrun_by(&self, table: &Value) -> bool {
        let beyond = |(cells, row): (_, i64)| {
            let cells = cells_of_row(cells).into_iter().zip(0..);
            cells.filter(move |&(_, column)| self.tile(row, column).is_none())
        };
        let rows = items(table).iter().zip(0..);
        let spare = rows.flat_map(beyond).flat_map(|(cell, _)| leaves(cell));
        HashSet::<_>::from_iter(spare).len() > 1
    }

    /// A state of a search on a grid may have more to it, such as the keys that are held.
    fn is_pair(&self, parts: &[i64]) -> bool {
        parts.len() == 2 || parts.len() > 2 && self.is_grid()
    }

    /// A collection's cells with their indices or keys, or with their positions if it is by rows.
    pub fn cells<'v>(&self, value: &'v Value) -> Vec<(i64, &'v Value)> {
        match value {
            Value::Array(rows) if self.is_by_rows(value) => {
                let row = |(cells, row): (&'v Value, i64)| {
                    let cells = cells_of_row(cells).into_iter().zip(0..);
                    cells.filter_map(move |(cell, column)| Some((self.tile(row, column)?, cell)))
                };
                rows.iter().zip(0..).flat_map(row).collect()
            }
            Value::Object(map) => {
                let row = usize::from(self.has_turned_keys);
                let number = |key| match &self.key_parts(key)[..] {
                    &[number] => Some(number),
                    parts if self.is_pair(parts) => self.tile(parts[row], parts[1 - row]),
                    _ => None,
                };
                let cells = map.iter().map(|(key, cell)| Some((number(key)?, cell)));
                cells.flatten().collect()
            }
            list => (0..).zip(items(list)).collect(),
        }
    }

    /// The parts of a queue's item: a number, a tuple, a record, or a key such as `"2,0"`.
    pub fn parts(&self, item: &Value) -> Vec<Option<i64>> {
        let fields: Vec<_> = match item {
            Value::Array(parts) => parts.iter().collect(),
            Value::Object(fields) => {
                let mut fields = Vec::from_iter(fields);
                fields.sort_by_cached_key(|(name, _)| names::axis(name).unwrap_or(2));
                fields.into_iter().map(|(_, field)| field).collect()
            }
            Value::String(text) => return written_numbers(text).into_iter().map(Some).collect(),
            other => vec![other],
        };
        let is_nested =
            |field: &Value| self.is_grid() && (field.is_object() || items(field).len() == 2);
        // Of `(cost, (r, c))` only the inner pair can be the place, but `(r, c, (dr, dc))` opens with it.
        if let Some(place) = fields.iter().take(2).find(|field| is_nested(field)) {
            return self.parts(place);
        }
        let unpacked = |field| match is_nested(field) {
            true => self.parts(field),
            false => vec![field.as_i64()],
        };
        fields.into_iter().flat_map(unpacked).collect()
    }

    /// The integers that a map's key opens with.
    fn key_parts(&self, key: &str) -> Vec<i64> {
        match key.starts_with(['{', '[']).then(|| key.parse()) {
            Some(Ok(item)) => self
                .parts(&item)
                .into_iter()
                .map_while(|part| part)
                .collect(),
            _ => written_numbers(key),
        }
    }
}

fn is_line(kind: Type) -> bool {
    kind.has_length() && kind.depth() < 2
}

/// A table of edges or points is no grid, and nor is a list of words.
fn grid(parameter: &Parameter, argument: &Input) -> Option<Shape> {
    let lines = argument.items();
    let (rows, columns) = (lines.len(), lines.first()?.len());
    let is_even = lines.iter().all(|line| line.len() == columns);
    let Parameter { width, length, .. } = parameter;
    let is_grid = match names::of_table(&parameter.name) {
        Table::Grid => true,
        Table::List => false,
        Table::Unknown if parameter.ragged => false,
        Table::Unknown if parameter.kind == Type::STRINGS => {
            let alphabet = &parameter.alphabet;
            alphabet.len() <= 2 || !alphabet.iter().all(u8::is_ascii_alphanumeric)
        }
        Table::Unknown => width.least() < width.most() || width.most() > 4 || width == length,
    };
    let fits = (1..=MOST_CELLS).contains(&(rows * columns));
    (parameter.kind.rank() >= 2 && is_even && is_grid && fits)
        .then_some(Shape::Grid { rows, columns })
}

fn spelt_out(argument: &Input, spell: fn(char) -> Value) -> Value {
    match argument {
        Input::Char(letter) => spell(*letter),
        Input::Text(_) | Input::Texts(_) | Input::List(_) => (argument.items().iter())
            .map(|item| spelt_out(item, spell))
            .collect(),
        other => json!(other),
    }
}
