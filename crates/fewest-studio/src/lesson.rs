//! An exercise's Markdown as HTML, in the pieces that the page reveals one at a time.

use pulldown_cmark::{Event, Options, Parser, Tag, html};
use serde::Serialize;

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
    title: String,
    html: String,
    questions: Vec<Section>,
}

impl Lesson {
    pub(crate) fn new(markdown: &str) -> Self {
        let mut lesson = Self {
            hints: Vec::new(),
            sections: Vec::new(),
        };
        for (title, body) in split(markdown, "## ").1 {
            if title == HINTS {
                lesson.hints = list_items(&body);
                continue;
            }
            let (opening, questions) = split(&body, "### ");
            let questions = questions
                .into_iter()
                .map(|(question, answer)| Section::new(question, &answer, Vec::new()))
                .collect();
            lesson
                .sections
                .push(Section::new(title, &opening, questions));
        }
        lesson
    }
}

impl Section {
    fn new(title: String, markdown: &str, questions: Vec<Section>) -> Self {
        Self {
            title,
            html: render(markdown),
            questions,
        }
    }
}

/// The text before the first line that starts with `marker`, then each such heading with its text.
fn split(markdown: &str, marker: &str) -> (String, Vec<(String, String)>) {
    let mut opening = String::new();
    let mut parts: Vec<(String, String)> = Vec::new();
    for line in markdown.split_inclusive('\n') {
        match (line.strip_prefix(marker), parts.last_mut()) {
            (Some(title), _) => parts.push((title.trim().to_owned(), String::new())),
            (None, Some((_, body))) => body.push_str(line),
            (None, None) => opening.push_str(line),
        }
    }
    (opening, parts)
}

fn list_items(markdown: &str) -> Vec<String> {
    let mut events = events(markdown);
    let mut items = Vec::new();
    while events.any(|event| event == Event::Start(Tag::Item)) {
        let end = Event::End(Tag::Item.to_end());
        items.push(to_html(events.by_ref().take_while(|event| *event != end)));
    }
    items
}

pub(crate) fn render(markdown: &str) -> String {
    to_html(events(markdown))
}

fn to_html<'a>(events: impl Iterator<Item = Event<'a>>) -> String {
    let mut markup = String::new();
    html::push_html(&mut markup, events);
    markup
}

/// Raw HTML becomes text, and a link to another lesson's file becomes a link to its page.
fn events(markdown: &str) -> impl Iterator<Item = Event<'_>> {
    Parser::new_ext(markdown, Options::ENABLE_TABLES).map(|mut event| {
        if let Event::Start(Tag::Link { dest_url, .. }) = &mut event
            && let Some(folder) = dest_url.strip_prefix("../")
            && let Some(exercise) = folder.strip_suffix("/lesson.md")
        {
            *dest_url = format!("#/exercise/{exercise}").into();
        }
        match event {
            Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
            event => event,
        }
    })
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
    fn raw_html_stays_text() {
        assert_eq!(render("a List<Integer>"), "<p>a List&lt;Integer&gt;</p>\n");
    }

    #[test]
    fn every_lesson_has_every_part() {
        for exercise in Exercise::all() {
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
            assert_eq!(titles, expected, "{}", exercise.name());
            assert!(lesson.hints.len() >= 3, "{}", exercise.name());
            assert!(
                lesson.sections[6].questions.len() >= 3,
                "{}",
                exercise.name()
            );
        }
    }

    #[test]
    fn every_link_in_a_lesson_leads_to_an_exercise() {
        let pages: Vec<_> = Exercise::all()
            .map(|it| format!("#/exercise/{}", it.name()))
            .collect();
        let links: Vec<_> = Exercise::all()
            .flat_map(|exercise| events(exercise.lesson()))
            .filter_map(|event| match event {
                Event::Start(Tag::Link { dest_url, .. }) => Some(dest_url.to_string()),
                _ => None,
            })
            .collect();
        assert!(!links.is_empty());
        for link in links {
            assert!(pages.contains(&link), "{link}");
        }
    }
}
