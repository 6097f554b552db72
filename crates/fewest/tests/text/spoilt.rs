//! One cell of a good input is spoilt, in each form. That is never another answer in silence.

use fewest::{
    Kind::{self, Chutes, ValueJumps},
    text::{Format, Options},
};

use crate::summary;

/// What takes a cell's place. `@` is the number that was there.
const SPOILERS: [&str; 48] = [
    "oops",
    "x",
    "TBD",
    "Fehler",
    "two words",
    "无",
    "\"oops\"",
    "true",
    "@x",
    "about @",
    "@ ish",
    "~@",
    "@?",
    "$@",
    "@%",
    "@.5",
    "#NV",
    "#ERROR!",
    "#DIV/0!",
    "#Fehler",
    "####",
    "#NAME?",
    "Err:502",
    "N/A",
    "NaN",
    "NULL",
    "None",
    "<NA>",
    "-",
    "?",
    "...",
    "\"\"",
    "f(@)",
    "f()",
    "abs(@)",
    "len(a)",
    "a[@]",
    "a.pop()",
    "@+1",
    "@ + 1",
    "@*2",
    "@ * k",
    "k - @",
    "@ << 1",
    "-(@)",
    "=A1",
    "=SUM(A1:A3)",
    "@ if k else 9",
];

/// Each `@` is a cell, and each `§` a number that counts the rows from 0.
const ARRAYS: [&str; 24] = [
    "[@, @, @]",
    "[@ @ @]",
    "nums = (@, @, @)",
    "int a[] = {@,@,@};",
    "vec![\n    @,\n    @,\n    @,\n]",
    "np.array([@, @, @])",
    "Arrays.asList(@, @, @)",
    "[@, @]\n[@]\n[@ @]",
    "{\"arr\": [@, @]}\n{\"arr\": [@]}",
    "Input: nums = [@,@,@]\nOutput: 2\nInput: nums = [@]\nOutput: 0",
    "Sample Input\n3\n@ @ @\nSample Output\n1",
    "@ @ @",
    "@,@,@",
    "@;@;@",
    "a\tb\tc\n@\t@\t@",
    "arr,@,@,@",
    "@\n@\n@",
    "value\n@\n@\n@",
    "|value|\n|-|\n|@|\n|@|\n|@|",
    "- @\n- @\n- @",
    "3\n@ @ @\n2\n@ @",
    ",0\n§,@\n§,@\n§,@",
    "   hop\n§  @\n§  @\n§  @",
    "hop,remark\n@,ok\n@,ok\n@,ok",
];
const GRIDS: [&str; 7] = [
    "[[@,@,-1],[@,@,@],[-1,@,@]]",
    "[[[-1,@],[-1,@]], [[-1,@],[-1,@]]]",
    "[-1, @]\n[-1, @]",
    "@,@,-1\n@,@,@\n-1,@,@",
    "@ @ -1\n@ @ @\n-1 @ @",
    "3\n@ @ -1\n@ @ @\n-1 @ @",
    ",0,1,2\n§,@,@,-1\n§,@,@,@\n§,-1,@,@",
];
const LISTS: [&str; 14] = [
    "@ -> @\n@ -> @",
    "@->@, @->@",
    "@ to @\n@ to @",
    "@ @\n@ @",
    "@,@\n@,@",
    "to,from\n@,@\n@,@",
    "ladder,@,@\nladder,@,@",
    "Ladders: @-@, @-@",
    "{@: @, @: @}",
    "{\"@\": @}\n{\"@\": @}",
    "[(@, @), (@, @)]",
    "[{\"from\": @, \"to\": @}, {\"from\": @, \"to\": @}]",
    "{\"from\": [@, @], \"to\": [@, @]}",
    "N = 2\narr[] = {@, @, @, @}",
];

fn fill(form: &str, cells: &[String]) -> String {
    let (mut cells, mut rows) = (cells.iter(), 0..);
    let piece = |c| match c {
        '@' => cells.next().unwrap().clone(),
        '§' => rows.next().unwrap().to_string(),
        _ => c.to_string(),
    };
    form.chars().map(piece).collect()
}

fn spoil_each_cell(
    kind: Kind,
    options: &Options,
    forms: &[&str],
    draw: impl Fn(&mut fastrand::Rng, i32) -> i32,
) {
    let mut wrong = std::collections::BTreeMap::new();
    for (form, seed) in forms
        .iter()
        .flat_map(|form| (0..3).map(move |seed| (form, seed)))
    {
        let mut random = fastrand::Rng::with_seed(seed);
        let cells: Vec<String> = (0..form.matches('@').count() as i32)
            .map(|cell| draw(&mut random, cell).to_string())
            .collect();
        let good = summary(kind, &fill(form, &cells), options);
        assert!(
            !good.contains(['!', '?']),
            "{:?} gave {good}",
            fill(form, &cells)
        );
        for (cell, spoiler) in
            (0..cells.len()).flat_map(|cell| SPOILERS.map(|spoiler| (cell, spoiler)))
        {
            let mut spoilt = cells.clone();
            spoilt[cell] = spoiler.replace('@', &cells[cell]);
            let input = fill(form, &spoilt);
            let found = summary(kind, &input, options);
            if found != good && !found.contains(['!', '?']) {
                wrong.insert((form, cell, spoiler), format!("{input:?} gave {found}\n"));
            }
        }
    }
    assert!(
        wrong.is_empty(),
        "{}",
        String::from_iter(wrong.into_values())
    );
}

#[test]
fn arrays() {
    let value = |random: &mut fastrand::Rng, _| random.i32(4..99);
    spoil_each_cell(ValueJumps, &Options::default(), &ARRAYS, value);
    let gfg = Options::default().with_format(Format::Gfg);
    spoil_each_cell(
        ValueJumps,
        &gfg,
        &["2\n@ @ @\n@ @", "2\n3\n@ @ @\n1\n@"],
        value,
    );
}

#[test]
fn grids() {
    spoil_each_cell(Chutes, &Options::default(), &GRIDS, |random, _| {
        *random.choice(&[-1, -1, 2, 4]).unwrap()
    });
}

#[test]
fn lists_of_chutes() {
    let rising = |random: &mut fastrand::Rng, cell| 2 + 6 * cell + random.i32(0..6);
    spoil_each_cell(Chutes, &Options::default().with_tiles(30), &LISTS, rising);
    let judge = |format| Options::default().with_format(format);
    spoil_each_cell(
        Chutes,
        &judge(Format::HackerRank),
        &["1\n2\n@ @\n@ @\n0"],
        rising,
    );
    spoil_each_cell(Chutes, &judge(Format::Gfg), &["1\n2\n@ @ @ @"], rising);
}

#[test]
fn a_jumble_of_integers_and_separators_loses_none_in_silence() {
    let numbers = ["0", "0", "0", "1", "1", "2", "3", "-6", "218"];
    let separators = [",", ",", ";", " ", "\t", "\n", "\n", "\n", "[", "]"];
    let (mut random, mut answered) = (fastrand::Rng::with_seed(7), 0);
    for _ in 0..150_000 {
        let (mut input, mut integers) = (String::new(), Vec::<i32>::new());
        for place in 0..random.usize(1..7) {
            for _ in 0..usize::from(place > 0) + random.usize(..5) / 3 + random.usize(..6) / 5 {
                input += random.choice(separators).unwrap();
            }
            let number = random.choice(numbers).unwrap();
            input += number;
            integers.push(number.parse().unwrap());
        }
        let read = summary(ValueJumps, &input, &Options::default());
        let Some(list) = read.strip_prefix('[').and_then(|it| it.strip_suffix(']')) else {
            continue;
        };
        let Ok(values) = list
            .split(',')
            .map(str::parse)
            .collect::<Result<Vec<i32>, _>>()
        else {
            continue;
        };
        answered += 1;
        let is_counted = integers[0] as usize == values.len() && integers[1..] == values;
        let is_indexed = integers[0] <= 1 && integers.len() > 2 * values.len();
        assert!(
            integers == values || is_counted || is_indexed,
            "{input:?} gave {read}"
        );
    }
    assert!(answered > 10_000, "{answered}");
}
