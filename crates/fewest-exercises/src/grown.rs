//! Grown inputs as text, in the form that the cache and an exercise's folder keep them in.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    Definition, Error, Input,
    vary::{Genes, Recipe, Variations},
};

/// An exercise that has this file grows nothing when it is used.
pub const FILE: &str = "grown.jsonl";

/// A large input is kept as the recipe that makes it, and the cells to make it at.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Line {
    arguments: Vec<Value>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    built: Option<(Genes, usize)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    is: Option<Use>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Use {
    Timed,
    Suspect,
}

#[derive(Default)]
pub struct Grown {
    pub timed: Vec<Input>,
    pub untimed: Vec<Input>,
    pub suspects: Vec<Input>,
}

/// An input that is worth keeping.
pub enum Kept {
    Small(Input),
    /// It is no case, since the model crashed on it, or gave what its type cannot hold.
    Suspect(Input),
    Built {
        recipe: Recipe,
        cells: usize,
        is_timed: bool,
    },
}

pub fn write(kept: &[Kept]) -> String {
    let line = |kept: &Kept| {
        let (input, built, is) = match kept {
            Kept::Small(input) => (input, None, None),
            Kept::Suspect(input) => (input, None, Some(Use::Suspect)),
            Kept::Built {
                recipe,
                cells,
                is_timed,
            } => (
                &recipe.base,
                Some((recipe.genes, *cells)),
                is_timed.then_some(Use::Timed),
            ),
        };
        let arguments = input
            .arguments()
            .into_iter()
            .map(|argument| serde_json::json!(argument));
        let line = Line {
            arguments: arguments.collect(),
            built,
            is,
        };
        serde_json::to_string(&line).expect("it holds only JSON") + "\n"
    };
    kept.iter().map(line).collect()
}

pub fn read(exercise: &Definition, text: &str) -> Result<Grown, Error> {
    let mut grown = Grown::default();
    let (signature, variations) = (&exercise.signature, Variations::new(exercise));
    let mut add = |text: &str| {
        let line: Line = serde_json::from_str(text).map_err(|error| error.to_string())?;
        let mut input = signature.listed(&line.arguments)?;
        signature.admit(&input)?;
        if let Some((genes, cells)) = line.built {
            let built = variations.built(
                &Recipe { base: input, genes },
                cells.min(variations.most_cells()),
            );
            // Under other limits, or in another release, a recipe may make nothing.
            let Some(built) = built else { return Ok(()) };
            input = built;
        }
        match line.is {
            None => grown.untimed.push(input),
            Some(Use::Timed) => grown.timed.push(input),
            Some(Use::Suspect) => grown.suspects.push(input),
        }
        Ok(())
    };
    (1..).zip(text.lines()).try_for_each(|(number, line)| {
        add(line).map_err(|cause: String| {
            let remedy = "write the file again with `fewest exercise grow`, or delete it";
            exercise.blame(FILE, Some(number), format!("{cause}; {remedy}"))
        })
    })?;
    Ok(grown)
}
