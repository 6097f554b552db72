//! Starters, and telling which exercise a file is for.

use fewest_exercises::Exercise;
use fewest_languages::{
    Language,
    identify::{Unidentified, identify, refuse_rules},
};

#[test]
fn every_exercise_has_all_its_files() {
    assert_eq!(Language::all().count(), 9);
    for exercise in Exercise::built_in() {
        assert!(exercise.statement().contains("Return"));
        assert!(exercise.lesson().contains("## Hints"));
        for language in Language::all() {
            let may_lack_model = ["typescript", "go", "c", "csharp"].contains(&language.name())
                && exercise.puzzle.is_none();
            assert!(may_lack_model || language.source(exercise, "model").is_some());
            let starter = language.starter(exercise, &exercise.name);
            assert!(starter.lines().count() > 3);
            for file in [starter, language.worksheet(exercise, &exercise.name)] {
                assert_eq!(&identify(&file).unwrap(), exercise);
            }
        }
    }
    for main in ["chutes", "value-jumps", "range-jumps"] {
        assert!(main.parse::<Exercise>().unwrap().file("slow.py").is_some());
    }
}

#[test]
fn a_run_of_capitals_is_one_word_in_snake_case_and_stays_in_the_others() {
    let manifest =
        "version = 1\ntitle = 'T'\nfunction = 'isValidBST'\npuzzle = { name = 'range-jumps' }";
    let files = [("exercise.toml".to_owned(), manifest.into())].into();
    let exercise = Exercise::define("t", "t".into(), files).unwrap();
    for (language, name) in [
        ("rust", "is_valid_bst("),
        ("java", "isValidBST("),
        ("csharp", "IsValidBST("),
    ] {
        assert!(
            language
                .parse::<Language>()
                .unwrap()
                .stub(&exercise)
                .contains(name)
        );
    }
}

#[test]
fn a_rule_in_a_header_is_refused_and_a_remark_is_not() {
    for rest in [
        "--die 4",
        "die=4",
        ", four-sided",
        "(d4)",
        "with 30 tiles",
        "link: multiple",
        "no steps",
    ] {
        let source = format!("# fewest v1: chutes {rest}\n");
        assert!(
            matches!(identify(&source), Err(Unidentified::RuleInHeader(_))),
            "{rest}"
        );
        assert!(refuse_rules(&source).is_err());
    }
    assert_eq!(
        identify("# fewest v1: chutes (my 2nd try)").unwrap().name,
        "chutes"
    );
}

/// Learners keep these files, so every later release has to know them.
#[test]
fn headers_of_version_1_are_read() {
    for (file, name) in [
        (
            "# fewest v1: multiple-jumps\n\ndef minJumps(arr): ...",
            "multiple-jumps",
        ),
        (
            "\u{feff}// fewest v1: equal-jumps\r\n//\r\n// Equal jumps\r\n",
            "equal-jumps",
        ),
        (
            "package a;\n// fewest v1: value-jumps\nint jump(int[] a) {",
            "value-jumps",
        ),
    ] {
        assert_eq!(identify(file).unwrap().name, name);
    }
    assert!(matches!(
        identify("# fewest v2: chutes"),
        Err(Unidentified::NewerHeader(_))
    ));
}

#[test]
fn a_file_without_a_header_is_known_by_what_it_defines() {
    for (source, name) in [
        ("def snakesAndLadders(b):\n  def jump(t): ...", "chutes"),
        ("fn fewest_rolls(board: &[Vec<i32>]) -> i32 {", "chutes"),
        (
            "int jump(vector<int>& a)\n{ vector<int> minJumps(a.size(), 0);",
            "range-jumps",
        ),
        (
            "// not minJumps(arr) {\nvar jump = function(nums) {",
            "range-jumps",
        ),
        (
            "const jump = nums => { let minJumps = (0 + 1);",
            "range-jumps",
        ),
        (
            "# @lc app=leetcode id=1345 lang=python3\ndef minJumps(arr): ...",
            "value-jumps",
        ),
        (
            "def canReach(self, s, minJump, maxJump): ...",
            "binary-hops",
        ),
        ("boolean canReach(int[] arr, int start) {", "find-zero"),
        (
            "def canJump(a):\n  def jump(i): ...\n  return jump(0)",
            "can-finish",
        ),
        (
            "def canJump(a): ...\ndef jump(a): return canJump(a)",
            "range-jumps",
        ),
        (
            "int countRoutes(int[] a) throws Exception {} int minJumps(int[] a) {}",
            "count-jumps",
        ),
    ] {
        assert_eq!(identify(source).unwrap().name, name, "{source}");
    }
    for source in [
        "bool canReach(int* a, int n, int s) {",
        "bool canReach(int arr[], size_t length, int start) {",
        "bool canReach(int* arr, int arrSize, int start) {",
        "def canReach(self, arr, start, seen=None):",
        "var canReach = function(arr, start, seen = new Set()) {",
        "function canReach(arr: number[], start: number, seen?: Set<number>): boolean {",
    ] {
        assert_eq!(identify(source).unwrap().name, "find-zero", "{source}");
    }
    for source in [
        "bool canReach(char* s, int low, int high) {",
        "boolean canReach(char[] s, int low, int high) {",
        "def canReach(s, low, high, at=0):",
    ] {
        assert_eq!(identify(source).unwrap().name, "binary-hops", "{source}");
    }
    let shared = identify("def jump(i): ...\ndef min_jumps(arr): ...");
    assert!(matches!(shared, Err(Unidentified::Ambiguous { .. })));
    assert!(matches!(
        identify("jump = 3"),
        Err(Unidentified::NoEntryPoint)
    ));
}
