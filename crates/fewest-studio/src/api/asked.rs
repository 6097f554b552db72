//! The JSON that a call is made with.

use axum::{
    Json,
    extract::{FromRequest, Request},
};
use serde::de::DeserializeOwned;

use crate::problem::Problem;

/// As [`Json`], but it refuses a bad body with a [`Problem`].
pub(super) struct Asked<Body>(pub(super) Body);

impl<Body: DeserializeOwned, State: Sync + Send> FromRequest<State> for Asked<Body> {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &State) -> Result<Self, Problem> {
        Ok(Self(Json::from_request(request, state).await?.0))
    }
}
