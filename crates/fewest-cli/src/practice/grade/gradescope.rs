//! Gradescope's `results.json`.

use fewest_judge::Repair;
use serde_json::{Value, json};

use super::{
    assessment::Fault,
    record::{Record, Scale},
};

pub fn results(record: &Record, scale: Scale) -> Value {
    let file = record.file.as_ref().map(|file| format!("{file}: "));
    let mut paragraphs = vec![file.unwrap_or_default() + record.heading()];
    paragraphs.extend(record.doubt());
    match record.assessment() {
        None => paragraphs.push(record.message()),
        Some(assessment) => {
            let values = assessment
                .values
                .iter()
                .map(|(name, value)| format!("{name}: {value}"));
            paragraphs.push(values.collect::<Vec<_>>().join("\n"));
            paragraphs.extend(assessment.error.clone());
            if let Fault::Found(finding) = &assessment.fault {
                paragraphs.push(format!("{finding} {}", Repair::PROOF));
            }
            paragraphs.extend(
                assessment
                    .mistake
                    .iter()
                    .map(|(_, diagnosis)| diagnosis.clone()),
            );
            paragraphs.extend(assessment.remarks.iter().cloned());
        }
    }
    if !record.other_files.is_empty() {
        paragraphs.push(format!("Other files: {}", record.other_files.join(", ")));
    }
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    let tests = scale
        .by_group(record.groups())
        .map(|(group, earned, worth)| {
            json!({
                "name": group.name,
                "score": earned,
                "max_score": worth,
                "status": if group.passed == group.cases { "passed" } else { "failed" },
                "output": group.outcome(),
            })
        });
    json!({
        "score": scale.of(record.score(scale).unwrap_or_default()),
        "output": paragraphs.join("\n\n"),
        "output_format": "text",
        "test_output_format": "text",
        "tests": tests.collect::<Vec<_>>(),
    })
}
