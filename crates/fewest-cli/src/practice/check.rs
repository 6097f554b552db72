//! `fewest check`.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::PathBuf,
    process::ExitCode,
    time::Duration,
};

use fewest_judge::{Cancel, Error, Exercise, Language, Submission, Verdict};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{harmless, language_of, quoted, report, watch};
use crate::failure::Failure;

pub const EXAMPLES: &str = "\
Examples:
  fewest check chutes.py
  fewest check Solution.java --puzzle value-jumps
  fewest check range-jumps.rs --watch

The solution runs with your own rights. The judge is not a sandbox.";

/// What shells report for a program that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

/// More than the judge takes in any encoding, and all that is read of a wrong file.
const MOST_BYTES: u64 = 4 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// The solution
    file: PathBuf,
    /// Which exercise [default: by the starter's header, or the function's name]
    #[arg(long, short, visible_alias = "exercise", value_name = "EXERCISE")]
    puzzle: Option<Exercise>,
    /// python, java, javascript, cpp or rust [default: by FILE's extension]
    #[arg(long, short, value_name = "LANGUAGE")]
    lang: Option<Language>,
    /// Check again whenever the file is saved, until Ctrl-C
    #[arg(long, short)]
    watch: bool,
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<ExitCode, Failure> {
    // The solution's processes are in a group of their own, which Ctrl-C does not reach.
    let interrupt = Cancel::new();
    let on_signal = interrupt.clone();
    ctrlc::set_handler(move || on_signal.cancel()).map_err(Failure::refused)?;

    let source = args.read()?;
    let language = language_of(args.lang, Some(&args.file))?;
    if args.watch {
        let check = |source: &str, cancel: &Cancel| args.check(source, language, cancel).map(drop);
        watch::repeat(source, || args.read().ok(), check, &interrupt)?;
        return Ok(INTERRUPTED.into());
    }
    args.check(&source, language, &interrupt)
}

impl Args {
    fn read(&self) -> Result<String, Failure> {
        let mut bytes = Vec::new();
        File::open(&self.file)
            .and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes))
            .map_err(|error| self.blame(error))?;
        Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
    }

    fn check(
        &self,
        source: &str,
        language: Language,
        cancel: &Cancel,
    ) -> Result<ExitCode, Failure> {
        let exercise = self.puzzle.map_or_else(|| Exercise::identify(source), Ok);
        let exercise = exercise.map_err(|error| {
            self.blame(format_args!(
                "{error}\nhelp: say which exercise it is with --puzzle"
            ))
        })?;
        let name = harmless(&self.file.to_string_lossy());
        let submission = Submission::new(exercise, language, source).named(&name);

        let bar = progress_bar();
        let checked = submission.check(cancel, |progress| {
            bar.set_message(progress.stage.name());
            bar.set_length(progress.total.max(1) as u64);
            bar.set_position(progress.done as u64);
        });
        bar.finish_and_clear();
        let report = match checked {
            Ok(report) => report,
            Err(Error::Cancelled) => return Ok(INTERRUPTED.into()),
            Err(error) => return Err(self.blame(error)),
        };

        if self.json {
            let object = serde_json::to_string(&report).map_err(io::Error::from)?;
            writeln!(io::stdout(), "{object}")?;
        } else {
            report::write(&mut anstream::stdout().lock(), &report, source)?;
        }
        let accepted = matches!(report.verdict, Verdict::Accepted { .. });
        Ok(if accepted {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        })
    }

    fn blame(&self, cause: impl std::fmt::Display) -> Failure {
        Failure::refused(format_args!("{}: {cause}", quoted(&self.file)))
    }
}

/// Draws nothing unless standard error is a terminal.
fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {msg:10} {bar:30} {percent}% {elapsed}");
    let bar = ProgressBar::new(1)
        .with_style(style.expect("the template is valid"))
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    bar
}
