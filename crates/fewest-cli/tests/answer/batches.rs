//! `--keep-going`, notes, `count --json`, and the names of the follow-ups.

use crate::{answer, answer_to, assert_refused, run};

const BATCH: &[u8] = b"[2,3,1,1,4]\n[1,x]\n[1,0]\n";

fn outcome(args: &[&str], input: &[u8]) -> (Option<i32>, String, String) {
    let output = run(args, input);
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code(),
        text(output.stdout),
        text(output.stderr),
    )
}

#[test]
fn a_bad_case_is_reported_in_its_place() {
    let refusal = "error: case 2, line 2, column 4: `x` is not a number";
    for (command, expected) in [
        ("solve", format!("2\n{refusal}\n1\n")),
        ("count", format!("1\n{refusal}\n1\n")),
        ("paths", format!("0 → 1 → 4\n\n{refusal}\n\n0 → 1\n")),
    ] {
        let (status, out, errors) = outcome(&[command, "range-jumps", "--keep-going"], BATCH);
        assert_eq!((status, out), (Some(2), expected));
        assert!(
            errors.contains("help: ") && errors.ends_with("1 of 3 cases could not be answered\n")
        );

        let (status, out, _) = outcome(&[command, "range-jumps", "--keep-going", "--json"], BATCH);
        let lines: Vec<serde_json::Value> = out.lines().map(|line| line.parse().unwrap()).collect();
        assert_eq!((status, lines.len()), (Some(2), 3));
        assert_eq!(
            [&lines[0]["moves"], &lines[1]["case"], &lines[2]["moves"]],
            [2, 2, 1]
        );
        assert!(lines[1]["error"].as_str().unwrap().contains("`x`"));

        let (status, out, _) = outcome(&[command, "range-jumps"], BATCH);
        assert_eq!((status, &*out), (Some(2), ""));
    }
    let (status, out, _) = outcome(&["explain", "range-jumps", "--keep-going"], BATCH);
    let (before, after) = out.split_once(refusal).unwrap();
    assert!(status == Some(2) && before.contains("0 → 1 → 4") && after.contains("0 → 1"));
    assert_eq!(
        answer(&["solve", "45", "[1,0] [0]", "--keep-going"]),
        "1\n0\n"
    );
}

#[test]
fn a_case_that_a_method_refuses_is_passed_too() {
    let input = format!("{:?}\n[1,0]", [3; 100]);
    let args = ["solve", "45", "--method", "brute-force", "--keep-going"];
    let (status, out, _) = outcome(&args, input.as_bytes());
    assert!(status == Some(2) && out.starts_with("error: case 1: brute-force is too slow"));
    assert!(
        out.ends_with("use --method fast, the default\n1\n"),
        "{out}"
    );
}

#[test]
fn two_readings_are_answered_only_where_the_command_would_print_the_same() {
    // One move and one route either way, but not over the same indices.
    let column = b"0\n7\n0\n";
    for command in ["solve", "count"] {
        let (status, out, errors) = outcome(&[command, "value-jumps"], column);
        assert_eq!((status, &*out), (Some(0), "1\n"));
        assert!(errors.starts_with("note: line 1"), "{errors}");
    }
    for command in [
        &["solve", "--path"][..],
        &["solve", "--json"],
        &["paths"],
        &["explain"],
    ] {
        let (status, _, errors) = outcome(&[command, &["value-jumps"]].concat(), column);
        assert!(
            status == Some(2) && errors.contains("use --header"),
            "{command:?}"
        );
    }
}

#[test]
fn a_refusal_names_the_flag_for_each_reading() {
    let series = b"0\n2\n3\n1\n1\n4\n";
    let (status, out, errors) = outcome(&["solve", "range-jumps"], series);
    assert_eq!((status, &*out), (Some(2), ""));
    assert!(errors.contains("use --header if it is a header, or --format table if it is a value"));
    assert_eq!(answer_to(&["solve", "45", "--header"], series), "2\n");
    assert_eq!(
        answer_to(&["solve", "45", "--format", "table"], series),
        "-1\n"
    );
}

#[test]
fn count_as_json() {
    let lines = answer(&["count", "45", "[2,2,1,0] [0,1]", "--json"]);
    assert_eq!(
        lines,
        "{\"moves\":2,\"count\":2}\n{\"moves\":-1,\"count\":0}\n"
    );
    let line = answer(&["count", "45", "[2,2,1,0]", "--json", "--modulo", "2"]);
    assert_eq!(line, "{\"moves\":2,\"count\":0,\"modulo\":2}\n");
    let large = ["count", "45", &format!("{:?}", [100; 3002])];
    let digits = answer(&large);
    let line = answer(&[&large[..], &["--json"]].concat());
    assert!(digits.len() > 20 && line.contains(&format!(":{}}}", digits.trim())));
}

#[test]
fn follow_ups_stand_for_their_rules() {
    for (name, options) in [
        ("multiple-jumps", &["--link", "multiple"][..]),
        ("equal-jumps", &["--no-steps"]),
    ] {
        for command in ["solve", "count", "paths", "explain"] {
            let by_name = answer(&[command, name, "[3,5,7,-12]"]);
            assert_eq!(
                by_name,
                answer(&[&[command, "1345", "[3,5,7,-12]"], options].concat())
            );
        }
    }
    assert_eq!(answer(&["solve", "multiple-jumps", "[3,5,7,-12]"]), "1\n");
    assert_eq!(answer(&["solve", "equal-jumps", "[3,5,7,-12]"]), "-1\n");
    let line = answer(&["count", "count-jumps", "[1,2,1,2]", "--json"]);
    assert_eq!(line, "{\"moves\":2,\"count\":2,\"modulo\":1000000007}\n");
    assert_refused(&["solve", "count-jumps", "[1]"], "fewest count count-jumps");
    assert_refused(
        &["explain", "count-jumps", "[1]"],
        "fewest count count-jumps",
    );
}
