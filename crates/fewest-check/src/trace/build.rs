//! A solution, built with a step before each of its statements.

use fewest_languages::{
    instrument::steps::{Site, Stepped, Stepper},
    syntax::Syntax,
    toolchain::Mode,
};

use crate::{
    Error, Submission,
    job::Job,
    program::{Blueprint, Program, Refusal},
    submission::SourceFile,
};

/// Each build that fails takes out what the compiler refused, which may uncover other errors.
const MOST_BUILDS: usize = 16;

/// The lines of the compiler's errors that an error quotes.
const QUOTED_LINES: usize = 6;

pub struct Traced {
    pub program: Program,
    pub sites: Vec<Site>,
    /// The parser could not follow the file, so a step may be where it changes the run.
    pub is_doubtful: bool,
    /// The file without steps, if that has had to be built.
    pub usual: Option<Program>,
}

pub fn build(job: &Job, submission: &Submission) -> Result<Result<Traced, Refusal>, Error> {
    let (blueprint, file) = (Blueprint::of(submission), &submission.file);
    let grammar = file.language.grammar();
    let Some(stepping) = file.language.stepping() else {
        let built = blueprint.build(job, Mode::Traced)?;
        return Ok(built.map(|program| Traced {
            program,
            sites: Vec::new(),
            is_doubtful: false,
            usual: None,
        }));
    };
    blueprint.admit(job)?;
    let syntax = Syntax::parse(grammar, &file.code);
    // Steps could mend a fault of syntax, and Go's compiler refuses a variable that only they read.
    let is_doubtful = syntax.root().has_error();
    let has_unread = grammar.has_unwritten_semicolons() && syntax.unread_variables() > 0;
    let usual = (is_doubtful || has_unread).then(|| blueprint.build(job, Mode::Optimised));
    let usual = match usual.transpose()?.transpose() {
        Ok(usual) => usual,
        Err(refusal) => return Ok(Err(refusal)),
    };
    let (mut stepper, mut cause) = (Stepper::new(&syntax, stepping), String::new());
    for _ in 0..MOST_BUILDS {
        let Stepped { code, sites } = stepper.stepped();
        let file = &SourceFile {
            code,
            ..file.clone()
        };
        let stepped = Blueprint { file, ..blueprint };
        cause = match stepped.compile(job, Mode::Traced)? {
            Err(errors) if stepper.yield_to(&errors, &file.code) => continue,
            Err(errors) => errors,
            built => match stepped.load(job, built)? {
                Ok(program) => {
                    return Ok(Ok(Traced {
                        program,
                        sites,
                        is_doubtful,
                        usual,
                    }));
                }
                Err(refusal) => refusal.verdict.summary(),
            },
        };
        break;
    }
    if usual.is_none()
        && let Err(refusal) = blueprint.build(job, Mode::Optimised)?
    {
        return Ok(Err(refusal));
    }
    let cause = Vec::from_iter(cause.lines().take(QUOTED_LINES)).join("\n");
    Err(Error::Untraceable(cause))
}
