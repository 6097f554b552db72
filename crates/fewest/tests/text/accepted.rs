//! What people paste, and the numbers that it means.

use fewest::{
    AnyPuzzle,
    Kind::{Chutes, RangeJumps, ValueJumps},
    text::{Format, Options},
};

use crate::{numbers, read};

/// Reports every input that is not read as `expected`, and not only the first.
fn all_read_as(kind: fewest::Kind, inputs: &[&str], expected: &[&[i64]]) {
    let mut wrong = String::new();
    for input in inputs {
        match read(kind, input, &Options::default()) {
            Ok(cases)
                if cases
                    .iter()
                    .map(crate::numbers_of)
                    .eq(expected.iter().copied()) => {}
            Ok(cases) => wrong += &format!("{input:?} gave {cases:?}\n"),
            Err(error) => wrong += &format!("{input:?} gave {error}\n"),
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

const ARRAY: &[&[i64]] = &[&[7, -6, 90]];

#[test]
fn arrays_in_code() {
    let inputs = [
        "[7,-6,90]",
        "'[7, -6, 90,]'",
        "(7, -6, 90)",
        "a=(7 -6 90)",
        "In [3]: a\nOut[3]: array([7, -6, 90])",
        "Jump game (1 example)\n[7,-6,90]",
        "[[7,-6,90]]",
        "int a[3] = {7,-6,90};",
        "int dp[100];\nint a[] = {7,-6,90};",
        "int main() {\n  int a[3]{7,-6,90};\n  return 0;\n}",
        "#include <vector>\nstd::vector<int> v{7,-6,90};",
        "std::array<int, 3> a = {{7,-6,90}};",
        "long[] a = {7L, -6L, 90L};",
        "new ArrayList<>(Arrays.asList(7, -6, 90))",
        "List.of(7, -6, 90)",
        "val a = intArrayOf(7, -6, 90)",
        "let a: [i32; 3] = [7i32, -6, 9_0];",
        "let a = &[7, -6, 90].to_vec();",
        "a := [3]int{7, -6, 90}",
        "[...]int{7, -6, 90}",
        "const arr2: number[] = [7, -6, 90]; // three, 4, 5",
        "[7, /* 8, */ -6, # 5\n 90]",
        "np.array([7, -6, 90], dtype=np.int32)",
        "array([ 7., -6., 90.])",
        "[np.int64(7), np.int64(-6), np.int64(90)]",
        "[ 7 -6\n 90]",
        "[7; -6; 90]",
        "x <- c(7, -6, 90)",
        "$a = array(7, -6, 90);",
        "(3) [7, -6, 90]",
        "Int32Array(3) [ 7, -6, 90 ]",
        "$1 = {7, -6, 90}",
        "my @a = qw(7 -6 90);",
        r"nums = \[7,-6,90\]",
        "seen = set()\nfor x in [7,-6,90]:",
        "\"7,-6,90\"\n",
        "'7 -6 90'",
        "[\"7\", '-6', “90”]",
        "[+7, -6.0, 9e1]",
        "[7.000000e+00, -6.000000e+00, 0x5A]",
        "{\"id\": 12, \"arr\": [7, -6, 90], \"moves\": 2}",
        "{\n  \"n\": 3,\n  \"arr\": [\n    7,\n    -6,\n    90\n  ]\n}",
        "```python3\n[7, -6, 90]\n```",
        "`[7, -6, 90]`",
        "\u{feff}［７，－６，９０］",
        "[7,\u{a0}−6,\u{200b} 90]",
        "3\n[7,-6,90]",
        "C# array: [7,-6,90]. It takes 2 jumps.",
    ];
    all_read_as(ValueJumps, &inputs, ARRAY);
}

#[test]
fn arrays_on_problem_pages() {
    let inputs = [
        "Input: arr = [7,-6,90] Output: 2 Explanation: from [0,1] to 2",
        "Input: n = 3, arr[] = {7, -6, 90}\nOutput: 2",
        "**Input:** arr = [7,-6,90]\n**Output:** 2",
        "Input\nnums =\n[7,-6,90]\nOutput\n2\nExpected\n2",
        "1345. Jump Game\nHard\nFrom i, go to j in [0, n) with arr[i] == arr[j].\n\
         0 <= j < 5\n\nExample 1:\n\nInput: arr = [7,-6,90]\nOutput: 2\n\
         Explanation: step 0 --> 1,\nthen to index [2] at last.\n\nConstraints:\n1 <= n <= 5 * 10^4",
        "示例 1：\n输入：arr = [7,-6,90]\n输出：2\n解释：下标 0 --> 1 --> 2",
        "Input: 7 -6 90\nOutput: 2",
        "Sample Input 0\n\n3\n7 -6 90\nSample Output 0\n\n2\nExplanation 0\nTake 2 steps.",
        "Sample Input 1:\n3\n7 -6 90\nSample Output 1:\n2\nExplanation of sample input 1:\nTake 2 steps.",
        "A. Jumps\ninput\nstandard input\noutput\nstandard output\nJump.\nInput\nThe first line contains n (1 ≤ n ≤ 100).\nOutput\nPrint one integer.\nExamples\nInputCopy\n3\n7 -6 90\nOutputCopy\n2",
        "Input: N = 3\narr[] = {7, -6, 90}\nOutput: 2\nExplanation:\n7-> -6 -> 90\n[0] -> [2]",
        "Sample Input 1:\n3\n7 -6 90\nSample Output 1:\n2",
    ];
    all_read_as(ValueJumps, &inputs, ARRAY);
}

#[test]
fn arrays_in_tables() {
    let inputs = [
        "7 -6 90",
        "  7   -6  90  \r\n\r\n",
        "7,-6,90,",
        "7; -6; 90",
        "\t7\t-6\t90",
        "7,\t-6,\t90",
        "7\n\n-6\n90",
        "7\r-6\r90\r",
        "07 -06 90",
        "nums:\n  - 7\n  - -6\n  - 90\n",
        "* 7\n* -6\n* 90",
        "arr = 7, -6, 90",
        "col1,col2,col3\n7,-6,90",
        "Level 3\n7 -6 90",
        "Column 1\n7\n-6\n90",
        "Report\n\"\"\nValue\n7\n-6\n90",
        "*****\n7 -6 90",
        "Exported: 2024-01-02 10:30:00\nVersion: 2\nRows,3\nvalue\n7\n-6\n90",
        "sep=;\n\"Values\";\"\"\n\"7\";\"\"\n\"\";\"\"\n\"-6\";\"\"\n\"90\";\"\"",
        ",value\n,7\n,-6\n,90",
        "# 2 notes\n7 # first\n-6\n90",
        "| a | b | c |\n|---|:-:|--:|\n| 7 | -6 | 90 |",
        "== Values ==\n------\n7 -6 90",
        "```\n7 -6 90\n```",
        "3\n7 -6 90",
        "3\n7 -6\n90",
        "n = 3\narr = 7 -6 90",
        "n = 3\n7\n-6\n90",
    ];
    all_read_as(ValueJumps, &inputs, ARRAY);
}

#[test]
fn grids() {
    let inputs = [
        "[[-1,-1],[-1,3]]",
        "[[-1, -1], [-1, 3],]",
        "((-1, -1), (-1, 3))",
        "int b[2][2] = {{-1,-1},{-1,3}};",
        "vector<vector<int>> b({{-1,-1},{-1,3}});",
        "new int[][]{new int[]{-1,-1}, new int[]{-1,3}}",
        "arrayOf(intArrayOf(-1,-1), intArrayOf(-1,3))",
        "let b: [[i32; 2]; 2] = [[-1,-1],[-1,3]];",
        "[][]int{[]int{-1,-1}, {-1,3}}",
        "[2][2]int{{-1,-1},{-1,3}}",
        "array([[-1, -1],\n       [-1,  3]], dtype=int32)",
        "[array([-1, -1]), array([-1,  3])]",
        "[-1, -1]\n[-1, 3]",
        "{\"board\": [[-1,-1],[-1,3]]}",
        "-1 -1\n\n-1 3",
        "5x5 boards are larger\nA,B\n-1,-1\n-1,3",
        ",,\n,-1,-1\n,-1,3",
        "row 1: -1 -1\nrow 2: -1 3",
        "2\n-1 -1\n-1 3",
        "2\n-1 -1 -1 3",
        "2 2\n-1 -1\n-1 3",
        "[-1 -1; -1 3]",
        "b = [-1, -1;\n -1, 3;];",
        "+--+--+\n|-1|-1|\n+--+--+\n|-1| 3|\n+--+--+",
        "┌────┬────┐\n│ -1 │ -1 │\n├────┼────┤\n│ -1 │  3 │\n└────┴────┘",
        "2\n-1\n-1\n-1\n3",
    ];
    all_read_as(Chutes, &inputs, &[&[-1, -1, -1, 3]]);
    all_read_as(Chutes, &["-1", "[-1]", "[[-1]]", "1\n-1"], &[&[-1]]);
}

#[test]
fn several_cases() {
    let inputs = [
        "[2,1] [5]",
        "[2,1][5]",
        "[2,1],\n[5]",
        "1. [2,1]\n2. [5]",
        "Case #1: [2,1]\nCase #2: [5]",
        "[{\"arr\": [2,1], \"n\": 2}, {\"arr\": [5], \"n\": 1}]",
        "Example 1:\nInput: a = [2,1]\nOutput: 1\nExplanation: go.\nExample 2:\nInput: a = [5]\nOutput: 0",
        "Input: a = [2,1] Output: 1 Input: a = [5] Output: 0",
        "a = [2,1]\nOutput: 1\nb = [5]\nOutput: 0",
        "[2,1]\nOutput:\n1\n[5]\nOutput:\n0",
        "Input: 2 1\nOutput: 1\nInput: 5\nOutput: 0",
        "Input: 2 1\n\nExample 2:\nInput: 5",
        "2\n2 1\n1\n5",
        "Input: [2,1]\nOutput: 1\nstandard input: [5]",
        "Input\nthe array is as follows [2,1]\nOutput\n1\nInput\n[5]",
        "Input\narr = 2 1\nOutput\n1\nInput: 5",
    ];
    all_read_as(RangeJumps, &inputs, &[&[2, 1], &[5]]);
}

#[test]
fn commas_that_can_only_be_separators() {
    all_read_as(ValueJumps, &["[1,234]", "1,234", "1 234"], &[&[1, 234]]);
    all_read_as(ValueJumps, &["[1,234, 5,6]"], &[&[1, 234, 5, 6]]);
}

#[test]
fn one_number_and_the_extremes() {
    all_read_as(
        RangeJumps,
        &["0", "[0]", "arr = 0", "Value\n0", "listOf(0)", "(0,)"],
        &[&[0]],
    );
    all_read_as(RangeJumps, &["4294967295 0"], &[&[4_294_967_295, 0]]);
    all_read_as(
        ValueJumps,
        &["-2147483648 2147483647"],
        &[&[-2_147_483_648, 2_147_483_647]],
    );
}

#[test]
fn a_format_settles_a_column() {
    let with = |format| {
        numbers(
            RangeJumps,
            "2\n4\n5\n",
            &Options::default().with_format(format),
        )
    };
    assert_eq!(with(Format::Table), [[2, 4, 5]]);
    assert_eq!(with(Format::Counted), [[4, 5]]);
}

fn boards(input: &str, options: &Options) -> Vec<(u32, Vec<(u32, u32)>)> {
    let cases = read(Chutes, input, options).unwrap_or_else(|error| panic!("{input:?}\n{error}"));
    let describe = |case: &AnyPuzzle| match case {
        AnyPuzzle::Chutes(board) => (board.tiles(), board.chutes().collect()),
        _ => unreachable!(),
    };
    cases.iter().map(describe).collect()
}

#[test]
fn lists_of_chutes() {
    let options = Options::default().with_tiles(30);
    for input in [
        "4 -> 14\n17 -> 7",
        "4->14,17->7",
        "4-14, 17–7",
        "4 - 14\n17>7",
        "Ladders: 4-14\nSnakes: 17 -> 7",
        "2\n4 14\n17 7",
        "kind,from,to\nladder,4,14\nsnake,17,7",
        "from,to,kind\n4,14,Ladder\n17,7,Snake",
        "[{\"from\": 4, \"to\": 14},\n {\n  \"start\": 17,\n  \"end\": 7\n }]",
        "4 → 14; 17 => 7.",
        "Board 2\n4 --> 14\n17 to 7",
        "Ladders: 4 -> 14\nSnakes: 17 -> 7",
        "- 4 -> 14 (ladder)\n- 17 -> 7 # snake",
        "from,to\r\n4,14\r\n17,7\r\n",
        "ladder 4 14\nsnake 17 7",
        "| from | to |\n|---|---|\n| 4 | 14 |\n| 17 | 7 |",
        "chutes = {4: 14, 17: 7}",
        "{\"4\": 14, \"17\": 7}",
        "[(4, 14), (17, 7)]",
        "[\n [\n  4,\n  14\n ],\n [17, 7]\n]",
    ] {
        assert_eq!(
            boards(input, &options),
            [(30, vec![(4, 14), (17, 7)])],
            "{input:?}"
        );
    }
    for input in ["", "[]", "# none"] {
        assert_eq!(boards(input, &options), [(30, vec![])]);
    }
}

#[test]
fn judges_layouts() {
    let expected = |tiles| {
        [
            (tiles, vec![(4, 14), (5, 20), (17, 7)]),
            (tiles, vec![(9, 2)]),
        ]
    };
    let hackerrank = Options::default().with_format(Format::HackerRank);
    for input in [
        "2\n2\n4 14\n5 20\n1\n17 7\n0\n1\n9 2\n",
        "Sample Input\n\n2\n2,1\n4,14 5,20\n17,7\n0,1\n\n9,2\n\nSample Output\n\n14\n17",
    ] {
        assert_eq!(boards(input, &hackerrank), expected(100));
    }
    let gfg = Options::default().with_format(Format::Gfg);
    assert_eq!(boards("2\n3\n4 14 17 7 5 20\n1\n9 2", &gfg), expected(30));
    assert_eq!(
        numbers(RangeJumps, "2\n3\n1 2 3\n1\n7", &gfg),
        [vec![1, 2, 3], vec![7]]
    );
}
