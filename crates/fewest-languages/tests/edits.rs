//! Which edits are listed, and in what order. Nothing is run.

use fewest_exercises::Exercise;
use fewest_languages::{
    Language,
    edit::{Edit, apply},
    edits::Solution,
    instrument::{batches, fuel},
    syntax::Syntax,
};

/// In these sources `«old|new»` marks a bug and its repair.
fn versions(marked: &str) -> [String; 2] {
    let (before, rest) = marked.split_once('«').unwrap();
    let (bug, after) = rest.split_once('»').unwrap();
    let (old, new) = bug.split_once('|').unwrap();
    [old, new].map(|text| format!("{before}{text}{after}"))
}

fn parse(language: &str, code: &str) -> Syntax {
    Syntax::parse(language.parse::<Language>().unwrap().grammar(), code)
}

/// Each source calls its entry point `solve`, and has the signature of the exercise.
fn edits(exercise: &str, syntax: &Syntax) -> Vec<Edit> {
    let (exercise, entries) = (exercise.parse::<Exercise>().unwrap(), ["solve".to_owned()]);
    Solution::new(syntax, syntax.variables(), &exercise.signature, &entries).edits(None)
}

/// The code that each edit leaves, without its spaces.
fn results(exercise: &str, language: &str, code: &str) -> Vec<String> {
    let edits = edits(exercise, &parse(language, code));
    let edited = |edit: &Edit| squeezed(&apply(code, &edit.splices).unwrap());
    edits.iter().map(edited).collect()
}

fn squeezed(code: &str) -> String {
    code.replace(' ', "")
}

fn rank(exercise: &str, language: &str, marked: &str) -> Option<usize> {
    let [wrong, right] = versions(marked);
    let right = squeezed(&right);
    results(exercise, language, &wrong)
        .iter()
        .position(|code| *code == right)
}

/// The repair is in the first build of a compiled language.
#[track_caller]
fn assert_early(exercise: &str, language: &str, marked: &str) {
    let rank = rank(exercise, language, marked);
    assert!(rank.is_some_and(|rank| rank < 900), "{rank:?}");
}

/// The repair comes before the edit that gives `patch`.
#[track_caller]
fn assert_before(exercise: &str, language: &str, marked: &str, patch: &str) {
    let [wrong, _] = versions(marked);
    let results = results(exercise, language, &wrong);
    let patch = results
        .iter()
        .position(|code| code.contains(&squeezed(patch)))
        .unwrap();
    assert!(rank(exercise, language, marked).unwrap() < patch);
}

#[test]
fn a_set_that_is_only_asked_gets_what_it_is_asked_for() {
    let code = "function solve(arr, start) {
  const seen = new Set(), todo = [start];
  while (todo.length) {
    const key = todo.pop();
    if (seen.has(key)) continue;«|
    seen.add(key);»
    if (arr[key] === 0) return true;
  }
}";
    assert_early("find-zero", "js", code);
}

#[test]
fn a_table_gets_a_value_of_the_sort_that_it_holds() {
    let code = "int solve(vector<int>& arr) {
    vector<int> label(9);
    for (int i = 0; i < 9; i++) {
        int keep = label[arr[i]];
        for (int member : arr) {«|
            label[member] = keep;»
            if (member == i) break;
        }
    }
    return label[0];
}";
    assert_early("range-jumps", "cpp", code);
}

#[test]
fn a_cell_of_a_row_is_set_or_counted() {
    let code = "def solve(arr):
    gap = [[9] * 9 for _ in arr]
    for p in range(9):«|
        gap[p][p] = 0»
        for q in arr:
            gap[p][q] = 1
    return gap[0][8]
";
    assert_early("range-jumps", "python", code);
}

#[test]
fn a_value_that_was_set_aside_is_put_back_before_its_table_is_moved() {
    let code = "function solve(arr) {
  const wheels = [...arr];
  for (let w = 0; w < 4; w++) {
    const digit = wheels[w];
    wheels[w] = digit + 1;
    if (wheels.join() === '1') return w;«|
    wheels[w] = digit;»
  }
}";
    assert_before(
        "range-jumps",
        "js",
        code,
        "{\nconst wheels = [...arr];\nconst digit",
    );
}

#[test]
fn a_step_is_taken_back_after_the_recursion() {
    let code = "def solve(arr):
    def go(k):
        arr[k] ^= 1
        taken = go(k + 1)«|
        arr[k] ^= 1»
        return min(taken, go(k + 1))
    return go(0)
";
    assert_before("range-jumps", "python", code, "return k + min(taken");
}

#[test]
fn an_idle_variable_closes_the_range_that_another_opens() {
    let code = "func solve(s string, near int, far int) bool {
	delta := make([]int, 99)
	for i := range s {
		delta[i+near]++«|
		delta[i+far+1]--»
	}
	return delta[9] > 0
}";
    assert_early("binary-hops", "go", code);
}

#[test]
fn an_uncalled_function_is_called_with_an_idle_variable() {
    let code = "def solve(s, near, far):
    window = [0]
    def drop(below):
        window[:] = [at for at in window if at >= below]
    def has(most):
        return window[0] <= most
    for i in range(len(s)):«|
        drop(i - far)»
        if has(i - near):
            window.append(i)
    return window[-1] == len(s) - 1
";
    assert_early("binary-hops", "python", code);
}

#[test]
fn what_a_loop_does_for_each_multiple_is_done_for_zero() {
    let code = "def solve(arr):
    found = []
    for step in arr:«|
        found += arr[0:]»
        for multiple in range(step, 9, step):
            found += arr[multiple:]
    return len(found)
";
    assert_early("multiple-jumps", "python", code);
}

#[test]
fn a_modulus_is_known_by_its_value() {
    let code = "class Solution {
    static final long P = 1_000_000_007L;
    int solve(int[] arr) {
        long[] ways = new long[9];
        for (int j : arr) {
            long w = ways[j - 1] + ways[j];
            ways[j] = «w|w % P»;
        }
        return (int) ways[8];
    }
}";
    assert_early("count-jumps", "java", code);
}

#[test]
fn a_list_is_sorted_before_it_is_read() {
    let code = "class Solution {
    String solve(String s, int[][] pairs) {
        List<Integer> places = new ArrayList<>();
        for (int[] pair : pairs) places.add(pair[0]);«|
        Collections.sort(places);»
        return s.substring(places.get(0));
    }
}";
    assert_early("string-swaps", "java", code);
}

#[test]
fn a_place_that_has_no_name_is_guarded() {
    let code = "def solve(arr):
    todo = [0]
    for i in todo:
        if «i > 0|i > 0 and arr[i - 1] != arr[i]»:
            todo.append(i - 1)
        todo += [arr[i]]
";
    assert_early("count-jumps", "python", code);
}

#[test]
fn a_part_of_the_state_that_nothing_reads_is_asked_about() {
    let code = "class Solution {
    int solve(int[] forbidden, int a, int b, int x) {
        for (int[] state : states) {
            int back = state[0] - b;
            if («back >= 0|state[1] == 0 && back >= 0») states.add(new int[] {back, 1});
        }
        return -1;
    }
}";
    assert_early("way-home", "java", code);
}

#[test]
fn a_method_gives_way_to_its_sibling() {
    let code = "class Solution { int solve(int[] arr) { return Array.«IndexOf|LastIndexOf»(arr, arr[0]); } }";
    assert_early("equal-jumps", "csharp", code);
}

#[test]
fn a_cause_comes_before_the_usual_patches_over_it() {
    let bound = "def solve(arr):
    low, top = 1, max(arr)
    return sum(range(1, «top|top + 1»))
";
    assert_before("range-jumps", "python", bound, "1, max(arr) + 1");
    let order = "function solve(arr) {
  const count = new Map();
  for (const value of arr) count.set(value, count.get(value) + 1);
  return arr.sort((a, b) => «count.get(b) - count.get(a)|count.get(a) - count.get(b)»)[0];
}";
    assert_before("range-jumps", "js", order, "count.get(value) - 1");
    let start = "def solve(arr):
    jumps = 0
    for value in arr:
        jumps += 1
    return «jumps|jumps - 1»
";
    assert_before("range-jumps", "python", start, "jumps = -1");
    let idle = "def solve(arr):
    for i in arr:
        root, left = arr[i], arr[i] - 1
        arr[«i|root»] = left
";
    assert_before("range-jumps", "python", idle, "arr[i + 1] = left");
}

#[test]
fn a_statement_is_not_moved_past_those_that_it_has_nothing_to_do_with() {
    let code = "def solve(arr):
    low = 0
    high = 1
    for value in arr:
        low += value
        high *= value
        high -= low
    return high
";
    let results = results("range-jumps", "python", code);
    let has = |lines: &str| {
        results
            .iter()
            .any(|code| code.contains(lines) && code.matches("low+=value").count() == 1)
    };
    assert!(has("high*=value\nhigh-=low\nlow+=value"));
    assert!(!has("high*=value\nlow+=value\nhigh-=low"));
}

#[test]
fn a_statement_with_a_lambda_is_moved() {
    let code = "function solve(mat) {
  «const grid = mat.map((row) => [...row]);
  for (let top = 0; top < 8; top++) {|for (let top = 0; top < 8; top++) {
    const grid = mat.map((row) => [...row]);»
    grid[0][top] ^= 1;
  }
}";
    assert_early("flip-grid", "js", code);
}

/// One such alternative would make the frame of all the others too large.
#[test]
fn a_constant_that_is_a_size_stays_one() {
    let code = "int solve(vector<int>& arr) {
    constexpr int SIZE = 8001;
    bitset<SIZE> banned;
    return banned[arr[0]];
}";
    let results = results("range-jumps", "cpp", code);
    let has = |value| {
        results
            .iter()
            .any(|code| code.contains(&format!("SIZE={value};")))
    };
    assert_eq!(
        ["16002", "-1", "INT_MAX", "1000000000"].map(has),
        [true, false, false, false]
    );
}

#[test]
fn the_alternatives_to_a_boxed_number_do_not_unbox_it() {
    let code = "class Solution { int solve(int[] arr) { int i = 0; Integer next = set.ceiling(i); return next; } }";
    let syntax = parse("java", code);
    let (batches, _) = batches(&syntax, &syntax.variables(), &edits("range-jumps", &syntax));
    let text = batches[0]
        .switched
        .as_ref()
        .unwrap()
        .0
        .render(code, &[])
        .text;
    assert!(text.contains("((Integer) (set.ceiling(i) + 1))"), "{text}");
}

#[test]
fn a_static_list_is_edited_without_a_build_for_each_edit() {
    let code = "class Solution {
    private static final int[] STEPS = {1, 1};
    int solve(int[] arr) { return arr[STEPS[1]]; }
}";
    let syntax = parse("java", code);
    let (batches, apart) = batches(&syntax, &syntax.variables(), &edits("range-jumps", &syntax));
    let text = batches[0]
        .switched
        .as_ref()
        .unwrap()
        .0
        .render(code, &[])
        .text;
    assert!(
        text.contains("final int[] STEPS = {1, -1}; return arr[STEPS[1]];"),
        "{text}"
    );
    assert!(apart.len() < 3, "{apart:?}");
}

#[test]
fn an_iterator_may_reach_its_end() {
    let metered = |body| {
        fuel::metered(
            &parse(
                "csharp",
                &format!("class A {{ IEnumerable<int> F() {{ {body} }} }}"),
            ),
            &[],
        )
    };
    assert!(metered("return new int[0];").contains("throw"));
    assert!(!metered("yield return 1;").contains("throw"));
}
