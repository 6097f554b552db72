use std::{
    fs,
    net::TcpStream,
    path::Path,
    process::{Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use crate::server::Server;

fn solution(source: &str) -> Value {
    json!({"exercise": "range-jumps", "language": "python", "source": source})
}

pub fn eventually(what: &str, seconds: u64, condition: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(seconds);
    while !condition() {
        assert!(Instant::now() < deadline, "still waiting until {what}");
        sleep(Duration::from_millis(10));
    }
}

/// A check whose solution has started, and will not end by itself.
struct Endless {
    connection: TcpStream,
    process: String,
}

impl Endless {
    fn start(server: &Server, line: &str) -> Self {
        let source = format!("{NOTES_ITS_PROCESS}def minJumps(arr): return 0");
        let before = noted_processes(server.scratch());
        let connection = server.begin(line, &[], &solution(&source).to_string());
        let read = || {
            let mut noted = noted_processes(server.scratch()).into_iter();
            noted
                .find(|process| !before.contains(process))
                .unwrap_or_default()
        };
        eventually("the solution starts", 90, || !read().is_empty());
        Self {
            connection,
            process: read(),
        }
    }
}

/// Python that writes its process's id in its own folder, and then waits.
pub const NOTES_ITS_PROCESS: &str = "import os, time\n\
    with open('process', 'w') as note: note.write(str(os.getpid()))\n\
    time.sleep(600)\n";

/// What such solutions have written in their folders within `scratch`.
pub fn noted_processes(scratch: &Path) -> Vec<String> {
    let folders = fs::read_dir(scratch).unwrap().flatten();
    let notes = folders.filter_map(|folder| fs::read_to_string(folder.path().join("process")).ok());
    notes.filter(|note| !note.is_empty()).collect()
}

pub fn is_running(process: &str) -> bool {
    let mut probe = Command::new("sh");
    probe
        .args(["-c", "kill -0 $0", process])
        .stderr(Stdio::null());
    probe.status().unwrap().success()
}

fn is_clean(server: &Server) -> bool {
    fs::read_dir(server.scratch()).unwrap().next().is_none()
}

#[test]
fn hanging_up_ends_the_solution() {
    let Some(server) = Server::start() else {
        return;
    };
    for line in ["POST /api/run", "POST /api/submit"] {
        let Endless {
            connection,
            process,
        } = Endless::start(&server, line);
        assert!(is_running(&process) && !is_clean(&server));
        drop(connection);
        // Well before the judge's own time limit would end it.
        eventually("the solution ends", 3, || !is_running(&process));
        eventually("its files go", 10, || is_clean(&server));
    }
}

#[test]
fn stopping_the_server_leaves_nothing_behind() {
    for signal in ["INT", "TERM"] {
        let Some(mut server) = Server::start() else {
            return;
        };
        let check = Endless::start(&server, "POST /api/run");
        assert!(server.stop(signal).success(), "{signal}");
        assert!(!is_running(&check.process) && is_clean(&server), "{signal}");
    }
}

#[test]
fn a_third_check_is_turned_away_until_one_ends() {
    let Some(server) = Server::start() else {
        return;
    };
    let quick = solution("def minJumps(arr): return 0").to_string();
    let first = Endless::start(&server, "POST /api/run");
    let _second = Endless::start(&server, "POST /api/run");
    for line in ["POST /api/run", "POST /api/submit"] {
        let reply = server.ask(line, &[], &quick);
        assert_eq!(reply.status, 429);
        assert!(reply.error().contains("other tab"));
    }
    drop(first);
    eventually("a slot is free", 10, || {
        server.ask("POST /api/run", &[], &quick).status == 200
    });
}

#[test]
fn what_cannot_be_run_is_refused_with_its_cause() {
    let Some(server) = Server::start() else {
        return;
    };
    for (field, value, cause) in [
        ("exercise", "sudoku", "sudoku"),
        ("language", "cobol", "cobol"),
        ("input", "[1, x, 3]", "line 1"),
        ("input", "[1, 5000]", "1,000"),
        ("input", "", "empty"),
    ] {
        let mut request = solution("def minJumps(arr): return 0");
        request[field] = value.into();
        let error = server
            .ask("POST /api/run", &[], &request.to_string())
            .error();
        assert!(error.contains(cause), "{field}: {error}");
    }
}

#[test]
fn a_submission_keeps_to_the_input_that_failed_last() {
    let Some(server) = Server::start() else {
        return;
    };
    let submit = |is_wrong: &str, failed_case: &Value| {
        let right = include_str!("../../../fewest-exercises/exercises/range-jumps/model.py");
        let wrong = format!("return jumps + ({is_wrong})");
        let mut request = solution(&right.replace("return jumps", &wrong));
        request["failed_case"] = failed_case.clone();
        let reply = server.ask("POST /api/submit", &[], &request.to_string());
        reply.json()["outcome"].take()
    };
    let input = |outcome: &Value| outcome["report"]["input"]["text"].clone();
    let first = submit("len(arr) > 30", &Value::Null);
    let two_faults = "len(arr) > 30 or arr == [0]";
    assert_eq!(input(&submit(two_faults, &Value::Null)), "[0]");
    assert_eq!(
        input(&submit(two_faults, &first["failed_case"])),
        input(&first)
    );

    let unknown = json!({"place": 1 << 30, "shrunk": "no input", "is_at_a_limit": false});
    for failed_case in [&first["failed_case"], &unknown] {
        assert_eq!(submit("0", failed_case)["report"]["verdict"], "accepted");
    }
}
