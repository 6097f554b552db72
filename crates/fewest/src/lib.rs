//! Fewest moves, shortest routes and the number of routes for three puzzles:
//!
//! | Module | Puzzle | Also known as |
//! |---|---|---|
//! | [`chutes`] | A board with chutes and a die | Snakes and Ladders |
//! | [`value_jumps`] | Jumps between equal values | Jump Game IV |
//! | [`range_jumps`] | Jumps within a reach | Jump Game II |
//!
//! For the number alone, each module has one function that takes a slice:
//!
//! ```
//! assert_eq!(fewest::range_jumps::min_jumps(&[2, 3, 2, 4, 4])?, Some(2));
//! assert_eq!(fewest::range_jumps::min_jumps(&[1, 0, 1])?, None);
//! # Ok::<(), fewest::Error>(())
//! ```
//!
//! For routes, counts and other rules, build the puzzle's type, which cannot be invalid, and
//! ask it through [`Puzzle`]. The [`text`] module builds one from pasted or saved text.
//!
//! ```
//! use fewest::{Puzzle, range_jumps::Reaches};
//!
//! let reaches = Reaches::new(vec![2, 2, 1, 0])?;
//! assert_eq!(reaches.count_routes()?, 2u32.into());
//! let routes: Vec<_> = reaches.routes().collect();
//! assert_eq!(routes[0].path(), [0, 1, 3]);
//! assert_eq!(routes[1].path(), [0, 2, 3]);
//! # Ok::<(), fewest::Error>(())
//! ```

pub mod chutes;
pub mod range_jumps;
pub mod text;
pub mod trace;
pub mod value_jumps;

mod error;
mod kernel;
mod kernel_pages;
mod kind;
mod limits;
mod memory;
mod method;
mod puzzle;
mod random;
mod route;
mod routes;
mod rules;
mod setting;
mod shape;

pub use error::Error;
#[cfg(fuzzing)]
pub use kernel::FORCE_PORTABLE;
pub use kind::{AnyPuzzle, Kind};
pub use limits::MAX_POSITIONS;
pub use memory::{Task, check_memory};
pub use method::Method;
pub use num_bigint::BigUint;
pub use puzzle::Puzzle;
pub use route::Route;
pub use routes::Routes;
pub use rules::{RuleOptions, Rules};
pub use setting::Setting;
pub use shape::Shape;
