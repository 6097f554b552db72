//! Who may talk to the server. It runs code, so any web page that the learner has open, and any
//! other user of the machine, is a caller to keep out.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use axum::{
    extract::{Request, State},
    http::{HeaderName, HeaderValue, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Redirect, Response},
};
use constant_time_eq::constant_time_eq;
use tempfile::TempPath;

use crate::{problem::Problem, secret};

/// Nothing loads from elsewhere, no inline script runs, and no other site may frame the page.
pub(crate) const POLICY: &str = "default-src 'none'; script-src 'self'; connect-src 'self'; \
    font-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const ON_EVERY_RESPONSE: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::CACHE_CONTROL, "no-store"),
];

pub(crate) struct Guard {
    /// The port as a browser writes it after the host.
    port_suffix: String,
    token: String,
    /// Files that lead a browser to the address. Each is removed when it is dropped.
    launch_pages: Mutex<Vec<TempPath>>,
}

impl Guard {
    pub(crate) fn new(port: u16) -> Self {
        let port_suffix = match port {
            80 => String::new(),
            _ => format!(":{port}"),
        };
        let token = secret::fresh();
        Self {
            port_suffix,
            token,
            launch_pages: Mutex::default(),
        }
    }

    pub(crate) fn address(&self) -> String {
        format!("{}/?token={}", self.origin(), self.token)
    }

    pub(crate) fn write_launch_page(&self, folder: &Path) -> io::Result<PathBuf> {
        let mut page = tempfile::Builder::new()
            .prefix("fewest-studio-")
            .suffix(".html")
            .tempfile_in(folder)?;
        let address = self.address();
        writeln!(
            page,
            "<!doctype html><html lang=\"en\"><title>fewest studio</title>\
             <meta http-equiv=\"refresh\" content=\"0; url={address}\">\
             <a href=\"{address}\">Open the studio</a></html>"
        )?;
        let path = page.path().to_owned();
        self.launch_pages().push(page.into_temp_path());
        Ok(path)
    }

    fn launch_pages(&self) -> MutexGuard<'_, Vec<TempPath>> {
        self.launch_pages
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    fn origin(&self) -> String {
        format!("http://127.0.0.1{}", self.port_suffix)
    }

    /// The answer for a request that names another host or comes from another site.
    fn turn_away(&self, request: &Request) -> Option<Response> {
        let forbid = |message| Some(Problem::new(StatusCode::FORBIDDEN, message).into_response());
        let headers = request.headers();
        let origin = self.origin();
        let origins = headers.get_all(header::ORIGIN);
        if origins.iter().any(|other| other != &origin) {
            return forbid("the studio does not answer other sites".to_owned());
        }
        let host = headers.get(header::HOST).and_then(|it| it.to_str().ok());
        match host.and_then(|host| host.strip_suffix(&self.port_suffix)) {
            Some("127.0.0.1") => None,
            // Under a second name the browser would lack the token, and its unsaved work.
            Some("localhost") => {
                let path = request.uri().path_and_query().map_or("/", |it| it.as_str());
                Some(Redirect::temporary(&format!("{origin}{path}")).into_response())
            }
            // Another name for this address is how DNS rebinding would get in.
            _ => forbid(format!("the studio answers only at {origin}")),
        }
    }
}

/// Wraps every route.
pub(crate) async fn admit(
    State(guard): State<Arc<Guard>>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = match guard.turn_away(&request) {
        Some(response) => response,
        None => next.run(request).await,
    };
    for (name, value) in ON_EVERY_RESPONSE {
        let slot = response.headers_mut().entry(name);
        slot.or_insert(HeaderValue::from_static(value));
    }
    response
}

/// Wraps every route that runs anything, or touches the learner's work.
pub(crate) async fn require_token(
    State(guard): State<Arc<Guard>>,
    request: Request,
    next: Next,
) -> Result<Response, Problem> {
    let authorization = request.headers().get(header::AUTHORIZATION);
    let offered = authorization.and_then(|it| it.as_bytes().strip_prefix(b"Bearer "));
    if !offered.is_some_and(|token| constant_time_eq(token, guard.token.as_bytes())) {
        let remedy = "this needs the token in the address that `fewest studio` printed";
        return Err(Problem::new(StatusCode::UNAUTHORIZED, remedy));
    }
    // A browser has the token now.
    guard.launch_pages().clear();
    Ok(next.run(request).await)
}
