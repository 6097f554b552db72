//! What Vite built, embedded in the binary.

use include_dir::{Dir, include_dir};

static DIST: Dir<'static> = include_dir!("$OUT_DIR/web/dist");

/// This binary was built without the page, because npm was missing or failed.
///
/// Its message gives the cause, and says what to install.
#[derive(Debug, Default, thiserror::Error)]
#[error(
    "this copy of fewest was built without the studio's page\n\
     cause: {}\n\
     Install Node.js 20.19 or 22.12 or later, with npm (https://nodejs.org), and build again while \
     online: repeat your `cargo build`, or your `cargo install` with --force.",
    include_str!(concat!(env!("OUT_DIR"), "/failure.txt"))
)]
#[non_exhaustive]
pub struct PageMissing;

/// The player as one script and one stylesheet, or `None` in a build without the page.
pub(crate) fn standalone() -> Option<(&'static str, &'static str)> {
    let text = |path| DIST.get_file(path)?.contents_utf8();
    Some((
        text("standalone/player.js")?,
        text("standalone/player.css")?,
    ))
}

/// A file of the site, such as `index.html`, or `None` if there is none.
pub(crate) fn site(path: &str) -> Option<&'static [u8]> {
    Some(DIST.get_file(format!("site/{path}"))?.contents())
}
