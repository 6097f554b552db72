//! Why a command stopped without an answer.

use std::{fmt::Display, io};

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
