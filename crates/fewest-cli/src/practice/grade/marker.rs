//! Judging one student's work, unless the same has been judged before.

use std::sync::Arc;

use fewest_judge::{Cancel, Error, Exercise, Judge, Machine, Submission, host::Host};
use fewest_languages::toolchain::key;
use tempfile::TempDir;

use super::{
    assessment::{Assessment, Fault},
    choice::{Choice, choose},
    download::Download,
    record::{Record, Standing},
    roster::Student,
    work::Work,
};
use crate::practice::batch::Shared;

/// Raise it when a kept [`Assessment`] would no longer be the one that is made.
const RULES: u32 = 1;

type Assessed = Result<Arc<Assessment>, String>;

pub struct Marker<'a> {
    judge: &'a Judge,
    exercise: &'a Exercise,
    download: &'a Download,
    interrupt: &'a Cancel,
    /// For its cache, which knows when a toolchain has changed.
    machine: Machine,
    /// Stands for the exercise, its cases and the terms on which code is run.
    task: u64,
    is_fresh: bool,
    graded: Shared<Assessed>,
    searched: Shared<Assessed>,
}

/// How far to go with each solution.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Score,
    FaultyLine,
}

impl<'a> Marker<'a> {
    /// `is_fresh` sets aside what earlier runs have found.
    pub fn new(
        (judge, exercise): (&'a Judge, &'a Exercise),
        download: &'a Download,
        is_fresh: bool,
        interrupt: &'a Cancel,
    ) -> Result<Self, Error> {
        let cases = judge.cases(exercise, interrupt)?;
        let inputs: Vec<_> = cases.iter().map(|case| &case.input).collect();
        Ok(Self {
            judge,
            exercise,
            download,
            interrupt,
            machine: Machine::new(),
            task: key((RULES, &exercise.files, inputs)),
            is_fresh,
            graded: Shared::default(),
            searched: Shared::default(),
        })
    }

    /// The record, and the code that was judged.
    pub fn mark(&self, student: &Student, depth: Depth) -> (Record, String) {
        let mut record = Record::ungraded(student);
        let work = match Work::of(student, self.download) {
            Ok(work) => work,
            Err(cause) => {
                record.standing = Standing::Refused(cause);
                return (record, String::new());
            }
        };
        let (mut code, choice) = (String::new(), choose(&work, self.exercise));
        record.standing = match choice {
            Err(cause) => Standing::Refused(cause),
            Ok(None) => Standing::NoSolution,
            Ok(Some(choice)) => {
                code.clone_from(&choice.file.text);
                record.file = Some(choice.file.shown.clone());
                (record.language, record.attempts) = (Some(choice.language), choice.attempts);
                record.rivals = choice.rivals.iter().map(ToString::to_string).collect();
                let assessed = self.assess(&work, &choice, depth);
                assessed.map_or_else(Standing::NotJudged, Standing::Judged)
            }
        };
        let others = work
            .files
            .into_iter()
            .map(|file| file.shown)
            .chain(work.unread);
        record.other_files = others
            .filter(|other| Some(other) != record.file.as_ref())
            .collect();
        record.other_files.sort();
        (record, code)
    }

    fn assess(&self, work: &Work, choice: &Choice, depth: Depth) -> Assessed {
        let Choice { file, language, .. } = *choice;
        let is_confined = self
            .judge
            .confines(language, self.interrupt)
            .map_err(|error| error.to_string())?;
        let beside: Vec<_> = work.beside(file).collect();
        let key = key((self.task, is_confined, language, &file.text, beside));
        let run = |deed: &dyn Fn(&Submission) -> Result<Assessment, Error>| {
            let run = || {
                let folder = TempDir::with_prefix("fewest-")?;
                work.write_beside(file, folder.path())?;
                deed(&Submission::new(self.exercise, language, &file.text).beside(folder.path()))
            };
            let assessment = run().map_err(|error| error.to_string())?;
            if let Ok(text) = serde_json::to_string(&assessment) {
                self.machine.remember(&[language], key, &text);
            }
            Ok(Arc::new(assessment))
        };
        let graded = self.graded.get(key, || {
            let kept = self
                .machine
                .recall(&[language], key)
                .filter(|_| !self.is_fresh);
            match kept.and_then(|text| serde_json::from_str(&text).ok()) {
                Some(assessment) => Ok(Arc::new(assessment)),
                None => run(&|submission| Ok(self.judge.grade(submission, self.interrupt)?.into())),
            }
        })?;
        if depth == Depth::Score || graded.fault != Fault::NotSought {
            return Ok(graded);
        }
        let search = |submission: &Submission| {
            let explain = |failed| self.judge.explain(submission, failed, self.interrupt);
            let clues = graded.failed_case.as_ref().map(explain).transpose()?;
            let submission = submission.clone().trying_first(graded.failed_case.clone());
            let search = self.judge.locate(&submission, self.interrupt)?;
            Ok(Assessment::clone(&graded).after(clues.unwrap_or_default(), &search))
        };
        // The mark stands whatever becomes of the search.
        self.searched.get(key, || run(&search)).or(Ok(graded))
    }
}
