//! The exercises' texts and suites. No toolchain is needed.

use fewest::Kind;
use fewest_exercises::{
    Answer, Error, Exercise, Input,
    shape::Turn,
    suite::{Case, Generated, Suite},
};

fn exercise(name: &str) -> &'static Exercise {
    let named = name.parse::<Exercise>().unwrap();
    Exercise::built_in()
        .iter()
        .find(|&own| *own == named)
        .unwrap()
}

fn puzzles() -> impl Iterator<Item = &'static Exercise> {
    Exercise::built_in()
        .iter()
        .filter(|exercise| exercise.puzzle.is_some())
}

fn cases(exercise: &Exercise) -> impl Iterator<Item = &Case> {
    let suite = exercise.suite(|| Suite::new(exercise, Generated::default(), &**exercise));
    suite.unwrap().cases()
}

fn answer(exercise: &Exercise, input: &Input) -> Result<Answer, Error> {
    exercise.solve(&exercise.admit(input)?).unwrap()
}

fn answers(name: &str) -> impl Iterator<Item = (&'static Input, i64)> {
    cases(exercise(name)).map(|case| (&case.input, case.answer.as_integer()))
}

fn array(input: &Input) -> &[i32] {
    let Input::Array(array) = input else {
        panic!("{input} is no array")
    };
    array
}

#[test]
fn examples_have_the_answers_that_their_explanations_give() {
    for (name, stated) in [
        ("chutes", [2, 1, -1]),
        ("value-jumps", [3, 0, 1]),
        ("range-jumps", [2, -1, 0]),
        ("multiple-jumps", [3, 3, 1]),
        ("equal-jumps", [1, -1, 0]),
        ("count-jumps", [2, 1, 1]),
    ] {
        let examples = exercise(name).examples().iter();
        assert!(
            examples
                .map(|example| example.expected.as_integer())
                .eq(stated),
            "{name}"
        );
    }
}

#[test]
fn every_suite_has_thousands_of_cases_within_the_limits() {
    for exercise in puzzles() {
        assert!(answers(&exercise.name).count() > 4000, "{exercise}");
    }
}

#[test]
fn every_case_of_every_exercise_keeps_to_its_limits() {
    for exercise in Exercise::built_in() {
        for case in cases(exercise) {
            assert_eq!(
                answer(exercise, &case.input).unwrap(),
                case.answer,
                "{exercise}"
            );
        }
    }
}

#[test]
fn the_track_is_whole() {
    assert_eq!(Exercise::built_in().len(), 14);
    assert_eq!(answers("flip-grid").count(), 682);
    for exercise in Exercise::built_in() {
        let is_small = |case: &&Case| case.input.positions() <= exercise.brute_force.up_to;
        let mistakes = exercise
            .files
            .keys()
            .filter(|name| name.starts_with("mistakes/"));
        assert!(exercise.file("brute.py").is_some(), "{exercise}");
        assert!(
            cases(exercise).filter(is_small).count() > 100 && mistakes.count() > 2,
            "{exercise}"
        );
        assert!(
            exercise
                .about
                .next
                .iter()
                .all(|name| name.parse::<Exercise>().is_ok())
        );
    }
}

#[test]
fn an_exercise_goes_by_its_number_and_its_usual_title() {
    for exercise in Exercise::built_in() {
        let original = &exercise.about.original;
        let names = [
            original.number.map(|it| it.to_string()),
            original.title.clone(),
        ];
        for name in names.into_iter().flatten() {
            assert_eq!(&name.parse::<Exercise>().unwrap(), exercise);
        }
    }
    assert_eq!(exercise("Jump Game IV").name, "value-jumps");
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
        answer(exercise("range-jumps"), &shorter)
            .unwrap()
            .as_integer()
            != jumps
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
fn every_shape_is_raced_at_the_largest_size_and_can_be_drawn_at_any() {
    for exercise in Exercise::built_in() {
        for shape in exercise.code.raced() {
            let is_its = |case: &Case| case.shape.is_some_and(|own| own.name == shape.name);
            let suite = exercise.suite(|| Suite::new(exercise, Generated::default(), &**exercise));
            assert!(suite.unwrap().timed.iter().any(is_its), "{}", shape.name);
            // Its growth is measured at smaller sizes.
            let drawn = (1..60).filter_map(|size| shape.at(&exercise.signature, size));
            assert!(drawn.count() > 40, "{}", shape.name);
        }
    }
}

#[test]
fn a_mirror_keeps_the_answer_where_every_move_can_be_taken_backward() {
    let mut compared = 0;
    for name in [
        "can-finish",
        "find-zero",
        "open-lock",
        "value-jumps",
        "count-jumps",
    ] {
        let exercise = exercise(name);
        let turns = exercise.code.raced().map(|shape| shape.turn);
        let mut mirrors = turns.filter_map(|turn| match turn? {
            Turn::Mirrored(mirror) => Some(mirror),
            Turn::BothEnds(_) => None,
        });
        let mirror = mirrors.next().unwrap();
        for case in cases(exercise).step_by(7) {
            // A dead start has no image, since a target is never a dead end.
            if let Ok(mirrored) = answer(exercise, &mirror(&case.input)) {
                assert_eq!(
                    mirrored,
                    case.answer,
                    "{name} {:.200}",
                    case.input.to_string()
                );
                compared += 1;
            }
        }
    }
    assert!(compared > 3000, "{compared}");
}

/// Each move of one shortest route of each case, as the change in position.
fn moves_of(name: &str) -> impl Iterator<Item = Vec<i64>> {
    let puzzles = answers(name).map(move |(input, _)| exercise(name).puzzle(input).unwrap());
    puzzles
        .filter_map(|puzzle| puzzle.shortest_route())
        .map(|route| {
            let moves = route.path().windows(2);
            moves
                .map(|ends| i64::from(ends[1]) - i64::from(ends[0]))
                .collect()
        })
}

#[test]
fn routes_go_backward_about_as_often_as_they_can() {
    let most = |name, is_counted: fn(i64) -> bool| {
        let count = |moves: Vec<i64>| moves.into_iter().filter(|&by| is_counted(by)).count();
        moves_of(name).map(count).max().unwrap()
    };
    for name in ["value-jumps", "multiple-jumps", "count-jumps"] {
        assert!(most(name, |by| by == -1) > 16_000, "{name}");
        assert!(most(name, |by| by < -1) > 3_500, "{name}");
    }
    assert!(most("chutes", |by| by < 0) > 380);
}

#[test]
fn the_largest_quotients_and_divisors_are_needed() {
    let jumps =
        answers("multiple-jumps").filter(|(input, jumps)| *jumps == 1 && input.positions() > 2);
    let ends =
        jumps.map(|(input, _)| [0, input.positions() - 1].map(|end| array(input)[end].abs()));
    let ends = Vec::from_iter(ends);
    for needed in [
        [1, 100_000],
        [2, 100_000],
        [2, 99_998],
        [49_999, 99_998],
        [316, 99_856],
    ] {
        assert!(ends.contains(&needed), "{needed:?}");
    }
}

#[test]
fn the_other_exercises_reach_their_limits() {
    assert!(answers("count-jumps").any(|(_, count)| count == 0));
    assert!(answers("open-lock").any(|(_, turns)| turns > i8::MAX.into()));
    assert!(answers("way-home").any(|(_, jumps)| jumps == 3998));
    for (name, longest) in [("open-lock", 500), ("way-home", 1000)] {
        let needs_the_last = |case: &Case| {
            let mut json = serde_json::to_value(&case.input).unwrap();
            let mut arguments = json.as_object_mut().unwrap().values_mut();
            let list = arguments
                .find_map(|argument| argument.as_array_mut())
                .unwrap();
            list.len() == longest
                && list.pop().is_some()
                && answer(exercise(name), &serde_json::from_value(json).unwrap()).unwrap()
                    != case.answer
        };
        assert!(cases(exercise(name)).any(needs_the_last), "{name}");
    }
}

#[test]
fn inputs_past_the_limits_are_refused() {
    let refused = |name, json: &str| {
        let input = serde_json::from_str(json).unwrap();
        matches!(answer(exercise(name), &input), Err(Error::OutsideLimits(_)))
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
    for exercise in puzzles() {
        for example in exercise.examples() {
            let puzzle = exercise.puzzle(&example.input).unwrap();
            assert_eq!(Some(puzzle.rules()), exercise.puzzle_rules());
            assert_eq!(exercise.input(&puzzle).unwrap(), example.input);
        }
    }
    for kind in Kind::ALL.iter() {
        assert!(
            kind.aliases()
                .iter()
                .all(|alias| exercise(alias).name == kind.name())
        );
    }
}

#[test]
fn a_move_graph_gives_each_exercise_its_own_answers() {
    let mut compared = 0;
    for exercise in Exercise::built_in()
        .iter()
        .filter(|exercise| !exercise.counts_routes())
    {
        for Case { input, answer, .. } in cases(exercise)
            .filter(|case| case.input.positions() < 50)
            .step_by(7)
        {
            let Some(graph) = exercise.move_graph(input) else {
                continue;
            };
            let from_start = graph.moves_from_start();
            let moves = graph
                .goals
                .iter()
                .filter_map(|&goal| from_start[goal])
                .min();
            assert_eq!(moves, graph.moves_to_goal()[graph.start]);
            match answer {
                Answer::Bool(truth) => assert_eq!(moves.is_some(), *truth, "{input}"),
                _ => assert_eq!(
                    moves.map_or(-1, |moves| moves as i64),
                    answer.as_integer(),
                    "{input}"
                ),
            }
            compared += 1;
        }
    }
    assert!(compared > 4000);
}
