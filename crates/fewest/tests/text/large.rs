//! Long lines, deep nesting and many cases.

use fewest::{
    Kind::{Chutes, RangeJumps, ValueJumps},
    text::{ErrorKind, Format, MAX_CASES, Options},
};

use crate::{numbers, read};

#[test]
fn a_fault_in_a_long_line_gets_a_short_message() {
    let half = "12, ".repeat(200_000);
    for fault in ["x".repeat(100_000), "9".repeat(100_000), "1.5".into()] {
        let error = read(
            ValueJumps,
            &format!("[{half}{fault}, {half}]"),
            &Options::default(),
        )
        .unwrap_err();
        assert_eq!(error.line_and_column(), Some((1, half.len() + 2)));
        assert!(error.to_string().len() < 400, "{error}");
    }
}

#[test]
fn a_bad_cell_deep_in_a_large_grid_gets_its_place() {
    let mut rows = vec![vec!["-1"; 700]; 700];
    rows[650][345] = "0";
    let text = rows
        .iter()
        .map(|row| row.join(",") + "\n")
        .collect::<String>();
    let error = read(Chutes, &text, &Options::default()).unwrap_err();
    assert_eq!(error.line_and_column(), Some((651, 3 * 345 + 1)));
}

#[test]
fn long_arrays_keep_every_number() {
    let values: Vec<i64> = (0..600_000).map(|i| i * 7919 % 200_003 - 100_000).collect();
    let words: Vec<String> = values.iter().map(i64::to_string).collect();
    for gap in [" ", ",", "\r\n"] {
        assert!(numbers(ValueJumps, &words.join(gap), &Options::default()) == [values.clone()]);
    }
}

/// Each would overflow the stack if a reader recursed on it.
#[test]
fn endless_repetition_is_refused() {
    let pieces = [
        "[",
        "(",
        "{",
        "[]",
        "a[",
        "a[1]",
        "vec![",
        "\"",
        "' ",
        "-",
        "- ",
        "=",
        "/*",
        "a\n",
        "a: ",
        "[\n",
        "[a ",
        "\n",
        "* ",
        "Output:\n",
        "Input",
        "\u{200b}",
        "1\u{200b}",
        ",",
        "<",
        "`",
        "#1",
        "### ",
        "a.",
        "f(",
        "{a:",
        ")",
    ];
    for piece in pieces {
        let text = piece.repeat(20_000);
        assert!(
            read(ValueJumps, &text, &Options::default()).is_err(),
            "{piece:?}"
        );
        let after_a_case = format!("[1] {text} 1 2 [");
        let cases = read(ValueJumps, &after_a_case, &Options::default());
        assert!(cases.is_err() || piece.contains(':'), "{piece:?}");
        let list = format!("{text}\n4 ->");
        assert!(
            read(Chutes, &list, &Options::default().with_tiles(9)).is_err(),
            "{piece:?}"
        );
    }
}

#[test]
fn the_number_of_cases_is_limited() {
    let gfg = Options::default().with_format(Format::Gfg);
    let promise = format!("{}\n{}", MAX_CASES + 1, "1\n1\n".repeat(MAX_CASES + 1));
    let error = read(RangeJumps, &promise, &gfg).unwrap_err();
    assert_eq!(
        (error.kind(), error.line_and_column()),
        (ErrorKind::TooLarge, Some((1, 1)))
    );

    let error = read(
        RangeJumps,
        &"[1]".repeat(MAX_CASES + 1),
        &Options::default(),
    )
    .unwrap_err();
    assert_eq!(error.kind(), ErrorKind::TooLarge);
}
