//! The HTML file around the player or the stepper, with its script and styles inside.

use pulldown_cmark_escape::escape_html;
use serde::Serialize;

use crate::{PageMissing, assets};

/// Every field is plain text.
pub(super) struct Document<'a> {
    pub(super) title: &'a str,
    pub(super) heading: &'a str,
    /// A line under the heading.
    pub(super) caption: Option<&'a str>,
    /// The command that prints the same steps.
    pub(super) command: &'a str,
}

impl Document<'_> {
    /// The script finds `data` under `id`, which tells it what to show.
    pub(super) fn write(&self, id: &str, data: &impl Serialize) -> Result<String, PageMissing> {
        let (script, styles) = assets::standalone().ok_or(PageMissing)?;
        let data = serde_json::to_string(data).expect("steps are plain data");
        let data = data.replace('<', "\\u003c");
        let [title, heading, command] = [self.title, self.heading, self.command].map(escaped);
        let caption = self.caption.map(|it| format!("<p>{}</p>\n", escaped(it)));
        Ok(format!(
            r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<meta name="generator" content="fewest {version}">
<title>{title}</title>
<style>{styles}</style>
</head>
<body>
<main>
<h1>fewest <small>{heading}, step by step</small></h1>
{caption}<noscript>The player needs JavaScript. <code>{command}</code> prints the same steps.</noscript>
</main>
<script type="application/json" id="{id}">{data}</script>
<script>{script}</script>
</body>
</html>
"#,
            version = env!("CARGO_PKG_VERSION"),
            caption = caption.unwrap_or_default(),
        ))
    }
}

fn escaped(text: &str) -> String {
    let mut html = String::new();
    escape_html(&mut html, text).expect("a string takes any text");
    html
}
