//! The marks as a gradebook imports them, and in full for the teacher.

use std::io;

use super::{
    record::{Record, Scale},
    roster::Layout,
};
use crate::practice::table::write_csv;

/// Canvas takes every further column for an assignment, so there is only the one.
pub fn marks(records: &[Record], layout: Layout, title: &str, scale: Scale) -> io::Result<Vec<u8>> {
    let mut sheet = Vec::new();
    let heading: &[&str] = match layout {
        Layout::Canvas => &[
            "Student",
            "ID",
            "SIS User ID",
            "SIS Login ID",
            "Section",
            title,
        ],
        Layout::Moodle => &["Identifier", "Full name", "Grade", "Last modified (grade)"],
        Layout::Plain => &["Student", "Grade"],
    };
    write_csv(&mut sheet, heading)?;
    for record in records {
        let (name, mark) = (&*record.student, &*record.mark(scale));
        let id = record.id.as_deref().unwrap_or_default();
        match layout {
            Layout::Canvas => write_csv(&mut sheet, [name, id, "", "", "", mark]),
            Layout::Moodle => write_csv(&mut sheet, [&format!("Participant {id}"), name, mark, ""]),
            Layout::Plain => write_csv(&mut sheet, [name, mark]),
        }?;
    }
    Ok(sheet)
}

pub fn details(records: &[Record], scale: Scale) -> io::Result<Vec<u8>> {
    // A function that is promised a route has fewer groups.
    let groups = records
        .iter()
        .map(Record::groups)
        .max_by_key(|groups| groups.len());
    let names = groups.unwrap_or_default().iter().map(|group| &*group.name);
    let heading = "student id mark verdict late attempts file message".split(' ');
    // Without this mark, Excel misreads names that are not in ASCII.
    let mut sheet = Vec::from("\u{feff}");
    write_csv(
        &mut sheet,
        heading.chain(names.clone()).chain(["other files"]),
    )?;
    for record in records {
        let cells = [
            record.student.clone(),
            record.id.clone().unwrap_or_default(),
            record.mark(scale),
            record.heading().to_owned(),
            record.late.to_string(),
            record.attempts.to_string(),
            record.file.clone().unwrap_or_default(),
            record.message(),
        ];
        let earned = names.clone().map(|name| {
            let group = scale
                .by_group(record.groups())
                .find(|(group, ..)| group.name == name);
            group
                .map(|(_, earned, _)| earned.to_string())
                .unwrap_or_default()
        });
        let others = record.other_files.join(", ");
        write_csv(&mut sheet, cells.into_iter().chain(earned).chain([others]))?;
    }
    Ok(sheet)
}
