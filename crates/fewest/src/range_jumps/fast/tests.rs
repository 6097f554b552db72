//! Each kernel against dynamic programming, at every length around the block and piece sizes.

use super::*;
use crate::kernel::Portable;
use crate::{Method, Puzzle, random::Random, range_jumps::Reaches};

fn outcome(kernel: impl Kernel, reaches: &[u32]) -> (Option<u32>, Option<Vec<u32>>) {
    let mut path = Vec::new();
    let moves = solve::<true>(kernel, reaches, &mut path);
    assert_eq!(
        solve::<false>(kernel, reaches, &mut Vec::new()),
        moves,
        "{reaches:?}"
    );
    path.push(reaches.len() as u32 - 1);
    (moves, moves.map(|_| path))
}

fn check(reaches: &[u32]) {
    let plain = Reaches::new(reaches.to_vec())
        .unwrap()
        .route_by(Method::ForwardDp)
        .unwrap();
    let (moves, path) = outcome(Portable, reaches);
    assert_eq!(moves, plain.map(|route| route.moves()), "{reaches:?}");
    if let Some(path) = &path {
        assert_eq!(
            (path[0], Some(path.len() as u32 - 1)),
            (0, moves),
            "{reaches:?}"
        );
        let legal = |jump: &[u32]| (1..=reaches[jump[0] as usize]).contains(&(jump[1] - jump[0]));
        assert!(path.windows(2).all(legal), "{reaches:?}");
    }
    assert_eq!(
        with_best_kernel!(|kernel| outcome(kernel, reaches)),
        (moves, path),
        "{reaches:?}"
    );
}

#[test]
fn every_length_with_every_spread_of_reaches() {
    let mut random = Random::new(1);
    for length in (1..=5 * BLOCK + 2).chain(500..=500 + BLOCK) {
        for (low, high) in [
            (1, 1),
            (1, 2),
            (0, 3),
            (0, 9),
            (1, 17),
            (0, 40),
            (15, 17),
            (0, 127),
            (120, 135),
        ] {
            for _ in 0..4 {
                check(
                    &(0..length)
                        .map(|_| random.between(low, high))
                        .collect::<Vec<_>>(),
                );
            }
        }
    }
}

#[test]
fn one_odd_reach_at_every_offset() {
    for usual in [0, 1, 2] {
        for odd in [
            0,
            15,
            16,
            17,
            31,
            32,
            33,
            126,
            127,
            128,
            129,
            255,
            256,
            1 << 16,
            1 << 31,
            u32::MAX,
        ] {
            for at in 0..3 * BLOCK {
                let mut reaches = vec![usual; 300];
                reaches[..at].fill(usual.max(1));
                reaches[at] = odd;
                check(&reaches);
            }
        }
    }
}

#[test]
fn the_only_way_on_at_every_edge_of_a_wide_window() {
    for width in (WIDE_WINDOW - 2..WIDE_WINDOW + 18)
        .chain(126..146)
        .chain(PIECE - 2..PIECE + 10)
    {
        for at in (1..10).chain(width - 9..=width) {
            for short_by in [0, 1] {
                let mut reaches = vec![0; width + 201];
                reaches[0] = width as u32;
                reaches[at] = (width + 200 - at - short_by) as u32;
                check(&reaches);
            }
        }
    }
}
