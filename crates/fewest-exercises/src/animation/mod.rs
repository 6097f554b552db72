//! A search, level by level, as a diagram and steps for the studio's player.
//!
//! An exercise describes its states as a `Space`. `Search` explores them, and `Script` tells
//! that as steps on a [`Diagram`]. The answer comes from this search, and not from the solver.

mod diagram;
mod listing;
mod positions;
mod quest;
mod sample;
mod script;
mod search;
mod space;
mod step;

pub use diagram::{Arrangement, Band, Cell, Diagram, Face, Role};
pub use script::Animation;
pub use step::{Event, Move, Note, Step};

pub(crate) use {
    diagram::Sheet,
    listing::{Cue, Listing},
    positions::Positions,
    quest::{Asked, Quest},
    script::{Notes, Script},
    search::Search,
    space::{Space, Words},
};
