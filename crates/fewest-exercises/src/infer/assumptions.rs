//! What all the examples share, beyond sizes and values, and how far that may be chance.

use std::collections::BTreeSet;

use super::{
    doubt::Doubt,
    extent::Extent,
    sample::{Role, Sample},
};
use crate::{
    Type,
    signature::rules::{
        cells::{Cells, Limit, Measure, Symbol, islands, places, width},
        graph::{Graph, Rows, Trait},
        rule::{Place, Rule, sorted},
    },
};

/// Edges of all the examples together, past which it is no chance that they form trees.
const TELLING_EDGES: usize = 12;

/// Boards with no more symbols than this are maps, on which each has a meaning.
const FEW_SYMBOLS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Assumption {
    pub parameter: usize,
    /// Without one, it is that the parameter has the size of the examples, unless its doubt says otherwise.
    pub rule: Option<Rule>,
    pub doubt: Doubt,
}

struct Gathering<'a> {
    extent: &'a Extent<'a>,
    sample: &'a Sample,
    found: Vec<Assumption>,
}

pub fn gather(extent: &Extent) -> Vec<Assumption> {
    let sample = &extent.samples.0[extent.index];
    let mut gathering = Gathering {
        extent,
        sample,
        found: Vec::new(),
    };
    let role = &extent.roles[extent.index];
    if sample.kind.rank() < 3 && sample.kind.leaf() != Type::Bool {
        gathering.by_role(role);
        gathering.across_rows(role);
        gathering.with_others(role);
        for &(letter, most) in &sample.stated.most_of {
            let (of, least, most) = (Symbol::Letter(letter), 0, Some(most));
            gathering.assume(Rule::Count { of, least, most }, Doubt::None);
        }
    }
    let mut found = gathering.found;
    let is_square =
        *role == Role::Board && sample.is_square() && sample.stated.sizes[1].high.is_none();
    let has_amounts = match role {
        Role::Board => sample.symbols().len() > FEW_SYMBOLS && extent.permutation().is_none(),
        Role::Edges(_) => {
            sample.sizes(1).iter().any(|&width| width > 2) && extent.stated_column(2).is_none()
        }
        role => matches!(role, Role::Plain | Role::Records),
    };
    let has_amounts =
        has_amounts && sample.kind.leaf() == Type::Int && extent.has_no_stated_numbers();
    for (holds, doubt) in [(is_square, Doubt::Square), (has_amounts, Doubt::Span)] {
        let (parameter, rule) = (extent.index, None);
        found.extend(holds.then_some(Assumption {
            parameter,
            rule,
            doubt,
        }));
    }
    if extent.has_one_size() {
        // Tiles are told from numbers by the size of their board.
        let is_puzzle = |each: &Assumption| {
            matches!(
                each.rule,
                Some(Rule::PermutationFrom(_) | Rule::Count { least: 2.., .. })
            )
        };
        let doubt = if found.iter().any(is_puzzle) {
            Doubt::None
        } else {
            Doubt::Agreed
        };
        found.insert(
            0,
            Assumption {
                parameter: extent.index,
                rule: None,
                doubt,
            },
        );
    }
    found
}

impl Gathering<'_> {
    fn shares(&self, rule: &Rule) -> bool {
        self.extent.samples.share(self.sample, rule)
    }

    /// Returns whether the examples keep to it.
    fn assume(&mut self, rule: Rule, doubt: Doubt) -> bool {
        let (parameter, holds) = (self.extent.index, self.shares(&rule));
        self.found.extend(holds.then_some(Assumption {
            parameter,
            rule: Some(rule),
            doubt,
        }));
        holds
    }

    fn within(&mut self, column: Option<usize>, values: [Limit; 2]) {
        self.assume(Rule::Within { column, values }, Doubt::None);
    }

    fn symbol(&self, cell: i64) -> Symbol {
        Symbol::of(self.sample.kind, cell)
    }

    fn by_role(&mut self, role: &Role) {
        let sample = self.sample;
        match role {
            Role::Board => self.board(),
            Role::Places(places) if self.extent.can_bound(places) => {}
            Role::Places(places) => self.within(None, places.clone()),
            Role::Coordinates(sides) => {
                for (column, side) in sides.iter().enumerate() {
                    self.within(Some(column), side.clone());
                }
            }
            Role::Edges(vertices) => {
                self.graph(Rows::Edges, vertices.clone());
                self.columns(2);
            }
            Role::Neighbours => self.graph(Rows::Neighbours, [0.into(), sample.measure().plus(-1)]),
            Role::Records if self.extent.stated_amounts().is_some() => {}
            Role::Records => self.columns(0),
            Role::Plain if sample.kind.rank() == 1 => self.sequence(),
            Role::Plain => {
                if let Some(range) = self.extent.stated_range() {
                    self.within(None, range);
                }
            }
        }
        let has_long_rows = sample.cells.iter().flatten().any(|row| row.len() > 1);
        if matches!(role, Role::Plain | Role::Places(_) | Role::Records)
            && sample.kind == Type::GRID
            && has_long_rows
        {
            self.assume(Rule::DistinctInRows, Doubt::None);
            self.assume(Rule::SortedRows, Doubt::None);
        }
    }

    /// What the rows of a table have in common, or never share.
    fn across_rows(&mut self, role: &Role) {
        let sample = self.sample;
        let has_rule = |it: &Assumption| matches!(it.rule, Some(Rule::PermutationFrom(_)));
        if sample.kind.rank() != 2 || self.found.iter().any(has_rule) {
            return;
        }
        if sample.kind == Type::STRINGS && sample.sizes(0).iter().any(|&length| length > 2) {
            self.assume(Rule::AnagramRows, Doubt::None);
        }
        // On a board, the least numbers stand for walls and floor.
        let common = match role {
            Role::Board => Vec::from_iter(sample.symbols().range(..2).copied().chain([1])),
            Role::Plain | Role::Neighbours | Role::Places(_) => Vec::new(),
            _ => return,
        };
        let common = Vec::from_iter(BTreeSet::from_iter(common));
        let others = sample
            .symbols()
            .into_iter()
            .filter(|it| !common.contains(it));
        if sample.kind.leaf().is_integer() && !sample.stated.may_repeat && others.count() > 3 {
            let is_said = sample.stated.sizes[0].low.is_some();
            let doubt = if is_said { Doubt::None } else { Doubt::Agreed };
            self.assume(Rule::DistinctBut(common), doubt);
        }
    }

    /// Each column from this one on stays within its own span.
    fn columns(&mut self, first: usize) {
        let rows = self.sample.cells.concat();
        for column in first..width(&rows) {
            let mut values = BTreeSet::from_iter(rows.iter().map(|row| row[column]));
            values.extend(self.extent.stated_column(column).into_iter().flatten());
            if let (Some(&low), Some(&high)) = (values.first(), values.last()) {
                self.within(Some(column), [low.into(), high.into()]);
            }
        }
    }

    fn graph(&mut self, rows: Rows, vertices: [Limit; 2]) {
        use Trait::{Acyclic, Connected, Forest, Loopless, Mutual, OneWay, Simple, Upward};

        let graph = |is: &[Trait]| {
            Rule::Graph(Graph {
                rows,
                vertices: vertices.clone(),
                is: is.to_vec(),
            })
        };
        self.assume(graph(&[]), Doubt::None);
        self.assume(graph(&[Loopless]), Doubt::Agreed);
        self.assume(graph(&[Simple]), Doubt::None);
        let is_mutual = self.assume(graph(&[Mutual]), Doubt::None);
        let is_tree = self.shares(&graph(&[Forest, Connected]));
        let edges: usize = self.sample.cells.iter().map(Vec::len).sum();
        let of_a_tree = if is_tree && edges > TELLING_EDGES {
            Doubt::None
        } else {
            Doubt::Agreed
        };
        // An assumption can only be broken once those that imply it have gone.
        let forest: &[_] = if is_mutual {
            &[Mutual, Forest]
        } else {
            &[Forest]
        };
        self.assume(graph(&[Upward]), Doubt::Agreed);
        self.assume(graph(forest), of_a_tree);
        self.assume(graph(&[Acyclic]), Doubt::Agreed);
        self.assume(graph(&[OneWay]), Doubt::Agreed);
        self.assume(graph(&[Connected]), of_a_tree);
    }

    fn sequence(&mut self) {
        let sample = self.sample;
        let is_like = |rows: &Cells| sorted(rows) == sorted(&sample.cells[0]);
        let is_reordered = sample.cells.iter().any(|rows| *rows != sample.cells[0]);
        let are_tiles = sample.kind == Type::String
            && sample.leaves().all(|cell| (cell as u8).is_ascii_digit())
            && sample.cells.iter().all(|rows| {
                rows[0].len() > 3 && sorted(rows).windows(2).all(|two| two[0] + 1 == two[1])
            });
        if sample.cells.iter().all(is_like)
            && (is_reordered && sample.cells[0][0].len() > 3 || are_tiles)
        {
            return self.same_cells();
        }
        let has_numbers = sample.kind.leaf().is_integer();
        let first = sample
            .leaves()
            .min()
            .filter(|_| has_numbers && sample.symbols().len() > 2);
        if first.is_some_and(|first| self.assume(Rule::PermutationFrom(first), Doubt::None)) {
            return;
        }
        // Where all are capitals, as in a gene, none stands out.
        let is_word = sample
            .leaves()
            .all(|cell| (cell as u8).is_ascii_uppercase());
        let is_mark = |cell: &i64| {
            !has_numbers
                && !is_word
                && !(*cell as u8).is_ascii_lowercase()
                && !(*cell as u8).is_ascii_digit()
        };
        for of in Vec::from_iter(
            sample
                .symbols()
                .into_iter()
                .filter(is_mark)
                .map(|cell| self.symbol(cell)),
        ) {
            self.assume(
                Rule::Count {
                    of,
                    least: 1,
                    most: Some(1),
                },
                Doubt::None,
            );
        }
        // A walk starts on the first cell, which is then free.
        let zero = if has_numbers { 0 } else { '0' as i64 };
        if sample.cells.len() > 1
            && sample.symbols().len() > 1
            && sample.symbols().contains(&zero)
            && (has_numbers || sample.symbols().len() == 2)
        {
            self.assume(
                Rule::Fixed {
                    at: Place::First,
                    to: self.symbol(zero),
                },
                Doubt::Guarded,
            );
        }
    }

    /// Each symbol comes as often as in the first example.
    fn same_cells(&mut self) {
        for of in Vec::from_iter(
            self.sample
                .symbols()
                .into_iter()
                .map(|cell| self.symbol(cell)),
        ) {
            let least = of.count(&self.sample.cells[0]);
            self.assume(
                Rule::Count {
                    of,
                    least,
                    most: Some(least),
                },
                Doubt::None,
            );
        }
    }

    fn board(&mut self) {
        let sample = self.sample;
        if let Some(first) = self.extent.permutation() {
            self.assume(Rule::PermutationFrom(first), Doubt::None);
            return;
        }
        let (symbols, first) = (sample.symbols(), &sample.cells[0]);
        let is_like = |rows: &Cells| sorted(rows) == sorted(first);
        let are_tiles = symbols.len() > 3 && 2 * symbols.len() > places(first).count();
        if are_tiles
            && sample.cells.iter().all(is_like)
            && sample.cells.iter().any(|rows| rows != first)
        {
            return self.same_cells();
        }
        let has_numbers = sample.kind.leaf().is_integer();
        if has_numbers {
            self.gaps(&symbols);
        }
        let is_large = sample.cells.iter().any(|rows| rows.len() > 2);
        let corner = sample.leaves().next().map(|cell| self.symbol(cell));
        let mut fixed =
            |at, doubt| corner.is_some_and(|to| self.assume(Rule::Fixed { at, to }, doubt));
        let is_walled = is_large
            && sample
                .cells
                .iter()
                .all(|rows| rows.len() > 2 && width(rows) > 2)
            && symbols.len() > 1
            && fixed(
                Place::Border,
                if has_numbers {
                    Doubt::Agreed
                } else {
                    Doubt::None
                },
            );
        let is_square = sample.is_square();
        let of_a_graph = if sample.is_called("connected|graph|adj|dist|friends|m") {
            Doubt::None
        } else {
            Doubt::Agreed
        };
        let is_graph = is_square
            && is_large
            && self.shares(&Rule::Symmetric)
            && corner.is_some_and(|to| {
                self.assume(
                    Rule::Fixed {
                        at: Place::Diagonal,
                        to,
                    },
                    of_a_graph,
                )
            });
        if is_square && is_large {
            self.assume(
                Rule::Symmetric,
                if is_graph { Doubt::None } else { of_a_graph },
            );
        }
        if is_graph {
            return;
        }
        let has_a_start = self.marks(&symbols);
        let is_pointed_at = self
            .extent
            .roles
            .iter()
            .any(|role| matches!(role, Role::Coordinates(_)));
        if let Some(to) = corner.filter(|_| !is_walled && !has_a_start && !is_pointed_at)
            && self.assume(
                Rule::Fixed {
                    at: Place::First,
                    to,
                },
                Doubt::Guarded,
            )
        {
            self.assume(
                Rule::Fixed {
                    at: Place::Last,
                    to,
                },
                Doubt::None,
            );
            for at in [Place::TopRight, Place::BottomLeft]
                .into_iter()
                .filter(|_| to == Symbol::Number(-1))
            {
                self.assume(Rule::Fixed { at, to }, Doubt::None);
            }
        }
        let land = self.symbol(if has_numbers { 1 } else { '1' as i64 });
        let count = islands(first, land.cell()).len();
        if symbols.len() == 2 && sample.cells.len() > 1 && (1..=2).contains(&count) {
            self.assume(Rule::Islands { of: land, count }, Doubt::Agreed);
        }
    }

    /// Numbers between the least and the greatest that a board is not to have.
    fn gaps(&mut self, symbols: &BTreeSet<i64>) {
        let (Some(&low), Some(&high)) = (symbols.first(), symbols.last()) else {
            return;
        };
        if low == -1 && high > 1 && !symbols.contains(&0) {
            self.assume(
                Rule::Count {
                    of: Symbol::Number(0),
                    least: 0,
                    most: Some(0),
                },
                Doubt::None,
            );
            self.within(
                None,
                [low.into(), Limit::of(Measure::Cells, &self.sample.name)],
            );
        } else if symbols.len() <= FEW_SYMBOLS
            && self.extent.stated_amounts().is_none()
            && high.abs_diff(low) >= symbols.len() as u64
            && self.sample.leaves().count() >= 3 * symbols.len()
        {
            self.assume(
                Rule::Only(symbols.iter().copied().map(Symbol::Number).collect()),
                Doubt::None,
            );
        }
    }

    /// The symbols of a map that are counted. Returns whether any surely comes just once.
    fn marks(&mut self, symbols: &BTreeSet<i64>) -> bool {
        let sample = self.sample;
        let has_letters = sample.kind.leaf() == Type::Char;
        let is_drawn = has_letters
            && symbols
                .iter()
                .any(|&cell| !(cell as u8).is_ascii_alphanumeric());
        let amounts = self.extent.stated_amounts();
        let has_amounts =
            amounts.is_some_and(|[low, high]| high.abs_diff(low) > 2 * FEW_SYMBOLS as u64);
        if symbols.len() < 2 || has_amounts || symbols.len() > FEW_SYMBOLS && !is_drawn {
            return false;
        }
        let mut symbols: Vec<_> = symbols.iter().map(|&cell| self.symbol(cell)).collect();
        symbols.sort_by_key(|of| std::cmp::Reverse(of.count(&sample.cells.concat())));
        // The commonest is the floor, and so is a dot.
        let count = |of, least, most| Rule::Count { of, least, most };
        let (single, others): (Vec<_>, Vec<_>) = symbols[1..]
            .iter()
            .partition(|&&of| of != Symbol::Letter('.') && self.shares(&count(of, 1, Some(1))));
        let is_digit = |of: Symbol| !has_letters || (of.cell() as u8).is_ascii_digit();
        let is_sure = single.len() > 1
            || single
                .iter()
                .any(|&of| !is_digit(of) && of != Symbol::Letter('#'));
        let is_key = |of: &Symbol| is_drawn && (of.cell() as u8).is_ascii_alphabetic();
        let has_lock = |of: &&Symbol| is_key(of) && symbols.contains(&self.symbol(of.cell() ^ 32));
        let keys: Vec<_> = symbols.iter().filter(has_lock).copied().collect();
        for &of in &single {
            self.assume(
                count(of, 1, Some(1)),
                if is_sure {
                    Doubt::None
                } else {
                    Doubt::Impartial
                },
            );
        }
        // One that may come again may still have to come.
        let doubted = single.iter().copied().filter(|_| !is_sure);
        for of in others.into_iter().chain(doubted).chain([symbols[0]]) {
            if !keys.contains(&of) || !self.assume(count(of, 0, Some(1)), Doubt::None) {
                self.assume(count(of, 1, None), Doubt::Answered);
            }
        }
        // Each key has its lock, and they are the first of the alphabet.
        for &of in keys.iter().filter(|of| !single.contains(of)) {
            for than in [of.cell() - 1, of.cell() ^ 32].map(|cell| self.symbol(cell)) {
                if keys.contains(&than) && !single.contains(&than) {
                    self.assume(Rule::NoMore { of, than }, Doubt::None);
                }
            }
        }
        is_sure
    }

    fn with_others(&mut self, role: &Role) {
        let (
            sample,
            Extent {
                samples,
                roles,
                index,
                ..
            },
        ) = (self.sample, self.extent);
        for (place, (other, its_role)) in samples
            .0
            .iter()
            .zip(*roles)
            .enumerate()
            .filter(|(place, _)| place != index)
        {
            let (name, is_earlier) = (|| other.name.clone(), place < *index);
            let is_twin = is_earlier && other.kind == sample.kind;
            let is_item = Some(other.kind) == sample.kind.list() && *its_role != Role::Board;
            let is_place = matches!(role, Role::Places(_) | Role::Coordinates(_))
                && role == its_role
                && ![&sample.name, &other.name].contains(&&"k".to_owned());
            let are_ends = sample.is_called("end|goal|target|destination")
                && other.is_called("start|begin|source");
            if sample.kind == Type::String && is_item && is_earlier
                || is_twin && *role == Role::Board
            {
                self.assume(Rule::AsWideAs(name()), Doubt::None);
            }
            let is_rearranged = is_twin
                && sample.kind.has_length()
                && !is_place
                && sample.arguments != other.arguments;
            if is_rearranged && sample.cells.iter().any(|rows| places(rows).count() > 2) {
                self.assume(Rule::AnagramOf(name()), Doubt::None);
            }
            if is_twin
                && sample.kind.has_length()
                && sample.stated.is_guaranteed
                && other.stated.is_guaranteed
            {
                self.assume(Rule::MadeFrom(name()), Doubt::None);
            }
            match sample.kind {
                Type::String if is_twin && are_ends => {
                    _ = self.assume(Rule::ApartFrom(name()), Doubt::Compared)
                }
                Type::String if is_item => {
                    self.assume(
                        Rule::ApartFrom(name()),
                        if is_earlier {
                            Doubt::None
                        } else {
                            Doubt::Agreed
                        },
                    );
                    self.assume(Rule::Among(name()), Doubt::Guarded);
                }
                _ if is_twin && sample.kind.rank() < 2 && (is_place || are_ends) => {
                    _ = self.assume(Rule::ApartFrom(name()), Doubt::Compared)
                }
                _ if is_item
                    && (is_place || other.is_called("forbidden|restricted|blocked|banned")) =>
                {
                    self.assume(Rule::ApartFrom(name()), Doubt::None);
                }
                _ => {}
            }
            match (role, its_role) {
                (Role::Coordinates(_), Role::Board) if other.symbols().len() <= FEW_SYMBOLS => {
                    for symbol in other
                        .symbols()
                        .into_iter()
                        .map(|cell| Symbol::of(other.kind, cell))
                    {
                        self.assume(
                            Rule::PointsAt {
                                grid: name(),
                                symbol,
                            },
                            Doubt::None,
                        );
                    }
                }
                (Role::Plain, Role::Plain | Role::Places(_) | Role::Neighbours)
                    if sample.is_number()
                        && !sample.is_a_count()
                        && self.extent.has_no_stated_numbers() =>
                {
                    self.below(other)
                }
                _ => {}
            }
        }
    }

    /// A number that is never above another, or above a length, stays so.
    fn below(&mut self, other: &Sample) {
        let sample = self.sample;
        let (Some(low), Some(high)) = (sample.leaves().min(), sample.leaves().max()) else {
            return;
        };
        let is_range =
            sample.is_called("min|low|lo|left|lower") && other.is_called("max|high|hi|right|upper");
        let doubt = if other.kind.has_length() || is_range {
            Doubt::None
        } else {
            Doubt::Agreed
        };
        if high > 1 && (other.kind.has_length() || other.is_number()) {
            let within = |offset| Rule::Within {
                column: None,
                values: [low.min(1).into(), other.measure().plus(offset)],
            };
            if other.kind.has_length() {
                self.assume(within(-1), Doubt::Agreed);
            }
            self.assume(within(0), doubt);
        }
    }
}
