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
    edit::Edit,
    syntax::{Syntax, Variable},
};
use schema::Schema;
use sites::{Form, Site};

/// The first build has the likeliest edits, and is kept small so that it is soon ready.
const FIRST_EDITS: usize = 900;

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
        let most = if batches.is_empty() {
            FIRST_EDITS
        } else {
            usize::MAX
        };
        while let Some((index, edit)) = edits.next_if(|_| !schema.is_full() && taken.len() < most) {
            let of = |edit: &Edit| sites::alternatives(syntax, &bare, edit);
            let inlined = || of(&sites::inlined(syntax, variables, edit)?);
            let localised = || {
                let copies = sites::localised(syntax, variables, edit)?;
                Some(copies.iter().map(of).collect::<Option<Vec<_>>>()?.concat())
            };
            match of(edit).or_else(inlined).or_else(localised) {
                Some(alternatives)
                    if !alternatives
                        .iter()
                        .all(|(site, text)| parses(syntax, site, text)) => {}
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

/// After one error of syntax, Go's compiler would blame the edits that follow.
fn parses(syntax: &Syntax, site: &Site, text: &str) -> bool {
    let lead = if site.form == Form::Statement {
        ""
    } else {
        "_ = "
    };
    let alone = || Syntax::parse(syntax.grammar, &format!("func _() {{ {lead}{text}\n}}\n"));
    !syntax.grammar.has_unwritten_semicolons() || !alone().root().has_error()
}
