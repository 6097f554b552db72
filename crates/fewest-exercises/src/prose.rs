//! An author's Markdown, read once for every front end, and safe to show whoever wrote it.

use pulldown_cmark::{CowStr, Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

/// A statement, or a part of a lesson.
#[derive(Clone, Debug, Default)]
pub struct Prose<'a>(Vec<Event<'a>>);

/// A piece of [`Prose`], for a front end that lays out headings and code by itself.
#[derive(Debug, PartialEq, Eq)]
pub enum Block {
    /// Its words, with code in backticks.
    Heading(String),
    /// The lines of a listing.
    Code(String),
    /// Anything else.
    Html(String),
}

impl<'a> Prose<'a> {
    /// Raw HTML, images, and links that lead neither to the web nor to a lesson stay as they were
    /// typed.
    pub fn new(markdown: &'a str) -> Self {
        Self(parse(markdown))
    }

    /// Whether there is nothing to read.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// All of it as HTML.
    pub fn html(&self) -> String {
        to_html(&self.0)
    }

    /// Its pieces, in order.
    pub fn blocks(&self) -> impl Iterator<Item = Block> {
        blocks(&self.0).map(|block| match block[0] {
            Event::Start(Tag::Heading { .. }) => Block::Heading(words(block)),
            Event::Start(Tag::CodeBlock(_)) => Block::Code(words(block)),
            _ => Block::Html(to_html(block)),
        })
    }

    /// What comes before the first heading of this level, then each such heading with its text.
    pub(crate) fn split(&self, wanted: HeadingLevel) -> (Self, Vec<(String, Self)>) {
        let (mut opening, mut parts) = (Self::default(), Vec::new());
        for block in blocks(&self.0) {
            if matches!(block[0], Event::Start(Tag::Heading { level, .. }) if level == wanted) {
                parts.push((words(block), Self::default()));
            } else {
                let body = parts.last_mut().map_or(&mut opening, |(_, body)| body);
                body.0.extend_from_slice(block);
            }
        }
        (opening, parts)
    }

    /// The items of its lists or, where the author made no list, each paragraph.
    pub(crate) fn items(&self) -> Vec<Self> {
        let lists = blocks(&self.0).filter(|block| matches!(block[0], Event::Start(Tag::List(_))));
        let mut items: Vec<_> = lists.map(contents).flat_map(blocks).map(contents).collect();
        if items.is_empty() {
            items.extend(blocks(&self.0));
        }
        items.iter().map(|item| Self(item.to_vec())).collect()
    }
}

fn to_html(events: &[Event]) -> String {
    let mut markup = String::new();
    html::push_html(&mut markup, events.iter().cloned());
    markup
}

fn parse(markdown: &str) -> Vec<Event<'_>> {
    let mut parser = Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter();
    let mut events = Vec::new();
    while let Some((mut event, source)) = parser.next() {
        let is_refused = match &mut event {
            Event::Start(Tag::Image { .. }) => true,
            Event::Start(Tag::Link { dest_url, .. }) => match destination(dest_url) {
                Some(address) => {
                    *dest_url = address;
                    false
                }
                None => true,
            },
            _ => false,
        };
        if is_refused {
            skip_to_its_end(parser.by_ref().map(|(event, _)| event));
            event = Event::Text(markdown[source].into());
        }
        events.push(match event {
            Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
            Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
            Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
            event => event,
        });
    }
    events
}

/// The events of each block that is not inside another. A list's item may hold bare words, which go
/// with the block after them.
fn blocks<'a, 'b>(events: &'a [Event<'b>]) -> impl Iterator<Item = &'a [Event<'b>]> {
    let mut depth = 0;
    events.split_inclusive(move |event| {
        depth += nesting(event);
        let is_inline = matches!(
            event,
            Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link)
        );
        depth == 0 && !is_inline && matches!(event, Event::End(_) | Event::Rule)
    })
}

fn contents<'a, 'b>(block: &'a [Event<'b>]) -> &'a [Event<'b>] {
    &block[1..block.len() - 1]
}

fn words(block: &[Event]) -> String {
    let words = |event: &Event| match event {
        Event::Text(text) => text.to_string(),
        Event::Code(code) => format!("`{code}`"),
        _ => String::new(),
    };
    block.iter().map(words).collect()
}

/// A link to another lesson's file becomes a link to its page.
fn destination(link: &str) -> Option<CowStr<'static>> {
    let is_scheme = |scheme: &str| matches!(&*scheme.to_ascii_lowercase(), "http" | "https");
    if link
        .split_once("://")
        .is_some_and(|(scheme, _)| is_scheme(scheme))
    {
        return Some(link.to_owned().into());
    }
    let exercise = link.strip_prefix("../")?.strip_suffix("/lesson.md")?;
    Some(format!("#/exercise/{exercise}").into())
}

fn skip_to_its_end<'a>(mut events: impl Iterator<Item = Event<'a>>) {
    let mut depth = 1;
    while depth > 0
        && let Some(event) = events.next()
    {
        depth += nesting(&event);
    }
}

fn nesting(event: &Event) -> isize {
    match event {
        Event::Start(_) => 1,
        Event::End(_) => -1,
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn render(markdown: &str) -> String {
        Prose::new(markdown).html()
    }

    #[test]
    fn raw_html_stays_text() {
        assert_eq!(render("a List<Integer>"), "<p>a List&lt;Integer&gt;</p>\n");
        assert_eq!(render("<div>a</div>"), "<p>&lt;div&gt;a&lt;/div&gt;</p>\n");
    }

    #[test]
    fn images_and_other_links_stay_as_typed() {
        for typed in [
            "[a *b*](javascript:alert(1))",
            "[a](JavaScript://%0Aalert(1))",
            "[a](data:text/html,b)",
            "[a](//example.com)",
            "[a](/api/catalog)",
            "![a ![b](c)](https://example.com/a.png)",
        ] {
            let markup = render(&format!("{typed} *after*"));
            assert_eq!(markup, format!("<p>{typed} <em>after</em></p>\n"));
        }
        assert_eq!(render("<javascript:a>"), "<p>&lt;javascript:a&gt;</p>\n");
        assert_eq!(render("[a]\n\n[a]: javascript:b"), "<p>[a]</p>\n");
    }

    #[test]
    fn links_lead_to_the_web_or_to_an_exercise() {
        for (link, address) in [
            ("https://example.com/a", "https://example.com/a"),
            ("../chutes/lesson.md", "#/exercise/chutes"),
            ("<../two hops/lesson.md>", "#/exercise/two%20hops"),
        ] {
            let expected = format!("<p><a href=\"{address}\">a</a></p>\n");
            assert_eq!(render(&format!("[a]({link})")), expected);
        }
    }
}
