//! `--against`: any function, with a right solution in place of an exercise.

use serde_json::{Value, json};

use crate::folder::{Folder, is_available};

const STEPS: &str = "\
def steps(grid):
    level, seen, d = {(0, 0)}, set(), 0
    while level:
        if (len(grid) - 1, len(grid[0]) - 1) in level:
            return d
        seen |= level
        level = {(r + a, c + b) for r, c in level for a, b in [(0, 1), (1, 0), (0, -1), (-1, 0)]
                 if 0 <= r + a < len(grid) and 0 <= c + b < len(grid[0]) and not grid[r + a][c + b]} - seen
        d += 1
    return -1
";
const GRIDS: &str = "Input: grid = [[0,1],[0,0]]\nOutput: 2\nInput: grid = [[0,1,0]]\nOutput: -1";

fn check(folder: &Folder, file: &str, right: &str, examples: &str, more: &[&str]) -> Value {
    let arguments = [
        "check",
        file,
        "--against",
        right,
        "--examples",
        examples,
        "--json",
    ];
    let (_, text) = folder.fewest(&[&arguments, more].concat());
    serde_json::from_str(text.lines().next().unwrap()).expect(&text)
}

#[test]
fn a_failure_is_shrunk_traced_and_found_again_in_the_saved_folder() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    folder.save("right.py", STEPS);
    folder.save("mine.py", STEPS.replace("(0, -1), ", ""));
    folder.save("page.txt", GRIDS);
    let report = check(
        &folder,
        "mine.py",
        "right.py",
        "page.txt",
        &["--save", "saved"],
    );
    assert_eq!(report["verdict"], "wrong-answer");
    // The least grid whose only route turns left.
    assert_eq!(
        report["input"],
        json!([[0, 0], [1, 0], [0, 0], [0, 1], [0, 0]])
    );
    let limits = report["limits"].as_array().unwrap();
    assert!(
        limits.contains(&json!("The last cell of grid is 0.")),
        "{limits:?}"
    );

    let (_, text) = folder.fewest(&["check", "mine.py", "--exercise", "./saved", "--json"]);
    let again: Value = serde_json::from_str(&text).unwrap();
    for field in ["verdict", "input", "cases", "passed"] {
        assert_eq!(again[field], report[field]);
    }
    assert_eq!(folder.read("saved/model.py"), STEPS);

    let against = ["mine.py", "--against", "right.py", "--examples", "page.txt"];
    let (status, text) = folder.fewest(&[&["trace"], &against[..]].concat());
    assert!(
        status == 0 && text.contains("[[0,0],[1,0],[0,0],[0,1],[0,0]]"),
        "{text}"
    );
    let (status, text) = folder.fewest(&[&["run"], &against[..], &["[[0,7],[0,0]]"]].concat());
    assert!(status == 0 && text.contains("expected 2"), "{text}");
    folder.save("saved/statement.md", "mine");
    let (status, text) = folder.fewest(&[&["run"], &against[..], &["--save", "saved"]].concat());
    assert!(status == 2 && text.contains("already has files"), "{text}");
    assert_eq!(folder.read("saved/statement.md"), "mine");
}

#[test]
fn inputs_that_the_right_solution_fails_on_are_left_out() {
    let Some(folder) = Folder::with_python().filter(|_| is_available("javascript")) else {
        return;
    };
    let right = "function total(nums, k) {\n  if (nums.includes(1)) throw Error();\n  if (nums.includes(2)) return Infinity;\n  \
                 if (nums.includes(-1)) return 2147483647;\n  while (nums.join() == '0');\n  return k * nums.reduce((a, b) => a + b);\n}";
    folder.save("right.js", right);
    let mine = "def total(values, k):\n    assert k == 2 and set(values) <= {-4, -3, -2, 0, 3} and values != [0]\n    return 2 * sum(values)";
    folder.save("mine.py", mine);
    let examples = "Input: nums = [3,-4], k = 2\nInput: nums = [0,3,0,-2], k = 2";
    let report = check(&folder, "mine.py", "right.js", examples, &[]);
    assert_eq!(report["verdict"], "accepted", "{report}");
    assert!(report["cases"].as_u64() > Some(30), "{report}");
}

#[test]
fn a_shared_size_stays_unless_both_solutions_take_others() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    folder.save(
        "right.py",
        "def ones(grid):\n    return sum(map(sum, grid))",
    );
    folder.save(
        "two.py",
        "def ones(g):\n    return g[0][0] + g[0][1] + g[1][0] + g[1][1]",
    );
    folder.save(
        "capped.py",
        "def ones(g):\n    return min(40, sum(x for row in g for x in row))",
    );
    let examples = "Input: grid = [[0,1],[1,1]]\nInput: grid = [[1,0],[0,0]]";
    let fixed = check(&folder, "two.py", "right.py", examples, &[]);
    assert_eq!(fixed["verdict"], "accepted");
    assert!(
        fixed["notes"][0]
            .as_str()
            .unwrap()
            .contains("add it to the examples")
    );
    assert_eq!(
        check(&folder, "capped.py", "right.py", examples, &[])["expected"],
        41
    );
}

#[test]
fn what_was_found_may_come_in_any_order_but_what_was_sorted_may_not() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    folder.save(
        "found.py",
        "def odd(nums):\n    return [x for x in nums if x % 2]",
    );
    folder.save(
        "sorted.py",
        "def odd(nums):\n    return sorted(x for x in nums if x % 2)",
    );
    let examples = "Input: nums = [5,2,1,1]\nInput: nums = [4]";
    assert_eq!(
        check(&folder, "sorted.py", "found.py", examples, &[])["verdict"],
        "accepted"
    );
    assert_eq!(
        check(&folder, "found.py", "sorted.py", examples, &[])["verdict"],
        "wrong-answer"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn the_right_solution_cannot_be_imported() {
    let Some(folder) =
        Folder::with_python().filter(|_| fewest_judge::Machine::try_confinement().is_ok())
    else {
        return;
    };
    for name in ["right", "helper"] {
        folder.save(&format!("{name}.py"), "def twice(n):\n    return 2 * n");
        folder.save(
            &format!("uses_{name}.py"),
            format!("import {name}\ndef twice(n):\n    return {name}.twice(n)"),
        );
    }
    let verdict = |file| check(&folder, file, "right.py", "Input: n = 3", &[])["verdict"].clone();
    assert_eq!(
        [verdict("uses_helper.py"), verdict("uses_right.py")],
        ["accepted", "crashed"]
    );
}

#[test]
fn what_cannot_be_judged_is_refused_by_name() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    folder.save("mine.py", "def f(a):\n    return 1");
    for (right, examples, cause) in [
        (
            "def f(root: Optional[TreeNode]): pass",
            "root = [1,2]",
            "`root` is a tree",
        ),
        (
            "def f(head: ListNode): pass",
            "head = [1,2]",
            "a linked list",
        ),
        (
            "def f(a): return 1",
            "a = [1,null,2]",
            "as a tree is written",
        ),
        (
            "def f(a): return 1",
            "a = 2.5",
            "`a` is a floating-point number",
        ),
        (
            "def f(a): return a / 2",
            "a = 3",
            "`f` returns a floating-point number",
        ),
        ("def f(a): a.sort()", "a = [3]", "`f` returns nothing"),
        (
            "def f(a): return 1",
            "Input: a = 3\nOutput: 4",
            "on example 1 it returns 1, but the example's output is 4",
        ),
        (
            "def f(a):\n  return a[5]",
            "a = [3]",
            "right.py:2: the right solution fails",
        ),
        (
            "def f(a, b): return 1",
            "a = 3",
            "`f` has 2 parameters, but example 1 has 1 argument",
        ),
        ("def f(a): return 1", "a = 3\na = [3]", "more than one type"),
        ("def f(a): return 1", "pages/3.txt", "no such file"),
    ] {
        folder.save("right.py", right);
        let (status, text) = folder.fewest(&[
            "check",
            "mine.py",
            "--against",
            "right.py",
            "--examples",
            examples,
        ]);
        assert!(status == 2 && text.contains(cause), "{text}");
    }
    assert!(
        folder
            .fewest(&["check", "mine.py"])
            .1
            .contains("--against RIGHT")
    );
}

#[test]
fn a_cap_on_depth_shows_where_the_answer_is_only_true_or_false() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    let right = STEPS.replace("return d", "return True");
    let right = right.replace("return -1", "return False");
    folder.save("right.py", &right);
    folder.save(
        "mine.py",
        right.replace("while level:", "while level and d < 300:"),
    );
    let page = "Input: grid = [[0,1],[0,0]]\nInput: grid = [[0,1,0]]\nConstraints:\n\
                1 <= grid.length, grid[i].length <= 30\ngrid[i][j] is 0 or 1.";
    let report = check(&folder, "mine.py", "right.py", page, &[]);
    assert_eq!(report["verdict"], "wrong-answer");
}

#[test]
fn a_constraint_in_words_is_quoted_and_a_formula_is_kept_to() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    folder.save("right.py", "def span(a): return max(a) - min(a)");
    folder.save("mine.py", "def span(a): return max(a) - a[0]");
    let page = "Input: a = [1,5,3]\nInput: a = [2,9]\nConstraints:\n2 <= a.length <= 9\n\
                0 <= a[i] <= 9\nThe lowest comes first.";
    let report = check(&folder, "mine.py", "right.py", page, &[]);
    let notes = report["notes"].to_string();
    assert!(notes.contains("The lowest comes first"), "{report}");
    let page = format!("{page}\na[0] <= a[i]");
    let report = check(&folder, "mine.py", "right.py", &page, &[]);
    assert_eq!(report["verdict"], "accepted");
}

#[test]
fn a_puzzle_that_is_already_solved_is_a_case() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    // It needs no search, and gives chance no slope to climb.
    let right = "def moves(b):\n    \
        return {(1, 2, 3, 4, 5, 6, 7, 8, 0): 0, (1, 2, 3, 4, 5, 6, 7, 0, 8): 1}.get(tuple(sum(b, [])), -1)";
    folder.save("right.py", right);
    folder.save("mine.py", right.replace("0): 0", "0): 2"));
    let page = "Input: b = [[1,2,3],[4,5,6],[7,0,8]]\nInput: b = [[8,2,3],[4,5,6],[1,7,0]]";
    let report = check(&folder, "mine.py", "right.py", page, &[]);
    assert_eq!(report["input"], json!([[1, 2, 3], [4, 5, 6], [7, 8, 0]]));
}
