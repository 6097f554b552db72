//! Serves the embedded site.

use axum::{
    Router,
    extract::Path,
    http::header,
    response::{Html, IntoResponse, Response},
    routing::get,
};

use crate::{assets, guard::POLICY, problem::Problem, secret};

pub(crate) fn routes() -> Router {
    Router::new()
        .route("/", get(index))
        .route("/licences.txt", get(licences))
        .route("/assets/{name}", get(asset))
}

/// The code editor writes a style element of its own, which the nonce lets through. And a browser
/// sets style attributes as it edits text; under the rest of the policy they can load nothing.
async fn index() -> impl IntoResponse {
    let nonce = secret::fresh();
    let policy =
        format!("{POLICY}; style-src 'self' 'nonce-{nonce}'; style-src-attr 'unsafe-inline'");
    let page = String::from_utf8_lossy(assets::site("index.html").unwrap_or_default());
    (
        [(header::CONTENT_SECURITY_POLICY, policy)],
        Html(page.replace("STYLE_NONCE", &nonce)),
    )
}

async fn licences() -> impl IntoResponse {
    String::from_utf8_lossy(assets::site("licences.txt").unwrap_or_default())
}

async fn asset(Path(name): Path<String>) -> Response {
    let Some(bytes) = assets::site(&format!("assets/{name}")) else {
        return Problem::not_found().await.into_response();
    };
    let media_type = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("woff2") => "font/woff2",
        _ => "application/octet-stream",
    };
    let headers = [
        (header::CONTENT_TYPE, media_type),
        // Vite puts a hash of the contents in each name.
        (header::CACHE_CONTROL, "max-age=31536000, immutable"),
    ];
    (headers, bytes).into_response()
}
