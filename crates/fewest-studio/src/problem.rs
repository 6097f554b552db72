//! A request that is not served, as `{"error": text}`.

use std::fmt::Display;

use axum::{
    Json,
    extract::rejection::JsonRejection,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde::Serialize;

/// In bytes. It holds a solution and the largest input of any exercise, with room to spare.
pub(crate) const LARGEST_REQUEST: usize = 2 << 20;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Problem {
    #[serde(skip)]
    status: StatusCode,
    #[serde(rename = "error")]
    message: String,
}

impl Problem {
    pub(crate) fn new(status: StatusCode, message: impl Display) -> Self {
        let message = message.to_string();
        Self { status, message }
    }

    /// The request was well formed, but what the learner put in it cannot be used.
    pub(crate) fn refused(cause: impl Display) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, cause)
    }

    pub(crate) async fn not_found() -> Self {
        Self::new(StatusCode::NOT_FOUND, "there is nothing at this address")
    }
}

impl From<JsonRejection> for Problem {
    fn from(rejection: JsonRejection) -> Self {
        let message = match rejection.status() {
            StatusCode::PAYLOAD_TOO_LARGE => format!(
                "the studio takes at most {} MiB at a time; use the command line for more",
                LARGEST_REQUEST >> 20
            ),
            _ => rejection.body_text(),
        };
        Self::new(rejection.status(), message)
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.status, Json(self)).into_response()
    }
}
