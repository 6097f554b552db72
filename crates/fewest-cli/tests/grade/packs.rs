//! An exercise that is handed out without its model.

use std::{fs, io};

use serde_json::{Value, json};
use zip::ZipArchive;

use crate::class::{Class, zipped};

/// Made by `fewest exercise pack` from the template, cut down to twelve stones. It is never to be made again.
const VERSION_1: &[u8] = include_bytes!("version-1.pack");

/// It fails on the second example, and on smaller inputs.
const WRONG: &str = "def fewestHops(stones, hop): return len(stones) // hop";

/// The template in the folder `hops`, with these lines before its manifest.
fn with_hops(lines: &str) -> Class {
    let class = Class::of(&[]);
    assert_eq!(class.fewest("exercise new hops").0, 0);
    class.save("hops/grown.jsonl", "");
    class.save(
        "hops/exercise.toml",
        format!("{lines}\n{}", class.read("hops/exercise.toml")),
    );
    class.save("right.py", class.read("hops/model.py"));
    class
}

fn report(class: &Class, arguments: &str) -> Value {
    let (_, out, errors) = class.fewest(&format!("{arguments} --json"));
    serde_json::from_str(&out).unwrap_or_else(|_| panic!("{out}{errors}"))
}

fn unpacked(class: &Class) -> String {
    let mut zip = ZipArchive::new(fs::File::open(class.path("hops.pack")).unwrap()).unwrap();
    let texts =
        (0..zip.len()).map(|index| io::read_to_string(zip.by_index(index).unwrap()).unwrap());
    texts.collect()
}

#[test]
fn a_pack_judges_with_no_model_and_keeps_cases_back() {
    let class = with_hops(
        "# my note\ncases = [{ arguments = [[0, 1, 1, 0, 1, 1, 0, 1, 0, 0, 0, 1, 1, 0, 1, 0, 0], 3] }]",
    );
    assert_eq!(class.fewest("exercise pack hops hops.pack").0, 0);
    let text = unpacked(&class);
    assert!(text.contains("From which stones can you arrive"));
    for secret in [
        "moves[stone]",
        "my note",
        "one more than the fewest",
        "[[0,1,1,0,1,1,0,1,0,0,0,1,1,0,1,0,0],3]",
    ] {
        assert!(!text.contains(secret), "{secret}");
    }

    let cases = text.lines().filter(|line| line.starts_with("{\"kind\""));
    let cases = cases.map(|line| serde_json::from_str::<Value>(line).unwrap());
    let table: serde_json::Map<_, _> = cases
        .map(|case| (case["arguments"].to_string(), case["answer"].clone()))
        .collect();
    let lookup = "def fewestHops(*both): return KNOWN.get(json.dumps(both, separators=',:'), 0)";
    class.save(
        "in/copier.py",
        format!("KNOWN = {}\n{lookup}", json!(table)),
    );
    assert_eq!(
        report(&class, "check in/copier.py -p hops.pack")["verdict"],
        "accepted"
    );
    let graded = &class.rows("in --exercise ./hops")["copier"];
    assert!(
        graded["verdict"] == "wrong-answer" && graded["score"].as_f64() < Some(0.7),
        "{graded}"
    );

    let (status, _, errors) = class.fewest("exercise pack hops right.py");
    assert!(status == 2 && errors.contains("not a pack"), "{errors}");
}

#[test]
fn a_pack_of_version_1_works_wherever_an_exercise_is_named() {
    let class = with_hops("");
    fs::remove_dir_all(class.path("hops")).unwrap();
    class.save("hops.pack", VERSION_1);
    assert!(
        class
            .fewest("hint hops.pack")
            .1
            .contains("From which stones")
    );
    assert!(
        class
            .fewest("exercise show hops.pack")
            .1
            .contains("Hops of two sizes")
    );
    assert_eq!(
        report(&class, "check right.py -p hops.pack")["verdict"],
        "accepted"
    );

    assert_eq!(class.fewest("new hops.pack --lang python").0, 0);
    class.save(
        "hops.py",
        format!("{}\n{WRONG}", class.read("hops.py").lines().next().unwrap()),
    );
    let wrong = report(&class, "check hops.py");
    assert_eq!(
        (&wrong["input"], &wrong["expected"]),
        (&json!({"stones": [0, 0], "hop": 3}), &json!(1))
    );

    let own = "[0,0,1,0,0,1,0,1,0,0,1,0] 5";
    let call = &report(&class, &format!("run hops.py {own}"))["calls"][0];
    assert_eq!(
        (&call["expected"], &call["actual"]),
        (&Value::Null, &json!(2))
    );
    for command in ["run", "trace"] {
        let (_, out, _) = class.fewest(&format!("{command} hops.py {own}"));
        assert!(
            out.contains("not checked") && !out.contains("Right"),
            "{out}"
        );
    }
}

#[test]
fn a_checker_goes_with_it() {
    let class = with_hops("random_cases = 50");
    class.save(
        "hops/checker.py",
        "def check(stones, hop, expected, actual): return max(actual, -1) == expected",
    );
    class.save("other.py", class.read("right.py").replace(", -1)", ", -7)"));
    assert!(
        class
            .fewest("exercise pack hops hops.pack")
            .1
            .contains("checker")
    );
    assert_eq!(
        report(&class, "check other.py -p hops.pack")["verdict"],
        "accepted"
    );
}

#[test]
fn what_is_no_whole_pack_of_this_release_is_refused_by_name() {
    let class = Class::of(&[]);
    for (bytes, cause) in [
        (
            zipped(&[("pack.toml", b"version = 2\nnew = true")]),
            "newer release",
        ),
        (zipped(&[("a.py", b"")]), "no pack"),
        (VERSION_1[..VERSION_1.len() / 2].to_vec(), "whole pack"),
    ] {
        class.save("hops.pack", bytes);
        let (status, _, errors) = class.fewest("hint hops.pack");
        assert!(status == 2 && errors.contains(cause), "{errors}");
    }
}
