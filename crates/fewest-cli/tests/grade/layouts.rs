//! Every student gets one row, for the right file.

use std::os::unix::fs::symlink;

use serde_json::json;

use crate::class::{CONSTANT, Class, RIGHT, verdicts, zipped};

const GOOD: &[u8] = RIGHT.as_bytes();
const BAD: &[u8] = CONSTANT.as_bytes();

#[test]
fn canvas_as_a_zip_a_folder_or_a_zip_of_that_folder() {
    let notebook = json!({"cells": [
        {"cell_type": "markdown", "source": ["My answer:"]},
        {"cell_type": "code", "source": "%time 1"},
        {"cell_type": "code", "source": RIGHT.split_inclusive('\n').collect::<Vec<_>>()},
    ]});
    let (notebook, helper) = (notebook.to_string(), RIGHT.replace("canJump", "walk"));
    let inner = zipped(&[("__MACOSX/hw/._a.py", b"\0"), ("hw\\a.py", GOOD)]);
    let utf_16: Vec<_> = format!("\u{feff}{RIGHT}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let files: &[(&str, &[u8])] = &[
        ("better_1_900_a.py", BAD),
        ("better_1_1000_a-1.py", GOOD),
        ("worse_2_901_a.py", GOOD),
        ("worse_2_1001_a-1.py", b"def can_reach(nums): return True"),
        ("tardy_LATE_3_902_a (3).PY", &utf_16),
        ("text_4_903_a.py.txt", GOOD),
        ("book_5_904_a.ipynb", notebook.as_bytes()),
        ("packed_6_905_hw-2.zip", &inner),
        (
            "helped_7_906_a-1.py",
            b"import kit\ndef canJump(nums): return kit.walk(nums)",
        ),
        ("helped_7_907_kit-1.py", helper.as_bytes()),
        ("kimlee_8_908_essay.pdf", b"%PDF"),
        ("kimlee_9_text.html", b"<p>Sorry</p>"),
        ("LATE_anon_x7Kq2_909_a.py", BAD),
    ];
    let class = Class::of(files);
    class.save("flat.zip", zipped(files));
    let names: Vec<_> = files.iter().map(|(name, _)| format!("hw/{name}")).collect();
    let wrapped = names
        .iter()
        .zip(files)
        .map(|(name, (_, bytes))| (&**name, *bytes));
    class.save("wrapped.zip", zipped(&wrapped.collect::<Vec<_>>()));

    let rows = class.rows("flat.zip");
    assert_eq!(
        verdicts(&rows),
        "anon_x7Kq2: wrong-answer, better: accepted, book: accepted, helped: accepted, kimlee (8): -, \
         kimlee (9): -, packed: accepted, tardy: accepted, text: accepted, worse: compile-error"
    );
    let with = |field: &str, value| {
        let students = rows.iter().filter(|(_, row)| row[field] == value);
        students.map(|(student, _)| &**student).collect::<Vec<_>>()
    };
    assert_eq!(with("late", json!(true)), ["anon_x7Kq2", "tardy"]);
    assert_eq!(with("attempts", json!(2)), ["better", "worse"]);
    assert_eq!(rows["packed"]["file"], "packed_6_905_hw-2.zip/hw/a.py");
    let named = json!(rows).to_string();
    assert!(
        files.iter().all(|(name, _)| named.contains(name)),
        "{named}"
    );
    assert_eq!(
        [class.rows("in"), class.rows("wrapped.zip")],
        [rows.clone(), rows]
    );
}

#[test]
fn moodle_in_folders_or_flat() {
    let class = Class::of(&[
        ("Zoë Ng_31_assignsubmission_file/a.py", GOOD),
        (
            "Zoë Ng_31_assignsubmission_onlinetext/onlinetext.html",
            b"Enjoy",
        ),
        ("Al Roe_32_assignsubmission_file_/a.py", BAD),
        ("Bo Li_33_assignsubmission_file_my_work.py", GOOD),
    ]);
    let rows = class.rows("in --out out --no-locate --points 20");
    assert_eq!(
        verdicts(&rows),
        "Al Roe: wrong-answer, Bo Li: accepted, Zoë Ng: accepted"
    );
    let marks = class.read("out/marks.csv");
    let heading = "Identifier,Full name,Grade,Last modified (grade)\n";
    assert!(
        marks.starts_with(&format!(
            "{heading}Participant 32,Al Roe,0,\nParticipant 33,Bo Li,20,\n"
        )),
        "{marks}"
    );
}

#[test]
fn repositories_are_searched_for_the_solution() {
    let starter = "# fewest v1: can-finish\n".to_owned();
    let exercise = "can-finish".parse().unwrap();
    let starter = starter
        + &"py"
            .parse::<fewest_judge::Language>()
            .unwrap()
            .starter(&exercise, "");
    let class = Class::of(&[
        ("hw-submissions/tidy/src/z.py", GOOD),
        ("hw-submissions/tidy/a.py", starter.as_bytes()),
        ("hw-submissions/tidy/a_old.py", BAD),
        ("hw-submissions/tidy/tests/check.py", BAD),
        ("hw-submissions/tidy/venv/lib/a.py", BAD),
        ("hw-submissions/tidy/.git/a.py", BAD),
        ("hw-submissions/target/a.py", BAD),
        ("hw-submissions/torn/a.py", GOOD),
        ("hw-submissions/torn/b.py", BAD),
        (
            "hw-submissions/driver.h/main.py",
            b"from a import canJump\nprint(canJump([0]))",
        ),
        ("hw-submissions/driver.h/test_a.py", b"def test(): pass"),
        (
            "hw-submissions/nosy/a.py",
            b"import b\ndef canJump(nums): return b.canJump(nums)",
        ),
        (
            "hw-submissions/kotlin/A.kt",
            b"fun canJump(nums: IntArray) = true",
        ),
        ("hw-submissions/roster.csv", b""),
    ]);
    symlink("../torn/a.py", class.path("in/hw-submissions/nosy/b.py")).unwrap();
    let rows = class.rows("in");
    assert_eq!(
        verdicts(&rows),
        "driver.h: -, kotlin: -, nosy: crashed, target: wrong-answer, tidy: accepted, torn: accepted"
    );
    assert_eq!(rows["tidy"]["message"], "passed every case");
    let others = [
        "tidy/.git",
        "tidy/a.py",
        "tidy/a_old.py",
        "tidy/tests/check.py",
        "tidy/venv",
    ];
    assert_eq!(rows["tidy"]["other_files"], json!(others));
    assert_eq!(
        rows["torn"]["message"],
        "took torn/a.py, and not torn/b.py; passed every case"
    );
    assert!(
        rows["kotlin"]["error"].to_string().contains("Kotlin")
            && rows["driver.h"]["error"].is_null()
    );
    assert!(class.fewest("grade in").2.contains("left out: roster.csv"));
}

#[test]
fn loose_files_are_one_student_each() {
    let class = Class::of(&[
        ("hw_1_2_ada.py", GOOD),
        ("hw_1_2_bob.py", b"from hw_1_2_ada import *"),
        ("hw_1_2_cy.zip", &zipped(&[("a.py", GOOD)])),
        ("same.py", GOOD),
        ("same.js", b"function canJump(nums) { return true; }"),
    ]);
    assert_eq!(
        verdicts(&class.rows("in")),
        "hw_1_2_ada: accepted, hw_1_2_bob: crashed, hw_1_2_cy: accepted, same.js: wrong-answer, same.py: accepted"
    );
}

#[test]
fn a_comment_ends_with_its_line_however_that_ends() {
    let saved = |end| format!("# week 3\n{}", str::from_utf8(GOOD).unwrap()).replace('\n', end);
    let class = Class::of(&[
        ("a.py", saved("\r").as_bytes()),
        ("b.py", saved("\r\n").as_bytes()),
    ]);
    assert_eq!(verdicts(&class.rows("in")), "a: accepted, b: accepted");
}

#[test]
fn a_bad_archive_is_refused_for_its_row_alone() {
    let nested = |depth| {
        (0..depth)
            .fold(("a.py", GOOD.to_vec()), |(name, bytes), _| {
                ("a.zip", zipped(&[(name, &bytes)]))
            })
            .1
    };
    let names: Vec<_> = (0..20_001).map(|number| number.to_string()).collect();
    let many: Vec<_> = names.iter().map(|name| (&**name, &[][..])).collect();
    let with_size = |size: u32| {
        let mut zip = zipped(&[("a.py", GOOD)]);
        let directory = zip
            .windows(4)
            .rposition(|mark| mark == b"PK\x01\x02")
            .unwrap();
        zip[directory + 24..][..4].copy_from_slice(&size.to_le_bytes());
        zip
    };
    let class = Class::of(&[
        ("fine.zip", &nested(3)),
        ("deep.zip", &nested(4)),
        ("many.zip", &zipped(&many)),
        ("huge.zip", &with_size(1 << 30)),
        ("lying.zip", &with_size(10)),
        (
            "climbing.zip",
            &zipped(&[("a.py", GOOD), ("../../written.py", GOOD)]),
        ),
        ("rooted.zip", &zipped(&[("/a.py", GOOD)])),
        ("broken.zip", GOOD),
    ]);
    let rows = class.rows("in --out out");
    assert_eq!(rows["fine"]["score"], 1.0);
    for (student, cause) in [
        ("deep", "nested"),
        ("many", "20,000"),
        ("huge", "256 MiB"),
        ("lying", "refused"),
        ("climbing", "leaves"),
        ("rooted", "leaves"),
        ("broken", "refused"),
    ] {
        assert!(
            rows[student]["error"].to_string().contains(cause),
            "{}",
            rows[student]
        );
        assert!(
            class
                .read("out/marks.csv")
                .contains(&format!("{student},\n"))
        );
    }
    assert_eq!(class.fewest("grade in").0, 2);
}
