//! Any text is read or refused without a panic, a refusal is short and printable, what is read
//! survives being written out, and text of nothing but plain integers loses and gains none.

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
        0 => Options::default().with_tiles(30),
        choice @ 1..=4 => Options::default().with_format(Format::ALL[choice - 1]),
        _ => Options::default(),
    };
    match text::read(&input, rules, &options) {
        Ok(cases) => {
            assert!(!cases.is_empty());
            cases.iter().for_each(check_round_trip);
            if let (true, [AnyPuzzle::ValueJumps(values)]) =
                (options == Options::default(), &cases[..])
            {
                check_against_splitting(&input, values.as_slice());
            }
        }
        Err(error) => {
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
    }
});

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

/// Without words or comments, every integer is a value, but for a count before them.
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
        assert!(
            integers == values || is_counted,
            "{input:?} gave {values:?}"
        );
    }
}
