//! `fewest studio`.

use std::{
    io::{self, Write},
    path::PathBuf,
    sync::mpsc,
};

use fewest_judge::{Cancel, Judge};
use fewest_studio::{DEFAULT_PORT, Studio};

use crate::{
    failure::{Failure, Status},
    signals,
};

pub const EXAMPLES: &str = "\
Examples:
  fewest studio
  fewest studio --port 8000 --no-open
  fewest studio --exercises week-3";

#[derive(clap::Args)]
pub struct Args {
    /// The port on 127.0.0.1, or 0 for any free one
    #[arg(long, value_name = "P", default_value_t = DEFAULT_PORT)]
    port: u16,
    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,
    /// Keep drafts, submissions and inputs in this folder, in place of your data folder
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Also serve the exercise in this folder, or those in the folders inside it
    ///
    /// Give the option again for another folder.
    #[arg(long, value_name = "DIR")]
    exercises: Vec<PathBuf>,
}

pub fn run(args: Args, judge: Judge) -> Result<Status, Failure> {
    let mut studio = Studio::bind(args.port, judge).map_err(Failure::refused)?;
    if let Some(data) = args.data {
        studio = studio.keep_work_in(data).map_err(Failure::refused)?;
    }
    let (stop, stopped) = mpsc::channel();
    let loading = Cancel::new();
    let interrupt = loading.clone();
    signals::on_stop(move || {
        interrupt.cancel();
        stop.send(()).unwrap_or_default();
    })?;
    for folder in args.exercises {
        let outcome = studio.add_exercises(folder, &loading);
        if loading.is_cancelled() {
            return Ok(Status::Success);
        }
        studio = outcome.map_err(Failure::refused)?;
    }

    let address = studio.address();
    writeln!(io::stdout(), "{address}")?;
    let opened = !args.no_open && studio.launch_page().and_then(open::that_detached).is_ok();
    let advice = if opened {
        "If no browser opens, go to the address above."
    } else {
        "Open the address above in a browser."
    };
    // The studio is of use even where nobody reads standard error.
    let _ = writeln!(
        io::stderr(),
        "The studio is running. {advice} Ctrl-C stops it."
    );

    studio.serve_until(stopped).map_err(Failure::refused)?;
    Ok(Status::Success)
}
