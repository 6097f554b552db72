//! The calls that show a learner their own bug: the search for the line, and the recording.

use serde_json::{Value, json};

use crate::server::{Reply, Server};

const COUNTS_UP: &str = "def minJumps(arr):
    table = list(range(300))
    count = 0
    while count < 200:
        count += 1
    return count
";

fn ask(server: &Server, call: &str, source: &str, input: &str) -> Reply {
    let request =
        json!({"exercise": "range-jumps", "language": "python", "source": source, "input": input});
    server.ask(&format!("POST /api/{call}"), &[], &request.to_string())
}

fn count(list: &Value) -> usize {
    list.as_array().unwrap().len()
}

#[test]
fn a_recording_sends_each_value_once() {
    let Some(server) = Server::start() else {
        return;
    };
    let reply = ask(&server, "trace", COUNTS_UP, "[1,1]");
    let recording = &reply.json()["outcome"];
    assert_eq!(count(&recording["steps"]), 404);
    // The argument, the table, and the count from 0 to 200.
    assert_eq!(count(&recording["variables"]), 203);
    assert_eq!(recording["ending"]["kind"], "wrong");
    assert_eq!(recording["ending"]["detail"], "returned 200, expected 1");
}

#[test]
fn calls_in_a_row_are_told_from_a_loop() {
    let Some(server) = Server::start() else {
        return;
    };
    let source = "def odd(n):
    return n % 2
def halve(n):
    while n > 1:
        n //= 2
    return n
def minJumps(arr):
    return odd(2) + odd(3) + halve(2)
";
    let reply = ask(&server, "trace", source, "[1,1]").json();
    let steps = reply["outcome"]["steps"].as_array().unwrap();
    let starts = steps.iter().filter(|step| step["startsCall"] == true);
    let lines: Vec<_> = starts.map(|step| &step["line"]).collect();
    assert_eq!(lines, [8, 2, 2, 4]);
}

#[test]
fn what_cannot_be_stepped_through_is_refused_with_its_cause() {
    let Some(server) = Server::start() else {
        return;
    };
    let long = json!(vec![1; 900]).to_string();
    for (input, cause) in [
        ("", "empty"),
        ("[1, x]", "line 1"),
        ("[1,1] [2,1]", "one at a time"),
        (&long, "900"),
    ] {
        let error = ask(&server, "trace", COUNTS_UP, input).error();
        assert!(error.contains(cause), "{error}");
    }
    let ending = &ask(&server, "trace", "\ndef minJumps(", "[1]").json()["outcome"]["ending"];
    assert_eq!(
        (&ending["kind"], &ending["line"]),
        (&json!("compile-error"), &json!(2))
    );
}

#[test]
fn a_search_that_is_skipped_says_why() {
    let Some(server) = Server::start() else {
        return;
    };
    let source = format!("def minJumps(arr): return 0\n{}", "x = 1\n".repeat(5000));
    let outcome = &ask(&server, "locate", &source, "").json()["outcome"];
    assert_eq!(outcome["kind"], "skipped");
    assert!(outcome["reason"].as_str().unwrap().contains("too long"));
}
