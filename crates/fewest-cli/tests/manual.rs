//! Runs each `console` example in the manual, and compares what it prints.
#![cfg(unix)]

use std::{fs, path::Path, process::Command};

#[test]
fn the_examples_print_what_the_manual_says() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let pages = [
        "README.md",
        "docs/rules.md",
        "docs/input.md",
        "docs/commands.md",
    ];
    let manual = pages
        .map(|page| fs::read_to_string(root.join(page)).unwrap())
        .concat();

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
                &format!("\"$0\" 2>&1 {arguments}"),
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
