//! What the page asks to see, and the puzzle that this comes to.

use std::{
    collections::{BTreeSet, HashMap},
    num::NonZeroU32,
};

use fewest::{
    AnyPuzzle, Kind, RuleOptions, Rules,
    text::{self, Format, Layout},
    trace,
    value_jumps::{Link, Values},
};
use serde::Deserialize;

use super::{labels, refusal::Cause, rewritten::Rewritten, scene::Scene, subject::Subject};

/// The arguments of `fewest explain`, as JSON.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SceneRequest", optional_fields))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Request {
    puzzle: String,
    #[serde(default)]
    input: String,
    /// Takes the place of `input`.
    random: Option<Random>,
    /// Takes the place of the chosen case.
    edited: Option<Subject>,
    method: Option<String>,
    /// Refuse where `method` cannot show the input, and do not turn to the usual method.
    insist: Option<bool>,
    format: Option<String>,
    tiles: Option<u32>,
    case: Option<usize>,
    die: Option<NonZeroU32>,
    off_board: Option<bool>,
    link: Option<String>,
    no_steps: Option<bool>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "RandomInput"))]
struct Random {
    shape: String,
    size: usize,
    seed: u64,
}

/// The scene, or why there is none in the page's terms.
pub(crate) fn scene(request: &Request) -> Result<Scene, String> {
    request.scene().map_err(|cause| cause.for_page())
}

impl Request {
    fn scene(&self) -> Result<Scene, Cause> {
        let mut cases = self.cases(self.puzzle.parse()?)?;
        let (wanted, count) = (self.case.unwrap_or(1), cases.len());
        let puzzle = wanted.checked_sub(1).and_then(|index| cases.get_mut(index));
        let puzzle = puzzle.ok_or(Cause::NoSuchCase {
            wanted,
            cases: count,
        })?;
        if let Some(edited) = &self.edited {
            *puzzle = edited.replacing(puzzle)?;
        }
        let mut scene = self.traced(puzzle, count)?;
        if self.edited.is_some() || self.random.is_some() {
            scene.rewritten = Some(Rewritten::of(&cases)?);
        }
        Ok(scene)
    }

    /// An input that the chosen method cannot show is shown by the usual one, with the reason.
    fn traced(&self, puzzle: &AnyPuzzle, cases: usize) -> Result<Scene, Cause> {
        let usual = trace::methods(puzzle.rules().kind())
            .next()
            .unwrap_or_default();
        let Some(name) = &self.method else {
            return Scene::new(puzzle, usual, cases);
        };
        let chosen = name.parse().map_err(Cause::Puzzle);
        match chosen.and_then(|method| Scene::new(puzzle, method, cases)) {
            Err(cause) if self.insist != Some(true) => {
                let mut scene = Scene::new(puzzle, usual, cases)?;
                let (reason, usual) = (cause.for_page(), labels::of_method(usual));
                scene.remark = Some(format!("{reason} (showing {usual} instead)"));
                Ok(scene)
            }
            outcome => outcome,
        }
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

    fn rules(&self, kind: Kind) -> Result<Rules, Cause> {
        let link = |name: &String| Link::from_name(name).ok_or(Cause::UnknownLink(name.clone()));
        Ok(Rules::standard(kind).with(RuleOptions {
            die: self.die,
            off_board: self.off_board.unwrap_or_default(),
            link: self.link.as_ref().map(link).transpose()?,
            no_steps: self.no_steps.unwrap_or_default(),
        })?)
    }
}

impl Random {
    fn draw(&self, kind: Kind) -> Result<AnyPuzzle, Cause> {
        match kind {
            Kind::Chutes => at_most(trace::MAX_POSITIONS.isqrt(), self.size, "a side")?,
            _ => at_most(trace::MAX_POSITIONS, self.size, "a length")?,
        }
        match kind.shape(&self.shape)?.generate(self.size, self.seed)? {
            AnyPuzzle::ValueJumps(values) => Ok(AnyPuzzle::ValueJumps(with_small_values(&values)?)),
            other => Ok(other),
        }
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
mod tests;
