//! The `[puzzle]` table, which puts the library in place of a model.

use std::num::{NonZeroU32, NonZeroU64};

use fewest::{Kind, Rules, value_jumps::Link};
use serde::Deserialize;
use toml::Spanned;

use super::{Checked, fault};
use crate::{
    Type,
    definition::{Definition, Puzzle},
    signature::Signature,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Declared {
    name: Spanned<String>,
    die: Option<Spanned<NonZeroU32>>,
    off_board: Option<Spanned<bool>>,
    link: Option<Spanned<Linked>>,
    steps: Option<Spanned<bool>>,
    count_modulo: Option<NonZeroU64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Linked {
    Equal,
    Multiple,
}

pub fn check(declared: &Spanned<Declared>) -> Checked<Puzzle> {
    let Declared {
        name,
        die,
        off_board,
        link,
        steps,
        count_modulo,
    } = declared.get_ref();
    let kind: Kind = name
        .get_ref()
        .parse()
        .or_else(|error| fault(name, format!("{error}")))?;
    let mut rules = Rules::standard(kind);
    let not_here = |key| format!("{kind} has no rule `{key}`; remove this line");
    if let Some(die) = die {
        rules = rules
            .with_die(*die.get_ref())
            .or_else(|_| fault(die, not_here("die")))?;
    }
    if let Some(off_board) = off_board.as_ref().filter(|flag| *flag.get_ref()) {
        rules = rules
            .off_board()
            .or_else(|_| fault(off_board, not_here("off_board")))?;
    }
    if let Some(link) = link {
        let chosen = match link.get_ref() {
            Linked::Equal => Link::Equal,
            Linked::Multiple => Link::Multiple,
        };
        rules = rules
            .with_link(chosen)
            .or_else(|_| fault(link, not_here("link")))?;
    }
    if let Some(steps) = steps.as_ref().filter(|flag| !*flag.get_ref()) {
        rules = rules
            .without_steps()
            .or_else(|_| fault(steps, not_here("steps")))?;
    }
    Ok(Puzzle {
        rules,
        count_modulo: *count_modulo,
    })
}

pub fn check_signature(
    declared: &Spanned<Declared>,
    puzzle: Puzzle,
    signature: &Signature,
) -> Checked<()> {
    let kind = puzzle.rules.kind();
    let wanted = if kind == Kind::Chutes {
        Type::GRID
    } else {
        Type::INTS
    };
    match &signature.parameters[..] {
        [only] if only.kind == wanted && signature.returns.is_integer() => Ok(()),
        _ => fault(
            declared,
            format!(
                "{kind} takes one {wanted} and returns an int; declare that, or leave out `parameters` and `returns`"
            ),
        ),
    }
}

/// The exercise whose inputs suit the puzzle best.
pub fn nearest<'a>(puzzle: Puzzle, bases: &[&'a Definition]) -> Option<&'a Definition> {
    let link = |rules| match rules {
        Rules::ValueJumps(rules) => Some(rules.link()),
        _ => None,
    };
    let likeness = |&(exercise, rules): &(&Definition, Rules)| {
        (
            rules.kind() == puzzle.rules.kind(),
            link(rules) == link(puzzle.rules),
            exercise.puzzle == Some(puzzle),
            rules == Rules::standard(rules.kind()) && !exercise.counts_routes(),
        )
    };
    let puzzles = bases
        .iter()
        .filter_map(|&base| Some((base, base.puzzle_rules()?)));
    puzzles.max_by_key(likeness).map(|(base, _)| base)
}
