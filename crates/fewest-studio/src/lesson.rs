//! A lesson's Markdown as HTML, in the pieces that the page reveals one at a time.

use pulldown_cmark::{Event, HeadingLevel, Tag};
use serde::Serialize;

use crate::markdown;

/// The section whose list items are the hints.
const HINTS: &str = "Hints";

#[derive(Debug, Serialize)]
pub(crate) struct Lesson {
    hints: Vec<String>,
    sections: Vec<Section>,
}

/// The text under a heading. The headings one level below it are its questions.
#[derive(Debug, Serialize)]
struct Section {
    /// Empty for the text before the first heading.
    title: String,
    html: String,
    questions: Vec<Section>,
}

type Events<'a> = Vec<Event<'a>>;

impl Lesson {
    pub(crate) fn new(text: &str) -> Self {
        let (opening, parts) = split(&markdown::parse(text), HeadingLevel::H2);
        let mut lesson = Self {
            hints: Vec::new(),
            sections: Vec::new(),
        };
        if !opening.is_empty() {
            lesson.sections.push(Section::new(String::new(), &opening));
        }
        for (title, body) in parts {
            if title == HINTS {
                lesson.hints.extend(hints(&body));
            } else {
                lesson.sections.push(Section::new(title, &body));
            }
        }
        lesson
    }
}

impl Section {
    fn new(title: String, body: &[Event]) -> Self {
        let (opening, questions) = split(body, HeadingLevel::H3);
        let question = |(title, answer): (String, Events)| Self::new(title, &answer);
        Self {
            title,
            html: markdown::to_html(&opening),
            questions: questions.into_iter().map(question).collect(),
        }
    }
}

/// What comes before the first heading of this level, then each such heading with its text.
fn split<'a>(events: &[Event<'a>], level: HeadingLevel) -> (Events<'a>, Vec<(String, Events<'a>)>) {
    let mut opening = Vec::new();
    let mut parts: Vec<(String, Events)> = Vec::new();
    for block in markdown::blocks(events) {
        match (markdown::heading(block, level), parts.last_mut()) {
            (Some(title), _) => parts.push((title, Vec::new())),
            (None, Some((_, body))) => body.extend_from_slice(block),
            (None, None) => opening.extend_from_slice(block),
        }
    }
    (opening, parts)
}

/// The items of the lists or, where the author made no list, each paragraph.
fn hints(body: &[Event]) -> Vec<String> {
    let blocks = markdown::blocks(body);
    let items: Vec<_> = blocks
        .iter()
        .filter(|block| matches!(block[0], Event::Start(Tag::List(_))))
        .flat_map(|list| markdown::blocks(contents(list)))
        .map(contents)
        .collect();
    let hints = if items.is_empty() { blocks } else { items };
    hints.into_iter().map(markdown::to_html).collect()
}

fn contents<'a, 'b>(block: &'a [Event<'b>]) -> &'a [Event<'b>] {
    &block[1..block.len() - 1]
}

#[cfg(test)]
mod tests {
    use fewest_judge::Exercise;

    use super::*;

    #[test]
    fn a_lesson_is_cut_into_hints_sections_and_questions() {
        let lesson = Lesson::new(
            "## Hints\r\n1. One `i`\r\n2. Two\r\n\r\n## Idea\r\nText\r\n### Why?\r\n*So*\r\n",
        );
        assert_eq!(lesson.hints, ["One <code>i</code>", "Two"]);
        let [idea] = &lesson.sections[..] else {
            panic!("{lesson:?}")
        };
        assert_eq!((&*idea.title, &*idea.html), ("Idea", "<p>Text</p>\n"));
        assert_eq!(idea.questions[0].title, "Why?");
        assert_eq!(idea.questions[0].html, "<p><em>So</em></p>\n");
    }

    #[test]
    fn an_opening_a_nested_list_and_a_comment_in_code_are_kept_whole() {
        let lesson = Lesson::new(
            "First\n\n## Hints\n- One\n  - inner\n- Two\n\n## In `O(n)`\n```python\n## note\n```\n",
        );
        assert_eq!(lesson.hints, ["One\n<ul>\n<li>inner</li>\n</ul>\n", "Two"]);
        let [opening, code] = &lesson.sections[..] else {
            panic!("{lesson:?}")
        };
        assert_eq!((&*opening.title, &*opening.html), ("", "<p>First</p>\n"));
        assert_eq!(code.title, "In `O(n)`");
        assert!(code.html.contains("language-python\">## note"));
    }

    #[test]
    fn hints_need_not_be_a_list() {
        let lesson = Lesson::new("## Hints\nOne\n\nTwo");
        assert_eq!(lesson.hints, ["<p>One</p>\n", "<p>Two</p>\n"]);
    }

    #[test]
    fn every_lesson_has_every_part() {
        for exercise in Exercise::built_in() {
            let lesson = Lesson::new(exercise.lesson());
            let titles: Vec<_> = lesson.sections.iter().map(|it| &it.title).collect();
            let expected = [
                "Intuition",
                "Approach",
                "Time and space",
                "The slow version",
                "Pitfalls",
                "What interviewers probe",
                "Questions",
                "Follow-ups",
            ];
            assert_eq!(titles, expected, "{}", exercise.name);
            assert!(lesson.hints.len() >= 3, "{}", exercise.name);
            assert!(lesson.sections[6].questions.len() >= 3, "{}", exercise.name);
        }
    }

    #[test]
    fn every_link_in_a_lesson_leads_to_an_exercise() {
        let pages: Vec<_> = Exercise::built_in()
            .iter()
            .map(|it| format!("#/exercise/{}", it.name))
            .collect();
        let links: Vec<_> = Exercise::built_in()
            .iter()
            .flat_map(|exercise| markdown::parse(exercise.lesson()))
            .filter_map(|event| match event {
                Event::Start(Tag::Link { dest_url, .. }) => Some(dest_url.to_string()),
                _ => None,
            })
            .collect();
        assert!(!links.is_empty());
        for link in links.iter().filter(|it| !it.starts_with("https://")) {
            assert!(pages.contains(link), "{link}");
        }
    }
}
