//! The exercises' texts and suites. No toolchain is needed.

use fewest::Kind;
use fewest_judge::{Cancel, Error, Exercise, Input, Language, Submission};

fn exercise(name: &str) -> Exercise {
    name.parse().unwrap()
}

fn answers(name: &str) -> impl Iterator<Item = (&'static Input, i64)> {
    let exercise = exercise(name);
    exercise
        .cases()
        .map(move |input| (input, exercise.expected(input).unwrap()))
}

fn array(input: &Input) -> &[i32] {
    let Input::Array(array) = input else {
        panic!("{input} is no array")
    };
    array
}

#[test]
fn every_exercise_has_all_its_files() {
    assert_eq!((Exercise::all().count(), Language::all().count()), (6, 9));
    for exercise in Exercise::track() {
        assert!(exercise.statement().contains("Return"));
        assert!(exercise.lesson().contains("## Hints"));
        for language in Language::all() {
            let may_lack_model = ["typescript", "go", "c", "csharp"].contains(&language.name())
                && Exercise::all().all(|it| it != exercise);
            assert!(may_lack_model || !exercise.model(language).is_empty());
            assert!(exercise.starter(language).lines().count() > 3);
            assert_eq!(
                Exercise::identify(&exercise.starter(language)).unwrap(),
                exercise
            );
            assert_eq!(
                Exercise::identify(&exercise.worksheet(language)).unwrap(),
                exercise
            );
        }
    }
    let python = "python".parse().unwrap();
    assert!(
        Exercise::all()
            .take(3)
            .all(|main| main.slow_solution(python).is_some())
    );
}

#[test]
fn examples_have_the_answers_that_their_explanations_give() {
    let expected = |exercise: Exercise| exercise.examples().iter().map(|e| e.expected).collect();
    let all: Vec<Vec<_>> = Exercise::all().map(expected).collect();
    assert_eq!(
        all,
        [
            [2, 1, -1],
            [3, 0, 1],
            [2, -1, 0],
            [3, 3, 1],
            [1, -1, 0],
            [2, 1, 1]
        ]
    );
}

#[test]
fn every_suite_has_thousands_of_cases_within_the_limits() {
    for exercise in Exercise::all() {
        assert!(answers(exercise.name()).count() > 4000, "{exercise}");
    }
}

#[test]
fn every_case_of_every_exercise_keeps_to_its_limits() {
    for exercise in Exercise::track() {
        for (input, answer) in exercise.answered_cases(&Cancel::new()).unwrap() {
            assert_eq!(&exercise.answer(input).unwrap(), answer, "{exercise}");
        }
    }
}

#[test]
fn the_track_is_whole() {
    assert_eq!(Exercise::track().count(), 12);
    assert_eq!(exercise("flip-grid").cases().count(), 682);
    for exercise in Exercise::track() {
        let assurance = exercise.assurance(&Cancel::new()).unwrap();
        assert!(
            assurance.brute_force_cases > 100 && assurance.mistakes > 2,
            "{exercise}"
        );
        assert!(
            exercise
                .about()
                .next
                .iter()
                .all(|name| name.parse::<Exercise>().is_ok())
        );
    }
}

#[test]
fn an_exercise_goes_by_its_number_and_its_usual_title() {
    for exercise in Exercise::track() {
        let original = &exercise.about().original;
        let names = [
            original.number.map(|it| it.to_string()),
            original.title.clone(),
        ];
        for name in names.into_iter().flatten() {
            assert_eq!(name.parse::<Exercise>().unwrap(), exercise);
        }
    }
    assert_eq!(exercise("Jump Game IV").name(), "value-jumps");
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
            matches!(Exercise::identify(&source), Err(Error::RuleInHeader(_))),
            "{rest}"
        );
        let named = Submission::new(exercise("chutes"), "rust".parse().unwrap(), &source);
        assert!(matches!(
            named.check(&Cancel::new(), |_| {}),
            Err(Error::RuleInHeader(_))
        ));
    }
    assert_eq!(
        Exercise::identify("# fewest v1: chutes (my 2nd try)")
            .unwrap()
            .name(),
        "chutes"
    );
}

#[test]
fn an_input_outside_the_limits_names_the_value_at_fault() {
    let error = exercise("range-jumps")
        .read_inputs("[1,2]\n[1,1001,0]")
        .unwrap_err();
    assert!(
        error
            .to_string()
            .ends_with("in case 2, arr[1] is 1,001, but has to be from 0 to 1,000"),
        "{error}"
    );
}

#[test]
fn the_boards_reach_the_limits() {
    assert!(answers("chutes").any(|(_, turns)| turns > 390));
    assert!(answers("chutes").any(|(board, turns)| board.positions() == 400 && turns == -1));
    let needs_a_way_down = |(board, _): &(&Input, i64)| {
        let puzzle = exercise("chutes").puzzle(board).unwrap();
        let goes_down =
            |route: fewest::Route| route.path().windows(2).any(|ends| ends[1] < ends[0]);
        board.positions() > 200 && puzzle.shortest_route().is_some_and(goes_down)
    };
    assert!(answers("chutes").filter(needs_a_way_down).count() > 10);
}

#[test]
fn the_arrays_reach_the_limits() {
    assert!(answers("value-jumps").any(|(_, jumps)| jumps == 49_999));
    assert!(answers("multiple-jumps").any(|(_, jumps)| jumps == 49_999));
    assert!(answers("range-jumps").any(|(_, jumps)| jumps == 9_999));
    for extreme in [100_000_000, -100_000_000] {
        assert!(answers("value-jumps").any(|(input, _)| array(input).contains(&extreme)));
    }
    let needs_the_longest_reach = |(input, jumps): (&Input, i64)| {
        let shorter = Input::Array(array(input).iter().map(|&reach| reach.min(999)).collect());
        exercise("range-jumps").expected(&shorter).unwrap() != jumps
    };
    assert!(answers("range-jumps").any(needs_the_longest_reach));
    assert!(
        answers("count-jumps")
            .filter(|&(_, count)| count > 500_000_000)
            .count()
            > 5
    );
}

#[test]
fn inputs_past_the_limits_are_refused() {
    let refused = |name, json: &str| {
        let input = serde_json::from_str(json).unwrap();
        matches!(
            exercise(name).expected(&input),
            Err(Error::OutsideLimits(_))
        )
    };
    assert!(!refused("range-jumps", "[1000]"));
    for (name, json) in [
        ("range-jumps", "[1001]"),
        ("range-jumps", "[-1]"),
        ("range-jumps", "[]"),
        ("range-jumps", "[[1]]"),
        ("value-jumps", "[100000001]"),
        ("chutes", "[[-1]]"),
        ("chutes", "[[-1,-1],[-1]]"),
        ("chutes", "[[-1,5],[-1,-1]]"),
        ("chutes", "[1,2]"),
    ] {
        assert!(refused(name, json), "{name} {json}");
    }
}

#[test]
fn inputs_and_puzzles_convert_both_ways() {
    for exercise in Exercise::all() {
        for example in exercise.examples() {
            let puzzle = exercise.puzzle(&example.input).unwrap();
            assert_eq!(puzzle.rules(), exercise.rules());
            assert_eq!(exercise.input(&puzzle).unwrap(), example.input);
        }
    }
    for kind in Kind::ALL.iter() {
        assert!(
            kind.aliases()
                .iter()
                .all(|alias| exercise(alias).name() == kind.name())
        );
    }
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
        assert_eq!(Exercise::identify(file).unwrap().name(), name);
    }
    assert!(matches!(
        Exercise::identify("# fewest v2: chutes"),
        Err(Error::NewerHeader(_))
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
        assert_eq!(Exercise::identify(source).unwrap().name(), name, "{source}");
    }
    let shared = Exercise::identify("def jump(i): ...\ndef min_jumps(arr): ...");
    assert!(matches!(shared, Err(Error::Ambiguous { .. })));
    assert!(matches!(
        Exercise::identify("jump = 3"),
        Err(Error::Unidentified)
    ));
}
