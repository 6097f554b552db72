//! A page's list of constraints as formulas over the parameters.

use std::collections::BTreeMap;

use regex_lite::Captures;

use super::{list, sample::Samples};
use crate::{signature::rules::formula::Formula, text::pattern};

/// One line of the list.
pub struct Condition {
    pub line: String,
    /// Nothing if it is in words, has a name that the page does not explain, or is false of an example.
    pub formulas: Option<Vec<Formula>>,
}

/// The parts of a text between these marks, outside brackets, each with the mark before it.
fn split<'a>(text: &'a str, marks: &str) -> Vec<(&'a str, &'a str)> {
    let (mut parts, mut depth, mut start, mut mark) = (Vec::new(), 0, 0, "");
    for found in pattern(&format!(r"'.'|[(\[\])]|{marks}")).find_iter(text) {
        match found.as_str() {
            "(" | "[" => depth += 1,
            ")" | "]" => depth -= 1,
            next if depth == 0 && !next.starts_with('\'') => {
                parts.push((mark, text[start..found.start()].trim()));
                (start, mark) = (found.end(), next);
            }
            _ => {}
        }
    }
    parts.push((mark, text[start..].trim()));
    parts
}

/// Each two terms that a line compares, with the sign between them.
fn comparisons(line: &str) -> Vec<[&str; 3]> {
    let parts = split(line, "[<>=!]=|[<>]");
    let terms = |text| Vec::from_iter(split(text, ",").into_iter().map(|(_, term)| term));
    let mut all = Vec::new();
    for two in parts.windows(2) {
        for left in terms(two[0].1) {
            all.extend(terms(two[1].1).iter().map(|right| [left, two[1].0, right]));
        }
    }
    all
}

/// What the page's own names stand for, as `n` and `ui` may for `grid.length` and `edges[i][0]`.
fn meanings(page: &str, lines: &[String], samples: &Samples) -> BTreeMap<String, String> {
    let mut meanings = BTreeMap::new();
    let sample = |name: &str| samples.0.iter().find(|it| it.name == name);
    let unpacked = pattern(r"\b(\w+)(\[[a-z]\])? *==? *[\[(]((?:[A-Za-z]\w*, *)+[A-Za-z]\w*)[\])]");
    for found in unpacked.captures_iter(page) {
        let row = found.get(2).map_or("", |_| "[i]");
        for (column, name) in found[3].split(',').enumerate() {
            let name = name.trim().replace("_i", "i");
            if sample(&found[1]).is_some() && sample(&name).is_none() {
                meanings.insert(name, format!("{}{row}[{column}]", &found[1]));
            }
        }
    }
    let (word, measured) = (
        pattern(r"^[A-Za-z]\w*$"),
        pattern(r"^(\w+)(\[\w\])?\.length$"),
    );
    for [left, sign, right] in lines.iter().flat_map(|line| comparisons(line)) {
        for (name, meaning) in [(left, right), (right, left)] {
            if sign == "=="
                && word.is_match(name)
                && sample(name).is_none()
                && let Some(found) = measured.captures(meaning)
            {
                let row = found.get(2).map_or("", |_| "[0]");
                let meaning = format!("{}{row}.length", &found[1]);
                meanings.entry(name.to_owned()).or_insert(meaning);
            }
        }
    }
    meanings
}

pub fn read(page: &str, samples: &Samples) -> Vec<Condition> {
    let lines = list::lines(page);
    let meanings = meanings(&page.replace('`', ""), &lines, samples);
    let (word, guard) = (
        pattern(r"'.'|\.?\w+"),
        pattern(r"^(.*) for (?:all )?(\d+) <= (\w)\b.*"),
    );
    let parity = [
        (pattern(" is even$"), " % 2 == 0"),
        (pattern(" is odd$"), " % 2 == 1"),
    ];
    let kind_of = |name: &str| Some(samples.0.iter().find(|it| it.name == name)?.kind);
    let formula = |text: String| {
        let meant = |found: &Captures| {
            meanings
                .get(&found[0])
                .map_or(&found[0], |it| it)
                .to_owned()
        };
        let formula = Formula::try_from(word.replace_all(&text, meant).into_owned()).ok()?;
        formula.check(kind_of).ok()?;
        samples
            .scopes()
            .all(|it| formula.holds(&it))
            .then_some(formula)
    };
    let condition = |line: &String| {
        let (text, unless) = match guard.captures(line) {
            Some(found) => (
                found[1].to_owned(),
                format!("{} < {} or ", &found[3], &found[2]),
            ),
            None => (line.clone(), String::new()),
        };
        let text = parity
            .iter()
            .fold(text, |text, (old, new)| old.replace(&text, *new).into());
        let texts = comparisons(&text)
            .into_iter()
            .map(|it| unless.clone() + &it.join(" "));
        let formulas: Option<Vec<_>> = texts.map(formula).collect();
        Condition {
            line: line.clone(),
            formulas: formulas.filter(|it| !it.is_empty()),
        }
    };
    lines.iter().map(condition).collect()
}
