//! The data folder.

use std::{
    fs,
    io::Read,
    os::unix::process::ExitStatusExt,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::{Value, json};
use tempfile::{NamedTempFile, TempDir};

use crate::server::{Server, studio};

fn start(data: &TempDir) -> Option<Server> {
    Server::spawn(&mut studio(0, data.path()))
}

fn draft(id: &str, at: u64, source: &str) -> Value {
    json!({
        "id": id, "at": at, "kind": "draft",
        "exercise": "chutes", "language": "python", "source": source,
    })
}

fn folder_id(server: &Server) -> Value {
    news(server, json!({}))["folder"]["id"].clone()
}

fn save_request(server: &Server, entries: &[Value]) -> String {
    json!({"folder": folder_id(server), "entries": entries}).to_string()
}

/// Returns the folder's stamps before and after.
fn save(server: &Server, entries: &[Value]) -> Value {
    let reply = server.ask("POST /api/work/save", &[], &save_request(server, entries));
    assert_eq!(reply.status, 200, "{}", reply.body);
    reply.json()
}

/// With the entries in the order of their ids.
fn news(server: &Server, known: Value) -> Value {
    let request = json!({ "known": known }).to_string();
    let reply = server.ask("POST /api/work/news", &[], &request);
    let mut news = reply.json();
    let entries = news["entries"].as_array_mut().expect(&reply.body);
    entries.sort_by_key(|entry| (entry["id"].to_string(), entry["at"].as_u64()));
    news
}

fn files(data: &Path) -> Vec<PathBuf> {
    let items = fs::read_dir(data.join("work")).unwrap();
    let paths = items.map(|item| item.unwrap().path());
    let is_entry = |path: &PathBuf| !path.ends_with(".lock") && !path.ends_with("label.json");
    paths.filter(is_entry).collect()
}

#[test]
fn the_latest_state_of_each_entry_reaches_another_studio() {
    let data = TempDir::new().unwrap();
    let (Some(first), Some(second)) = (start(&data), start(&data)) else {
        return;
    };
    save(&first, &[draft("a", 1, "early"), draft("b", 1, "other")]);
    save(&second, &[draft("a", 3, "latest"), draft("a", 2, "stale")]);
    save(&first, &[draft("a", 1, "early")]);
    let expected = json!([draft("a", 3, "latest"), draft("b", 1, "other")]);
    assert_eq!(news(&first, json!({}))["entries"], expected);
    assert_eq!(files(data.path()).len(), 2);

    let changes = news(&second, json!({"a": 1, "b": 1, "gone": 1}));
    assert_eq!(changes["entries"], json!([draft("a", 3, "latest")]));
    assert_eq!(changes["missing"], json!(["gone"]));
}

#[test]
fn a_page_of_another_folder_can_neither_read_nor_write() {
    let (one, two) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let (Some(first), Some(second)) = (start(&one), start(&two)) else {
        return;
    };
    let id = folder_id(&first);
    assert_eq!(folder_id(&start(&one).unwrap()), id);
    let request = json!({"folder": id, "known": {}, "entries": [draft("a", 1, "")]}).to_string();
    for line in ["POST /api/work/news", "POST /api/work/save"] {
        assert_eq!(second.ask(line, &[], &request).status, 409);
        assert_eq!(first.ask(line, &[], &request).status, 200);
    }
    assert_eq!((files(one.path()).len(), files(two.path()).len()), (1, 0));
}

#[test]
fn the_stamp_changes_with_the_entries_and_a_save_accounts_for_its_own() {
    let data = TempDir::new().unwrap();
    let Some(server) = start(&data) else { return };
    let stamp = || news(&server, json!({}))["stamp"].clone();
    for at in [1, 2] {
        let before = stamp();
        let stamps = save(&server, &[draft("a", at, ""), draft("b", 1, "")]);
        assert_eq!(stamps, json!({"before": before, "after": stamp()}));
        assert_ne!(stamp(), before);
    }
    let whole = stamp();
    fs::remove_file(&files(data.path())[0]).unwrap();
    assert_ne!(save(&server, &[])["before"], whole);
}

#[test]
fn a_label_that_cannot_be_read_is_named_and_left_alone() {
    let data = TempDir::new().unwrap();
    let Some(server) = start(&data) else { return };
    let label = data.path().join("work/label.json");
    for (contents, reason) in [("{", "is damaged"), (r#"{"version":2}"#, "is in format 2")] {
        fs::write(&label, contents).unwrap();
        let error = server
            .ask("POST /api/work/news", &[], r#"{"known":{}}"#)
            .error();
        assert!(error.contains(&format!("label.json {reason}")), "{error}");
        assert_eq!(fs::read_to_string(&label).unwrap(), contents);
    }
}

/// The key is stored in folders and exports, so a change to it would hide people's work.
#[test]
fn the_key_of_a_teachers_exercise_is_fixed() {
    let data = TempDir::new().unwrap();
    let exercise = data.path().join("hops");
    fs::create_dir(&exercise).unwrap();
    let manifest = "version = 1\ntitle = 'Four'\npuzzle = { name = 'chutes', die = 4 }";
    fs::write(exercise.join("exercise.toml"), manifest).unwrap();
    fs::write(exercise.join("statement.md"), "Do\r\nit.").unwrap();
    let Some(server) = Server::spawn(studio(0, data.path()).arg("--exercises").arg(exercise))
    else {
        return;
    };
    let key = "hops/42612d4ab5286e12";
    let expected = json!([{"name": "hops", "current": key, "all": ["hops", key]}]);
    assert_eq!(news(&server, json!({}))["exercises"], expected);
}

#[test]
fn names_are_text_and_never_paths() {
    let data = TempDir::new().unwrap();
    let Some(server) = start(&data) else { return };
    let mut entries = ["../Up.json", "../up.json", "é/道"].map(|id| draft(id, 1, "text"));
    for entry in &mut entries {
        entry["exercise"] = "../class/week 1".into();
        entry["language"] = "c#/9".into();
    }
    save(&server, &entries);
    assert_eq!(news(&server, json!({}))["entries"], json!(entries));
    assert_eq!(files(data.path()).len(), 3);
    assert_eq!(fs::read_dir(data.path()).unwrap().count(), 1);
}

#[test]
fn work_is_behind_the_token() {
    let data = TempDir::new().unwrap();
    let Some(server) = start(&data) else { return };
    save(&server, &[draft("a", 1, "private")]);
    let intruder = save_request(&server, &[draft("b", 1, "")]);
    for (line, body) in [("news", r#"{"known":{}}"#), ("save", &intruder)] {
        for (header, status) in [(("Authorization", ""), 401), (("Origin", "null"), 403)] {
            let reply = server.ask(&format!("POST /api/work/{line}"), &[header], body);
            assert_eq!(reply.status, status);
            assert!(!reply.body.contains("private"));
        }
    }
    assert_eq!(files(data.path()).len(), 1);
}

#[test]
fn a_folder_in_format_1_opens() {
    let data = TempDir::new().unwrap();
    let Some(server) = start(&data) else { return };
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/studio/fixtures/data-v1");
    let mut expected = Vec::new();
    for path in files(&fixture) {
        let copy = data.path().join("work").join(path.file_name().unwrap());
        fs::copy(&path, copy).unwrap();
        let mut entry: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
        entry.as_object_mut().unwrap().remove("version");
        expected.push(entry);
    }
    expected.sort_by_key(|entry| entry["id"].to_string());
    assert_eq!(expected.len(), 4);
    assert_eq!(news(&server, json!({}))["entries"], json!(expected));
}

#[test]
fn a_newer_or_damaged_file_is_named_and_left_alone() {
    let data = TempDir::new().unwrap();
    let Some(server) = start(&data) else { return };
    let planted = [
        (
            "a.1.0.json",
            r#"{"version":2}"#,
            "is in format 2, from a newer fewest",
        ),
        ("b.5.0.json", r#"{"version":1,"id":"#, "is damaged"),
    ];
    let path = |name| data.path().join("work").join(name);
    for (name, contents, _) in planted {
        fs::write(path(name), contents).unwrap();
    }
    let entries = [draft("a", 5, "later"), draft("b", 5, "the same")];
    save(&server, &entries);

    let found = news(&server, json!({}));
    assert_eq!(found["entries"], json!(entries));
    let reasons = planted.map(|(name, _, reason)| format!("{} {reason}", path(name).display()));
    assert_eq!(found["unreadable"], json!(reasons));
    for (name, contents, _) in planted {
        assert_eq!(fs::read_to_string(path(name)).unwrap(), contents);
    }
}

/// A limit on file size has the kernel kill the server at a chosen byte of the write.
#[test]
fn a_kill_in_the_middle_of_a_write_damages_nothing() {
    let data = TempDir::new().unwrap();
    let Some(healthy) = start(&data) else { return };
    let before = [draft("a", 1, "first"), draft("b", 1, "second")];
    save(&healthy, &before);
    let (small, large) = (draft("a", 2, "fits"), draft("b", 2, &"x".repeat(1 << 20)));
    let request = save_request(&healthy, &[small.clone(), large.clone()]);

    for (blocks, survivors) in [
        (0, json!(before)),
        (1, json!([before[0], small, before[1]])),
        (500, json!([before[0], small, before[1]])),
    ] {
        let usual = studio(0, data.path());
        let mut limited = Command::new("sh");
        limited
            .arg("-c")
            .arg(format!(
                "ulimit -c 0; ulimit -f {blocks}; exec \"$0\" \"$@\""
            ))
            .arg(usual.get_program())
            .args(usual.get_args());
        let mut doomed = Server::spawn(&mut limited).unwrap();
        let mut reply = String::new();
        let mut connection = doomed.begin("POST /api/work/save", &[], &request);
        connection.read_to_string(&mut reply).ok();
        assert_eq!(reply, "");
        assert!(doomed.wait().signal().is_some());

        let found = news(&start(&data).unwrap(), json!({}));
        assert_eq!(found["entries"], survivors);
        assert_eq!(found["unreadable"], json!([]));
        assert_eq!(
            files(data.path()).len(),
            survivors.as_array().unwrap().len()
        );
    }
    let after = [draft("a", 3, "third"), large];
    save(&healthy, &after);
    assert_eq!(news(&healthy, json!({}))["entries"], json!(after));
}

#[test]
fn a_text_too_large_to_run_is_still_saved() {
    let data = TempDir::new().unwrap();
    let Some(server) = start(&data) else { return };
    let entries = [draft("a", 1, &"x".repeat(3 << 20))];
    save(&server, &entries);
    assert_eq!(news(&server, json!({}))["entries"], json!(entries));
}

#[test]
fn a_data_folder_that_cannot_be_used_is_refused_at_the_start() {
    let Some(_built) = Server::start() else {
        return;
    };
    let file = NamedTempFile::new().unwrap();
    let output = studio(0, file.path()).output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    let named = complaint.contains(file.path().to_str().unwrap());
    assert!(named && complaint.contains("--data"), "{complaint}");
}

#[test]
#[cfg(target_os = "linux")]
fn without_the_flag_work_goes_to_the_users_data_folder() {
    let home = TempDir::new().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_fewest"));
    command
        .args(["studio", "--no-open", "--port", "0"])
        .env("HOME", home.path())
        .env_remove("XDG_DATA_HOME");
    let Some(server) = Server::spawn(&mut command) else {
        return;
    };
    save(&server, &[draft("a", 1, "text")]);
    assert_eq!(files(&home.path().join(".local/share/fewest")).len(), 1);
}
