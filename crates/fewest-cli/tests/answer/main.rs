//! `solve`, `count`, `paths`, `gen` and `completions`, through the binary.

mod batches;
mod counting;
mod memory;
mod solving;
mod sources;

use std::{
    io::Write,
    process::{Command, Output, Stdio},
};

const BOXED_GAME: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/boxed-game.txt");

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fewest"));
    command.args(args).env_remove("CLICOLOR_FORCE");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn run(args: &[&str], input: &[u8]) -> Output {
    let mut child = command(args).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

/// The output of a run that succeeds and says nothing else.
fn answer_to(args: &[&str], input: &[u8]) -> String {
    let output = run(args, input);
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{args:?}: {output:?}"
    );
    String::from_utf8(output.stdout).unwrap()
}

fn answer(args: &[&str]) -> String {
    answer_to(args, b"")
}

fn assert_refused(args: &[&str], cause: &str) {
    let output = run(args, b"");
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        (output.status.code(), &output.stdout[..]),
        (Some(2), &b""[..]),
        "{args:?}"
    );
    assert!(
        message.contains(cause) && !message.contains('\u{1b}'),
        "{args:?}: {message}"
    );
}
