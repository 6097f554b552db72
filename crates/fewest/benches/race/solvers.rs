//! The library's three entry points against their rivals, shape by shape.

use fewest::{AnyPuzzle, Kind, Shape, chutes, range_jumps, value_jumps};

use crate::rivals;
use crate::timing::{duration, each, geometric_mean, least, once, race, times};

struct Plan {
    /// Each size, with the number of different inputs that are timed as one batch.
    small: (usize, u64),
    large: (usize, u64),
    /// A tenth of the large size's positions, in a batch ten times as long.
    tenth: usize,
    /// The shapes that the mean is over. The others are there to hurt, or need no full read.
    usual: &'static [&'static str],
}

fn plan(kind: Kind) -> Plan {
    match kind {
        Kind::Chutes => Plan {
            small: (20, 1000),
            large: (2000, 3),
            tenth: 632,
            usual: &["empty", "sparse", "classic", "dense"],
        },
        Kind::ValueJumps => Plan {
            small: (50_000, 8),
            large: (2_000_000, 1),
            tenth: 200_000,
            usual: &["distinct", "half", "local"],
        },
        _ => Plan {
            small: (10_000, 64),
            large: (10_000_000, 1),
            tenth: 1_000_000,
            usual: &["ones", "short", "medium", "long"],
        },
    }
}

/// A puzzle as the entry points take it.
enum Input {
    Grid(Vec<Vec<i32>>),
    Values(Vec<i32>),
    Reaches(Vec<u32>),
}

impl Input {
    fn of(puzzle: &AnyPuzzle) -> Self {
        match puzzle {
            AnyPuzzle::Chutes(board) => Self::Grid(board.to_grid().unwrap()),
            AnyPuzzle::ValueJumps(values) => Self::Values(values.as_slice().to_vec()),
            AnyPuzzle::RangeJumps(reaches) => Self::Reaches(reaches.as_slice().to_vec()),
            _ => unreachable!("a puzzle with no rivals"),
        }
    }

    fn ours(&self) -> Option<u32> {
        let answer = match self {
            Self::Grid(grid) => chutes::fewest_rolls(grid),
            Self::Values(values) => value_jumps::min_jumps(values),
            Self::Reaches(reaches) => range_jumps::min_jumps(reaches),
        };
        answer.unwrap()
    }

    fn textbook(&self) -> Option<u32> {
        match self {
            Self::Grid(grid) => rivals::chutes_textbook(grid),
            Self::Values(values) => rivals::values_textbook(values),
            Self::Reaches(reaches) => rivals::greedy(reaches),
        }
    }

    fn pathfinding(&self) -> Option<u32> {
        match self {
            Self::Grid(grid) => rivals::chutes_pathfinding(grid),
            Self::Values(values) => rivals::values_pathfinding(values),
            Self::Reaches(_) => self.textbook(),
        }
    }

    fn read(&self) -> u32 {
        let xor = |cells: &[i32]| cells.iter().fold(0, |all, cell| all ^ cell.cast_unsigned());
        match self {
            Self::Grid(grid) => grid.iter().fold(0, |all, row| all ^ xor(row)),
            Self::Values(values) => xor(values),
            Self::Reaches(reaches) => reaches.iter().fold(0, |all, reach| all ^ reach),
        }
    }
}

fn generate(shape: &Shape, (size, count): (usize, u64)) -> (Vec<AnyPuzzle>, Vec<Input>) {
    let puzzles: Vec<_> = (1..=count)
        .map(|seed| shape.generate(size, seed).unwrap())
        .collect();
    let inputs = puzzles.iter().map(Input::of).collect();
    (puzzles, inputs)
}

/// Our seconds for one input, and the fastest rival's time over ours.
fn against_rivals(inputs: &[Input]) -> (f64, f64) {
    let answers =
        |solve: fn(&Input) -> Option<u32>| once(|| inputs.iter().map(solve).collect::<Vec<_>>());
    let (textbook, pathfinding) = (answers(Input::textbook), answers(Input::pathfinding));
    assert_eq!(answers(Input::ours).1, textbook.1);
    assert_eq!(pathfinding.1, textbook.1);

    let (mut ours, mut rival) = (each(inputs, Input::ours), each(inputs, Input::textbook));
    // Far behind on its first run, `pathfinding` would only take rounds from the others.
    let (ours, rival) = if pathfinding.0 > 1.5 * textbook.0 {
        race([&mut ours, &mut rival]).into()
    } else {
        let [ours, one, other] =
            race([&mut ours, &mut rival, &mut each(inputs, Input::pathfinding)]);
        (ours, one.min(other))
    };
    (ours / inputs.len() as f64, rival / ours)
}

pub struct Row {
    pub shape: &'static str,
    /// At the small size, and at the large one.
    pub ratios: [f64; 2],
}

pub fn run(kind: Kind, shapes: impl Iterator<Item = &'static Shape>) -> Option<(Kind, Vec<Row>)> {
    let (plan, mut shapes) = (plan(kind), shapes.peekable());
    shapes.peek()?;
    println!(
        "### `{kind}`, sizes {} and {}\n",
        plan.small.0, plan.large.0
    );
    println!("| Shape | Small | Lead | Large | Lead | Over one read | Over a tenth | Route |");
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    let rows: Vec<Row> = shapes.map(|shape| row(shape, &plan)).collect();

    let (usual, hurtful): (Vec<&Row>, Vec<&Row>) =
        rows.iter().partition(|row| plan.usual.contains(&row.shape));
    let ratios = |rows: &[&Row]| rows.iter().flat_map(|row| row.ratios).collect::<Vec<_>>();
    println!();
    if !usual.is_empty() {
        let mean = times(geometric_mean(&ratios(&usual)));
        println!(
            "- Usual shapes: mean {mean}, worst {}",
            times(least(ratios(&usual)))
        );
    }
    if !hurtful.is_empty() {
        println!("- Other shapes: worst {}", times(least(ratios(&hurtful))));
    }
    println!();
    Some((kind, rows))
}

fn row(shape: &'static Shape, plan: &Plan) -> Row {
    let small = against_rivals(&generate(shape, plan.small).1);
    let (puzzles, inputs) = generate(shape, plan.large);
    let large = against_rivals(&inputs);

    let tenths = generate(shape, (plan.tenth, 10 * plan.large.1)).1;
    let [ours, read, ten_tenths, bare, route] = race([
        &mut each(&inputs, Input::ours),
        &mut each(&inputs, Input::read),
        &mut each(&tenths, Input::ours),
        &mut each(&puzzles, |puzzle| puzzle.fewest_moves()),
        &mut each(&puzzles, |puzzle| puzzle.shortest_route()),
    ]);
    for (puzzle, input) in puzzles.iter().zip(&inputs) {
        assert_eq!(
            puzzle.shortest_route().map(|route| route.moves()),
            input.ours()
        );
    }

    let columns = [
        duration(small.0),
        times(small.1),
        duration(large.0),
        times(large.1),
        times(ours / read),
        times(10.0 * ours / ten_tenths),
        times(route / bare),
    ];
    let usual = if plan.usual.contains(&shape.name()) {
        "**"
    } else {
        ""
    };
    println!(
        "| {usual}{}{usual} | {} |",
        shape.name(),
        columns.join(" | ")
    );
    Row {
        shape: shape.name(),
        ratios: [small.1, large.1],
    }
}
