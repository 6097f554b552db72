//! A text with two likely readings is refused unless they agree, and each remedy gives its reading.

use fewest::{
    Kind::{self, *},
    text::{ErrorKind, Format, Options, Question},
};

use super::{all_give, all_say, read, summary};

fn moves() -> Options {
    Options::default().asking(Question::FewestMoves)
}

#[test]
fn a_column_that_starts_with_zero() {
    let series = ["0\n5\n3\n", "\"0\"\r\n5\r\n3"];
    for kind in [ValueJumps, RangeJumps] {
        all_say(kind, &moves(), "or the header that pandas", &series);
        all_give(kind, &moves().with_header(), "[5,3]", &series);
        all_give(
            kind,
            &moves().with_format(Format::Table),
            "[0,5,3]",
            &series,
        );
    }
    all_give(
        ValueJumps,
        &moves(),
        "[0,5,3]",
        &["value\n0\n5\n3", "0 5 3"],
    );
}

#[test]
fn readings_agree_or_not_according_to_the_question() {
    let questions = [
        moves(),
        Options::default().asking(Question::RouteCount),
        Options::default(),
    ];
    for (kind, column, answered) in [
        (RangeJumps, "0\n0\n3", [true, true, true]),
        (ValueJumps, "0\n7\n0", [true, true, false]),
        // As many moves either way, but by another number of routes.
        (ValueJumps, "0\n0\n7\n0\n7", [true, false, false]),
        (ValueJumps, "0\n7\n8", [false, false, false]),
    ] {
        for (options, answered) in questions.iter().zip(answered) {
            let found = summary(kind, column, options);
            assert_eq!(found.ends_with("]?"), answered, "{column:?} {options:?}");
        }
    }
}

#[test]
fn a_column_is_answered_just_if_both_readings_take_as_many_moves() {
    let (mut random, mut outcomes) = (fastrand::Rng::with_seed(8), [0, 0]);
    for _ in 0..2000 {
        let kind = random.choice([ValueJumps, RangeJumps]).unwrap();
        let rest = (0..random.usize(1..9)).map(|_| format!("\n{}", random.u8(..4)));
        let column = format!("0{}", String::from_iter(rest));
        let answer = |options| read(kind, &column, &options).map(|cases| cases[0].fewest_moves());
        let [whole, headed] = [moves().with_format(Format::Table), moves().with_header()]
            .map(|options| answer(options).unwrap());
        let expected = if whole == headed {
            Ok(whole)
        } else {
            Err(ErrorKind::Ambiguous)
        };
        assert_eq!(
            answer(moves()).map_err(|error| error.kind()),
            expected,
            "{column:?}"
        );
        outcomes[usize::from(whole == headed)] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 200), "{outcomes:?}");
}

#[test]
fn a_number_that_may_belong_to_a_label() {
    all_say(RangeJumps, &moves(), "part of the label", &["row 1 5 6"]);
    all_give(RangeJumps, &moves(), "[5,6]", &["row 1: 5 6"]);
    all_give(
        RangeJumps,
        &moves(),
        "[1,5,6]",
        &["row: 1 5 6", "3\nrow 1 5 6"],
    );
    all_give(RangeJumps, &moves(), "[2,5,6]?", &["row 2 5 6"]);
}

#[test]
fn a_judges_line_that_may_start_with_its_length() {
    let gfg = moves().with_format(Format::Gfg);
    all_say(
        RangeJumps,
        &gfg,
        "or the length",
        &["1\n3 1 1 1", "2\n1 4\n\n3 1 1 1"],
    );
    all_give(RangeJumps, &gfg, "[1,1,1]", &["1\n3\n1 1 1"]);
    all_give(RangeJumps, &gfg, "[3,1,1,1]", &["1\n4\n3 1 1 1"]);
    all_give(RangeJumps, &gfg, "[3,2,1,1]?", &["1\n3 2 1 1"]);
    // One line without its length shows that none has one.
    all_give(RangeJumps, &gfg, "[3,1,1,1][5,2]", &["2\n3 1 1 1\n5 2"]);
}

#[test]
fn chutes_that_may_go_either_way() {
    let list = moves().with_tiles(30);
    all_say(Chutes, &list, "may be a title", &["foo bar\n4 14\n20 21"]);
    all_give(
        Chutes,
        &list,
        "[(4,14)]",
        &["from to\n4 14", "to from\n14 4"],
    );
    all_give(Chutes, &list, "[(4,5)]?", &["foo bar\n4 5"]);
    // No chute starts on the last tile.
    all_give(Chutes, &list, "[(4,30)]?", &["foo bar\n4 30"]);

    let judge = moves().with_format(Format::HackerRank);
    all_say(
        Chutes,
        &judge,
        "the ladder 94 -> 4 goes down",
        &["1\n1\n94 4\n0"],
    );
    all_say(
        Chutes,
        &judge,
        "the snake 4 -> 94 goes up",
        &["1\n0\n1\n4 94"],
    );
    all_give(Chutes, &judge, "[(94,4)]", &["1\n0\n1\n94 4"]);
    all_give(Chutes, &judge, "[(5,4)]?", &["1\n1\n5 4\n0"]);
}

#[test]
fn numbers_that_count_up_may_be_values() {
    all_say(ValueJumps, &moves(), "may be an array", &["0,1,2\n5,3,8"]);
    all_give(
        ValueJumps,
        &moves().with_header(),
        "[5,3,8]",
        &["0,1,2\n5,3,8"],
    );
    let short = ["1 7\n2 3\n3 9", "0,5\n1,3\n2,8", "p,q\n1,5\n2,3\n3,8"];
    all_say(ValueJumps, &moves(), "may be an index", &short);
    all_give(ValueJumps, &moves(), "[5,3]", &["index,value\n0,5\n1,3"]);
}

#[test]
fn no_list_of_an_object_is_answered_if_it_has_several() {
    let check = |kind: Kind, options: Options, input: &str, expected| {
        all_say(kind, &options, "may each be a case", &[input]);
        all_give(kind, &options.keep_going(), expected, &[input]);
    };
    check(
        RangeJumps,
        moves(),
        "[7]\n{\"p\": [3],\n\"q\": [1], \"r\": [2]}\n[8]",
        "[7]!!![8]",
    );
    check(
        Chutes,
        moves().with_tiles(30),
        "{\"p\": {4: 14}, \"q\": {17: 7}}",
        "!!",
    );
    all_give(
        RangeJumps,
        &moves(),
        "[3][1]",
        &["{\"p\": [3]}\n{\"q\": [1]}"],
    );
}

#[test]
fn chutes_that_may_be_one_board_or_two() {
    let list = moves().with_tiles(30);
    let unclear = [
        "[{4: 14}, {17: 7}]",
        "4 -> 14\nthe second\n17 -> 7",
        "2->9, 3->8\n4->14, 17->7",
    ];
    all_say(Chutes, &list, "may start another board", &unclear);
    all_give(
        Chutes,
        &list,
        "[(2,9),(3,8),(4,14),(17,7)]",
        &["{2->9, 3->8\n4->14, 17->7}"],
    );
    all_give(
        Chutes,
        &list,
        "[(2,9),(3,8)][(4,14),(17,7)]",
        &["{2->9, 3->8}\n{4->14, 17->7}"],
    );
}
