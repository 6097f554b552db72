use serde_json::{Value, json};

use super::*;

fn ask(request: Value) -> Result<Value, String> {
    let scene = scene(&serde_json::from_value(request).unwrap());
    scene.map(|scene| json!(scene))
}

#[test]
fn each_rule_option_reaches_the_search() {
    let board = json!({ "puzzle": "909", "input": "", "tiles": 13 });
    let values = json!({ "puzzle": "value-jumps", "input": "Input: arr = [2,5,7,4]" });
    for (request, option, value, moves) in [
        (&board, "offBoard", json!(false), json!(2)),
        (&board, "offBoard", json!(true), json!(3)),
        (&board, "die", json!(1), json!(12)),
        (&values, "link", json!("equal"), json!(3)),
        (&values, "link", json!("multiple"), json!(1)),
        (&values, "noSteps", json!(true), json!(null)),
    ] {
        let mut request = request.clone();
        request[option] = value;
        assert_eq!(ask(request).unwrap()["moves"], moves, "{option}");
    }
}

#[test]
fn a_random_puzzle_is_played_by_the_rules_asked_for() {
    let random = json!({ "shape": "empty", "size": 4, "seed": 1 });
    let scene = ask(json!({ "puzzle": "chutes", "random": random, "die": 1 })).unwrap();
    assert_eq!(
        (&scene["subject"]["side"], &scene["moves"]),
        (&json!(4), &json!(15))
    );
}

#[test]
fn random_values_are_renamed_and_keep_their_groups() {
    let values = Values::new(vec![900, -70, 900, 5], Default::default()).unwrap();
    assert_eq!(with_small_values(&values).unwrap().as_slice(), [4, 2, 4, 3]);
}

#[test]
fn one_of_several_cases_is_played() {
    let scene = ask(json!({ "puzzle": "45", "input": "[1,0] [1,1,0]", "case": 2 })).unwrap();
    assert_eq!((&scene["cases"], &scene["moves"]), (&json!(2), &json!(2)));
}

#[test]
fn a_refusal_gives_its_remedy() {
    let huge = |shape| json!({ "shape": shape, "size": 9000, "seed": 1 });
    for (puzzle, option, value, remedy) in [
        ("range-jumps", "case", json!(0), "from 1 to 1"),
        ("range-jumps", "case", json!(2), "from 1 to 1"),
        ("range-jumps", "format", json!("yaml"), "Format to “Detect”"),
        ("range-jumps", "die", json!(4), "the Die field"),
        ("range-jumps", "random", huge("ones"), "2500 or less"),
        ("chutes", "random", huge("empty"), "50 or less"),
        ("chutes", "tiles", json!(99_000_000), "2500 or less"),
    ] {
        let refusal = ask(json!({ "puzzle": puzzle, "input": "[1,0]", option: value }));
        let refusal = refusal.unwrap_err();
        assert!(refusal.contains(remedy), "{refusal}");
    }
}

#[test]
fn a_refusal_names_the_control_that_mends_it() {
    let long = format!("{:?}", [1; 2501]);
    for (puzzle, input, control) in [
        ("chutes", "4 -> 14", "the Tiles field"),
        ("chutes", "[[-1,-1],[3,-1]]", "“Start off the board”"),
        ("value-jumps", "2\n4\n5", "Format “counted”"),
        ("range-jumps", &long, "in a terminal"),
    ] {
        let refusal = ask(json!({ "puzzle": puzzle, "input": input })).unwrap_err();
        assert!(refusal.contains(control), "{refusal}");
        assert!(!refusal.contains("--"), "{refusal}");
    }
}

#[test]
fn a_method_that_cannot_show_the_input_gives_way_unless_insisted_on() {
    for (method, reason) in [
        ("brute-force", "Brute force takes too long"),
        ("bfs", "Breadth-first has no steps"),
        ("guessing", "no method named"),
    ] {
        let input = format!("{:?}", [9; 40]);
        let mut request = json!({ "puzzle": "45", "input": input, "method": method });
        let scene = ask(request.clone()).unwrap();
        assert_eq!(scene["method"], "greedy");
        assert!(scene["remark"].as_str().unwrap().contains(reason));
        request["insist"] = json!(true);
        assert!(ask(request).unwrap_err().contains(reason));
    }
}

/// The request's answer once `field` of its chosen case is `value`.
fn edit(request: &Value, field: &str, value: Value) -> Result<Value, String> {
    let mut request = request.clone();
    request["edited"] = ask(request.clone())?["subject"].take();
    request["edited"][field] = value;
    ask(request)
}

#[test]
fn an_edit_changes_one_case_and_keeps_the_others() {
    let page =
        "Example 1:\nInput: arr = [1,0]\nOutput: 1\nExample 2:\nInput: arr = [2,2,0]\nOutput: 1";
    let grids = "[[-1,-1],[-1,3]]\n[[-1,-1],[-1,-1]]";
    for (puzzle, input, format, tiles, field, value) in [
        ("range-jumps", page, None, None, "values", json!([7])),
        ("value-jumps", page, None, None, "values", json!([-7, 7])),
        ("chutes", grids, None, None, "chutes", json!([[2, 4]])),
        (
            "chutes",
            "3\n1\n3 22\n0\n1\n5 8",
            Some("gfg"),
            None,
            "chutes",
            json!([]),
        ),
        (
            "chutes",
            "1\n1\n3 22",
            Some("gfg"),
            None,
            "chutes",
            json!([[2, 4]]),
        ),
        (
            "chutes",
            "2\n1\n3 22\n0\n0\n1\n9 2",
            Some("hackerrank"),
            None,
            "chutes",
            json!([[2, 4]]),
        ),
        ("chutes", "3 -> 9", None, Some(11), "chutes", json!([])),
    ] {
        let before = json!({ "puzzle": puzzle, "input": input, "format": format, "tiles": tiles });
        let edited = edit(&before, field, value.clone()).unwrap();
        let mut after = edited["rewritten"].clone();
        after["puzzle"] = json!(puzzle);
        let cases = ask(before.clone()).unwrap()["cases"].take();
        assert_eq!(ask(after.clone()).unwrap()["cases"], cases, "{after}");
        for case in 1..=cases.as_u64().unwrap() {
            let [mut expected, actual] = [&before, &after].map(|request| {
                let mut request = request.clone();
                request["case"] = json!(case);
                ask(request).unwrap()["subject"].take()
            });
            if case == 1 {
                expected[field] = value.clone();
            }
            assert_eq!(actual, expected, "case {case} of {after}");
        }
    }
}

#[test]
fn a_refused_edit_quotes_no_text() {
    let board = json!({ "puzzle": "chutes", "input": "[[-1,-1],[-1,-1]]" });
    let refusal = edit(&board, "chutes", json!([[4, 2]])).unwrap_err();
    assert_eq!(
        refusal,
        "the last tile has a chute, 4 -> 2, but the game ends there; remove the chute"
    );
}

#[test]
fn an_edit_is_refused_where_the_text_would_outgrow_a_request() {
    let input = format!("2000\n{}", "0\n0\n".repeat(2000));
    let boards = json!({ "puzzle": "chutes", "input": input, "format": "hackerrank" });
    let refusal = edit(&boards, "chutes", json!([])).unwrap_err();
    assert!(refusal.contains("load this case on its own"), "{refusal}");
}
