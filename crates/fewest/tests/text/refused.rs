//! Text that is wrong or ambiguous, and what is said about it.

use fewest::{
    Kind::{self, Chutes, RangeJumps, ValueJumps},
    text::{ErrorKind, Format, Options},
};

use crate::read;

/// Each input has a `^` before the place to be named, and a part of the message to be given.
fn all_refused(kind: Kind, options: &Options, cases: &[(&str, &str)]) {
    let mut wrong = String::new();
    for (marked, cause) in cases {
        let place = marked.split_once('^').map(|(head, _)| {
            let lines: Vec<&str> = head.split('\n').collect();
            (lines.len(), lines[lines.len() - 1].chars().count() + 1)
        });
        match read(kind, &marked.replace('^', ""), options) {
            Err(error) if error.line_and_column() == place && error.to_string().contains(cause) => {
            }
            Err(error) => wrong += &format!("{marked:?} gave {error}\n"),
            Ok(cases) => wrong += &format!("{marked:?} gave {cases:?}\n"),
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

fn refused(kind: Kind, cases: &[(&str, &str)]) {
    all_refused(kind, &Options::default(), cases);
}

#[test]
fn things_that_are_not_whole_numbers() {
    let cases = [
        ("[1, ^2O, 3]", "`2O` is not a number"),
        ("[^x, 2, 3]", "`x` is not a number"),
        ("^x,2,3", "`x` is not a number"),
        ("^l0\n20\n30", "`l0` is not a number"),
        ("[1, ^2l]", "`2l` is not a number"),
        ("1 ^2-3", "`2-3` is not a number"),
        ("1 ^2\u{200b}3", "`2\\u{200b}3` is not a number"),
        ("5\n6\n^Total,11", "`Total` is not a number"),
        ("5 ^cm\n6 cm", "`cm` is not a number"),
        ("[^1.5]", "not a whole number"),
        ("[^1e-3]", "not a whole number"),
        ("[^3.0000000000000000001]", "not a whole number"),
        ("^#N/A\n5\n6", "missing value"),
        ("Value\n^NaN\n5\n6", "missing value"),
        ("[1, ^null]", "missing value"),
        ("[^\"n/a\", 1]", "missing value"),
        ("[^2147483648]", "out of range"),
        ("[^1e30]", "out of range"),
        ("[^123456789012345678901234567890]", "out of range"),
        ("^$5\n6\n7", "found `$`"),
        ("^-\n5\n6", "found `-`"),
        ("[1, ^- 2]", "found `-`"),
        ("1 2^- 3", "found `-`"),
        ("1 ^(2) 3", "found `(`"),
        ("[1, 2, ^…]", "left out"),
        ("1 2^... 9", "left out"),
        ("1^\x00 \x002\x00", "`\\u{0}`"),
        ("1 ^\u{fffd}2", "not UTF-8"),
    ];
    refused(ValueJumps, &cases);
    refused(
        RangeJumps,
        &[
            ("2 ^-3", "`-3` is negative"),
            ("[^4294967296]", "4294967295"),
        ],
    );
}

#[test]
fn numbers_with_two_readings() {
    let cases = [
        ("[^1,000]", "thousands"),
        ("[^1,200, 35, 2,500]", "thousands"),
        ("5 ^12 000", "thousands"),
        ("5;^1\u{202f}234", "thousands"),
        ("5,^\"1,234\"", "thousands"),
        ("5;^1.000", "thousands"),
        ("^\"1,234,567\"", "thousands"),
        ("^\"1 234,5\"", "thousands"),
        ("^- 5", "found `-`"),
        ("- 5\n- 6\n^7", "minus sign"),
        ("1,^5;2,5", "decimal commas"),
        ("1,^234 567", "one separator"),
        ("[1, ^2 3]", "one separator"),
        ("5\n6\n1,^234", "thousands"),
        ("1,5\n^2,5", "decimal commas"),
        ("^1.23E+08", "rounded"),
        ("[^010]", "octal"),
        ("^2\n4\n5", "the format counted"),
        ("^x,2\n3,4", "`x` is not a number"),
        ("Value\n^maybe 40\n5\n6", "may be a title"),
        ("^about 40\n5\n6", "may be a title"),
        ("[1]\nOutput: 0\nExplanation: none\n^[2, 3]", "another case"),
    ];
    refused(ValueJumps, &cases);
}

#[test]
fn code_that_would_have_to_be_run() {
    let cases = [
        ("vec![0^; 5]", "not run"),
        ("[1]^*5", "not run"),
        ("^5 * [1]", "not run"),
        ("[1, 2] ^+ [3]", "not run"),
        ("[1, 2 ^* 3]", "not run"),
        ("[1, 2]^[::-1]", "not run"),
        ("^sorted([2, 1])", "not run"),
        ("^np.zeros((2, 3))", "not run"),
        ("^n * [1]", "not run"),
        ("^-[1, 2]", "not run"),
        ("[^x*x for x in [1, 2]]", "not run"),
        ("^set([1, 2, 2])", "not run"),
        ("^np.tile([1, 2], k)", "not run"),
        ("a = [1, 2]\na^.reverse()", "not run"),
        ("[1, 2] ^++ [3]", "not run"),
        ("(1, 2) ^x 3", "not run"),
        ("Array(^3) [1, 2]", "given as 3"),
        ("np.array([1, 2])^.repeat(2)", "not run"),
        ("a = [1, 2]\n^a[0] = 5", "not run"),
        ("vector<int> v(^5, 1);", "outside the brackets"),
        ("[1, 2], ^3", "outside the brackets"),
        ("[1, 2]\n^3 4", "outside the brackets"),
        ("[1, 2]\n^3", "outside the brackets"),
        ("int a[^5] = {1, 2};", "given as 5, but the list holds 2"),
        ("n = ^3, arr = [1, 2]", "given as 3"),
    ];
    refused(ValueJumps, &cases);
    refused(
        Chutes,
        &[
            ("vec![vec![-1^; 3]; 3]", "not run"),
            ("[[-1]^*2]*2", "not run"),
        ],
    );
}

#[test]
fn broken_arrays() {
    let cases = [
        ("", "empty"),
        ("^Values", "empty"),
        ("a = 1\n^b = 2", "empty"),
        ("Input: 1 2\nInput: ^x\nOutput: 1\nInput: 3 4", "empty"),
        ("^[]", "at least one"),
        ("^[1, 2", "before this `[` is closed"),
        ("[1, 2^}", "closes no open bracket"),
        ("1, 2^]", "closes no open bracket"),
        ("[1, 2]^]", "closes no open bracket"),
        ("^[{\"a\": [1]}, {\"a\": [2]}", "is closed"),
        ("[1 ^/* 2]", "never closed"),
        ("[1,^,2]", "empty"),
        ("1,^,2", "empty"),
        ("1\t^\t2", "empty"),
        ("1,\"\"^,2", "empty"),
        (",^1,2", "empty"),
        ("5\n^\"\"\n6", "empty"),
        ("[[1,2],^[3,4]]", "one row or one column"),
        ("i,value\n0,41\n^2,7", "index column"),
        ("[^1,[2]]", "beside a list"),
        ("[[1],^2]", "beside a list"),
        ("[[[[^[1]]]]]", "too deeply"),
        ("^5\n1 2 3", "promises 5 numbers, but 3 came"),
        ("^2\n1 2 3", "promises 2 numbers, but 3 came"),
        ("n = ^5\n1\n2", "promises 5 numbers"),
        ("^99999999\n1 2", "more than the rest of the input can hold"),
        ("^100000001\n1 2", "100 million"),
    ];
    refused(ValueJumps, &cases);
}

#[test]
fn broken_boards() {
    let cases = [
        ("[[-1,-1],\n ^[-1]]", "row 2 has 1 cell, but row 1 has 2"),
        ("-1 -1\n^-1 -1 -1", "row 2 has 3 cells"),
        ("^[-1,-1,-1,-1]", "not square"),
        ("^-1,-1\n-1,-1\n-1,-1", "3 rows of 2 cells"),
        ("-1,-1\n,^-1,-1", "empty"),
        ("[[-1,-1],[-1,^0]]", "row 2, cell 2 holds 0"),
        ("Board\n2\n-1 ^5\n-1 -1", "row 1, cell 2 holds 5"),
        ("-1 -1\n^3 -1", "first tile"),
        ("^2 -1\n-1 -1", "last tile"),
        ("-1 -1 ^2\n-1 -1 -1\n-1 -1 -1", "last tile"),
        ("4 ^-> 14", "a tile count"),
        ("{4^: 14}", "a tile count"),
        ("^10001\n-1", "100 million"),
    ];
    refused(Chutes, &cases);
}

#[test]
fn broken_lists_of_chutes() {
    let cases = [
        ("4 -> 14\n5 -> ^31", "off the board"),
        ("4 -> 14\n^4 -> 15", "two chutes"),
        ("4 -> 14, ^1 -> 9", "first tile"),
        ("^30 -> 9", "last tile"),
        ("^4 ->\n5 -> 9", "two tiles"),
        ("^4 -> 14 -> 20", "two tiles"),
        ("^4 <- 14", "two tiles"),
        ("^4 - 14 - 20 - 25", "two tiles"),
        ("Ages ^3-6\n4 -> 14", "not a number"),
        ("4-^31", "off the board"),
        ("^3\n4 14\n17 7", "3 chutes, but 2 came"),
        ("^4 14 5 20", "two tiles"),
        ("4 -> 14\nsnake ^9", "two tiles"),
        ("^x,14\n5,20", "not a number"),
        ("4 -> ^l4", "not a number"),
        ("[[^-1,-1],[-1,3]]", "leave out a tile count"),
        ("^hello", "empty"),
    ];
    all_refused(Chutes, &Options::default().with_tiles(30), &cases);
    all_refused(
        Chutes,
        &Options::default().with_tiles(u32::MAX),
        &[("", "100 million")],
    );
    all_refused(
        RangeJumps,
        &Options::default().with_tiles(9),
        &[("[1]", "leave out a tile count")],
    );
}

#[test]
fn judges_counts_that_are_wrong() {
    let cases = [
        ("^2\n1\n4 14\n0", "2 cases, but the input ends after 1"),
        ("1\n0\n0\n^7", "more input follows the 1 case"),
        ("1\n^2\n4 14\n1\n9 2", "2 chutes, but 1 came"),
        ("1\n1\n4 14\n^5 20\n1\n9 2", "alone on its line"),
        ("1\n1\n4 14 ^5 20\n0", "follows the 1 chute"),
        ("2\n0\n0\n1\n4 ^101\n0", "case 2, line 5"),
        ("2\n1\n4 ^101\n0\n0\n0", "case 1, line 3"),
    ];
    let hackerrank = Options::default().with_format(Format::HackerRank);
    all_refused(Chutes, &hackerrank, &cases);
    all_refused(RangeJumps, &hackerrank, &[("1", "the format gfg")]);
}

#[test]
fn a_bad_case_among_several_is_named() {
    let case = |kind, input| read(kind, input, &Options::default()).unwrap_err().case();
    assert_eq!(case(RangeJumps, "[1,-1]"), None);
    assert_eq!(case(RangeJumps, "[1,-1]\n[1]"), Some(1));
    assert_eq!(case(RangeJumps, "[1]\n[1]\n[1,-1]"), Some(3));
    assert_eq!(case(RangeJumps, "2\n1 -1\n2\n1 1"), Some(1));
    assert_eq!(case(RangeJumps, "2\n1 1\n2\n1 -1"), Some(2));
    assert_eq!(case(RangeJumps, "Input: 1 -1\nInput: 1 1"), Some(1));
    assert_eq!(case(Chutes, "[[-1]] [[-1,-1],[-1,9]]"), Some(2));
}

#[test]
fn a_message_has_the_place_the_text_and_the_remedy() {
    let error = read(ValueJumps, "输入：[1,\u{1b}[2J 3]", &Options::default()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Syntax);
    let expected = [
        r"line 1, column 7: the control character `\u{1b}` has no place in text",
        r"    输入：[1,\u{1b}[2J 3]",
        r"             ^^^^^^",
        r"help: save the file as plain text or CSV: UTF-8, or UTF-16 with a byte-order mark",
    ];
    assert_eq!(error.to_string(), expected.join("\n"));
}
