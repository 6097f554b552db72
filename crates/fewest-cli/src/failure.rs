//! How a command ends: its exit status, or why it stopped without an answer.

use std::{fmt::Display, io};

pub enum Status {
    Success = 0,
    NotAccepted = 1,
    Refused = 2,
    /// What shells report for a program that Ctrl-C ended.
    Interrupted = 130,
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Bad usage or input, with its cause and remedy.
    #[error("{0}")]
    Refused(String),
    /// Standard output could not be written.
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    pub fn refused(cause: impl Display) -> Self {
        Self::Refused(cause.to_string())
    }
}
