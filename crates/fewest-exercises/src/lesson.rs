//! A lesson, in the pieces that a learner opens one at a time.

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag};

use crate::prose::Prose;

/// An exercise's `lesson.md`, cut at its headings.
#[derive(Debug)]
#[non_exhaustive]
pub struct Lesson<'a> {
    /// The list items under the heading "Hints" or, if there is no list, the paragraphs.
    pub hints: Vec<Prose<'a>>,
    /// The rest, which gives the method away.
    pub sections: Vec<Section<'a>>,
}

/// The text under a heading of a [`Lesson`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Section<'a> {
    /// Empty for the text before the first heading.
    pub title: String,
    /// What comes before the first question.
    pub text: Prose<'a>,
    /// The headings one level down, with their answers.
    pub questions: Vec<(String, Prose<'a>)>,
}

impl<'a> Lesson<'a> {
    /// Reads the text that [`Definition::lesson`](crate::Definition::lesson) gives.
    pub fn new(markdown: &'a str) -> Self {
        let (opening, parts) = Prose::new(markdown).split(HeadingLevel::H2);
        let opening = (!opening.is_empty()).then_some((String::new(), opening));
        let (mut hints, mut sections) = (Vec::new(), Vec::new());
        for (title, body) in opening.into_iter().chain(parts) {
            if title == "Hints" {
                hints.extend(body.items());
            } else {
                let (text, questions) = body.split(HeadingLevel::H3);
                sections.push(Section {
                    title,
                    text,
                    questions,
                });
            }
        }
        Self { hints, sections }
    }

    /// The Markdown of a lesson that has these hints, and nothing else.
    pub fn only_hints(markdown: &str) -> String {
        let start = |(event, place): (_, std::ops::Range<usize>)| match event {
            Event::Start(Tag::Heading {
                level: HeadingLevel::H1 | HeadingLevel::H2,
                ..
            }) => Some(place.start),
            _ => None,
        };
        let starts = Parser::new(markdown).into_offset_iter().filter_map(start);
        let starts: Vec<_> = starts.chain([markdown.len()]).collect();
        let parts = starts.windows(2).map(|ends| &markdown[ends[0]..ends[1]]);
        parts
            .filter(|part| !Lesson::new(part).hints.is_empty())
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Exercise;

    fn hints(lesson: &Lesson) -> Vec<String> {
        lesson.hints.iter().map(Prose::html).collect()
    }

    #[test]
    fn a_lesson_is_cut_into_hints_sections_and_questions() {
        let lesson = Lesson::new(
            "## Hints\r\n1. One `i`\r\n2. Two\r\n\r\n## Idea\r\nText\r\n### Why?\r\n*So*\r\n",
        );
        assert_eq!(hints(&lesson), ["One <code>i</code>", "Two"]);
        let [idea] = &lesson.sections[..] else {
            panic!("{lesson:?}")
        };
        assert_eq!(
            (&*idea.title, &*idea.text.html()),
            ("Idea", "<p>Text</p>\n")
        );
        assert_eq!(idea.questions[0].0, "Why?");
        assert_eq!(idea.questions[0].1.html(), "<p><em>So</em></p>\n");
    }

    #[test]
    fn an_opening_a_nested_list_and_a_comment_in_code_are_kept_whole() {
        let lesson = Lesson::new(
            "First\n\n## Hints\n- One\n  - inner\n- Two\n\n## In `O(n)`\n```python\n## note\n```\n",
        );
        assert_eq!(
            hints(&lesson),
            ["One\n<ul>\n<li>inner</li>\n</ul>\n", "Two"]
        );
        let [opening, code] = &lesson.sections[..] else {
            panic!("{lesson:?}")
        };
        assert_eq!(
            (&*opening.title, &*opening.text.html()),
            ("", "<p>First</p>\n")
        );
        assert_eq!(code.title, "In `O(n)`");
        assert!(code.text.html().contains("language-python\">## note"));
    }

    #[test]
    fn hints_need_not_be_a_list() {
        let lesson = Lesson::new("## Hints\nOne\n\nTwo");
        assert_eq!(hints(&lesson), ["<p>One</p>\n", "<p>Two</p>\n"]);
    }

    #[test]
    fn every_lesson_has_every_part() {
        for exercise in Exercise::built_in() {
            let lesson = Lesson::new(exercise.lesson());
            let titles: Vec<_> = lesson.sections.iter().map(|part| &part.title).collect();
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
        let mut markup = String::new();
        for exercise in Exercise::built_in() {
            let Lesson { hints, sections } = Lesson::new(exercise.lesson());
            markup.extend(hints.iter().map(Prose::html));
            for section in sections {
                markup += &section.text.html();
                markup.extend(section.questions.iter().map(|(_, answer)| answer.html()));
            }
        }
        let links: Vec<_> = markup.split("href=\"#/exercise/").skip(1).collect();
        assert!(!links.is_empty());
        for link in links {
            let (name, _) = link.split_once('"').unwrap();
            assert!(
                Exercise::built_in()
                    .iter()
                    .any(|exercise| exercise.name == name),
                "{name}"
            );
        }
    }
}
