//! Trying the right solution on inputs of a draft.

use std::{collections::HashSet, ops::ControlFlow, path::Path, time::Duration};

use fewest_exercises::{
    Answer, Definition, Exercise, Input,
    definition::{Inferred, MANIFEST},
    infer::Draft,
    shape::TYPED,
};

use crate::{
    Error, Verdict,
    author::{build_for_answers, try_toolchain},
    job::Job,
    program::{CrashKind, Outcome, Program},
    submission::SourceFile,
};

/// What it costs to start a harness again.
const RESTART: Duration = Duration::from_millis(30);

const STATEMENT: &str = "Return what the model returns.\n";

pub struct Right<'a> {
    pub job: &'a Job,
    pub path: &'a Path,
    pub file: &'a SourceFile,
    pub program: Program,
}

/// One call of a solution on a drawn input.
pub struct Probe {
    pub input: Input,
    /// None if it failed, or returned what is no answer.
    pub answer: Option<Answer>,
    pub time: Duration,
    /// It was stopped at a limit.
    pub is_stall: bool,
}

pub fn blame(path: &Path, line: Option<usize>, message: String) -> fewest_exercises::Error {
    let file = path.to_owned();
    fewest_exercises::Error::BadFile {
        file,
        line,
        message,
    }
}

pub fn failed(path: &Path, verdict: &Verdict) -> Error {
    let (on, summary) = (verdict.on_input(), verdict.summary());
    let message = format!("the right solution fails{on}:\n{summary}");
    blame(path, verdict.line(), message).into()
}

fn define(
    path: &Path,
    file: &SourceFile,
    draft: &Draft,
    answers: &[Answer],
    remarks: Vec<String>,
) -> Result<Definition, Error> {
    let files = [
        (MANIFEST.to_owned(), draft.manifest(answers).into()),
        (
            format!("model.{}", file.language.extension()),
            file.source.clone().into(),
        ),
        ("statement.md".to_owned(), STATEMENT.into()),
    ];
    let inferred = Inferred {
        model: path.to_owned(),
        remarks,
        unread: draft.unread.clone(),
    };
    Ok(Exercise::inferred(
        &draft.function.name,
        inferred,
        files.into(),
    )?)
}

impl<'a> Right<'a> {
    pub fn build(
        job: &'a Job,
        path: &'a Path,
        file: &'a SourceFile,
        draft: &Draft,
    ) -> Result<Self, Error> {
        match build_for_answers(
            job,
            file,
            &define(path, file, draft, &[], Vec::new())?,
            true,
        )? {
            Ok(program) => Ok(Self {
                job,
                path,
                file,
                program,
            }),
            Err(refusal) => {
                try_toolchain(job, file.language)?;
                Err(failed(path, &refusal.verdict))
            }
        }
    }

    pub fn define(
        &self,
        draft: &Draft,
        answers: &[Answer],
        remarks: Vec<String>,
    ) -> Result<Definition, Error> {
        define(self.path, self.file, draft, answers, remarks)
    }

    /// The draft as it stands, to draw inputs from.
    pub fn sketch(&self, draft: &Draft) -> Result<Definition, Error> {
        self.define(draft, &[], Vec::new())
    }
}

/// Different inputs of about these sizes, in each style in turn.
pub fn draw(
    exercise: &Definition,
    sizes: impl IntoIterator<Item = usize>,
) -> impl Iterator<Item = Input> {
    let (mut rng, mut seen) = (fastrand::Rng::with_seed(0), HashSet::new());
    let drawn = TYPED.iter().cycle().zip(sizes);
    let drawn =
        drawn.filter_map(move |(shape, size)| shape.draw(&exercise.signature, &mut rng, size));
    drawn.filter(move |input| seen.insert(input.clone()))
}

/// Calls it on the inputs in turn, until the calls together have taken `limit`, as one may.
pub fn ask(program: &mut Program, inputs: &[Input], limit: Duration) -> Result<Vec<Probe>, Error> {
    let returns = program.executable.returns;
    let (mut probes, mut spent) = (Vec::new(), Duration::ZERO);
    program.stream(&Vec::from_iter(inputs), limit, |nth, outcome| {
        let time = match &outcome {
            Outcome::Returned(_, time) => *time,
            Outcome::Crashed(crash) if crash.kind == CrashKind::Raised => Duration::ZERO,
            Outcome::Crashed(_) => RESTART,
            _ => limit,
        };
        let answer = outcome
            .answer()
            .and_then(|answer| answer.if_usable(returns));
        probes.push(Probe {
            input: inputs[nth].clone(),
            answer,
            time,
            is_stall: !outcome.has_ended(),
        });
        spent += time;
        if spent < limit {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    })?;
    Ok(probes)
}
