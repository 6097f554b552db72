//! The builds after a search's first, which are made while earlier ones are in use.

use std::collections::VecDeque;

use fewest_languages::instrument::Batch;

use crate::{
    Error,
    job::Job,
    variants::{Subject, Variants},
};

/// So many builds of one edit are made before it is a batch's turn.
const APART_IN_TURN: usize = 2;

enum Planned {
    Together(Box<Batch>),
    Apart(usize),
}

pub struct Builds<'a> {
    /// It is cancelled when the search needs no more.
    job: Job,
    subject: &'a Subject,
    planned: VecDeque<Planned>,
    pub ready: VecDeque<Variants<'a>>,
}

impl<'a> Builds<'a> {
    /// The edits that each need a build to themselves come between the later batches.
    pub fn new(
        job: Job,
        subject: &'a Subject,
        batches: impl Iterator<Item = Batch>,
        apart: &[usize],
    ) -> Self {
        let mut batches = batches.map(Box::new).map(Planned::Together);
        let mut planned = VecDeque::from_iter(batches.next());
        let mut apart = apart.iter().copied().map(Planned::Apart);
        for batch in batches {
            planned.extend(apart.by_ref().take(APART_IN_TURN).chain([batch]));
        }
        planned.extend(apart);
        Self {
            job,
            subject,
            planned,
            ready: VecDeque::new(),
        }
    }

    /// Does some work, and meanwhile gets `count` builds ready, unless the work ends the search.
    pub fn during<T, E: From<Error>>(
        &mut self,
        count: usize,
        work: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        let job = self.job.clone();
        let (built, result) = job.alongside(
            || self.make_ready(count),
            || work().inspect_err(|_| job.cancel.cancel()),
        );
        let value = result?;
        built?;
        Ok(value)
    }

    fn make_ready(&mut self, count: usize) -> Result<(), Error> {
        while self.ready.len() < count
            && let Some(next) = self.planned.pop_front()
        {
            self.job.cancel.checkpoint()?;
            self.ready.extend(match next {
                Planned::Together(batch) => Variants::build(self.subject, *batch, &self.job)?,
                Planned::Apart(edit) => Variants::build_apart(self.subject, edit, &self.job)?,
            });
        }
        Ok(())
    }
}
