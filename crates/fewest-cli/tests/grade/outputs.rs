//! The sheets, the pages and Gradescope's file.

use serde_json::Value;

use crate::class::{CONSTANT, Class, RIGHT};

#[test]
fn each_student_has_a_page_and_the_class_is_grouped_by_mistake() {
    let slip = RIGHT.replace(">= goal", "> goal");
    let class = Class::of(&[
        ("ada_1_101_a.py", RIGHT.as_bytes()),
        ("bob_LATE_2_102_secret-name.py", slip.as_bytes()),
        ("cy_3_103_a.py", slip.as_bytes()),
    ]);
    assert_eq!(class.fewest("grade in --out in/out").0, 0);
    let marks = class.read("in/out/marks.csv");
    assert!(
        marks.starts_with("Student,ID,SIS User ID,SIS Login ID,Section,"),
        "{marks}"
    );
    assert!(marks.contains("\nada,1,,,,100\nbob,2,,,,"), "{marks}");
    let page = class.read("in/out/feedback/cy.html");
    for part in [
        "The fault is at line 4.",
        "<dt>expected</dt>",
        "Edge cases",
        "class=\"faulty\"",
    ] {
        assert!(page.contains(part), "{part}: {page}");
    }
    assert!(!page.contains("secret-name") && !page.contains("bob"));
    let both = "<a href=\"feedback/bob.html\">bob</a>, <a href=\"feedback/cy.html\">cy</a>";
    assert!(class.read("in/out/class.html").contains(both));
    assert_eq!(class.rows("in").len(), 3);

    class.save("mine/marks.csv", "by hand");
    let (status, _, errors) = class.fewest("grade in --out mine");
    assert!(
        status == 2 && errors.contains("did not write it"),
        "{errors}"
    );
    assert_eq!(class.read("mine/marks.csv"), "by hand");
}

#[test]
fn names_and_code_stay_text() {
    let code = b"def canJump(nums): return '<script>'  # </ol><script>";
    let class = Class::of(&[("=<script>\x1b[2J.py", code), ("script 2J.py", code)]);
    let (_, table, _) = class.fewest("grade in --out out --no-locate");
    assert!(!table.contains('\x1b'));
    for page in [
        "class.html",
        "feedback/script-2J.html",
        "feedback/script-2J_.html",
    ] {
        let page = class.read(&format!("out/{page}"));
        assert!(
            page.contains("&lt;script&gt;") && !page.contains("<script") && !page.contains("http:")
        );
    }
    for sheet in ["out/marks.csv", "out/details.csv"] {
        assert!(class.read(sheet).contains("\n'=<script>"));
    }
}

#[test]
fn gradescope_gets_a_score_and_a_test_for_each_group() {
    let corner = RIGHT.replace("return goal", "return len(nums) > 1 and goal");
    let class = Class::of(&[("src/a.py", corner.as_bytes()), ("README.md", b"")]);
    let results = |arguments: &str| {
        let (status, _, errors) = class.fewest(&format!(
            "grade {arguments} --gradescope to/results.json --no-locate"
        ));
        assert_eq!(status, 0, "{errors}");
        serde_json::from_str::<Value>(&class.read("to/results.json")).unwrap()
    };
    let graded = results("in --points 10");
    let tests = graded["tests"].as_array().unwrap();
    let sum = |field: &str| {
        tests
            .iter()
            .map(|test| test[field].as_f64().unwrap())
            .sum::<f64>()
    };
    let score = graded["score"].as_f64().unwrap();
    assert!(
        (6.0..10.0).contains(&score) && (sum("score") - score).abs() < 0.05,
        "{graded}"
    );
    assert!((sum("max_score") - 10.0).abs() < 0.05);
    assert!(
        graded["output"]
            .as_str()
            .unwrap()
            .contains("nums: [0]\nexpected: true"),
        "{graded}"
    );
    assert_eq!(results("in/README.md")["score"], 0.0);

    class.save("a.py", CONSTANT);
    let mut without_python = class.command("grade a.py --gradescope none.json");
    assert_eq!(
        without_python
            .env("PATH", "")
            .output()
            .unwrap()
            .status
            .code(),
        Some(2)
    );
    assert!(!class.path("none.json").exists());
}
