//! A statement or a lesson as text for a terminal.

use anstyle::Style;
use fewest_judge::{Block, Prose};

use super::text::{WIDTH, harmless, indented};

pub fn heading(title: &str) -> String {
    let bold = Style::new().bold();
    format!("{bold}{}{bold:#}", harmless(title))
}

/// Code is never wrapped, so that it can be copied.
pub fn paragraphs(prose: &Prose) -> impl Iterator<Item = String> {
    prose.blocks().map(|block| match block {
        Block::Heading(title) => heading(&title),
        Block::Code(code) => indented(&harmless(&code)).trim_end().to_owned(),
        Block::Html(mut html) => {
            // Emphasis would come out as asterisks.
            for tag in ["<em>", "</em>", "<strong>", "</strong>"] {
                html = html.replace(tag, "");
            }
            let layout = html2text::config::plain()
                .link_footnotes(false)
                .allow_width_overflow();
            let text = layout.string_from_read(html.as_bytes(), WIDTH);
            harmless(text.unwrap_or(html).trim_end())
        }
    })
}

#[test]
fn text_is_wrapped_and_code_is_not() {
    let (words, code) = ("word ".repeat(17), "x = 1  # ".repeat(10) + "end");
    let markdown = format!("1. **`i`** *List<T>*\n2. {words}\n\n```\n{code}\n```");
    let shown: Vec<_> = paragraphs(&Prose::new(&markdown)).collect();
    let list = format!("1. `i` List<T>\n2.{}\n   word word", " word".repeat(15));
    assert_eq!(shown, [list, format!("    {code}")]);
}
