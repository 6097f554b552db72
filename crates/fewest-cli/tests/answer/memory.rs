//! Under any cap on memory, a command answers or says what it needs. It never aborts.
#![cfg(target_os = "linux")]

use std::{
    fs,
    process::{Command, Output, Stdio},
};

use crate::answer;

fn capped(mebibytes: usize, arguments: &str, folder: &std::path::Path) -> Output {
    let script = format!("ulimit -v {}; exec \"$0\" {arguments}", mebibytes << 10);
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &script, env!("CARGO_BIN_EXE_fewest")])
        .current_dir(folder);
    shell.stdout(Stdio::null()).output().unwrap()
}

#[test]
fn a_command_answers_or_names_the_memory_that_it_needs() {
    let folder = tempfile::tempdir().unwrap();
    // Just past a power of two, where a list that doubles wastes most.
    for (puzzle, shape) in [("range-jumps", "ones"), ("value-jumps", "strided")] {
        let text = answer(&["gen", puzzle, "--shape", shape, "--size", "270000"]);
        fs::write(folder.path().join(format!("{shape}.txt")), text).unwrap();
    }
    let starts = |&cap: &usize| capped(cap, "solve 45 0", folder.path()).status.success();
    let least = (4..4096).step_by(2).find(starts).unwrap() + 1;
    for arguments in [
        "paths chutes [] --tiles 270000 --die 1 --limit 1",
        "solve chutes [] --tiles 270000 --die 1 --path",
        "count chutes [] --tiles 270000 --die 200000",
        "solve chutes [] --tiles 270000 --method bfs",
        "count range-jumps ones.txt --modulo 7",
        "solve range-jumps ones.txt --method forward-dp",
        "paths value-jumps strided.txt --limit 1",
        "solve value-jumps strided.txt --method bfs",
    ] {
        let mut refusals = 0;
        let is_answered = (0..20).any(|step| {
            let output = capped(least + step * step / 2, arguments, folder.path());
            let said = String::from_utf8_lossy(&output.stderr);
            let is_refused = output.status.code() == Some(2) && said.contains("MiB more memory");
            assert!(
                output.status.success() || is_refused,
                "{arguments}: {output:?}"
            );
            refusals += usize::from(is_refused);
            !is_refused
        });
        assert!(is_answered && refusals > 0, "{arguments}");
    }
}
