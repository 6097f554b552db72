//! What the page asks to see, and the puzzle that this comes to.

use std::{
    collections::{BTreeSet, HashMap},
    num::NonZeroU32,
};

use fewest::{
    AnyPuzzle, Kind, Rules,
    text::{self, Format, Layout},
    trace,
    value_jumps::{Link, Values},
};
use serde::Deserialize;

use super::{
    refusal::{Cause, Refusal},
    scene::Scene,
};

/// The arguments of `fewest explain`, as JSON.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Request {
    puzzle: String,
    #[serde(default)]
    input: String,
    /// Takes the place of `input`.
    random: Option<Random>,
    method: Option<String>,
    format: Option<String>,
    tiles: Option<u32>,
    case: Option<usize>,
    die: Option<NonZeroU32>,
    #[serde(default)]
    off_board: bool,
    link: Option<LinkName>,
    #[serde(default)]
    no_steps: bool,
}

#[derive(Deserialize)]
struct Random {
    shape: String,
    size: usize,
    seed: u64,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum LinkName {
    Equal,
    Multiple,
}

pub(crate) fn scene(request: &Request) -> Result<Scene, Refusal> {
    Ok(request.scene()?)
}

impl Request {
    fn scene(&self) -> Result<Scene, Cause> {
        let kind: Kind = self.puzzle.parse()?;
        let cases = self.cases(kind)?;
        let wanted = self.case.unwrap_or(1);
        let puzzle = wanted.checked_sub(1).and_then(|index| cases.get(index));
        let cases = cases.len();
        let puzzle = puzzle.ok_or(Cause::NoSuchCase { wanted, cases })?;
        let method = match &self.method {
            Some(name) => name.parse()?,
            None => trace::methods(kind).next().unwrap_or_default(),
        };
        Scene::new(puzzle, method, cases)
    }

    fn cases(&self, kind: Kind) -> Result<Vec<AnyPuzzle>, Cause> {
        let rules = self.rules(kind)?;
        let mut options = text::Options::default();
        if let Some(random) = &self.random {
            // A shape makes puzzles under the usual rules; reading one back applies the others.
            let drawn = text::write(&random.draw(kind)?, Layout::Literal).to_string();
            return Ok(text::read(&drawn, rules, &options)?);
        }
        if let Some(name) = &self.format {
            let format = Format::from_name(name);
            options = options.with_format(format.ok_or(Cause::UnknownFormat(name.clone()))?);
        }
        if let Some(tiles) = self.tiles {
            at_most(trace::MAX_POSITIONS, tiles as usize, "a tile count")?;
            options = options.with_tiles(tiles);
        }
        Ok(text::read(&self.input, rules, &options)?)
    }

    fn rules(&self, kind: Kind) -> Result<Rules, fewest::Error> {
        let mut rules = Rules::standard(kind);
        if let Some(faces) = self.die {
            rules = rules.with_die(faces)?;
        }
        if self.off_board {
            rules = rules.off_board()?;
        }
        if let Some(link) = self.link {
            rules = rules.with_link(match link {
                LinkName::Equal => Link::Equal,
                LinkName::Multiple => Link::Multiple,
            })?;
        }
        if self.no_steps {
            rules = rules.without_steps()?;
        }
        Ok(rules)
    }
}

impl Random {
    fn draw(&self, kind: Kind) -> Result<AnyPuzzle, Cause> {
        match kind {
            Kind::Chutes => at_most(trace::MAX_POSITIONS.isqrt(), self.size, "a side")?,
            _ => at_most(trace::MAX_POSITIONS, self.size, "a length")?,
        }
        Ok(
            match kind.shape(&self.shape)?.generate(self.size, self.seed)? {
                AnyPuzzle::ValueJumps(values) => AnyPuzzle::ValueJumps(with_small_values(&values)?),
                other => other,
            },
        )
    }
}

/// The same groups, renamed 2, 3, 4 and so on. A shape's own values have eight digits, which are
/// hard to tell apart at a glance, and are hardly ever multiples of each other.
fn with_small_values(values: &Values) -> Result<Values, fewest::Error> {
    let distinct: BTreeSet<i32> = values.as_slice().iter().copied().collect();
    let names: HashMap<i32, i32> = distinct.into_iter().zip(2..).collect();
    let renamed = values.as_slice().iter().map(|value| names[value]);
    Values::new(renamed.collect(), Default::default())
}

/// A few bytes of request can name a huge puzzle, so it is refused before it is built.
fn at_most(most: usize, size: usize, name: &str) -> Result<(), Cause> {
    if size > most {
        let what = format!("{name} of {size}");
        return Err(Cause::TooLarge { what, most });
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn ask(request: Value) -> Result<Value, String> {
        let scene = scene(&serde_json::from_value(request).unwrap());
        scene
            .map(|scene| json!(scene))
            .map_err(|refusal| refusal.to_string())
    }

    #[test]
    fn each_rule_option_reaches_the_search() {
        let board = json!({ "puzzle": "909", "input": "", "tiles": 13 });
        let values = json!({ "puzzle": "value-jumps", "input": "Input: arr = [2,5,7,4]" });
        for (request, option, value, moves) in [
            (&board, "offBoard", json!(false), json!(2)),
            (&board, "offBoard", json!(true), json!(3)),
            (&board, "die", json!(1), json!(12)),
            (&values, "link", json!("equal"), json!(3)),
            (&values, "link", json!("multiple"), json!(1)),
            (&values, "noSteps", json!(true), json!(null)),
        ] {
            let mut request = request.clone();
            request[option] = value;
            assert_eq!(ask(request).unwrap()["moves"], moves, "{option}");
        }
    }

    #[test]
    fn a_random_puzzle_is_played_by_the_rules_asked_for() {
        let random = json!({ "shape": "empty", "size": 4, "seed": 1 });
        let scene = ask(json!({ "puzzle": "chutes", "random": random, "die": 1 })).unwrap();
        assert_eq!(
            (&scene["subject"]["side"], &scene["moves"]),
            (&json!(4), &json!(15))
        );
    }

    #[test]
    fn random_values_are_renamed_and_keep_their_groups() {
        let values = Values::new(vec![900, -70, 900, 5], Default::default()).unwrap();
        assert_eq!(with_small_values(&values).unwrap().as_slice(), [4, 2, 4, 3]);
    }

    #[test]
    fn one_of_several_cases_is_played() {
        let scene = ask(json!({ "puzzle": "45", "input": "[1,0] [1,1,0]", "case": 2 })).unwrap();
        assert_eq!((&scene["cases"], &scene["moves"]), (&json!(2), &json!(2)));
    }

    #[test]
    fn a_refusal_gives_its_remedy() {
        let huge = |shape| json!({ "shape": shape, "size": 9000, "seed": 1 });
        for (puzzle, option, value, remedy) in [
            ("range-jumps", "case", json!(0), "from 1 to 1"),
            ("range-jumps", "case", json!(2), "from 1 to 1"),
            ("range-jumps", "method", json!("bfs"), "use one of: greedy"),
            ("range-jumps", "format", json!("yaml"), "leave it out"),
            ("range-jumps", "die", json!(4), "leave it out"),
            ("range-jumps", "random", huge("ones"), "2500 or less"),
            ("chutes", "random", huge("empty"), "50 or less"),
            ("chutes", "tiles", json!(99_000_000), "2500 or less"),
        ] {
            let refusal = ask(json!({ "puzzle": puzzle, "input": "[1,0]", option: value }));
            let refusal = refusal.unwrap_err();
            assert!(refusal.contains(remedy), "{refusal}");
        }
    }
}
