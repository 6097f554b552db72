//! Markdown as HTML that is safe to put on the page, whoever wrote it.

use pulldown_cmark::{CowStr, Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

pub(crate) fn render(markdown: &str) -> String {
    to_html(&parse(markdown))
}

pub(crate) fn to_html(events: &[Event]) -> String {
    let mut markup = String::new();
    html::push_html(&mut markup, events.iter().cloned());
    markup
}

/// Raw HTML, images, and links that lead neither to the web nor to a lesson stay as they were
/// typed.
pub(crate) fn parse(markdown: &str) -> Vec<Event<'_>> {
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

/// The events of each block that is not inside another.
pub(crate) fn blocks<'a, 'b>(events: &'a [Event<'b>]) -> Vec<&'a [Event<'b>]> {
    let mut depth = 0;
    let ends_a_block = move |event: &Event| {
        depth += nesting(event);
        depth == 0
    };
    events.split_inclusive(ends_a_block).collect()
}

/// The words of a block that is a heading of this level, with its code in backticks.
pub(crate) fn heading(block: &[Event], wanted: HeadingLevel) -> Option<String> {
    let words = |event: &Event| match event {
        Event::Text(text) => text.to_string(),
        Event::Code(code) => format!("`{code}`"),
        _ => String::new(),
    };
    matches!(block.first()?, Event::Start(Tag::Heading { level, .. }) if *level == wanted)
        .then(|| block.iter().map(words).collect())
}

/// A link to another lesson's file becomes a link to its page.
fn destination(link: &str) -> Option<CowStr<'static>> {
    let is_scheme = |scheme: &str| matches!(&*scheme.to_ascii_lowercase(), "http" | "https");
    if link.split_once("://").is_some_and(|it| is_scheme(it.0)) {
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
