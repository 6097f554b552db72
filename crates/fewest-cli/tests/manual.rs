//! Runs each `console` example in the manual, and compares what it prints.
#![cfg(unix)]

use std::{fs, path::Path, process::Command};

#[test]
fn the_examples_print_what_the_manual_says() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let docs = fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let pages = docs
        .chain([root.join("README.md")])
        .filter(|page| page.extension().is_some_and(|end| end == "md"));
    let manual: String = pages
        .map(|page| fs::read_to_string(page).unwrap())
        .collect();

    let blocks = manual
        .split("```console\n")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap());
    let examples: Vec<&str> = blocks
        .flat_map(|block| block.split("$ fewest ").skip(1))
        .collect();
    assert!(examples.len() >= 10);
    for example in examples {
        let (arguments, expected) = example.split_once('\n').unwrap();
        let output = Command::new("sh")
            .args([
                "-c",
                &format!("\"$0\" {arguments} 2>&1"),
                env!("CARGO_BIN_EXE_fewest"),
            ])
            .current_dir(&root)
            .output()
            .unwrap();
        assert_eq!(
            String::from_utf8_lossy(&output.stdout),
            expected,
            "fewest {arguments}"
        );
    }
}
