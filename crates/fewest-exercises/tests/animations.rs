//! Each animation searches for itself, so it is held to the exercise's solver.

use fewest_exercises::{
    Answer, Definition, Exercise, Input,
    animation::{Animation, Diagram, Event, Face, Role},
    suite::{Generated, Suite},
};

fn animated(name: &str, text: &str) -> Animation {
    let exercise: Exercise = name.parse().unwrap();
    exercise
        .animation(&exercise.read_one_input(text).unwrap())
        .unwrap()
}

fn sentences(animation: &Animation) -> Vec<&str> {
    animation.steps.iter().map(|step| &*step.say).collect()
}

/// What is written on each cell at the end.
fn notes(animation: &Animation) -> Vec<&str> {
    let mut notes = vec![""; animation.diagram.cells.len()];
    for note in animation.steps.iter().flat_map(|step| &step.note) {
        notes[note.at] = &note.text;
    }
    notes
}

/// The answer as a viewer would read it off the last picture.
fn pictured(exercise: &Definition, animation: &Animation) -> Answer {
    let Animation { diagram, steps, .. } = animation;
    let Event::Start { at: mut end } = steps[0].event else {
        panic!("the first step is no start")
    };
    let (mut moves, mut picked) = (0, Vec::new());
    for step in steps {
        match &step.event {
            Event::Walk { r#move } => {
                assert_eq!(r#move.from, end);
                (end, moves) = (r#move.to, moves + 1);
                assert!(diagram.cells[end].role != Role::Blocked);
            }
            Event::Pick { at } => picked.push(diagram.cells[*at].name.clone()),
            _ => {}
        }
    }
    let arrives = diagram.cells[end].role == Role::Goal;
    match (&*exercise.name, &animation.answer) {
        ("friends-videos", _) => Answer::Value(Input::Texts(picked)),
        ("string-swaps", _) => Answer::Value(Input::Text(notes(animation).concat())),
        (_, Answer::Bool(_)) => Answer::Bool(arrives),
        _ if exercise.counts_routes() && !arrives => Answer::Integer(0),
        _ if exercise.counts_routes() => Answer::Integer(notes(animation)[end].parse().unwrap()),
        _ => Answer::Integer(if arrives { moves } else { -1 }),
    }
}

fn assert_ends_at(exercise: &Definition, input: &Input, expected: &Answer) {
    let animation = exercise.animation(input).unwrap();
    assert_eq!(&animation.answer, expected, "{} {input}", exercise.name);
    assert_eq!(
        &pictured(exercise, &animation),
        expected,
        "{} {input}",
        exercise.name
    );
    let mut ends = animation
        .steps
        .iter()
        .filter(|step| matches!(step.event, Event::Finish));
    assert!(
        ends.next()
            .unwrap()
            .say
            .ends_with(&format!("is {expected}."))
    );
    assert!(ends.next().is_none());
}

#[test]
fn an_animation_and_its_last_picture_give_the_answer_of_any_small_case() {
    for exercise in Exercise::built_in() {
        if !exercise.is_animated() {
            assert!(exercise.puzzle.is_some(), "{exercise} has no picture");
            continue;
        }
        let suite = exercise.suite(|| Suite::new(exercise, Generated::default(), &**exercise));
        let small = Vec::from_iter(suite.unwrap().cases().filter(|case| case.input.is_small()));
        assert!(small.len() > 100, "{exercise}");
        for case in small.iter().step_by(small.len().div_ceil(400)) {
            assert_ends_at(exercise, &case.input, &case.answer);
        }
    }
}

#[test]
fn routes_are_counted_under_a_teachers_rules() {
    for (puzzle, text) in [
        (
            "name = 'chutes', die = 3",
            "[[-1,-1,-1],[-1,2,-1],[-1,4,-1]]",
        ),
        (
            "name = 'chutes', off_board = true",
            "[[-1,-1,-1],[-1,-1,-1],[-1,4,-1]]",
        ),
        ("name = 'range-jumps'", "[3,3,3,3,3,3,3,3]"),
        ("name = 'range-jumps'", "[1,0,1]"),
        (
            "name = 'value-jumps', link = 'multiple'",
            "[2,3,4,8,5,16,7]",
        ),
    ] {
        let manifest =
            format!("version = 1\ntitle = 'Own'\npuzzle = {{ {puzzle}, count_modulo = 5 }}");
        let files = [
            ("exercise.toml", manifest),
            ("statement.md", "Count.".into()),
        ];
        let files = files.map(|(name, text)| (name.to_owned(), text.into()));
        let exercise = Exercise::define("own", "own".into(), files.into()).unwrap();
        let input = exercise.read_one_input(text).unwrap();
        assert_ends_at(&exercise, &input, &exercise.solve(&input).unwrap().unwrap());
    }
}

#[test]
fn a_wide_level_is_drawn_in_part_and_says_so() {
    let animation = animated("open-lock", r#"["4471","0010"] "0291""#);
    let Diagram { bands, cells, .. } = &animation.diagram;
    let sizes = Vec::from_iter(bands.iter().map(|band| band.cells.len()));
    assert_eq!(sizes, [1, 8, 8, 8, 8]);
    let remarks = Vec::from_iter(bands.iter().map(|band| band.remark.as_deref()));
    assert_eq!(remarks[..3], [None, None, Some("8 of 31")]);
    let dead_end = cells
        .iter()
        .find(|cell| cell.role == Role::Blocked)
        .unwrap();
    assert!(matches!(&dead_end.face, Face::Wheels { digits, turned: Some(2) } if digits == "0010"));
    for sentence in [
        "Turning wheel 3 up leads to 0010, but that is a dead end.",
        "Take 23 more codes likewise. Level 3 is complete, with 87 codes.",
        "The target is on level 4, so the answer is 4.",
    ] {
        assert!(
            sentences(&animation).contains(&sentence),
            "{:#?}",
            sentences(&animation)
        );
    }
}

#[test]
fn every_index_has_its_count_of_routes() {
    let animation = animated("count-jumps", "[1,2,1,2,3]");
    let names = animation.diagram.cells.iter().map(|cell| &*cell.name);
    let counts = Vec::from_iter(names.zip(notes(&animation)));
    assert_eq!(
        counts,
        [("0", "1"), ("1", "1"), ("2", "1"), ("3", "2"), ("4", "2")]
    );
}

#[test]
fn a_count_that_has_passed_the_modulus_is_called_a_remainder() {
    // Each block multiplies the routes.
    let is_remainder = |blocks: i32| {
        let values = Vec::from_iter((1..=blocks).flat_map(|low| [low, low + 1, low, low + 1]));
        let animation = animated("count-jumps", &format!("{values:?}"));
        let mut steps = animation.steps.iter();
        let finish = steps.find(|step| matches!(step.event, Event::Finish));
        finish.unwrap().say.contains("(modulo 1,000,000,007)")
    };
    assert!(!is_remainder(3));
    assert!(is_remainder(90));
}
