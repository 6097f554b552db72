//! The properties that a case may have: those that follow from the types of its answer and its
//! arguments, and the exercise's own. The more telling come first.

use std::{cmp::Ordering, fmt::Display, hash::Hash, ops::RangeInclusive};

use fewest::Kind;
use rustc_hash::FxHashSet;

use super::{Sample, choice::Candidate};
use fewest_exercises::{
    Answer, Exercise, Input, Type,
    definition::Origin,
    signature::Parameter,
    text::{counted, grouped},
};

/// In an alphabet of up to this many letters, each has a meaning of its own.
const FEW_LETTERS: usize = 4;

/// Gathers the properties of one part of each case, such as its answer or an argument.
struct Features<'a, Part> {
    failures: Vec<Part>,
    passes: Vec<Part>,
    /// Ends each clause, as " in `arr`" does.
    place: &'a str,
    order_of: Option<usize>,
    candidates: &'a mut Vec<Candidate>,
}

pub fn candidates<'a>(
    exercise: &Exercise,
    failures: &[Sample<'a>],
    passes: &[Sample<'a>],
    own: Vec<Candidate>,
) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    let mut cases = Features {
        failures: failures.to_vec(),
        passes: passes.to_vec(),
        place: "",
        order_of: None,
        candidates: &mut candidates,
    };
    let parameters = &exercise.signature.parameters;
    let place = |parameter: &Parameter| match parameters.len() {
        1 => String::new(),
        _ => format!(" in `{}`", parameter.name),
    };
    for (index, parameter) in parameters.iter().enumerate() {
        let mut arguments = cases.of(|(input, _)| input.argument(index));
        let place = place(parameter);
        arguments.place = &place;
        of_size(arguments, parameter);
    }
    of_answer(cases.of(|(_, answer)| answer), exercise);
    cases.candidates.extend(own);
    for (index, parameter) in parameters.iter().enumerate() {
        if parameter.kind.is_integer() {
            of_integer(cases.of(|(input, _)| input), index, parameters);
        }
        let place = place(parameter);
        let mut arguments = cases.of(|(input, _)| input.argument(index));
        arguments.place = if parameter.kind == Type::Bool {
            ""
        } else {
            &place
        };
        match parameter.kind {
            Type::Bool => arguments.either(
                [true, false].map(|truth| format!("has `{}` {truth}", parameter.name)),
                |argument| *argument == Input::Bool(true),
            ),
            Type::GRID if exercise.puzzle_kind() == Some(Kind::Chutes) => {}
            Type::INTS | Type::GRID => of_values(arguments, parameter.kind, index),
            Type::String => of_text(arguments.of(Input::text), &parameter.alphabet),
            Type::STRINGS => of_texts(arguments.of(Input::texts)),
            _ => {}
        }
    }
    candidates
}

fn of_answer(mut answers: Features<&Answer>, exercise: &Exercise) {
    // A teacher's -1 or false may mean anything.
    let is_search = exercise.origin == Origin::BuiltIn || exercise.puzzle_rules().is_some();
    let is_search = is_search && !exercise.counts_routes();
    let route = ["has no route", "has a route"];
    let mut numbers = answers.of(Answer::as_integer);
    match exercise.signature.returns {
        Type::Bool if is_search => numbers.either(route, |truth| truth == 0),
        Type::Bool => numbers.either(["expects false", "expects true"], |truth| truth == 0),
        Type::Int if is_search => {
            numbers.either(route, |moves| moves == -1);
            numbers.flag("starts on the goal", |moves| moves == 0);
            numbers.flag("takes one move", |moves| moves == 1);
            let mut moves = numbers.of(|moves| (moves >= 0).then_some(moves));
            moves.bounds("takes", |limit| counted(limit as usize, "move"));
        }
        Type::Int | Type::Long => {
            for answer in [-1, 0, 1] {
                let clauses = ["expects", "expects something other than"]
                    .map(|verb| format!("{verb} {answer}"));
                numbers.either(clauses, |number| number == answer);
            }
            numbers.of(Some).bounds("expects", grouped);
        }
        _ => answers.either(
            [
                "expects an empty answer",
                "expects an answer that is not empty",
            ],
            |answer| matches!(answer, Answer::Value(value) if value.positions() == 0),
        ),
    }
}

fn of_size(mut arguments: Features<&Input>, parameter: &Parameter) {
    match parameter.kind {
        Type::List(Type::List(_)) if parameter.ragged => of_count(arguments.of(Input::len), "row"),
        Type::List(Type::List(_)) => {
            of_grid(arguments.of(|grid| [grid.len(), grid.positions() / grid.len().max(1)]));
        }
        Type::String => of_count(arguments.of(Input::positions), "character"),
        Type::List(_) => of_count(arguments.of(Input::positions), "element"),
        _ => {}
    }
}

/// Each part is a grid's rows and columns.
fn of_grid(mut grids: Features<[usize; 2]>) {
    let is_square = |[rows, columns]: [usize; 2]| rows == columns;
    if grids
        .failures
        .iter()
        .chain(&grids.passes)
        .all(|&grid| is_square(grid))
    {
        let mut sides = grids.of(|[rows, _]| rows as i64);
        sides.either(["has an odd side", "has an even side"], |side| {
            side % 2 == 1
        });
        return sides
            .of(Some)
            .bounds("has a side of", |limit| limit.to_string());
    }
    grids.flag("has one cell", |grid| grid == [1, 1]);
    of_count(grids.of(|[rows, _]| rows), "row");
    of_count(grids.of(|[_, columns]| columns), "column");
    grids.flag("has more rows than columns", |[rows, columns]| {
        rows > columns
    });
    grids.flag("has fewer rows than columns", |[rows, columns]| {
        rows < columns
    });
    grids.flag("has as many rows as columns", is_square);
    grids.flag("has a grid that is not square", |grid| !is_square(grid));
}

fn of_count(mut counts: Features<usize>, noun: &str) {
    counts.flag(format!("has no {noun}s"), |count| count == 0);
    counts.flag(format!("has one {noun}"), |count| count == 1);
    counts.flag(format!("has two {noun}s"), |count| count == 2);
    let parities = ["odd", "even"].map(|parity| format!("has an {parity} number of {noun}s"));
    counts.either(parities, |count| count % 2 == 1);
    let mut counts = counts.of(|count| Some(count as i64));
    counts.bounds("has", |limit| counted(limit as usize, noun));
}

fn of_integer(mut inputs: Features<&Input>, index: usize, parameters: &[Parameter]) {
    let name = &parameters[index].name;
    let own = |input: &Input| input.argument(index).number();
    inputs.flag(format!("has `{name}` = 0"), |input| own(input) == 0);
    inputs.flag(format!("has `{name}` = 1"), |input| own(input) == 1);
    inputs.flag(format!("has a negative `{name}`"), |input| own(input) < 0);
    let parities = ["odd", "even"].map(|parity| format!("has an {parity} `{name}`"));
    inputs.either(parities, |input| own(input) % 2 != 0);
    for (earlier, parameter) in parameters[..index].iter().enumerate() {
        let other = &parameter.name;
        if parameter.kind.is_integer() {
            let mut orders = inputs.of(|input| input.argument(earlier).number().cmp(&own(input)));
            let related =
                |signs: [&str; 2]| signs.map(|sign| format!("has `{other}` {sign} `{name}`"));
            orders.either(related(["=", "≠"]), Ordering::is_eq);
            orders.either(related(["<", "≥"]), Ordering::is_lt);
            orders.either(related([">", "≤"]), Ordering::is_gt);
        } else if parameters[index].values.high.depends_on(earlier) {
            let is_last = |input: &Input| own(input) == input.argument(earlier).len() as i64 - 1;
            inputs.flag(format!("has `{name}` = `len({other}) - 1`"), is_last);
        }
    }
    let mut numbers = inputs.of(|input| Some(own(input)));
    numbers.bounds(&format!("has `{name}` of"), grouped);
}

fn of_values(mut lists: Features<&Input>, kind: Type, index: usize) {
    fn values(list: &Input) -> impl Iterator<Item = i64> {
        list.rows().iter().flatten().map(|&value| value.into())
    }
    lists.has("0", |list| values(list).any(|value| value == 0));
    lists.has("negative value", |list| values(list).any(i64::is_negative));
    lists.has("repeated value", |list| repeats(values(list)));
    let is_level = |list| values(list).min() == values(list).max();
    lists.flag("has the same value throughout", is_level);
    if kind == Type::INTS {
        let mut arrays = lists.of(Input::array);
        arrays.order_of = Some(index);
        arrays.flag("starts with a 0", |array| array.first() == Some(&0));
        arrays.flag("ends with a 0", |array| array.last() == Some(&0));
        arrays.flag("starts and ends with the same value", |array| {
            !array.is_empty() && array.first() == array.last()
        });
        arrays.flag("has equal neighbours", |array| {
            array.windows(2).any(|pair| pair[0] == pair[1])
        });
        let orders = ["in", "out of"].map(|word| format!("has its values {word} rising order"));
        arrays.either(orders, <[i32]>::is_sorted);
    }
    let mut greatest = lists.of(|list| values(list).max());
    greatest.bounds("has a greatest value of", grouped);
    let mut least = lists.of(|list| values(list).min());
    least.bounds("has a least value of", grouped);
}

fn of_text(mut texts: Features<&str>, alphabet: &[u8]) {
    let letters = alphabet.iter().filter(|_| alphabet.len() <= FEW_LETTERS);
    for letter in letters.map(|&byte| char::from(byte)) {
        texts.has(&format!("{letter:?}"), |text| text.contains(letter));
        texts.flag(format!("starts with {letter:?}"), |text| {
            text.starts_with(letter)
        });
        texts.flag(format!("ends with {letter:?}"), |text| {
            text.ends_with(letter)
        });
    }
    texts.has("repeated character", |text| repeats(text.bytes()));
}

fn of_texts(mut lists: Features<&[String]>) {
    lists.flag("has an empty string", |texts| {
        texts.contains(&String::new())
    });
    lists.flag("has a repeated string", |texts| repeats(texts.iter()));
    lists.flag("has strings of different lengths", |texts| {
        texts.iter().any(|text| text.len() != texts[0].len())
    });
}

impl<Part: Copy> Features<'_, Part> {
    /// The same cases, by a part of this part.
    fn of<Inner>(&mut self, inner: impl Fn(Part) -> Inner) -> Features<'_, Inner> {
        Features {
            failures: self.failures.iter().copied().map(&inner).collect(),
            passes: self.passes.iter().copied().map(&inner).collect(),
            place: self.place,
            order_of: self.order_of,
            candidates: self.candidates,
        }
    }

    fn add(&mut self, clause: impl Display, is_bound: bool, holds: impl Fn(Part) -> bool) {
        let failures: Vec<_> = self.failures.iter().copied().map(&holds).collect();
        if failures.contains(&true) {
            self.candidates.push(Candidate {
                clause: format!("{clause}{}", self.place),
                is_bound,
                order_of: self.order_of,
                failures,
                passes: self.passes.iter().copied().map(holds).collect(),
            });
        }
    }

    fn flag(&mut self, clause: impl Display, holds: impl Fn(Part) -> bool) {
        self.add(clause, false, holds);
    }

    /// A property, and then its opposite.
    fn either(&mut self, [has, lacks]: [impl Display; 2], holds: impl Fn(Part) -> bool) {
        self.flag(has, &holds);
        self.flag(lacks, |part| !holds(part));
    }

    fn has(&mut self, noun: &str, holds: impl Fn(Part) -> bool) {
        self.either([format!("has a {noun}"), format!("has no {noun}")], holds);
    }
}

impl Features<'_, Option<i64>> {
    /// The tightest bounds on a measure that every failure keeps to.
    fn bounds(&mut self, verb: &str, spelt: impl Fn(i64) -> String) {
        let (Some(&Some(least)), Some(&Some(most))) =
            (self.failures.iter().min(), self.failures.iter().max())
        else {
            return;
        };
        let mut bound = |words, limit, range: RangeInclusive<i64>| {
            let clause = format!("{verb} {words} {}", spelt(limit));
            self.add(clause, true, |taken| {
                taken.is_some_and(|taken| range.contains(&taken))
            });
        };
        if least == most {
            bound("exactly", least, least..=most);
        } else {
            bound("at least", least, least..=i64::MAX);
            bound("at most", most, i64::MIN..=most);
        }
    }
}

fn repeats<T: Eq + Hash>(mut items: impl Iterator<Item = T>) -> bool {
    let mut seen = FxHashSet::default();
    !items.all(|item| seen.insert(item))
}
