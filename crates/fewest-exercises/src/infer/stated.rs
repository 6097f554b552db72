//! What a page's list of constraints says of sizes and numbers. Any other line is passed over.

use std::collections::BTreeSet;

use super::list;
use crate::{
    signature::rules::{
        cells::{Limit, Measure},
        formula::constant as number,
        graph::Trait,
        rule::{Place, Rule},
    },
    text::pattern,
};

/// What is stated of a size, or of the numbers themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    pub low: Option<i64>,
    /// There is none if anything but a number bounds it too.
    pub high: Option<i64>,
}

impl Bounds {
    pub fn both(self) -> Option<[i64; 2]> {
        Some([self.low?, self.high?])
    }
}

/// What is stated of one parameter.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stated {
    /// Of its length, its items' and theirs.
    pub sizes: [Bounds; 3],
    pub values: Bounds,
    /// What they stay within where other terms bound them, as in `grid[i][j] < m * n`.
    pub loose_values: Option<[i64; 2]>,
    /// Its width has bounds of its own, and is not said to equal its length.
    pub is_oblong: bool,
    /// The most that its length times its width comes to.
    pub cells: Option<i64>,
    /// Of each number in a row, where the page names those, as in `times[i] = (u, v, w)`.
    pub columns: Vec<Bounds>,
    /// Its length, or a number's value, has bounds of its own and equals nothing else's.
    pub is_independent: bool,
    /// What its elements stay below, if that is its own length.
    pub own_ceiling: Option<Limit>,
    pub has_fixed_first: bool,
    /// The characters that it is said to consist of, by their kind and one by one.
    pub letters: Vec<u8>,
    pub listed: Vec<u8>,
    /// How often some of them come at most.
    pub most_of: Vec<(char, usize)>,
    /// The page promises something of it in words.
    pub is_guaranteed: bool,
    /// The measure of another parameter that bounds it, as in `k <= m * n`.
    pub ceiling: Option<Limit>,
    /// It has bounds, and the page says nowhere that anything is sorted.
    pub is_unsorted: bool,
    /// The same, of anything being distinct.
    pub may_repeat: bool,
}

/// Terms are without spaces or indices, as in `grid[].length`.
#[derive(Default)]
pub struct Constraints {
    equal: Vec<BTreeSet<String>>,
    bounds: Vec<(String, Bounds)>,
    /// A term, another that it does not exceed, and by how much it stays below.
    ceilings: Vec<(String, String, i64)>,
    page: String,
    lines: Vec<String>,
    /// There is a list, and it sets no condition beyond sizes and values.
    pub is_all_known: bool,
}

const ORDER: &str = r"sorted|creasing|scending|<=? *\w+\[i *\+|序|增";
const DISTINCT: &str = "unique|distinct|permutation|同|唯一";
/// These mean as much only in a constraint, or beside the parameter's name.
const UNREPEATED: &str =
    r"different|repeat|duplicate|strictly (in|de|a)|once|one \w+ at most|in at most one|!=";

/// A line that only says what the values are, without its spaces.
const LISTING: &str = r#"[\w\[\],]+(?:is(?:either|oneof)?|(?:consists?|contains?)(?:only)?(?:of)?(?:only)?)(?:(?:characters|\d+|['"].['"]|,|or|and)+|(?:lowercase|and|uppercase)+(?:English)?letters|digits)(?:only)?"#;

pub fn is_a_listing(line: &str) -> bool {
    pattern(&format!("^{LISTING}$")).is_match(&line.replace(' ', ""))
}

fn says(page: &str, words: &str) -> bool {
    pattern(&format!("(?i){words}")).is_match(page)
}

impl Constraints {
    pub fn read(page: &str) -> Self {
        let says = |words| says(page, words);
        let mut constraints = Self {
            page: page.replace('`', ""),
            lines: list::lines(page),
            ..Self::default()
        };
        let list = constraints.lines.join("\n");
        let list = pattern(r" for (?:all )?\d+ <=.*").replace_all(&list, "");
        // What one cell equals is no bound on the others.
        let list = pattern(r"\[[^\]]+\]( *`?==)").replace_all(&list, "[#]$1");
        let list = pattern(r"\[\w*\]").replace_all(&list, "[]");
        let list = list.replace(' ', "");
        let term = r"(?:[\w^*+-]+|\w+(?:\[\])*\.length)";
        let plain = pattern(&format!(
            r"^(?:|[^<]+<=?[\w.,*=\[\]]+<[^<]+|{term}(?:=={term})+|{LISTING})$"
        ));
        constraints.is_all_known = !constraints.lines.is_empty()
            && list.lines().all(|line| plain.is_match(line))
            && !says("guarantee|assume");
        // What else a `min` holds follows from the rules, as the most edges of a simple graph do.
        let list = pattern(r"min\((?:([\d^*]+),.*|.*,([\d^*]+))\)").replace_all(&list, "$1$2");
        let list = pattern(r"(?m)^(.*\])is(?:either|oneof)?0(?:,1)?(?:,2)?,?or([123])$")
            .replace_all(&list, "0<=$1<=$2");
        for line in list.lines() {
            if line.contains('<') {
                constraints.add_inequality(line);
            } else if line.contains("==") {
                constraints.add_equality(line);
            }
        }
        constraints.add_sides();
        constraints
    }

    /// Takes `an m x n grid` for the sizes of the table that the list has the cells of.
    fn add_sides(&mut self) {
        let sides = pattern(r"\b([mn]) ?[x×*] ?([mn])\b");
        let table = |(term, _): &(String, _)| Some(term.strip_suffix("[][]")?.to_owned());
        if let Some(found) = sides.captures(&self.page.clone())
            && let Some(table) = self.bounds.iter().find_map(table)
            && self.bounds(&format!("{table}.length")) == Bounds::default()
        {
            self.add_equality(&format!("{}=={table}.length", &found[1]));
            self.add_equality(&format!("{}=={table}[].length", &found[2]));
        }
    }

    /// Whether the page has words for this trait of a graph. Nothing if that tells neither way.
    pub fn names(&self, is: Trait) -> Option<bool> {
        let words = match is {
            Trait::Loopless => r"\w *(\[\w\] *)*(!=|≠)|self.?(loop|edge)|itself|i < \w+i <|自环",
            Trait::Connected => {
                r"\ba connected|\bis connected[.,]|reach\w*\b.*\b(every|any|all) other|\btree|连通"
            }
            Trait::Forest => r"\btree|forest|n - 1|树",
            Trait::Acyclic => r"\bDAG|acyclic|cycle|\btree|n - 1|环",
            Trait::Upward => r"i < \w+i <|parent|\btree",
            Trait::OneWay if says(&self.page, "two.way|bi.?directional|undirected") => {
                "at most one|no (duplicate|repeated|multiple)|not .*multiple"
            }
            _ => return None,
        };
        let is_said = says(&self.page, words);
        let may_be_apart = || {
            says(&self.page, r"not (necessarily |be )?connected|disconnected")
                || !self.lines.is_empty() && !says(&self.page, "connected|reach|path|tree|达|通")
        };
        match is {
            Trait::Connected if may_be_apart() => Some(false),
            Trait::Loopless | Trait::Connected | Trait::OneWay => is_said.then_some(true),
            Trait::Upward if says(&self.page, r"i < \w+i <") => Some(true),
            _ => (!self.lines.is_empty() && !is_said).then_some(false),
        }
    }

    /// Whether there is a list, and the page has none of the words that it would say this in.
    pub fn is_silent_on(&self, rule: &Rule) -> bool {
        let words = match rule {
            Rule::Fixed {
                at: Place::Border, ..
            } => "border|boundary|surround|perimeter|enclos|outer|边",
            Rule::Fixed {
                at: Place::First, ..
            } => r"left|0, ?0|\[0\]|start|first|begin|corner|起|左",
            Rule::Count { most: Some(1), .. } => {
                "exactly|only (one|a)|(there is|has|contains) one|single|unique|once|at most one|start|一"
            }
            Rule::Islands { .. } => "island|connected|岛",
            Rule::ApartFrom(_) => r"\bnot\b|\bno\b|never|!=|different|distinct|不",
            _ => return false,
        };
        !self.lines.is_empty() && !says(&self.page, words)
    }

    /// Without the page's names for them, the one number beside an edge's ends goes by its own.
    fn columns(&self, name: &str) -> Vec<Bounds> {
        let named = pattern(&format!(r"\b{name}\[\w\] *= *[\[(]([\w, ]+)[\])]"));
        let Some(found) = named.captures(&self.page) else {
            let is_loose = |(term, it): &&(String, Bounds)| {
                term.ends_with('i') && !term.contains(['.', '[']) && it.both().is_some()
            };
            return match Vec::from_iter(self.bounds.iter().filter(is_loose))[..] {
                [(_, weight)] => vec![Bounds::default(), Bounds::default(), *weight],
                _ => Vec::new(),
            };
        };
        let terms = found[1].split(',');
        terms.map(|term| self.bounds(term.trim())).collect()
    }

    fn add_equality(&mut self, line: &str) {
        let mut terms: BTreeSet<_> = line.split("==").map(str::to_owned).collect();
        let joined = Vec::from_iter(self.equal.extract_if(.., |it| !it.is_disjoint(&terms)));
        terms.extend(joined.into_iter().flatten());
        self.equal.push(terms);
    }

    fn add_inequality(&mut self, line: &str) {
        let parts: Vec<_> = line.split('<').collect();
        let whole = |at: usize| parts[at].trim_start_matches('=');
        // As in `1 <= n == grid.length <= 9`.
        for equal in (0..parts.len()).map(whole).filter(|it| it.contains("==")) {
            self.add_equality(equal);
        }
        let bare = |at: usize| whole(at).split("==").next().unwrap_or_default();
        let gap = |at: usize| i64::from(!parts[at].starts_with('='));
        for at in 0..parts.len() {
            let (before, after) = (
                at.checked_sub(1),
                Some(at + 1).filter(|&it| it < parts.len()),
            );
            let bounds = Bounds {
                low: before.and_then(|before| number(bare(before))?.checked_add(gap(at))),
                high: after.and_then(|after| number(bare(after))?.checked_sub(gap(after))),
            };
            for after in after.into_iter().filter(|_| bounds.high.is_none()) {
                let ceiling = |it: &str| (it.to_owned(), bare(after).to_owned(), gap(after));
                self.ceilings.extend(bare(at).split(',').map(ceiling));
            }
            // To be the bound of something else is no bound.
            if after.is_some() || bounds.low.is_some() {
                let terms = bare(at).split(',');
                self.bounds.extend(terms.map(|it| (it.to_owned(), bounds)));
            }
        }
    }

    fn are_equal(&self, one: &str, other: &str) -> bool {
        let has_both = |terms: &BTreeSet<String>| terms.contains(one) && terms.contains(other);
        one == other || self.equal.iter().any(has_both)
    }

    fn bounds(&self, term: &str) -> Bounds {
        let mut equals = self.equal.iter().filter(|it| it.contains(term)).flatten();
        if let exact @ Some(_) = equals.find_map(|it| number(it)) {
            return Bounds {
                low: exact,
                high: exact,
            };
        }
        let all = || {
            self.bounds
                .iter()
                .filter(|(it, _)| self.are_equal(it, term))
        };
        Bounds {
            low: all().filter_map(|(_, it)| it.low).max(),
            high: all().map(|(_, it)| it.high).min().flatten(),
        }
    }

    /// The same, through the bounds of the terms that bound it. A formula keeps it to those.
    fn loose_bounds(&self, term: &str, steps: usize) -> Bounds {
        let own = self.bounds(term);
        let Some(steps) = steps.checked_sub(1) else {
            return own;
        };
        let high = |top: &str| {
            let mut factors = top.split('*').map(|it| self.loose_bounds(it, steps).high);
            let product = factors.try_fold(1_i64, |all, it| all.checked_mul(it?));
            self.bounds(top).high.or(product)
        };
        let above = self.ceilings.iter().filter(|(it, ..)| it == term);
        let below = self.ceilings.iter().filter(|(_, top, _)| top == term);
        let lows =
            below.filter_map(|(it, _, gap)| self.loose_bounds(it, steps).low?.checked_add(*gap));
        let highs = above.filter_map(|(_, top, gap)| high(top)?.checked_sub(*gap));
        Bounds {
            low: own.low.or_else(|| lows.max()),
            high: own.high.or_else(|| highs.min()),
        }
    }

    /// What its numbers stay within, all together or by the names of the elements of a short list.
    fn loose_values(&self, name: &str, rank: usize) -> Option<[i64; 2]> {
        let unpacked = pattern(&format!(r"\b{name} *==? *\[([A-Za-z][\w, ]+)\]"));
        let terms = match unpacked.captures(&self.page).filter(|_| rank == 1) {
            Some(found) => found[1].replace(' ', ""),
            None => name.to_owned() + &"[]".repeat(rank),
        };
        let spans = terms.split(',').map(|it| self.loose_bounds(it, 3).both());
        spans.reduce(|one, other| Some([one?[0].min(other?[0]), one?[1].max(other?[1])]))?
    }

    /// The term as a measure of one of these parameters.
    fn limit(&self, term: &str, names: &[&str]) -> Option<Limit> {
        let measure = |name: &&str| {
            let is = |term, suffix: &str| self.are_equal(term, &format!("{name}{suffix}"));
            let is_area = |(one, other)| {
                is(one, ".length") && is(other, "[].length")
                    || is(other, ".length") && is(one, "[].length")
            };
            let how = match term.split_once('*') {
                Some(sides) => is_area(sides).then_some(Measure::Cells)?,
                None if is(term, "") => Measure::Itself,
                None => is(term, ".length").then_some(Measure::Length)?,
            };
            Some(Limit::of(how, name))
        };
        names.iter().find_map(measure)
    }

    /// `rank` is the number of indices that lead to one of its numbers.
    pub fn of(&self, name: &str, rank: usize, earlier: &[&str]) -> Stated {
        let part = |level| name.to_owned() + &"[]".repeat(level);
        let lengths = [0, 1, 2].map(|level| part(level) + ".length");
        let mut sizes = lengths.each_ref().map(|term| self.bounds(term));
        let area = Some(Limit::of(Measure::Cells, name));
        let areas = self
            .bounds
            .iter()
            .filter(|(term, _)| self.limit(term, &[name]) == area);
        let cells = areas.filter_map(|(_, bounds)| bounds.high).min();
        let is_square = self.are_equal(&lengths[0], &lengths[1]);
        if let Some(cells) = cells.map(|cells| cells.max(0)) {
            let longest = if is_square { cells.isqrt() } else { cells };
            for side in &mut sizes[..2] {
                side.high = Some(side.high.unwrap_or(longest).min(longest));
            }
        }
        let ceiling = |term: &str, names: &[&str]| {
            let ceilings = Vec::from_iter(self.ceilings.iter().filter(|(it, ..)| it == term));
            let [(_, top, gap)] = ceilings[..] else {
                return None;
            };
            let lowered = top.strip_suffix("-1");
            let limit = self.limit(lowered.unwrap_or(top), names)?;
            Some(limit.plus(-gap - i64::from(lowered.is_some())))
        };
        let measure = if rank == 0 { name } else { &lengths[0] };
        let is_tied = |terms: &BTreeSet<String>| {
            let is_another = |it: &String| it.contains(".length") || earlier.contains(&&**it);
            terms.contains(measure) && terms.iter().any(|it| it != measure && is_another(it))
        };
        let listing = pattern(&format!(r"^{name}\b.* (?:is|of|only) "));
        let lists = self.lines.iter().filter(|line| listing.is_match(line));
        let quoted = pattern(r#"['"]([ -~])['"]"#);
        let quoted = lists.flat_map(|line| quoted.captures_iter(line));
        let listed = Vec::from_iter(quoted.map(|found| found[1].as_bytes()[0]));
        let unrepeated = pattern(UNREPEATED);
        let is_bounded = sizes[0].low.is_some();
        Stated {
            ceiling: ceiling(name, earlier),
            own_ceiling: ceiling(&part(1), &[name]).filter(|_| rank == 1),
            is_independent: self.bounds(measure).high.is_some()
                && !self.equal.iter().any(is_tied)
                && !says(
                    &self.page,
                    r"(same|equal) (length|size)|(length|size) n\b|\bn ?[x×*] ?n\b",
                ),
            has_fixed_first: says(&self.page, &format!(r"\b{name}(\[0\])+ *==")),
            columns: if rank == 2 {
                self.columns(name)
            } else {
                Vec::new()
            },
            letters: [
                (r"digits( only| from .?0.? to .?9|\.|$)", b'0'..=b'9'),
                (r"(upper.?case and )?lower.?case (and upper.?case )?(English )?letters( only)?\.?$", b'a'..=b'z'),
                (r"(lower.?case and )?upper.?case (and lower.?case )?(English )?letters( only)?\.?$", b'A'..=b'Z'),
            ]
            .into_iter()
            .filter(|(words, _)| {
                says(
                    &self.page,
                    &format!(r"(?m)\b{name}\b.* (of|are|is a) (only )?{words}"),
                )
            })
            .flat_map(|(_, letters)| letters)
            .collect(),
            most_of: (pattern(r"at most (\d+) ['\x22](.)['\x22]").captures_iter(&self.page))
                .filter_map(|found| Some((found[2].chars().next()?, found[1].parse().ok()?)))
                .filter(|&(letter, _)| listed.iter().any(|&it| letter == it.into()))
                .collect(),
            listed,
            is_guaranteed: says(&self.page, &format!(r"guarantee.*\b{name}\b")),
            is_unsorted: is_bounded && !says(&self.page, ORDER),
            may_repeat: is_bounded
                && !says(&self.page, DISTINCT)
                && !says(&self.lines.join("\n"), UNREPEATED)
                && !(self.page.split(['.', '\n']))
                    .any(|it| it.contains(name) && unrepeated.is_match(it)),
            sizes,
            values: self.bounds(&part(rank)),
            loose_values: self.loose_values(name, rank),
            is_oblong: sizes[1].high.is_some() && !is_square,
            cells,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_pasting_gives_the_same_bounds() {
        for list in [
            "Constraints:\nm == grid.length\nn == grid[i].length\n2 <= m, n <= 5 * 10^4\n-2^31 <= grid[i][j] < 10^9",
            "Constraints:\n\n2 <= grid.length, grid[0].length <= 5 * 104\n-231 <= grid[r][c] <= 109 - 1.\nIt is <b>odd</b>.",
            "Constraints:\n2 <= m == grid.length <= 50000\n2 <= grid[i].length == n <= 50000\n-2^31 <= grid[i][j] < 10^9",
            "**Constraints:**\n- `grid.length == m`\n- `1 < m ≤ 50000`\n- 2 ≤ grid[i].length ≤ 5 × 10⁴\n- -2³¹ ≤ grid[i][j] < 10<sup>9</sup>",
        ] {
            let stated = Constraints::read(list).of("grid", 2, &[]);
            let found = [stated.sizes[0], stated.sizes[1], stated.values].map(Bounds::both);
            let sides = Some([2, 50_000]);
            assert_eq!(
                found,
                [sides, sides, Some([-1 << 31, 999_999_999])],
                "{list}"
            );
            assert!(stated.is_oblong, "{list}");
        }
    }

    #[test]
    fn only_what_is_all_in_numbers_is_known() {
        let page = "Explanation: 0 <= x <= 9\nConstraints:\nn == a.length\nn == a[i].length\n1 <= n <= 9\n\
                    1 <= k <= 50\nk <= a.length\nb.length == 2\n0 <= y <= 10^99";
        let of = |name, rank| Constraints::read(page).of(name, rank, &["a"]);
        assert!(!of("a", 2).is_oblong);
        assert_eq!(of("a", 2).sizes[1].both(), Some([1, 9]));
        assert_eq!(of("b", 1).sizes[0].both(), Some([2, 2]));
        assert_eq!(of("x", 0), Stated::default());
        assert_eq!(of("k", 0).ceiling, Some(Limit::of(Measure::Length, "a")));
        for (name, low) in [("k", Some(1)), ("y", Some(0))] {
            assert_eq!(of(name, 0).values, Bounds { low, high: None });
        }
    }

    #[test]
    fn one_cell_does_not_bound_the_others() {
        let page = "Constraints:\n0 <= grid[i][j] <= 90\ngrid[0][0] == 0";
        let stated = Constraints::read(page).of("grid", 2, &[]);
        assert_eq!(stated.values.both(), Some([0, 90]));
    }

    #[test]
    fn any_other_condition_leaves_the_list_open() {
        let is_all_known =
            |line| Constraints::read(&format!("Constraints:\n1 <= n <= 9\n{line}")).is_all_known;
        for line in [
            "",
            "0 <= ai, bi < n",
            "a[i].length == b.length == 2",
            "grid[i][j] is either 0 or 1.",
        ] {
            assert!(is_all_known(line), "{line}");
        }
        for line in [
            "ai != bi",
            "0 <= ai < bi < n",
            "grid[0][0] == 0",
            "g[i][j] == g[j][i]",
            "There is one 0.",
            "a is a tree",
        ] {
            assert!(!is_all_known(line), "{line}");
        }
        assert!(!Constraints::read("Input: n = 1").is_all_known);
    }
}

#[test]
fn a_border_is_open_only_if_there_is_a_list_and_no_word_of_one() {
    let list = "Constraints:\n1 <= m, n <= 200\nThe grid contains exactly one '*'.";
    let pages = [list, "Input: m = 1", &format!("{list}\nWalls surround it.")];
    let (at, to) = (
        Place::Border,
        crate::signature::rules::cells::Symbol::Letter('X'),
    );
    assert_eq!(
        pages.map(|page| Constraints::read(page).is_silent_on(&Rule::Fixed { at, to })),
        [true, false, false]
    );
}
