//! The examples, parameter by parameter, and what each parameter seems to stand for.

use std::collections::BTreeSet;

use heck::ToSnakeCase;

use super::stated::Stated;
use crate::{
    Input, Type,
    signature::rules::{
        cells::{Cells, Limit, Measure, Scope, cells, width},
        rule::Rule,
    },
    text::pattern,
};

const BOARDS: &str =
    "grid|board|mat|matrix|maze|map|heights?|image|forest|field|dungeon|land|box|puzzle|connected";
const LINKS: &str = "edges?|connections|roads|flights|times|prerequisites|relations|paths|pairs|dislikes|trust|links|queries";
const ADJACENCIES: &str = "graph|adj|adjacency|rooms|friends|neighbou?rs";
const COUNTS: &str = "n|m|v|num|size|rows?|cols?|columns|width|height|nodes|vertices|count";
const PLACES: &str = "start|src|source|dst|dest|destination|end|target|from|to|index|idx|pos|id|node|root|head|u|v|s|t|x|y|r|c|sr|sc|row|col|column";

/// One parameter's arguments in all the examples.
#[derive(Clone)]
pub struct Sample {
    pub name: String,
    pub kind: Type,
    pub arguments: Vec<Input>,
    pub cells: Vec<Cells>,
    pub stated: Stated,
}

#[derive(Clone, PartialEq)]
pub enum Role {
    Plain,
    /// Its cells are alike, and their places matter.
    Board,
    /// Its numbers are from the first to the last of some places or vertices.
    Places([Limit; 2]),
    /// A row and a column, or a list of such, within these heights and widths.
    Coordinates([[Limit; 2]; 2]),
    Edges([Limit; 2]),
    Neighbours,
    /// Rows whose columns each have a meaning of their own.
    Records,
}

impl Sample {
    pub fn new(name: String, kind: Type, arguments: Vec<Input>, stated: Stated) -> Self {
        let flat = |argument: &Input| match kind.rank() {
            3 => argument.items().iter().flat_map(cells).collect(),
            _ => cells(argument),
        };
        let mut cells: Vec<Cells> = arguments.iter().map(flat).collect();
        for (rows, argument) in cells.iter_mut().zip(&arguments) {
            rows.retain(|_| kind.rank() < 2 || argument.len() > 0);
        }
        Self {
            name,
            kind,
            arguments,
            cells,
            stated,
        }
    }

    pub fn is_called(&self, words: &str) -> bool {
        pattern(&format!(r"(?:^|_)(?:{words})(?:_|\d|$)")).is_match(&self.name.to_snake_case())
    }

    pub fn leaves(&self) -> impl Iterator<Item = i64> {
        self.cells.iter().flatten().flatten().copied()
    }

    pub fn symbols(&self) -> BTreeSet<i64> {
        self.leaves().collect()
    }

    /// The lengths that are seen: its own at level 0, its items' at 1, and theirs at 2.
    pub fn sizes(&self, level: usize) -> Vec<i64> {
        let parts = (0..level).fold(self.arguments.clone(), |parts, _| {
            parts.iter().flat_map(Input::items).collect()
        });
        parts.iter().map(|part| part.len() as i64).collect()
    }

    pub fn is_ragged(&self) -> bool {
        let is_uneven = |items: Vec<Input>| items.iter().any(|item| item.len() != items[0].len());
        self.arguments.iter().map(Input::items).any(is_uneven)
    }

    pub fn is_square(&self) -> bool {
        !self.stated.is_oblong && self.cells.iter().all(|rows| rows.len() == width(rows))
    }

    pub fn is_number(&self) -> bool {
        self.kind.is_integer()
    }

    /// A number by its value, and anything else by its length.
    pub fn measure(&self) -> Limit {
        Limit::of(
            if self.kind.has_length() {
                Measure::Length
            } else {
                Measure::Itself
            },
            &self.name,
        )
    }

    pub fn is_a_count(&self) -> bool {
        self.is_number() && self.is_called(COUNTS) && self.leaves().all(|number| number > 0)
    }

    /// The width that all the rows of all the examples have.
    fn one_width(&self) -> Option<usize> {
        let mut rows = self.cells.iter().flatten();
        let width = rows.next()?.len();
        rows.all(|row| row.len() == width).then_some(width)
    }
}

#[derive(Clone)]
pub struct Samples(pub Vec<Sample>);

impl Samples {
    pub fn count(&self) -> usize {
        self.0[0].arguments.len()
    }

    pub fn scopes(&self) -> impl Iterator<Item = Scope<'_>> {
        (0..self.count()).map(|nth| {
            Scope(
                self.0
                    .iter()
                    .map(|each| (&*each.name, &each.arguments[nth]))
                    .collect(),
            )
        })
    }

    pub fn values(&self, limit: &Limit) -> Vec<i64> {
        self.scopes().map(|scope| scope.value(limit)).collect()
    }

    /// Whether every example keeps to the rule.
    pub fn share(&self, sample: &Sample, rule: &Rule) -> bool {
        let mut examples = self.scopes().zip(&sample.cells);
        examples.all(|(scope, rows)| rule.holds(&sample.name, rows, &scope))
    }

    pub fn roles(&self) -> Vec<Role> {
        let mut roles: Vec<_> = self
            .0
            .iter()
            .map(|sample| self.table_role(sample))
            .collect();
        let board = self
            .0
            .iter()
            .zip(&roles)
            .find(|(_, role)| **role == Role::Board);
        let counts: Vec<_> = self
            .0
            .iter()
            .filter(|each| each.is_a_count())
            .map(Sample::measure)
            .collect();
        let sides = match (board, &counts[..]) {
            (Some((board, _)), _) => {
                Some([board.measure(), Limit::of(Measure::Width, &board.name)])
            }
            (None, [height, width]) => Some([height.clone(), width.clone()]),
            _ => None,
        };
        // Lists come first, since they show best whether places count from 0 or from 1.
        let mut order: Vec<_> = (0..roles.len()).collect();
        order.sort_by_key(|&index| std::cmp::Reverse(self.0[index].kind.rank()));
        for index in order {
            let sample = &self.0[index];
            if sample.kind.leaf().is_integer()
                && matches!(roles[index], Role::Plain | Role::Records)
            {
                let role = self.coordinates(sample, sides.as_ref());
                roles[index] = role
                    .or_else(|| self.places(sample, &roles, sides.as_ref()))
                    .unwrap_or(roles[index].clone());
            }
        }
        roles
    }

    fn table_role(&self, sample: &Sample) -> Role {
        if sample.kind.rank() != 2 {
            return Role::Plain;
        }
        if sample.kind == Type::STRINGS {
            let is_word = |cell| (cell as u8).is_ascii_lowercase();
            let has_a_lone_word = self.0.iter().any(|other| other.kind == Type::String);
            let are_words = has_a_lone_word || sample.leaves().all(is_word) || sample.is_ragged();
            let is_board = sample.is_called(BOARDS) && !sample.is_ragged() || !are_words;
            return if is_board { Role::Board } else { Role::Plain };
        }
        let has_numbers = sample.kind.leaf().is_integer();
        let is_square = sample
            .cells
            .iter()
            .all(|rows| rows.iter().all(|row| row.len() == rows.len()));
        let values = [0.into(), sample.measure().plus(-1)];
        if has_numbers
            && (sample.is_ragged() || sample.is_called(ADJACENCIES) && !is_square)
            && self.share(
                sample,
                &Rule::Within {
                    column: None,
                    values,
                },
            )
            && (sample.is_called(ADJACENCIES) || self.share(sample, &Rule::DistinctInRows))
        {
            return Role::Neighbours;
        }
        let lengths = sample.sizes(0);
        let is_listed = sample.is_called(LINKS)
            || lengths.iter().any(|&length| length != lengths[0])
            || self.0.iter().any(Sample::is_a_count) && sample.symbols().len() > 2;
        match sample.one_width() {
            _ if sample.is_ragged() => Role::Plain,
            Some(2..=4) if has_numbers && is_listed && !sample.is_called(BOARDS) => Role::Records,
            _ => Role::Board,
        }
    }

    /// The places, of which there are `count`, that these columns are always among.
    fn among(&self, sample: &Sample, columns: &[usize], count: &Limit) -> Option<[Limit; 2]> {
        let fit = |values: &[Limit; 2]| {
            let within = |column| {
                self.share(
                    sample,
                    &Rule::Within {
                        column,
                        values: values.clone(),
                    },
                )
            };
            columns.iter().all(|&column| within(Some(column)))
                && (!columns.is_empty() || within(None))
        };
        [[0.into(), count.plus(-1)], [1.into(), count.clone()]]
            .into_iter()
            .find(fit)
    }

    fn coordinates(&self, sample: &Sample, sides: Option<&[Limit; 2]>) -> Option<Role> {
        let [height, width] =
            sides.filter(|_| sample.one_width() == Some(2) && !sample.is_called("edges?"))?;
        Some(Role::Coordinates([
            self.among(sample, &[0], height)?,
            self.among(sample, &[1], width)?,
        ]))
    }

    fn places(&self, sample: &Sample, roles: &[Role], sides: Option<&[Limit; 2]>) -> Option<Role> {
        let is_table = sample.kind.rank() == 2;
        let has_ends = is_table && !sample.is_ragged();
        let columns: &[usize] = if has_ends { &[0, 1] } else { &[] };
        let greatest = |rows: &Cells| {
            let ends = rows
                .iter()
                .flat_map(|row| &row[..if has_ends { 2 } else { row.len() }]);
            ends.max().copied()
        };
        let vertices = roles.iter().find_map(|role| match role {
            Role::Edges(vertices) => Some(vertices),
            _ => None,
        });
        let is_vertex = |values: &&[Limit; 2]| {
            let within = |&column: &usize| Rule::Within {
                column: Some(column),
                values: (*values).clone(),
            };
            let columns = if has_ends {
                2
            } else {
                sample
                    .cells
                    .iter()
                    .map(|rows| width(rows))
                    .max()
                    .unwrap_or(0)
            };
            Vec::from_iter(0..columns)
                .iter()
                .all(|column| self.share(sample, &within(column)))
        };
        let is_named = match sample.kind.rank() {
            // In a graph, `k` is a vertex or a number of steps.
            0 => {
                !sample.is_a_count()
                    && (sample.is_called(PLACES) || sample.name == "k" && vertices.is_some())
            }
            _ => sample.is_called(LINKS),
        };
        if sample.is_number() && (!is_named || sample.stated.values.both().is_some()) {
            return None;
        }
        // How near the numbers come to the last place tells one count from another, and from chance.
        let slack = |[_, last]: &[Limit; 2]| {
            let lasts = self.values(last).into_iter().zip(&sample.cells);
            let gaps: Vec<_> = lasts
                .filter_map(|(last, rows)| Some(last - greatest(rows)?))
                .collect();
            let is_telling = is_named || gaps.contains(&0) && sample.symbols().len() > 2;
            is_telling.then(|| gaps.iter().sum::<i64>())
        };
        let is_count = |other: &&Sample| match other.name == sample.name {
            true => sample.kind.has_length() && !sample.is_ragged() && sample.symbols().len() > 2,
            false => other.is_a_count() || other.kind.has_length(),
        };
        let listed = self.0.iter().zip(roles).filter(|(other, role)| {
            other.name == sample.name
                || !matches!(role, Role::Records | Role::Edges(_) | Role::Coordinates(_))
        });
        let mut counts: Vec<_> = listed.map(|(other, _)| other).filter(is_count).collect();
        counts.sort_by_key(|other| (!other.is_a_count(), other.name == sample.name));
        let mut counts: Vec<_> = counts.into_iter().map(Sample::measure).collect();
        if let Some([height, width]) = sides.filter(|_| sample.is_number()) {
            counts = vec![
                if sample.is_called("y|c|sc|col|column") {
                    width
                } else {
                    height
                }
                .clone(),
            ];
        }
        let fitting = counts
            .iter()
            .filter_map(|count| self.among(sample, columns, count));
        let fitting = fitting.filter_map(|places| {
            Some((
                places[1].base.as_ref()?.0 != Measure::Itself,
                slack(&places)?,
                places,
            ))
        });
        let best = || {
            fitting
                .min_by_key(|(is_length, slack, _)| (*is_length, *slack))
                .map(|(.., places)| places)
        };
        let places = vertices
            .filter(is_vertex)
            .filter(|places| slack(places).is_some())
            .cloned()
            .or_else(best)?;
        Some(if has_ends {
            Role::Edges(places)
        } else {
            Role::Places(places)
        })
    }
}
