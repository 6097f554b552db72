//! One source that can run any of many edits, each behind a switch, with fuel in its loops.

pub mod fuel;
pub mod inference;
pub mod probes;
pub mod schema;
mod sites;
pub mod steps;
mod wraps;

use std::collections::HashMap;

use crate::{
    edit::{Edit, apply},
    syntax::{Syntax, Variable},
};
use schema::Schema;

/// The edits that go into one build.
#[derive(Default)]
pub struct Batch {
    /// By their indices, from the cheapest.
    pub edits: Vec<usize>,
    /// The schema, and each edit's alternatives in it. An interpreter needs none.
    pub switched: Option<(Schema, HashMap<usize, Vec<usize>>)>,
}

/// The edits in as many builds as they need, and those that each need a build to themselves.
pub fn batches(
    syntax: &Syntax,
    variables: &[Variable],
    edits: &[Edit],
) -> (Vec<Batch>, Vec<usize>) {
    let Some(switch) = &syntax.grammar.switch else {
        let edits = (0..edits.len()).collect();
        return (
            vec![Batch {
                edits,
                switched: None,
            }],
            Vec::new(),
        );
    };
    let (bare, mut batches, mut apart) = (syntax.without_comments(), Vec::new(), Vec::new());
    let mut edits = edits.iter().enumerate().peekable();
    while edits.peek().is_some() {
        let (mut schema, mut taken, mut parts) = (Schema::new(switch), Vec::new(), HashMap::new());
        while let Some((index, edit)) = edits.next_if(|_| !schema.is_full()) {
            // After one error of syntax, Go's compiler would blame the edits that follow.
            if syntax.grammar.has_unwritten_semicolons() && !parses(syntax, edit) {
                continue;
            }
            let inlined =
                || sites::alternatives(syntax, &bare, &sites::inlined(syntax, variables, edit)?);
            match sites::alternatives(syntax, &bare, edit).or_else(inlined) {
                Some(alternatives) => {
                    let indices = alternatives
                        .into_iter()
                        .map(|(site, text)| schema.add(site, text));
                    parts.insert(index, indices.collect());
                    taken.push(index);
                }
                None => apart.push(index),
            }
        }
        batches.push(Batch {
            edits: taken,
            switched: Some((schema, parts)),
        });
    }
    (batches, apart)
}

fn parses(syntax: &Syntax, edit: &Edit) -> bool {
    let edited = apply(&syntax.text, &edit.splices).unwrap_or_default();
    !Syntax::parse(syntax.grammar, &edited).root().has_error()
}
