//! A program that can run any of many edits of a solution, without being built again.

mod fuel;
pub mod inference;
mod schema;
mod sites;

use std::collections::HashMap;

pub use fuel::OUT_OF_FUEL;
pub use schema::ALTERNATIVE;
use schema::{Refusal, Schema};

use super::{
    edit::{Edit, Splice, apply},
    grammar::Grammar,
    syntax::{Reader, Syntax, Variable},
};
use crate::{Cancel, Error, Submission, program::Program, source::pattern};

/// A solution, and what may be done to it.
pub struct Subject<'a> {
    pub submission: &'a Submission,
    pub grammar: &'static Grammar,
    pub entries: &'a [String],
    pub edits: &'a [Edit],
    pub types: &'a inference::Types,
}

pub struct Variants<'a> {
    subject: &'a Subject<'a>,
    pub program: Program,
    /// The edits that it can run, by their indices, from the cheapest.
    pub edits: Vec<usize>,
    /// The schema, and each edit's alternatives in it. An interpreter needs none.
    switched: Option<(Schema, HashMap<usize, Vec<usize>>)>,
}

/// The edits in as many builds as they need, and those that each need a build to themselves.
pub fn batches<'a>(
    syntax: Syntax<'a>,
    variables: &[Variable<'a>],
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

pub struct Batch {
    edits: Vec<usize>,
    switched: Option<(Schema, HashMap<usize, Vec<usize>>)>,
}

impl<'a> Variants<'a> {
    /// Builds the batch, less the edits that the compiler refuses. Nothing if the fault is not theirs.
    pub fn build(
        subject: &'a Subject,
        mut batch: Batch,
        cancel: &Cancel,
    ) -> Result<Option<Self>, Error> {
        let submission = subject.submission;
        let (grammar, code) = (subject.grammar, submission.code.as_str());
        loop {
            let rendering = batch
                .switched
                .as_ref()
                .map(|(schema, _)| schema.render(code, &subject.types.held));
            let text = rendering.as_ref().map_or(code, |it| &it.text);
            let errors = match subject.build(text, cancel)? {
                Ok(program) => {
                    let Batch { edits, switched } = batch;
                    return Ok(Some(Self {
                        subject,
                        program,
                        edits,
                        switched,
                    }));
                }
                Err(errors) => errors,
            };
            let (Some((schema, _)), Some(rendering), Some(switch)) =
                (&mut batch.switched, &rendering, &grammar.switch)
            else {
                return Ok(None);
            };
            let places = pattern(switch.error_line);
            let refusals: Vec<_> = places
                .captures_iter(&errors)
                .filter_map(|it| {
                    Some(Refusal {
                        line: it[1].parse().ok()?,
                        borrowed: it.get(2).map(|name| name.as_str()),
                    })
                })
                .collect();
            if !schema.prune(rendering, &refusals) {
                return Ok(None);
            }
        }
    }

    /// A build of one edit alone, which runs it whatever is chosen.
    pub fn build_apart(
        subject: &'a Subject,
        edit: usize,
        cancel: &Cancel,
    ) -> Result<Option<Self>, Error> {
        let Some(edited) = subject.edited(&[edit]) else {
            return Ok(None);
        };
        let built = subject.build(&edited, cancel)?.ok();
        Ok(built.map(|program| Self {
            subject,
            program,
            edits: Vec::new(),
            switched: None,
        }))
    }

    /// What to tell the harness so that it runs these edits together, if it can.
    pub fn choice(&self, edits: &[usize], reader: &mut Reader) -> Option<Vec<i32>> {
        if let Some((schema, parts)) = &self.switched {
            let alternatives: Vec<_> = edits.iter().flat_map(|it| &parts[it]).copied().collect();
            return schema.choice(&alternatives);
        }
        if self.subject.grammar.switch.is_some() {
            return Some(Vec::new());
        }
        let edited = self.subject.edited(edits)?;
        let tree = reader.parse(&edited);
        let metered = || fuel::metered(reader.view(&tree, &edited), self.subject.entries);
        (!tree.root_node().has_error()).then(|| metered().bytes().map(i32::from).collect())
    }
}

impl Subject<'_> {
    pub fn edited(&self, edits: &[usize]) -> Option<String> {
        apply(&self.submission.code, self.splices(edits))
    }

    pub fn splices(&self, edits: &[usize]) -> impl Iterator<Item = &Splice> {
        edits.iter().flat_map(|&it| &self.edits[it].splices)
    }

    fn build(&self, code: &str, cancel: &Cancel) -> Result<Result<Program, String>, Error> {
        let mut reader = Reader::new(self.grammar);
        let tree = reader.parse(code);
        let code = self.types.eased(reader.view(&tree, code));
        let tree = reader.parse(&code);
        let metered = fuel::metered(reader.view(&tree, &code), self.entries);
        Program::build_for_search(&self.submission.with_code(&metered), cancel)
    }
}
