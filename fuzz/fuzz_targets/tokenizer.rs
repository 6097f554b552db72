//! Any text is read or refused without a panic, a refusal is short and printable, what is read
//! survives being written out, keeping going changes no good input, and
//! text of nothing but plain integers loses and gains none.

#![no_main]

use fewest::{
    AnyPuzzle, Kind, Rules,
    text::{self, Format, Layout, Options},
};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|data: &[u8]| {
    let Some((&choice, bytes)) = data.split_first() else {
        return;
    };
    let input = String::from_utf8_lossy(bytes);
    let rules = Rules::standard(Kind::ALL[usize::from(choice) % Kind::ALL.len()]);
    let options = match usize::from(choice) / Kind::ALL.len() % 8 {
        0 | 5 => Options::default().with_tiles(30),
        choice @ 1..=4 => Options::default().with_format(Format::ALL[choice - 1]),
        _ => Options::default(),
    };
    let strict = text::read_cases(&input, rules, &options);
    let going = text::read_cases(&input, rules, &options.clone().keep_going());
    assert!(!strict.cases.is_empty() && !going.cases.is_empty());
    let errors = going.cases.iter().filter_map(|case| case.as_ref().err());
    errors.chain(&going.notes).for_each(check_message);

    let is_silent = strict.notes.is_empty();
    let [strict, going] =
        [strict, going].map(|reading| Result::<Vec<_>, _>::from_iter(reading.cases));
    assert_eq!(strict.as_ref().ok(), going.as_ref().ok(), "{input:?}");
    match strict {
        Ok(cases) => {
            cases.iter().for_each(check_round_trip);
            if let (true, [AnyPuzzle::ValueJumps(values)]) =
                (is_silent && options == Options::default(), &cases[..])
            {
                check_against_splitting(&input, values.as_slice());
            }
        }
        Err(error) => check_message(&error),
    }
});

fn check_message(error: &text::Error) {
    let message = error.to_string();
    assert!(
        message.lines().count() <= 4 && message.len() < 2000,
        "{message}"
    );
    assert!(
        !message.contains(|c: char| c.is_control() && c != '\n'),
        "{message:?}"
    );
}

fn check_round_trip(case: &AnyPuzzle) {
    let options = match case {
        AnyPuzzle::Chutes(board) if board.side().is_none() => {
            Options::default().with_tiles(board.tiles())
        }
        _ => Options::default(),
    };
    let written = text::write(case, Layout::Literal).to_string();
    let again = text::read(&written, case.rules(), &options).expect(&written);
    assert_eq!(again, std::slice::from_ref(case));
}

/// Without words or comments, every integer is a value, but for a count or an index.
fn check_against_splitting(input: &str, values: &[i32]) {
    let pieces = input
        .split(|c| " ,;\t\r\n".contains(c))
        .filter(|piece| !piece.is_empty());
    let parse = |piece: &str| {
        piece
            .trim_start_matches('[')
            .trim_end_matches(']')
            .parse::<i32>()
    };
    if let Ok(integers) = pieces.map(parse).collect::<Result<Vec<_>, _>>() {
        let is_counted = integers[0] as usize == values.len() && integers[1..] == *values;
        // pandas numbers its columns from 0, and R from 1.
        let is_indexed = matches!(integers[0], 0 | 1)
            && input.trim().contains(['\n', '\r'])
            && integers.len() > 2 * values.len();
        assert!(
            integers == values || is_counted || is_indexed,
            "{input:?} gave {values:?}"
        );
    }
}
