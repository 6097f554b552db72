//! Both kernels against a reading by `str::split` and `str::parse`.

use super::{Limits, Run, read_with, widest_kernel};
use crate::random::Random;

const GAPS: [&str; 9] = [
    " ",
    ",",
    ", ",
    "\n",
    "\r\n",
    "\t",
    ";",
    " | ",
    ",\n        ",
];
const SPOILERS: [&str; 20] = [
    "",
    "-",
    "--1",
    "1-",
    "1-2",
    "007",
    "-01",
    "+1",
    "1.5",
    "2O",
    "é",
    ":",
    "/",
    " 1",
    "1 ",
    "1,,2",
    "2147483648",
    "-2147483649",
    "4294967296",
    "10000000000000000005",
];

fn plain(text: &str, gap: &str, limits: Limits) -> (Vec<i32>, usize) {
    let (mut values, mut end) = (Vec::new(), 0);
    let pieces: Vec<&str> = text.split(gap).collect();
    for piece in pieces[1..pieces.len().max(2) - 1].iter().take(limits.room) {
        let value = match limits.signed {
            true => piece
                .parse::<i32>()
                .ok()
                .filter(|value| value.to_string() == *piece),
            false => piece
                .parse::<u32>()
                .ok()
                .filter(|value| value.to_string() == *piece)
                .map(u32::cast_signed),
        };
        let Some(value) = value else { break };
        values.push(value);
        end += gap.len() + piece.len();
    }
    (values, end)
}

/// Returns how many numbers were read.
fn check(numbers: &[String], gap: &str, limits: Limits) -> usize {
    let text = format!("{gap}{}", numbers.join(gap));
    let expected = plain(&text, gap, limits);
    let kernels: [fn(&mut Run); 2] = [|_| {}, widest_kernel];
    for kernel in kernels {
        let mut values = Vec::new();
        let end = read_with(text.as_bytes(), gap, limits, &mut values, kernel);
        assert_eq!((values, end), expected, "{text:?}");
    }
    expected.0.len()
}

fn numbers(random: &mut Random, count: usize, most_digits: u32, signed: bool) -> Vec<String> {
    let mut number = || {
        let digits = random.between(1, most_digits);
        let bits = random.between(0, u32::try_from(10u64.pow(digits) - 1).unwrap_or(u32::MAX));
        match (signed, most_digits > 1 && random.percent(50)) {
            (true, true) => bits.cast_signed().wrapping_neg().to_string(),
            (true, false) => bits.cast_signed().to_string(),
            (false, _) => bits.to_string(),
        }
    };
    (0..count).map(|_| number()).collect()
}

fn unlimited(signed: bool) -> Limits {
    let room = usize::MAX;
    Limits { signed, room }
}

#[test]
fn every_length_is_read_up_to_its_last_number() {
    let random = &mut Random::new(1);
    for count in 1..700 {
        for most_digits in [1, 2, 7, 8, 10] {
            let (gap, signed) = (GAPS[count % GAPS.len()], random.percent(50));
            let numbers = numbers(random, count, most_digits, signed);
            assert_eq!(check(&numbers, gap, unlimited(signed)), count - 1);
        }
    }
}

#[test]
fn a_run_ends_before_a_spoilt_number_at_any_place() {
    let random = &mut Random::new(2);
    for place in 0..330 {
        for spoiler in SPOILERS {
            let gap = GAPS[random.between(0, GAPS.len() as u32 - 1) as usize];
            let (most_digits, signed) = (random.between(1, 10), random.percent(50));
            let mut numbers = numbers(random, place + 50, most_digits, signed);
            numbers[place] = spoiler.to_owned();
            check(&numbers, gap, unlimited(signed));
        }
    }
}

#[test]
fn the_extremes_are_read() {
    for (signed, extreme) in [
        (true, "-2147483648"),
        (true, "2147483647"),
        (false, "4294967295"),
    ] {
        let numbers = vec![extreme.to_owned(); 600];
        assert_eq!(check(&numbers, " ", unlimited(signed)), 599);
    }
}

#[test]
fn a_run_keeps_to_its_room() {
    let random = &mut Random::new(3);
    for most_digits in [1, 9] {
        let numbers = numbers(random, 700, most_digits, true);
        for room in 0..650 {
            assert_eq!(check(&numbers, ",", Limits { signed: true, room }), room);
        }
    }
}
