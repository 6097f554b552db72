//! What became of one student's work, and the words for it.

use std::sync::Arc;

use fewest_judge::{Group, Language, Weights};
use serde_json::{Value, json};

use super::{assessment::Assessment, roster::Student};

pub struct Record {
    pub student: String,
    pub id: Option<String>,
    pub late: bool,
    /// The solution, by its path in the download.
    pub file: Option<String>,
    pub language: Option<Language>,
    pub attempts: usize,
    /// Other files that could as well be the solution.
    pub rivals: Vec<String>,
    /// All else that was handed in.
    pub other_files: Vec<String>,
    pub standing: Standing,
}

pub enum Standing {
    Judged(Arc<Assessment>),
    NoSolution,
    /// For this fault in what was handed in.
    Refused(String),
    /// For this fault of the machine's, or because the run was interrupted.
    NotJudged(String),
}

/// How scores become marks.
#[derive(Clone, Copy)]
pub struct Scale {
    pub weights: Weights,
    pub points: f64,
}

impl Scale {
    /// To two places, or as many fewer as say the same.
    pub fn of(self, share: f64) -> f64 {
        (share * self.points * 100.0).round() / 100.0
    }

    /// Each group, with the points that it earned and that it is worth.
    pub fn by_group(self, groups: &[Group]) -> impl Iterator<Item = (&Group, f64, f64)> {
        let shares = groups.iter().zip(self.weights.shares(groups));
        shares.map(move |(group, share)| (group, self.of(share * group.credit), self.of(share)))
    }
}

impl Record {
    pub fn ungraded(student: &Student) -> Self {
        Self {
            student: student.name.clone(),
            id: student.id.clone(),
            late: student.late,
            file: None,
            language: None,
            attempts: 0,
            rivals: Vec::new(),
            other_files: Vec::new(),
            standing: Standing::NotJudged("the run was interrupted".to_owned()),
        }
    }

    pub fn assessment(&self) -> Option<&Assessment> {
        match &self.standing {
            Standing::Judged(assessment) => Some(assessment),
            _ => None,
        }
    }

    pub fn groups(&self) -> &[Group] {
        self.assessment()
            .map_or(&[], |assessment| &assessment.groups)
    }

    /// Why a person has to give the mark.
    pub fn error(&self) -> Option<&str> {
        match &self.standing {
            Standing::Refused(cause) | Standing::NotJudged(cause) => Some(cause),
            Standing::Judged(_) | Standing::NoSolution => None,
        }
    }

    pub fn score(&self, scale: Scale) -> Option<f64> {
        self.error()
            .is_none()
            .then(|| scale.weights.score(self.groups()))
    }

    /// It is empty where there is none, which a gradebook does not take for 0.
    pub fn mark(&self, scale: Scale) -> String {
        let score = self.score(scale);
        score
            .map(|score| scale.of(score).to_string())
            .unwrap_or_default()
    }

    pub fn heading(&self) -> &str {
        match &self.standing {
            Standing::Judged(assessment) => &assessment.heading,
            Standing::NoSolution => "no solution",
            Standing::Refused(_) => "refused",
            Standing::NotJudged(_) => "not judged",
        }
    }

    /// Which file was taken, where that was not plain.
    pub fn doubt(&self) -> Option<String> {
        let file = self.file.as_ref().filter(|_| !self.rivals.is_empty())?;
        Some(format!("took {file}, and not {}", self.rivals.join(" or ")))
    }

    pub fn message(&self) -> String {
        let outcome = match self.assessment() {
            Some(Assessment {
                one_line,
                mistake: Some((name, _)),
                ..
            }) => format!("{one_line} (likely mistake: {name})"),
            Some(assessment) => assessment.one_line.clone(),
            None => self
                .error()
                .unwrap_or("no file holds a solution")
                .to_owned(),
        };
        let clauses = [
            self.late.then(|| "late".to_owned()),
            (self.attempts > 1).then(|| format!("the last of {} attempts", self.attempts)),
            self.doubt(),
            outcome.lines().next().map(str::to_owned),
        ];
        clauses.into_iter().flatten().collect::<Vec<_>>().join("; ")
    }

    pub fn to_json(&self, scale: Scale) -> Value {
        json!({
            "student": self.student,
            "id": self.id,
            "file": self.file,
            "language": self.language,
            "verdict": self.assessment().map(|assessment| &assessment.verdict),
            "score": self.score(scale).unwrap_or_default(),
            "late": self.late,
            "attempts": self.attempts,
            "message": self.message(),
            "groups": self.groups(),
            "other_files": self.other_files,
            "error": self.error(),
        })
    }
}
