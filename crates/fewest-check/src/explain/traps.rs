//! The language's traps that a run went through.

use fewest_exercises::Answer;
use fewest_languages::instrument::probes::{Point, Sight};

use super::observer::{Glimpse, Observation};
use crate::{Clue, ClueKind, program::Outcome};

pub fn clues(points: &[Point], run: &Observation) -> Vec<Clue> {
    let clue = |(index, point): (usize, &Point)| match point.sight {
        Sight::Compared { is_negated } => run
            .at(index)
            .find_map(|hit| comparison(point, &hit.values, is_negated)),
        Sight::FellOff { is_entry } => run.at(index).next().and_then(|_| end(point, run, is_entry)),
        _ => None,
    };
    points.iter().enumerate().filter_map(clue).collect()
}

fn comparison(point: &Point, values: &[Glimpse], is_negated: bool) -> Option<Clue> {
    let [left, right, result] = [0, 1, 2].map(|part| values.get(part)?.text.as_ref());
    let (left, right, result) = (left?, right?, result?);
    if result.eq_ignore_ascii_case("true") != is_negated {
        return None;
    }
    let said = format!("At line {}, `{}` is {result}", point.line, point.name);
    let (kind, message) = if left == right && !left.eq_ignore_ascii_case("nan") {
        let cause = "It compares identity: it asks whether they are one object, and not whether they are equal.";
        (
            ClueKind::Identity,
            format!("{said} although both sides are `{left}`. {cause}"),
        )
    } else if *left == format!("\"{right}\"") {
        let cause = format!("the character `{left}` is not the number `{right}`");
        (ClueKind::TextForNumber, format!("{said}, since {cause}."))
    } else {
        return None;
    };
    Some(Clue::new(kind, [point.line], message))
}

/// A helper may mean "no" by giving nothing, so its end only counts if that nothing did harm.
fn end(point: &Point, run: &Observation, is_entry: bool) -> Option<Clue> {
    let is_nothing = |text: &str| ["None", "undefined"].contains(&text);
    let nothing = match &run.outcome {
        Outcome::Returned(Answer::Nothing(text) | Answer::Other(text), _) if is_nothing(text) => {
            text
        }
        Outcome::Returned(Answer::Other(text), _) if text == "NaN" && !is_entry => "undefined",
        Outcome::Crashed(crash) if crash.message.contains("NoneType") && !is_entry => "None",
        _ => return None,
    };
    let Point { name, line, .. } = point;
    let message = format!(
        "`{name}` runs past its end after line {line} without a `return`, and so returns `{nothing}`."
    );
    Some(Clue::new(ClueKind::NoReturn, [*line], message))
}
