//! The properties that a case may have: those that follow from the types of its answer and its
//! arguments, and the exercise's own. The more telling come first.

use std::hash::Hash;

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

struct Features<'a> {
    failures: &'a [Sample<'a>],
    passes: &'a [Sample<'a>],
    candidates: Vec<Candidate>,
}

pub fn candidates(
    exercise: &Exercise,
    failures: &[Sample],
    passes: &[Sample],
    own: Vec<Candidate>,
) -> Vec<Candidate> {
    let mut features = Features {
        failures,
        passes,
        candidates: Vec::new(),
    };
    let parameters = &exercise.signature.parameters;
    let is_board = exercise.puzzle_kind() == Some(Kind::Chutes);
    let place = |parameter: &Parameter| match parameters.len() {
        1 => String::new(),
        _ => format!(" in `{}`", parameter.name),
    };
    for (index, parameter) in parameters.iter().enumerate() {
        features.of_size(index, parameter, &place(parameter));
    }
    features.of_answer(exercise);
    features.candidates.extend(own);
    for (index, parameter) in parameters.iter().enumerate() {
        let place = place(parameter);
        match parameter.kind {
            Type::Int | Type::Long => features.of_integer(index, parameters),
            Type::Bool => features.either(
                [true, false].map(|truth| format!("has `{}` {truth}", parameter.name)),
                |(input, _)| *input.argument(index) == Input::Bool(true),
            ),
            Type::GRID if is_board => {}
            Type::INTS | Type::GRID => features.of_values(index, parameter.kind, &place),
            Type::String => features.of_text(index, &parameter.alphabet, &place),
            Type::STRINGS => features.of_texts(index, &place),
            _ => {}
        }
    }
    features.candidates
}

impl Features<'_> {
    fn of_answer(&mut self, exercise: &Exercise) {
        // A teacher's -1 or false may mean anything.
        let is_search = exercise.origin == Origin::BuiltIn || exercise.puzzle_rules().is_some();
        let is_search = is_search && !exercise.counts_routes();
        let route = ["has no route", "has a route"];
        let number = |(_, answer): Sample| answer.as_integer();
        match exercise.signature.returns {
            Type::Bool if is_search => self.either(route, |case| number(case) == 0),
            Type::Bool => self.either(["expects false", "expects true"], |case| number(case) == 0),
            Type::Int if is_search => {
                self.either(route, |case| number(case) == -1);
                self.flag("starts on the goal", |case| number(case) == 0);
                self.flag("takes one move", |case| number(case) == 1);
                let moves = |case: Sample| Some(number(case)).filter(|&moves| moves >= 0);
                self.bounds(moves, |bound, limit| {
                    format!("takes {bound} {}", counted(limit as usize, "move"))
                });
            }
            Type::Int | Type::Long => {
                for answer in [-1, 0, 1] {
                    let clauses = ["expects", "expects something other than"]
                        .map(|verb| format!("{verb} {answer}"));
                    self.either(clauses, |case| number(case) == answer);
                }
                self.bounds(
                    |case| Some(number(case)),
                    |bound, limit| format!("expects {bound} {}", grouped(limit)),
                );
            }
            _ => self.either(
                [
                    "expects an empty answer",
                    "expects an answer that is not empty",
                ],
                |(_, answer)| matches!(answer, Answer::Value(value) if value.positions() == 0),
            ),
        }
    }

    fn of_size(&mut self, index: usize, parameter: &Parameter, place: &str) {
        let rows = |(input, _): Sample| input.argument(index).len();
        let columns = |(input, _): Sample| {
            let argument = input.argument(index);
            argument.positions() / argument.len().max(1)
        };
        let length = |(input, _): Sample| input.argument(index).positions();
        match parameter.kind {
            Type::List(Type::List(_)) if parameter.ragged => self.of_count(rows, "row", place),
            Type::List(Type::List(_))
                if self
                    .failures
                    .iter()
                    .chain(self.passes)
                    .all(|&case| rows(case) == columns(case)) =>
            {
                let sides = ["an odd", "an even"].map(|parity| format!("has {parity} side{place}"));
                self.either(sides, |case| rows(case) % 2 == 1);
                self.bounds(
                    |case| Some(rows(case) as i64),
                    |bound, limit| format!("has a side of {bound} {limit}{place}"),
                );
            }
            Type::List(Type::List(_)) => {
                self.flag(format!("has one cell{place}"), |case| length(case) == 1);
                self.of_count(rows, "row", place);
                self.of_count(columns, "column", place);
                for (clause, order) in [
                    ("more rows than", 1.cmp(&0)),
                    ("fewer rows than", 0.cmp(&1)),
                    ("as many rows as", 0.cmp(&0)),
                ] {
                    self.flag(format!("has {clause} columns{place}"), |case| {
                        rows(case).cmp(&columns(case)) == order
                    });
                }
                self.flag(format!("has a grid that is not square{place}"), |case| {
                    rows(case) != columns(case)
                });
            }
            Type::String => self.of_count(length, "character", place),
            Type::List(_) => self.of_count(length, "element", place),
            _ => {}
        }
    }

    fn of_count(&mut self, count: impl Fn(Sample) -> usize, noun: &str, place: &str) {
        self.flag(format!("has no {noun}s{place}"), |case| count(case) == 0);
        self.flag(format!("has one {noun}{place}"), |case| count(case) == 1);
        self.flag(format!("has two {noun}s{place}"), |case| count(case) == 2);
        let parities =
            ["odd", "even"].map(|parity| format!("has an {parity} number of {noun}s{place}"));
        self.either(parities, |case| count(case) % 2 == 1);
        self.bounds(
            |case| Some(count(case) as i64),
            |bound, limit| format!("has {bound} {}{place}", counted(limit as usize, noun)),
        );
    }

    fn of_integer(&mut self, index: usize, parameters: &[Parameter]) {
        let name = &parameters[index].name;
        let own = |(input, _): Sample| input.argument(index).number();
        for value in [0, 1] {
            self.flag(format!("has `{name}` = {value}"), |case| own(case) == value);
        }
        self.flag(format!("has a negative `{name}`"), |case| own(case) < 0);
        self.either(
            ["odd", "even"].map(|parity| format!("has an {parity} `{name}`")),
            |case| own(case) % 2 != 0,
        );
        for (
            earlier,
            Parameter {
                name: other, kind, ..
            },
        ) in parameters[..index].iter().enumerate()
        {
            if kind.is_integer() {
                let theirs = |(input, _): Sample| input.argument(earlier).number();
                let related =
                    |signs: [&str; 2]| signs.map(|sign| format!("has `{other}` {sign} `{name}`"));
                self.either(related(["=", "≠"]), |case| theirs(case) == own(case));
                self.either(related(["<", "≥"]), |case| theirs(case) < own(case));
                self.either(related([">", "≤"]), |case| theirs(case) > own(case));
            } else if parameters[index].values.high.depends_on(earlier) {
                let last = |(input, _): Sample| input.argument(earlier).len() as i64 - 1;
                self.flag(format!("has `{name}` = `len({other}) - 1`"), |case| {
                    own(case) == last(case)
                });
            }
        }
        self.bounds(
            |case| Some(own(case)),
            |bound, limit| format!("has `{name}` of {bound} {}", grouped(limit)),
        );
    }

    fn of_values(&mut self, index: usize, kind: Type, place: &str) {
        fn values((input, _): Sample<'_>, index: usize) -> impl Iterator<Item = i64> {
            input
                .argument(index)
                .rows()
                .iter()
                .flatten()
                .map(|&value| value.into())
        }
        let has = |what: &str| ["a", "no"].map(|article| format!("has {article} {what}{place}"));
        self.either(has("0"), |case| values(case, index).any(|value| value == 0));
        self.either(has("negative value"), |case| {
            values(case, index).any(|value| value < 0)
        });
        self.either(has("repeated value"), |case| repeats(values(case, index)));
        self.flag(format!("has the same value throughout{place}"), |case| {
            values(case, index).min() == values(case, index).max()
        });
        if kind == Type::INTS {
            let mut flag = |clause: &str, holds: fn(&[i32]) -> bool| {
                self.flag(format!("{clause}{place}"), |(input, _)| {
                    holds(input.argument(index).array())
                });
            };
            flag("starts with a 0", |array| array.first() == Some(&0));
            flag("ends with a 0", |array| array.last() == Some(&0));
            flag("starts and ends with the same value", |array| {
                !array.is_empty() && array.first() == array.last()
            });
            flag("has equal neighbours", |array| {
                array.windows(2).any(|pair| pair[0] == pair[1])
            });
            flag("has its values in rising order", |array| array.is_sorted());
            flag("has its values out of rising order", |array| {
                !array.is_sorted()
            });
        }
        self.bounds(
            |case| values(case, index).max(),
            |bound, limit| format!("has a greatest value of {bound} {}{place}", grouped(limit)),
        );
        self.bounds(
            |case| values(case, index).min(),
            |bound, limit| format!("has a least value of {bound} {}{place}", grouped(limit)),
        );
    }

    fn of_text(&mut self, index: usize, alphabet: &[u8], place: &str) {
        fn text((input, _): Sample<'_>, index: usize) -> &str {
            input.argument(index).text()
        }
        let letters = alphabet.iter().filter(|_| alphabet.len() <= FEW_LETTERS);
        for letter in letters.map(|&byte| char::from(byte)) {
            let has = ["a", "no"].map(|article| format!("has {article} {letter:?}{place}"));
            self.either(has, |case| text(case, index).contains(letter));
            self.flag(format!("starts with {letter:?}{place}"), |case| {
                text(case, index).starts_with(letter)
            });
            self.flag(format!("ends with {letter:?}{place}"), |case| {
                text(case, index).ends_with(letter)
            });
        }
        let has = ["a", "no"].map(|article| format!("has {article} repeated character{place}"));
        self.either(has, |case| repeats(text(case, index).bytes()));
    }

    fn of_texts(&mut self, index: usize, place: &str) {
        let mut flag = |what: &str, holds: fn(&[String]) -> bool| {
            self.flag(format!("has {what}{place}"), |(input, _)| {
                holds(input.argument(index).texts())
            });
        };
        flag("an empty string", |texts| {
            texts.iter().any(String::is_empty)
        });
        flag("a repeated string", |texts| repeats(texts.iter()));
        flag("strings of different lengths", |texts| {
            texts.iter().any(|text| text.len() != texts[0].len())
        });
    }
}

impl Features<'_> {
    fn flag(&mut self, clause: impl Into<String>, holds: impl Fn(Sample) -> bool) {
        let failures: Vec<_> = self.failures.iter().map(|&case| holds(case)).collect();
        if failures.contains(&true) {
            let passes = self.passes.iter().map(|&case| holds(case)).collect();
            self.candidates.push(Candidate {
                clause: clause.into(),
                is_bound: false,
                failures,
                passes,
            });
        }
    }

    /// A property, and then its opposite.
    fn either(&mut self, [has, lacks]: [impl Into<String>; 2], holds: impl Fn(Sample) -> bool) {
        self.flag(has, &holds);
        self.flag(lacks, |case| !holds(case));
    }

    /// The tightest bounds on a measure that every failure keeps to.
    fn bounds(
        &mut self,
        measure: impl Fn(Sample) -> Option<i64>,
        clause: impl Fn(&str, i64) -> String,
    ) {
        let taken: Option<Vec<_>> = self.failures.iter().map(|&case| measure(case)).collect();
        let taken = taken.unwrap_or_default();
        let (Some(&least), Some(&most)) = (taken.iter().min(), taken.iter().max()) else {
            return;
        };
        let bounds = if least == most {
            vec![(clause("exactly", least), least..=most)]
        } else {
            vec![
                (clause("at least", least), least..=i64::MAX),
                (clause("at most", most), i64::MIN..=most),
            ]
        };
        let passes: Vec<_> = self.passes.iter().map(|&case| measure(case)).collect();
        self.candidates
            .extend(bounds.into_iter().map(|(clause, range)| {
                Candidate {
                    clause,
                    is_bound: true,
                    failures: vec![true; taken.len()],
                    passes: passes
                        .iter()
                        .map(|value| value.is_some_and(|value| range.contains(&value)))
                        .collect(),
                }
            }));
    }
}

fn repeats<T: Eq + Hash>(mut items: impl Iterator<Item = T>) -> bool {
    let mut seen = FxHashSet::default();
    !items.all(|item| seen.insert(item))
}
