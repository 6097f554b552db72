//! Markdown as text for a terminal.

use anstyle::Style;
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::text::{WIDTH, harmless, indented, wrapped_at};

pub type Events<'a> = Vec<Event<'a>>;

pub fn parse(markdown: &str) -> Events<'_> {
    Parser::new_ext(markdown, Options::ENABLE_TABLES).collect()
}

/// Takes the part under this `##` heading out of the events, and returns the items of its list.
pub fn take_list<'a>(events: &mut Events<'a>, title: &str) -> Vec<Events<'a>> {
    let opens_a_part = |event: &Event| {
        matches!(
            event,
            Event::Start(Tag::Heading {
                level: HeadingLevel::H2,
                ..
            })
        )
    };
    let is_it = |two: &[Event]| opens_a_part(&two[0]) && two[1] == Event::Text(title.into());
    let Some(start) = events.windows(2).position(is_it) else {
        return Vec::new();
    };
    let length = events[start + 1..].iter().position(opens_a_part);
    let end = length.map_or(events.len(), |length| start + 1 + length);
    let (mut items, mut depth) = (Vec::<Events>::new(), 0);
    for event in events.drain(start..end) {
        let before = depth;
        match event {
            Event::Start(Tag::Item) => depth += 1,
            Event::End(TagEnd::Item) => depth -= 1,
            _ => {}
        }
        match (before, depth, items.last_mut()) {
            (0, 1, _) => items.push(Vec::new()),
            (1.., 1.., Some(item)) => item.push(event),
            _ => {}
        }
    }
    items
}

#[derive(Default)]
struct Writer {
    written: String,
    /// The words of the block that is under way.
    words: String,
    /// The next number of each open list that has numbers.
    lists: Vec<Option<u64>>,
    /// What the next block starts with, if it is the first of an item.
    marker: String,
}

pub fn render(events: Events) -> String {
    let mut writer = Writer::default();
    events.into_iter().for_each(|event| writer.take(event));
    writer.end_block();
    writer.written.trim_end().to_owned()
}

impl Writer {
    fn take(&mut self, event: Event) {
        match event {
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => self.words += &text,
            Event::Code(code) => self.words += &format!("`{code}`"),
            Event::SoftBreak | Event::HardBreak => self.words.push(' '),
            Event::End(TagEnd::TableCell) => self.words += " | ",
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                let row = harmless(&std::mem::take(&mut self.words));
                self.written += &format!("| {}\n", row.trim_end());
            }
            Event::End(TagEnd::Table) => self.written.push('\n'),
            Event::End(TagEnd::Heading(_)) => {
                let (bold, title) = (
                    Style::new().bold(),
                    harmless(&std::mem::take(&mut self.words)),
                );
                self.written += &format!("{bold}{title}{bold:#}\n\n");
            }
            Event::End(TagEnd::CodeBlock) => {
                self.written += &(indented(&harmless(&std::mem::take(&mut self.words))) + "\n");
            }
            Event::Start(Tag::List(first)) => {
                self.end_block();
                self.lists.push(first);
            }
            Event::End(TagEnd::List(_)) => drop(self.lists.pop()),
            Event::Start(Tag::Item) => {
                self.marker = match self.lists.last_mut() {
                    Some(Some(number)) => format!("{}.", std::mem::replace(number, *number + 1)),
                    _ => "-".to_owned(),
                };
            }
            Event::Start(Tag::CodeBlock(_))
            | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::HtmlBlock) => self.end_block(),
            _ => {}
        }
    }

    fn end_block(&mut self) {
        let (words, indent) = (std::mem::take(&mut self.words), 3 * self.lists.len());
        if words.trim().is_empty() {
            return;
        }
        for line in wrapped_at(&words, WIDTH.saturating_sub(indent)).lines() {
            let marker = std::mem::take(&mut self.marker) + if indent > 0 { " " } else { "" };
            self.written += &format!("{marker:>indent$}{line}\n");
        }
        self.written.push('\n');
    }
}

#[test]
fn hints_are_taken_out_and_the_rest_is_laid_out() {
    let mut events = parse(
        "## Hints\n1. One `i`\n   - nested\n2. Two\n\n## Idea\nA <b>\n\n- x\n\n```\ncode\n```",
    );
    let hints: Vec<_> = take_list(&mut events, "Hints")
        .into_iter()
        .map(render)
        .collect();
    assert_eq!(hints, ["One `i`\n\n - nested", "Two"]);
    let text = anstream::adapter::strip_str(&render(events)).to_string();
    assert_eq!(text, "Idea\n\nA <b>\n\n - x\n\n    code");
}
