//! A route as one line of JSON.

use std::io::{self, Write};

use fewest::Route;

#[derive(serde::Serialize)]
struct Line<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<usize>,
    moves: i64,
    path: Option<&'a [u32]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rolls: Option<&'a [u32]>,
}

/// `case` is for output in which the line's position does not tell the case.
pub fn write_line(
    out: &mut impl Write,
    case: Option<usize>,
    route: Option<&Route>,
) -> io::Result<()> {
    let line = Line {
        case,
        moves: route.map_or(-1, |route| route.moves().into()),
        path: route.map(Route::path),
        rolls: route.and_then(Route::rolls),
    };
    serde_json::to_writer(&mut *out, &line)?;
    writeln!(out)
}
