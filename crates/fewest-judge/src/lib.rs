//! An offline judge for fewest-moves exercises, in nine [languages](Language).
//!
//! A [`Submission`] is source text for an [`Exercise`] in a [`Language`]. A [`Judge`] checks it and
//! gives a [`Report`]: a verdict with its evidence, such as a shrunk input and the name of the
//! mistake. An exercise is built in, or [loaded](folder::load) from a teacher's folder.
//!
//! ```
//! use fewest_judge::{Cancel, Judge, Machine, Submission, Verdict};
//!
//! let judge = Judge::new(Machine::new());
//! let source = "fn min_jumps(arr: Vec<i32>) -> i32 { arr.len() as i32 - 1 }";
//! let submission = Submission::new(&"value-jumps".parse()?, "rust".parse()?, source);
//! let report = judge.check(&submission, &Cancel::new(), |_progress| {})?;
//!
//! let Verdict::WrongAnswer { input, expected, .. } = report.verdict else { panic!() };
//! assert_eq!(format!("{input} gives {expected}"), "[0,0,0] gives 1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The judge prints nothing. This crate is its [`Machine`]: it runs solutions on the toolchains
//! that are installed here, [confined](Confinement) where the system allows. It keeps compiled
//! harnesses and the model's times in `fewest` in the user's cache folder, or in the folder that
//! the variable `FEWEST_CACHE` names. No verdict depends on what is there.

mod build_cache;
mod build_dir;
mod cache;
mod confinement;
pub mod folder;
mod hand_in;
mod installation;
mod machine;
mod own_files;
pub mod pack;
mod pins;
mod prebuilt;
mod process;
mod program;
mod proof;
mod session;
mod surroundings;

pub use fewest_check::*;
pub use fewest_exercises::{
    Answer, Block, Definition, Error as ExerciseError, Example, Exercise, Input, Lesson, Prose,
    Section, Type,
    definition::{About, Difficulty, Inferred, Origin, Original},
    suite::Case,
    text::duration,
};
pub use fewest_languages::{
    Language, UnknownLanguage,
    identify::{Unidentified, identify},
};
pub use hand_in::HandIn;
pub use machine::{Confinement, Machine};
