//! Stepping through a solution.

use std::{env, fs, path::Path};

use serde_json::{Value, json};

use crate::folder::{Folder, model, outcome};

const FARTHEST: &str = "\
def jump(nums):
    at = jumps = 0
    while at < len(nums) - 1:
        at += nums[at]
        jumps += 1
    return jumps
";

fn json_lines(text: &str) -> Vec<Value> {
    let parse = |line| serde_json::from_str(line).unwrap_or_else(|_| panic!("{text}"));
    text.lines().map(parse).collect()
}

#[test]
fn json_has_an_object_for_each_step_and_then_the_ending() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    folder.save("jump.py", FARTHEST);
    let (status, text) = folder.fewest(&["trace", "jump.py", "[1,0]", "--json"]);
    let lines = json_lines(&text);
    assert_eq!((status, lines.len()), (0, 7), "{text}");
    let variables = json!({"nums": [1, 0], "at": 1, "jumps": 0});
    assert_eq!(
        lines[3],
        json!({"line": 5, "function": "jump", "depth": 0, "starts_call": false, "variables": variables})
    );
    assert_eq!(
        lines[6],
        json!({"returned": 1, "expected": 1, "passed": true, "input": [1, 0], "printed": "", "notes": [], "departure": null})
    );

    folder.save("jump.py", "def jump(nums):\n    return = 1");
    let (status, text) = folder.fewest(&["trace", "jump.py", "--json"]);
    let last = &json_lines(&text)[0];
    assert!(
        status == 1 && last["crashed"]["line"] == 2 && last["compiled"] == false,
        "{text}"
    );
}

#[test]
fn the_usual_input_is_the_failing_case_or_else_an_example() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    folder.save("jump.py", "def jump(nums):\n    return len(nums) - 1");
    let last = |arguments| json_lines(&folder.fewest(arguments).1).pop().unwrap();
    let checked = last(&["check", "jump.py", "--json"]);
    let traced = last(&["trace", "jump.py", "--json"]);
    assert_eq!(traced["input"], checked["input"]);
    assert_eq!(traced["returned"], checked["actual"]);

    folder.save("right.py", model("equal-jumps"));
    let (status, text) = folder.fewest(&["trace", "right.py", "-p", "equal-jumps"]);
    assert!(
        status == 0 && text.starts_with("equal-jumps · Python · an example: ["),
        "{text}"
    );
}

#[test]
fn calls_are_indented_and_nothing_commands_the_terminal() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    let source = "def fill(table, at):\n\ttable[at] = '\\x9b'\ndef jump(nums):\n\ttable = [0, 0]\n\
        \tfill(table, 0), fill(table, 1)\n\treturn 1 // nums[1] # \u{1b}[2J\n";
    folder.save("jump.py", source);
    let wanted = "\
range-jumps · Python · your input: [1,0]

      in jump: nums = [1, 0]
   4  table = [0, 0]                   table = [0, 0]
   5  fill(table, 0), fill(table, 1)
      │ in fill: at = 0
   2  │ table[at] = '\\x9b'
      │ in fill: table[0] = \"\u{fffd}\", at = 1
   2  │ table[at] = '\\x9b'
      back in jump: table = [\"\u{fffd}\", \"\u{fffd}\"]
   6  return 1 // nums[1] # \u{fffd}[2J

crashed  ZeroDivisionError";
    let (status, text) = folder.fewest(&["trace", "jump.py", "[1,0]"]);
    assert!(status == 0 && text.starts_with(wanted), "{text}");
}

#[test]
fn an_endless_loop_is_abridged_and_its_lines_are_quoted() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    folder.save("jump.py", FARTHEST);
    let (status, text) = folder.fewest(&["trace", "jump.py", "[2,3,0,0,0]"]);
    let circle = "It goes round these lines:\n   3  while at < len(nums) - 1:\n   4      at += nums[at]\n   5      jumps += 1\n";
    assert!(
        status == 0 && text.contains("… 1800 more steps") && text.ends_with(circle),
        "{text}"
    );
}

#[test]
fn a_page_holds_the_source_as_text_and_replaces_only_another_page() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    let source = format!("# </script><b>\n{FARTHEST}");
    folder.save("jump.py", &source);
    folder.save("broken.py", "def jump(nums):\n    return = 1");
    let write = |file, input, out| folder.fewest(&["trace", file, input, "--html", out]);
    let read = |name| fs::read_to_string(folder.0.path().join(name));

    let (status, text) = write("jump.py", "[1,0]", "jump.py");
    assert!(status == 2 && text.contains("another name"), "{text}");
    assert_eq!(read("jump.py").unwrap(), source);
    let (status, text) = write("broken.py", "[1,0]", "steps.html");
    assert!(status == 1 && text.contains("SyntaxError"), "{text}");
    assert!(read("steps.html").is_err());

    for (input, steps) in [("[1,0]", 6), ("[1,1,0]", 9)] {
        let (status, text) = write("jump.py", input, "steps.html");
        if text.contains("Install Node.js") && env::var_os("CI").is_none() {
            return;
        }
        assert!(status == 0 && text.contains("wrote steps.html"), "{text}");
        let page = read("steps.html").unwrap();
        let (_, data) = page.split_once(r#"id="recording">"#).unwrap();
        let data: Value = serde_json::from_str(data.split('<').next().unwrap()).unwrap();
        assert_eq!(data["source"], source);
        assert_eq!(data["recording"]["steps"].as_array().unwrap().len(), steps);
    }
}

#[test]
fn the_first_wrong_distance_is_pointed_out() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    let source = "def jump(a):\n dp = [0] + [99] * (len(a) - 1)\n for i in range(1, len(a)):\n  \
        dp[i] = dp[i - 1] + 1\n return dp[-1]";
    folder.save("jump.py", source);
    let message = "`dp[2]` became 2, but index 2 can be reached in 1 move.";
    let (_, text) = folder.fewest(&["trace", "jump.py", "[2,1,0]"]);
    let wanted = format!("is written here:\n   4   dp[i] = dp[i - 1] + 1\n{message}\n");
    assert!(text.contains(&wanted), "{text}");

    let lines = json_lines(&folder.fewest(&["trace", "jump.py", "[2,1,0]", "--json"]).1);
    assert_eq!(
        lines[lines.len() - 1]["departure"],
        json!({"step": 5, "line": 4, "table": "dp", "position": 2, "message": message})
    );
    assert_eq!(lines[5]["variables"]["dp"], json!([0, 1, 2]));
}

#[test]
fn the_manuals_examples_print_what_it_says() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let manual = fs::read_to_string(root.join("docs/trace.md")).unwrap();
    let examples: Vec<_> = manual.split("```console\n$ fewest ").skip(1).collect();
    assert_eq!(examples.len(), 2);
    for example in examples {
        let (command, rest) = example.split_once('\n').unwrap();
        let arguments: Vec<_> = command.split(' ').map(|it| it.trim_matches('\'')).collect();
        let output = folder.command(&arguments).current_dir(&root).output();
        assert_eq!(
            outcome(&output.unwrap()).1,
            rest.split("```").next().unwrap()
        );
    }
}

#[test]
fn an_input_that_cannot_be_traced_is_refused() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    folder.save("jump.py", FARTHEST);
    for (input, cause) in [
        (&*format!("{:?}", [1; 401]), "a trace takes at most 400"),
        ("[1,0]\n[1,1,0]", "has 2 cases"),
        ("[0,0]", "no route"),
    ] {
        let (status, text) = folder.fewest(&["trace", "jump.py", input]);
        assert!(status == 2 && text.contains(cause), "{text}");
    }
}
