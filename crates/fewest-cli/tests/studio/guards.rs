use std::{fs, net::TcpListener};

use serde_json::json;
use tempfile::TempDir;

use crate::server::{Server, studio};

const SCENE: &str = r#"{"puzzle":"range-jumps","input":"[2,1,1]"}"#;

#[test]
#[cfg(target_os = "linux")]
fn it_listens_on_loopback_only() {
    let Some(server) = Server::start() else {
        return;
    };
    let sockets = ["/proc/net/tcp", "/proc/net/tcp6"].map(fs::read_to_string);
    let port = format!(":{:04X}", server.port);
    let mut listening: Vec<&str> = sockets
        .iter()
        .flatten()
        .flat_map(|table| table.lines())
        .map(|row| row.split_whitespace().collect::<Vec<_>>())
        .filter(|row| row[3] == "0A")
        .filter_map(|row| row[1].strip_suffix(&port))
        .collect();
    listening.dedup();
    assert_eq!(
        listening,
        [format!("{:08X}", u32::from_ne_bytes([127, 0, 0, 1]))]
    );
}

#[test]
fn a_port_that_is_taken_is_reported_and_not_exchanged() {
    let Some(_built) = Server::start() else {
        return;
    };
    let holder = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = holder.local_addr().unwrap().port();
    let data = TempDir::new().unwrap();
    let output = studio(port, data.path()).output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    assert!(
        complaint.contains(&format!("port {port} is in use")),
        "{complaint}"
    );
    assert!(complaint.contains("--port"), "{complaint}");
}

#[test]
fn each_start_has_a_token_of_its_own_that_no_reply_holds() {
    let (Some(first), Some(second)) = (Server::start(), Server::start()) else {
        return;
    };
    assert_eq!(first.token.len(), 32);
    assert_ne!(first.token, second.token);
    for line in [
        "GET /",
        "GET /api/catalog",
        "GET /api/session",
        "GET /nowhere",
    ] {
        let reply = first.ask(line, &[("Authorization", "")], "");
        assert!(!(reply.head + &reply.body).contains(&first.token), "{line}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_browser_is_started_with_a_private_file_and_not_with_the_token() {
    use std::{env, os::unix::fs::PermissionsExt, path::Path, process::Command};

    let home = TempDir::new().unwrap();
    let (opener, arguments) = (home.path().join("xdg-open"), home.path().join("arguments"));
    // Written by a child, since a file that this process has open for writing cannot be run.
    let script = "#!/bin/sh\necho \"$@\" >~/partial && mv ~/partial ~/arguments";
    let mut install = Command::new("sh");
    install.args(["-c", r#"echo "$0" >"$1" && chmod +x "$1""#, script]);
    assert!(install.arg(opener).status().unwrap().success());
    let path = format!("{}:{}", home.path().display(), env::var("PATH").unwrap());
    let mut command = Command::new(env!("CARGO_BIN_EXE_fewest"));
    command
        .args(["studio", "--port", "0", "--data"])
        .arg(home.path());
    command.env("HOME", home.path()).env("PATH", path);
    let Some(mut server) = Server::spawn(&mut command) else {
        return;
    };
    crate::checks::eventually("the opener has run", 60, || arguments.exists());

    let arguments = fs::read_to_string(arguments).unwrap();
    assert!(!arguments.contains(&server.token), "{arguments}");
    let page = Path::new(arguments.trim_end());
    assert_eq!(page.metadata().unwrap().permissions().mode() & 0o077, 0);
    assert!(fs::read_to_string(page).unwrap().contains(&server.token));
    server.stop("INT");
    assert!(!page.exists());
}

#[test]
fn nothing_runs_for_a_wrong_token_host_or_origin() {
    let folder = TempDir::new().unwrap();
    // So that a solution that does run leaves a trace.
    let mut unconfined = studio(0, &folder.path().join("data"));
    let Some(server) = Server::spawn(unconfined.arg("--unconfined")) else {
        return;
    };
    let trace = folder.path().join("ran");
    let source = format!("open({trace:?}, 'w').close()\ndef minJumps(arr): return 0");
    let solution = json!({"exercise": "range-jumps", "language": "python", "source": source, "input": "[1,1]"});
    let solution = solution.to_string();

    let (port, token) = (server.port, &server.token);
    let refusals = [
        ("Authorization", String::new(), 401),
        ("Authorization", "Bearer ".to_owned(), 401),
        ("Authorization", format!("Bearer {}", "0".repeat(32)), 401),
        ("Authorization", format!("Bearer {}", &token[..31]), 401),
        ("Authorization", format!("Bearer {token}0"), 401),
        ("Host", String::new(), 403),
        ("Host", format!("other.example:{port}"), 403),
        ("Host", format!("127.0.0.1.other.example:{port}"), 403),
        ("Host", "127.0.0.1".to_owned(), 403),
        ("Origin", "null".to_owned(), 403),
        ("Origin", "http://other.example".to_owned(), 403),
        ("Origin", format!("http://127.0.0.1:{}", port ^ 1), 403),
        (
            "Origin",
            format!("http://127.0.0.1:{port}.other.example"),
            403,
        ),
        ("Content-Type", "text/plain".to_owned(), 415),
    ];
    let calls = [
        ("POST /api/run", &solution),
        ("POST /api/submit", &solution),
        ("POST /api/locate", &solution),
        ("POST /api/trace", &solution),
    ];
    for (line, body) in calls {
        for (name, value, status) in &refusals {
            let reply = server.ask(line, &[(name, value)], body);
            assert_eq!(reply.status, *status, "{line} with {name}: {value}");
            assert!(!reply.error().is_empty());
        }
    }
    assert!(!trace.exists());

    for (line, body) in calls {
        assert_eq!(server.ask(line, &[], body).status, 200, "{line}");
    }
    assert!(trace.exists());
}

#[test]
fn a_scene_needs_no_token_but_is_kept_from_other_sites() {
    let Some(server) = Server::start() else {
        return;
    };
    let host = format!("other.example:{}", server.port);
    for (header, status) in [
        (("Content-Type", "application/json"), 200),
        (("Content-Type", "text/plain"), 415),
        (("Host", &host), 403),
        (("Origin", "http://other.example"), 403),
        (("Origin", "null"), 403),
    ] {
        for (call, body) in [
            ("POST /api/scene", SCENE),
            (
                "POST /api/scene/exercise",
                r#"{"exercise":"flip-grid","input":"[[1]]"}"#,
            ),
        ] {
            let reply = server.ask(call, &[("Authorization", ""), header], body);
            assert_eq!(reply.status, status, "{call} {header:?}");
        }
    }
}

#[test]
fn even_the_page_is_kept_from_another_host() {
    let Some(server) = Server::start() else {
        return;
    };
    let host = format!("other.example:{}", server.port);
    for line in ["GET /", "GET /api/catalog"] {
        assert_eq!(
            server
                .ask(line, &[("Host", &host), ("Origin", "")], "")
                .status,
            403
        );
        assert_eq!(
            server
                .ask(line, &[("Authorization", ""), ("Origin", "")], "")
                .status,
            200
        );
    }
}

#[test]
fn localhost_is_sent_to_the_address_that_has_the_drafts() {
    let Some(server) = Server::start() else {
        return;
    };
    let host = format!("localhost:{}", server.port);
    let reply = server.ask("GET /?token=abc", &[("Host", &host), ("Origin", "")], "");
    let expected = format!("http://127.0.0.1:{}/?token=abc", server.port);
    assert_eq!(
        (reply.status, reply.header("location")),
        (307, Some(&*expected))
    );
}

#[test]
fn every_reply_carries_a_strict_policy() {
    let Some(server) = Server::start() else {
        return;
    };
    let replies = [
        server.ask("GET /", &[], ""),
        server.ask("GET /", &[("Host", "other.example")], ""),
        server.ask("GET /api/catalog", &[], ""),
        server.ask("GET /nowhere", &[], ""),
        server.ask("POST /api/scene", &[], SCENE),
    ];
    for reply in replies {
        let policy = reply.header("content-security-policy").unwrap();
        for rule in [
            "default-src 'none';",
            "script-src 'self';",
            "frame-ancestors 'none'",
        ] {
            assert!(policy.contains(rule), "{policy}");
        }
        let mut loose = policy.split("; ").filter(|rule| rule.contains("unsafe"));
        assert!(
            loose.all(|rule| rule.starts_with("style-src-attr ")),
            "{policy}"
        );
        assert_eq!(reply.header("x-content-type-options"), Some("nosniff"));
        assert_eq!(reply.header("access-control-allow-origin"), None);
    }
}

#[test]
fn only_the_embedded_site_is_served() {
    let Some(server) = Server::start() else {
        return;
    };
    for path in [
        "/Cargo.toml",
        "/assets/../index.html",
        "/assets/..%2Findex.html",
        "/api/other",
    ] {
        assert_eq!(
            server.ask(&format!("GET {path}"), &[], "").status,
            404,
            "{path}"
        );
    }
}

#[test]
fn a_request_is_capped_at_two_mebibytes() {
    let Some(server) = Server::start() else {
        return;
    };
    let padded = |length: usize| SCENE.to_owned() + &" ".repeat(length - SCENE.len());
    assert_eq!(
        server.ask("POST /api/scene", &[], &padded(2 << 20)).status,
        200
    );
    for line in [
        "POST /api/scene",
        "POST /api/run",
        "POST /api/submit",
        "POST /api/locate",
        "POST /api/trace",
    ] {
        let reply = server.ask(line, &[], &padded((2 << 20) + 1));
        assert_eq!(reply.status, 413, "{line}");
        assert!(reply.error().contains("2 MiB"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn what_the_page_sends_is_confined() {
    let Some(server) = Server::start() else {
        return;
    };
    let folder = TempDir::new().unwrap();
    let canary = folder.path().join("written");
    let source = format!("def minJumps(arr): open({canary:?}, 'w')");
    let solution = json!({"exercise": "range-jumps", "language": "python", "source": source, "input": "[1,1]"});
    for line in ["POST /api/run", "POST /api/submit", "POST /api/trace"] {
        let reply = server.ask(line, &[], &solution.to_string());
        assert!(reply.body.contains("is confined"), "{line}: {}", reply.body);
    }
    assert!(!canary.exists());
}
