//! Files, pipes and arguments.

use std::fs::{self, File};

use crate::{answer, answer_to, assert_refused, command};

#[test]
fn standard_input_is_a_dash_or_nothing() {
    assert_eq!(answer_to(&["solve", "range-jumps"], b"2 3 1 1 4"), "2\n");
    assert_eq!(
        answer_to(&["solve", "range-jumps", "-"], b"2 3 1 1 4"),
        "2\n"
    );
    assert_refused(&["solve", "range-jumps"], "empty");
}

#[test]
fn the_puzzle_may_start_with_a_minus_or_lack_quotes() {
    assert_eq!(answer(&["solve", "value-jumps", "-5"]), "0\n");
    assert_eq!(
        answer(&["solve", "value-jumps", "-5,3,4,-5", "--json"]),
        "{\"moves\":1,\"path\":[0,3]}\n"
    );
    assert_eq!(
        answer(&["solve", "value-jumps", "--no-steps", "-5 3 4 -5"]),
        "1\n"
    );
    assert_eq!(
        answer(&["solve", "value-jumps", "-5", "3", "-4", "5"]),
        "3\n"
    );
    assert_eq!(answer(&["solve", "value-jumps", "[1,", "-2,", "1]"]), "1\n");
    assert_refused(&["solve", "value-jumps", "-5,x"], "line 1, column 4");
}

#[test]
fn an_empty_list_of_chutes_is_answered_with_a_note() {
    let output = crate::run(&["solve", "chutes", "--tiles", "13"], b"");
    assert_eq!(output.stdout, b"2\n");
    assert!(output.stderr.starts_with(b"note: the input is empty"));
}

#[test]
fn a_mistyped_file_name_is_a_missing_file() {
    for name in [
        "board",
        "2.txt",
        "input 2",
        "data/7",
        "test (1).csv",
        "in[2].json",
        "01_input",
    ] {
        assert_refused(
            &["solve", "range-jumps", name],
            &format!("{name}: no such file"),
        );
    }
    assert_refused(&["solve", "range-jumps", "a.txt", "b.txt"], "one INPUT");
}

#[test]
fn a_byte_order_mark_gives_the_encoding() {
    let text = "\u{feff}# Größe\r\n7\r\n−6\r\n7\r\n";
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.as_bytes(), &little, &big, b"# Gr\xf6\xdfe\n7\n-6\n7"] {
        assert_eq!(answer_to(&["solve", "value-jumps"], bytes), "1\n");
    }
}

#[test]
fn a_bad_file_is_named_and_nothing_is_answered() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my cases.txt");
    fs::write(&path, "[1,2]\n[1,2O]\n").unwrap();
    let args = ["solve", "range-jumps", path.to_str().unwrap()];
    assert_refused(
        &args,
        "my cases.txt: case 2, line 2, column 4: `2O` is not a number",
    );
}

#[test]
fn a_large_file_is_read_by_name_or_from_standard_input() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "1 ".repeat(2_200_000)).unwrap();
    assert_eq!(
        answer(&["solve", "range-jumps", file.path().to_str().unwrap()]),
        "2199999\n"
    );
    let redirected = command(&["solve", "range-jumps"])
        .stdin(File::open(&file).unwrap())
        .output();
    assert_eq!(redirected.unwrap().stdout, b"2199999\n");
}

#[cfg(unix)]
#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let sparse = tempfile::NamedTempFile::new().unwrap();
    sparse.as_file().set_len((2 << 30) + 1).unwrap();
    assert_refused(
        &["solve", "range-jumps", sparse.path().to_str().unwrap()],
        "2 GiB",
    );
}
