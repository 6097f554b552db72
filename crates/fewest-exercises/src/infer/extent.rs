//! The sizes and values of each parameter, as keys of the manifest.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{
    doubt::Doubt,
    sample::{Role, Sample, Samples},
};
use crate::{
    Type,
    signature::rules::{
        cells::{Limit, Measure},
        rule::Rule,
    },
};

/// Words that show this many different letters are taken to be of the whole alphabet.
const MANY_LETTERS: usize = 7;

/// How far a kind of size grows. The tops are deep enough for a cap on depth to show.
#[derive(Clone, Copy, PartialEq)]
enum Growth {
    Side,
    Items,
    Vertices,
    Edges,
    Letters,
    Number,
    /// A size of which the page gives the most.
    Stated,
    /// The same, of a number. It ends at that, unless the right solution counts up to it.
    StatedNumber,
}

impl Growth {
    /// A size that the page bounds can go further, since no solution may count on less.
    fn at(self, reach: i64, is_stated: bool) -> i64 {
        match self {
            Self::Side => reach.isqrt(),
            Self::Items => reach.min(300).max(reach / if is_stated { 3 } else { 10 }),
            Self::Vertices => reach.min(100).max(reach / if is_stated { 3 } else { 40 }),
            Self::Edges => (3 * Self::Vertices.at(reach, is_stated)).min(reach / 2 + 300),
            Self::Letters => (reach / 2).min(if is_stated { 40 } else { 10 }),
            Self::Number => reach.min(900),
            Self::StatedNumber if reach >= 40_000 => i32::MAX.into(),
            Self::StatedNumber if reach >= 12_000 => 100_000,
            Self::Stated | Self::StatedNumber => reach,
        }
    }
}

/// The manifest's keys for one parameter.
pub struct Extent<'a> {
    pub samples: &'a Samples,
    pub roles: &'a [Role],
    pub index: usize,
    /// About the most cells in a board, and so the scale of every size.
    pub reach: i64,
    /// A size that is the same in all the examples stays so.
    pub is_size_fixed: bool,
    pub lifted: &'a [(usize, Doubt)],
}

fn span(numbers: impl IntoIterator<Item = i64>) -> Option<[i64; 2]> {
    let widened = |span: Option<[i64; 2]>, number: i64| {
        let [low, high] = span.unwrap_or([number; 2]);
        Some([low.min(number), high.max(number)])
    };
    numbers.into_iter().fold(None, widened)
}

impl Extent<'_> {
    fn sample(&self) -> &Sample {
        &self.samples.0[self.index]
    }

    fn role(&self) -> &Role {
        &self.roles[self.index]
    }

    fn of(&self, index: usize) -> Self {
        Self {
            index,
            is_size_fixed: false,
            ..*self
        }
    }

    pub fn keys(&self) -> Vec<(&'static str, Value)> {
        let sample = self.sample();
        let mut keys = vec![("name", json!(sample.name)), ("type", json!(sample.kind))];
        let levels = ["length", "width", "characters"]
            .into_iter()
            .enumerate()
            .take(sample.kind.rank());
        keys.extend(levels.map(|(level, key)| (key, json!(self.size(level)))));
        keys.extend(match sample.kind.leaf() {
            Type::Bool => None,
            Type::Char => Some(("alphabet", json!(self.alphabet()))),
            _ => Some(("values", json!(self.values()))),
        });
        let flags = [
            ("ragged", self.is_ragged()),
            ("distinct", self.is_distinct()),
            ("sorted", self.is_sorted()),
        ];
        keys.extend(
            flags
                .into_iter()
                .filter(|(_, is_set)| *is_set)
                .map(|(key, _)| (key, json!(true))),
        );
        keys
    }

    fn is_ragged(&self) -> bool {
        self.sample().is_ragged() || *self.role() == Role::Neighbours
    }

    /// Its items, in each example, if their order and repeats are for the manifest's keys to limit.
    fn lists(&self) -> Vec<Vec<crate::Input>> {
        let is_list = match self.role() {
            _ if self.sample().kind.leaf() == Type::Bool => false,
            Role::Plain | Role::Places(_) | Role::Records => self.sample().kind.depth() > 0,
            Role::Coordinates(_) => self.sample().kind.depth() > 1,
            Role::Board | Role::Edges(_) | Role::Neighbours => false,
        };
        let lists = self.sample().arguments.iter().filter(|_| is_list);
        lists.map(|list| list.items()).collect()
    }

    fn is_distinct(&self) -> bool {
        let lists = self.lists();
        !self.sample().stated.may_repeat
            && lists.iter().any(|items| items.len() > 1)
            && lists
                .iter()
                .all(|items| BTreeSet::from_iter(items).len() == items.len())
    }

    fn is_sorted(&self) -> bool {
        let lists = self.lists();
        let rises = lists
            .iter()
            .flat_map(|items| items.windows(2))
            .filter(|two| two[0] < two[1]);
        !self.sample().stated.is_unsorted
            && rises.count() > 1
            && lists.iter().all(|items| items.is_sorted())
    }

    /// Whether it has a size that only stays as it is because the examples agree on it.
    pub fn has_one_size(&self) -> bool {
        let fixed = Self {
            is_size_fixed: true,
            ..*self
        };
        (0..self.sample().kind.rank())
            .any(|level| fixed.size(level) != self.of(self.index).size(level))
    }

    /// The earlier measure that this size, or the value of a number, always goes with.
    fn tie(&self, level: usize) -> Option<Limit> {
        let sample = self.sample();
        if level == 2 || level == 1 && self.is_ragged() {
            return None;
        }
        let own = self.samples.values(&match level {
            0 => sample.measure(),
            _ => Limit::of(Measure::Width, &sample.name),
        });
        // An empty list has no width.
        let is_shown = |nth: &usize| level == 0 || sample.arguments[*nth].len() > 0;
        let shown: Vec<_> = (0..own.len()).filter(is_shown).collect();
        let different = BTreeSet::from_iter(shown.iter().map(|&nth| own[nth])).len();
        let is_free = |role: &Role| matches!(role, Role::Edges(_) | Role::Coordinates(_));
        let is_record = level == 1 && *self.role() == Role::Records;
        let earlier = self
            .samples
            .0
            .iter()
            .zip(self.roles)
            .take(self.index + level);
        let tied = |(other, role): (&Sample, &Role)| {
            let is_own = other.name == sample.name;
            let has_a_count = other.is_a_count() || sample.is_a_count();
            let is_alike = match (level, sample.kind) {
                _ if is_own => {
                    *role == Role::Board
                        && !sample.stated.is_oblong
                        && !self.lifted.contains(&(self.index, Doubt::Square))
                }
                _ if has_a_count => true,
                (0, kind) => kind == other.kind && kind.has_length(),
                (_, kind) => kind.item() == Some(other.kind),
            };
            let has_measure = other.kind.has_length() || other.is_number();
            let theirs = has_measure.then(|| self.samples.values(&other.measure()))?;
            let offset = own[*shown.first()?].checked_sub(theirs[shown[0]])?;
            // Two small numbers are often one apart by chance.
            let is_told = different
                > if has_a_count
                    || offset == 0 && other.kind.has_length() && sample.kind.has_length()
                {
                    1
                } else {
                    2
                }
                && theirs.iter().chain(&own).all(|&size| size >= 0)
                && !is_own
                && offset.abs() <= 1
                && (sample.kind.has_length() || other.kind.has_length());
            let is_steady = shown
                .iter()
                .all(|&nth| own[nth].checked_sub(theirs[nth]) == Some(offset));
            let are_apart =
                level == 0 && sample.stated.is_independent && other.stated.is_independent;
            let may_tie = !are_apart
                && !is_free(role)
                && !matches!(role, Role::Places(_) if other.is_number());
            (may_tie && is_steady && (is_told || is_alike && offset == 0))
                .then(|| other.measure().plus(offset))
        };
        // A board's width goes with the later of two equal counts.
        let mut ties = earlier
            .filter_map(tied)
            .filter(|_| !is_free(self.role()) && !is_record);
        if level == 1 {
            ties.next_back()
        } else {
            ties.next()
        }
    }

    /// Whether some list's size or numbers go by this parameter's measure, and if so in what way.
    fn growth_for_others(&self) -> Option<Growth> {
        let own = Some(&*self.sample().name);
        let follows = |(index, role): (usize, &Role)| {
            let (other, is_named) = (self.of(index), |limit: &Limit| limit.name() == own);
            let rank = other.sample().kind.rank();
            match (
                role,
                (0..rank).find(|&level| other.tie(level).as_ref().is_some_and(is_named)),
            ) {
                (Role::Board, Some(_)) => Some(Growth::Side),
                (_, Some(1)) => Some(Growth::Letters),
                (Role::Coordinates(sides), _) if sides.iter().flatten().any(is_named) => {
                    Some(Growth::Side)
                }
                (Role::Edges([_, last]), _) if is_named(last) => Some(Growth::Vertices),
                (Role::Places([_, last]), _) if is_named(last) => Some(Growth::Items),
                (Role::Neighbours, Some(_)) => Some(Growth::Vertices),
                (_, Some(_)) => Some(Growth::Items),
                _ => None,
            }
        };
        self.roles
            .iter()
            .enumerate()
            .filter_map(follows)
            .min_by_key(|growth| growth.at(i32::MAX.into(), false))
    }

    fn size(&self, level: usize) -> [Limit; 2] {
        if let Some(tie) = self.tie(level) {
            return [tie.clone(), tie];
        }
        let sample = self.sample();
        let [low, high] = span(sample.sizes(level)).unwrap_or([1, 2]);
        let is_text = sample.kind.leaf() == Type::Char && level == sample.kind.depth();
        let growth = match (self.role(), level) {
            (Role::Board, _) if self.may_be_a_strip() => Growth::Stated,
            (Role::Board, _) => Growth::Side,
            (Role::Coordinates(_), _) if level + 1 == sample.kind.rank() => {
                return [low.into(), high.into()];
            }
            (Role::Coordinates(_), _) if sample.stated.sizes[0].high.is_some() => Growth::Stated,
            (Role::Edges(_) | Role::Records, 1) => return [low.into(), high.into()],
            (Role::Neighbours, 1) => {
                let least = sample.stated.sizes[1].low.unwrap_or(1);
                return [least.clamp(0, low).into(), sample.measure()];
            }
            (Role::Neighbours, _) => Growth::Vertices,
            (Role::Edges([_, last]), _) if last.name() != Some(&sample.name) => Growth::Edges,
            (_, 1..) => Growth::Letters,
            _ => self.growth_for_others().unwrap_or(Growth::Items),
        };
        // No problem fixes the number of its edges, and many fix the length of their codes.
        let stays = match self.role() {
            Role::Edges(_) | Role::Neighbours => false,
            Role::Plain if is_text && self.samples.count() > 1 => true,
            _ => self.is_size_fixed,
        };
        let stated = sample.stated.sizes[level];
        if low == high && high > 0 && stays && stated.both().is_none() {
            return [low.into(), high.into()];
        }
        let mut most = growth
            .at(self.reach, stated.high.is_some())
            .max(high + 2 * i64::from(low == high));
        // Few words may be long.
        if growth == Growth::Letters && level == 1 && stated.high.is_some() {
            most = most.max(self.reach / self.most(&self.size(0)[1]).max(1));
        }
        if level == 0 && self.is_distinct() {
            most = most.min(self.different_items()).max(high);
        }
        let least = stated.low.unwrap_or(1).clamp(0, low);
        let most = most.min(stated.high.unwrap_or(most)).max(high);
        [least.into(), most.into()]
    }

    /// A long, thin board has distances that a square of as many cells has not.
    fn may_be_a_strip(&self) -> bool {
        let stated = &self.sample().stated;
        *self.role() == Role::Board
            && stated.is_oblong
            && stated.sizes[0].high.is_some()
            && self.permutation().is_none()
            && (0..2).all(|level| self.tie(level).is_none())
    }

    /// The rule that keeps such a board from being long and wide at once.
    pub fn cap_on_cells(&self) -> Option<Rule> {
        let sample = self.may_be_a_strip().then(|| self.sample())?;
        let shown = sample.cells.iter().map(|rows| rows.concat().len()).max()?;
        let most = self.reach.min(sample.stated.cells.unwrap_or(self.reach));
        let most = most.max(shown as i64);
        let area = self.most(&Limit::of(Measure::Cells, &sample.name));
        (most < area).then_some(Rule::MostCells(most as usize))
    }

    pub fn is_guessed(&self) -> bool {
        let sample = self.sample();
        let is_open = |level: usize| {
            let [low, high] = self.size(level);
            low != high && high.base.is_none() && sample.stated.sizes[level].high.is_none()
        };
        (0..sample.kind.rank()).any(is_open)
            || self.growth_of_number().is_some() && sample.stated.values.high.is_none()
    }

    fn growth_of_number(&self) -> Option<Growth> {
        let sample = self.sample();
        let are_all_numbers = self.samples.0.iter().all(|each| !each.kind.has_length());
        let varies = sample.symbols().len() > 1 || self.samples.count() == 1 || sample.is_a_count();
        match self.role() {
            Role::Plain if are_all_numbers && varies => Some(match sample.stated.values.high {
                Some(_) => Growth::StatedNumber,
                None => Growth::Number,
            }),
            Role::Plain if sample.is_number() => self.growth_for_others(),
            _ => None,
        }
    }

    pub fn has_no_stated_numbers(&self) -> bool {
        self.stated_amounts().is_none() && self.stated_range().is_none()
    }

    /// The stated bounds of a lone number, if they go by another parameter.
    pub fn stated_range(&self) -> Option<[Limit; 2]> {
        let sample = self.sample();
        let range = [
            sample.stated.values.low?.into(),
            sample.stated.ceiling.clone()?,
        ];
        let rule = Rule::Within {
            column: None,
            values: range.clone(),
        };
        let is_free =
            sample.is_number() && *self.role() == Role::Plain && self.growth_of_number().is_none();
        (is_free && self.samples.share(sample, &rule)).then_some(range)
    }

    pub fn stated_column(&self, column: usize) -> Option<[i64; 2]> {
        let sample = self.sample();
        let is_there = sample.sizes(1).iter().any(|&width| width > column as i64);
        let bounds = sample
            .stated
            .columns
            .get(column)
            .filter(|_| is_there)?
            .both()?;
        let is_amount = match self.role() {
            Role::Edges(_) => column >= 2,
            role => *role == Role::Records,
        };
        is_amount.then(|| bounds.map(|bound| bound.clamp(i32::MIN.into(), i32::MAX.into())))
    }

    /// The stated bounds of numbers that are neither places nor sizes.
    pub fn stated_amounts(&self) -> Option<[i64; 2]> {
        let sample = self.sample();
        let are_amounts = matches!(self.role(), Role::Plain | Role::Board | Role::Records)
            && self.growth_of_number().is_none()
            && self.permutation().is_none();
        let widest = match sample.kind.leaf() {
            Type::Int => [i32::MIN, i32::MAX].map(i64::from),
            _ => [1 - (1 << 53), (1 << 53) - 1],
        };
        let stated = &sample.stated;
        let is_loose = stated.ceiling.is_none() && stated.own_ceiling.is_none();
        let bounds = stated
            .values
            .both()
            .or(stated.loose_values.filter(|_| is_loose));
        let bounds = bounds.filter(|_| are_amounts)?;
        Some(bounds.map(|bound| bound.clamp(widest[0], widest[1])))
    }

    /// No more than there are.
    fn different_items(&self) -> i64 {
        let sample = self.sample();
        let leaves = match sample.kind.leaf() {
            Type::Bool => 2,
            Type::Char => self.alphabet().len() as i64,
            _ => {
                let [low, high] = self.extreme_values();
                high.saturating_sub(low).saturating_add(1)
            }
        };
        let width = span(sample.sizes(1)).filter(|_| sample.kind.rank() > 1);
        leaves.saturating_pow(width.map_or(1, |[_, high]| high.min(64) as u32))
    }

    /// The most that a limit comes to on any input.
    fn most(&self, limit: &Limit) -> i64 {
        let Some((how, name)) = &limit.base else {
            return limit.offset;
        };
        let index = self.samples.0.iter().position(|other| other.name == *name);
        let other = self.of(index.unwrap_or(self.index));
        let size = |level| other.most(&other.size(level)[1]);
        limit.offset
            + match how {
                Measure::Itself => other.most(&other.values()[1]),
                Measure::Length => size(0),
                Measure::Width => size(1),
                Measure::Cells => {
                    size(0)
                        * if other.sample().kind.rank() > 1 {
                            size(1)
                        } else {
                            1
                        }
                }
            }
    }

    /// Whether the manifest's own bounds can say it, which they can of an earlier parameter.
    pub fn can_bound(&self, [_, last]: &[Limit; 2]) -> bool {
        let own = usize::from(self.sample().kind.has_length());
        let mut earlier = self.samples.0.iter().take(self.index + own);
        earlier.any(|other| other.measure().base == last.base)
    }

    fn values(&self) -> [Limit; 2] {
        let sample = self.sample();
        let tie = sample.is_number().then(|| self.tie(0)).flatten();
        let stated = (sample.stated.values.low).zip(sample.stated.own_ceiling.clone());
        let stated = stated
            .map(|(low, last)| [low.into(), last])
            .filter(|values| {
                let (column, values) = (None, values.clone());
                self.samples.share(sample, &Rule::Within { column, values })
            });
        if let Some(values) = stated.filter(|_| *self.role() == Role::Plain) {
            return values;
        }
        match (self.role(), tie) {
            (Role::Places(places), _) if self.can_bound(places) => places.clone(),
            (Role::Edges(ends), _) if self.can_bound(ends) && sample.sizes(1).contains(&2) => {
                ends.clone()
            }
            (Role::Neighbours, _) => [0.into(), sample.measure().plus(-1)],
            (Role::Plain, Some(tie)) => [tie.clone(), tie],
            _ => self.extreme_values().map(Limit::from),
        }
    }

    fn extreme_values(&self) -> [i64; 2] {
        let sample = self.sample();
        let [low, mut high] = span(sample.leaves()).unwrap_or([0, 1]);
        if self.lifted.contains(&(self.index, Doubt::Span)) {
            high = high.max(high.clamp(2, 10_000) * 10);
        }
        let places: Vec<_> = match self.role() {
            Role::Places(places) | Role::Edges(places) => vec![places],
            Role::Coordinates(sides) => sides.iter().collect(),
            _ => Vec::new(),
        };
        // A list's own length is not asked for, since that goes by its values if they are distinct.
        let most = |last: &Limit| match last.name() == Some(&sample.name) && self.is_distinct() {
            true => {
                Growth::Items.at(self.reach, sample.stated.sizes[0].high.is_some()) + last.offset
            }
            false => self.most(last),
        };
        let ends = places
            .into_iter()
            .flat_map(|[first, last]| [first.offset, most(last)]);
        let stated = sample.stated.values;
        let grown = self.growth_of_number().into_iter().flat_map(|growth| {
            let most = growth.at(self.reach, stated.high.is_some());
            let least = stated.low.unwrap_or(if low < 0 { -most } else { 1 });
            [least.max(-most), most.min(stated.high.unwrap_or(most))]
        });
        let capped = self
            .stated_range()
            .map(|range| range.map(|end| self.most(&end)));
        let grown = grown.chain(self.stated_amounts().into_iter().chain(capped).flatten());
        let columns = (0..sample.stated.columns.len()).filter_map(|at| self.stated_column(at));
        let grown = grown.chain(columns.flatten());
        let permuted = self.permutation().map(|first| {
            let sizes = (0..sample.kind.rank()).map(|level| match self.size(level)[1].name() {
                Some(name) if name == sample.name => self.most(&self.size(0)[1]),
                _ => self.most(&self.size(level)[1]),
            });
            first + sizes.product::<i64>() - 1
        });
        span(ends.chain(grown).chain(permuted).chain([low, high])).unwrap_or_default()
    }

    /// The first number, if each example is a board of consecutive ones.
    pub fn permutation(&self) -> Option<i64> {
        let sample = self.sample();
        let first = sample
            .leaves()
            .min()
            .filter(|first| (0..=1).contains(first))?;
        let rule = Rule::PermutationFrom(first);
        let is_telling = *self.role() == Role::Board && sample.symbols().len() > 3;
        (is_telling && self.samples.share(sample, &rule)).then_some(first)
    }

    /// The commonest characters are at the ends, where the styles of drawing look for them.
    fn alphabet(&self) -> String {
        let sample = self.sample();
        let mut letters: Vec<_> = sample
            .symbols()
            .into_iter()
            .map(|cell| cell as u8)
            .collect();
        let is_map = *self.role() == Role::Board && !letters.iter().all(u8::is_ascii_alphanumeric);
        let is_mixed = letters.iter().any(u8::is_ascii_alphanumeric) && is_map;
        let is_kin = |letter: &u8| {
            let classes = [
                u8::is_ascii_lowercase,
                u8::is_ascii_uppercase,
                u8::is_ascii_digit,
            ];
            classes
                .iter()
                .any(|class| class(letter) && (letters.is_empty() || letters.iter().any(class)))
        };
        let texts = self
            .samples
            .0
            .iter()
            .filter(|other| other.kind.leaf() == Type::Char && !is_mixed);
        let mut all: BTreeSet<_> = texts
            .flat_map(Sample::leaves)
            .map(|cell| cell as u8)
            .filter(is_kin)
            .collect();
        all.extend(&letters);
        all.extend(sample.stated.letters.iter().filter(|_| !is_mixed));
        all.extend(&sample.stated.listed);
        let digits = span(
            all.iter()
                .filter(|letter| letter.is_ascii_digit())
                .map(|&digit| digit.into()),
        );
        all.extend(
            digits
                .iter()
                .filter(|_| !is_mixed)
                .flat_map(|&[low, high]| low as u8..=high as u8),
        );
        if all.is_empty()
            || !is_mixed
                && all.range(b'a'..=b'z').count() >= MANY_LETTERS
                && all.range(b'k'..=b'z').next().is_some()
        {
            all.extend(b'a'..=b'z');
        }
        letters = all.into_iter().collect();
        if is_map {
            letters.sort_by_key(|&letter| {
                std::cmp::Reverse(
                    sample
                        .leaves()
                        .filter(|&cell| cell == i64::from(letter))
                        .count(),
                )
            });
            letters[1..].rotate_left(usize::from(sample.symbols().len() > 1));
        }
        // Between two letters, a `-` would make a range.
        letters.sort_by_key(|&letter| letter == b'-');
        letters.into_iter().map(char::from).collect()
    }
}
