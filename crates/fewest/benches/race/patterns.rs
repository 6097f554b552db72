//! Boards that repeat a short pattern of chutes. They are the textbook's best case: each is solved
//! over and over, so it stays in the cache and every branch is predicted.

use fastrand::Rng;
use fewest::chutes::{self, Board, Rules};

use crate::rivals;
use crate::timing::{each, geometric_mean, least, race, times};

const SIDES: [u32; 6] = [10, 20, 50, 100, 300, 1000];
const PATTERNS: usize = 40;

/// A small board is solved until it has come to this many tiles, for the clock to see it.
const TIMED_TILES: u32 = 20_000;

/// For each tile, how far its chute leads. Those back to tile 1 keep a search narrow.
fn pattern(rng: &mut Rng) -> Vec<Option<i32>> {
    let (tenths_back, length) = (rng.u8(..9), rng.usize(1..24));
    let cell = |_| match (rng.u8(..10) < tenths_back, rng.u8(..4)) {
        (true, _) => Some(i32::MIN),
        (_, 0) => None,
        (_, 1) => Some(rng.i32(-12..0)),
        (_, 2) => Some(rng.i32(1..14)),
        _ => Some(rng.i32(1..200)),
    };
    (0..length).map(cell).collect()
}

fn lead(side: u32, pattern: &[Option<i32>]) -> f64 {
    let tiles = side * side;
    let ends = (2..tiles).zip(pattern.iter().cycle());
    let ends = ends
        .filter_map(|(tile, &by)| Some((tile, tile.saturating_add_signed(by?).clamp(1, tiles))));
    let board = Board::from_chutes(tiles, ends, Rules::default()).unwrap();
    let grid = board.to_grid().unwrap();
    assert_eq!(
        chutes::fewest_rolls(&grid).unwrap(),
        rivals::chutes_textbook(&grid)
    );

    let batch = vec![&grid; TIMED_TILES.div_ceil(tiles) as usize];
    let [ours, textbook] = race([
        &mut each(&batch, |grid| chutes::fewest_rolls(grid)),
        &mut each(&batch, |grid| rivals::chutes_textbook(grid)),
    ]);
    textbook / ours
}

pub fn run() {
    let mut rng = Rng::with_seed(1);
    let patterns: Vec<_> = (0..PATTERNS).map(|_| pattern(&mut rng)).collect();
    println!("### Boards with a repeating pattern\n");
    println!("| Side | Mean lead | Least | Behind, of {PATTERNS} |");
    println!("|--:|--:|--:|--:|");
    for side in SIDES {
        let leads: Vec<_> = patterns.iter().map(|it| lead(side, it)).collect();
        let behind = leads.iter().filter(|&&lead| lead < 1.0).count();
        let mean = times(geometric_mean(&leads));
        println!("| {side} | {mean} | {} | {behind} |", times(least(leads)));
    }
    println!();
}
