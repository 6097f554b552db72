//! What the judge says of a solution, in a form that can be kept.

use fewest_judge::{Clue, FailedCase, Graded, Group, Search, Verdict};
use serde::{Deserialize, Serialize};

use crate::practice::text::clipped;

/// Of an input or an answer.
const SHOWN_CHARACTERS: usize = 2000;

/// It does not name the student's file, so identical files share one.
#[derive(Clone, Serialize, Deserialize)]
pub struct Assessment {
    pub verdict: String,
    pub heading: String,
    pub one_line: String,
    pub groups: Vec<Group>,
    /// The failing input's arguments, and for a wrong answer the two answers, each with its name.
    pub values: Vec<(String, String)>,
    /// Code with one fault tends to have one symptom: the same verdict, on the same shrunk input.
    pub symptom: String,
    /// A compiler's or a runtime's words.
    pub error: Option<String>,
    pub remarks: Vec<String>,
    /// The name and the explanation of the known mistake that it makes.
    pub mistake: Option<(String, String)>,
    /// To be marked in its code.
    pub lines: Vec<usize>,
    pub fault: Fault,
    pub failed_case: Option<FailedCase>,
}

/// How the search for the faulty line stands.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Fault {
    NotSought,
    /// Or there is none to seek.
    NotFound,
    Found(String),
}

impl From<Graded> for Assessment {
    fn from(Graded { report, groups, .. }: Graded) -> Self {
        let verdict = &report.verdict;
        let shown = |name: &str, value: &dyn ToString| {
            (
                name.to_owned(),
                clipped(&value.to_string(), SHOWN_CHARACTERS),
            )
        };
        let arguments = verdict
            .input()
            .map(|input| input.arguments())
            .unwrap_or_default();
        let arguments = report.exercise.parameters().zip(arguments);
        let mut values: Vec<_> = arguments
            .map(|((name, _), value)| shown(name, value))
            .collect();
        let (mut error, mut remarks) = (None, Vec::new());
        match verdict {
            Verdict::Accepted { .. } => {}
            Verdict::WrongAnswer {
                expected, actual, ..
            } => {
                values.extend([shown("expected", expected), shown("returned", actual)]);
            }
            Verdict::TooSlow {
                message, growth, ..
            } => {
                remarks.push(message.clone());
                remarks.extend(
                    growth
                        .as_ref()
                        .map(|growth| format!("Its time is {growth}.")),
                );
            }
            other => error = Some(other.summary()),
        }
        remarks.extend(report.score().filter(|_| report.pattern.is_some()));
        remarks.extend(report.notes.iter().cloned());
        remarks.extend(report.findings.iter().map(|clue| clue.message.clone()));
        let mut symptom = verdict.heading();
        if let Verdict::WrongAnswer { .. }
        | Verdict::Crashed { .. }
        | Verdict::TooSlow {
            never_ends: true, ..
        } = verdict
        {
            symptom.extend(
                values
                    .iter()
                    .map(|(name, value)| format!(", {name} `{value:.80}`")),
            );
        }
        let mistake = verdict.mistake().zip(verdict.diagnosis());
        Self {
            verdict: verdict.name().to_owned(),
            heading: verdict.heading(),
            one_line: match verdict.is_accepted() {
                true => verdict.summary(),
                false => report.evidence(),
            },
            groups,
            values,
            symptom,
            error,
            remarks,
            mistake: mistake.map(|(name, diagnosis)| (name.to_owned(), diagnosis.to_owned())),
            lines: verdict.line().into_iter().collect(),
            failed_case: report.failed_case.clone(),
            fault: match verdict.may_have_faulty_line() {
                true => Fault::NotSought,
                false => Fault::NotFound,
            },
        }
    }
}

impl Assessment {
    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::NAMES[0]
    }

    pub fn after(mut self, mut clues: Vec<Clue>, search: &Search) -> Self {
        self.fault = Fault::NotFound;
        clues.extend(search.clue());
        for clue in clues {
            self.remarks.push(clue.message);
            self.lines.extend(clue.lines);
        }
        if let Some(repair) = search.repair() {
            self.fault = Fault::Found(repair.finding().to_string());
            self.lines.clone_from(&repair.lines);
        }
        self
    }
}
