//! Each kernel and stage against a plain method, at every length around their block sizes.

use std::collections::{BTreeSet, HashMap};

use super::{groups::Groups, *};
use crate::kernel::Portable;
use crate::value_jumps::{Rules, Values};
use crate::{AnyPuzzle, Kind, Method, Puzzle, random::Random};

fn check(values: &[i32]) {
    let puzzle = Values::new(values.to_vec(), Rules::default()).unwrap();
    let moves = puzzle.route_by(Method::Bfs).unwrap().unwrap().moves();
    assert_eq!(
        solve_with::<false>(Portable, values).moves,
        moves,
        "{values:?}"
    );
    assert_eq!(fewest_moves(values), moves, "{values:?}");

    let path = shortest_path(values);
    assert_eq!(
        (path[0], path[moves as usize]),
        (0, values.len() as u32 - 1),
        "{values:?}"
    );
    let legal = |hop: &[u32]| {
        hop[0].abs_diff(hop[1]) == 1 || values[hop[0] as usize] == values[hop[1] as usize]
    };
    assert!(path.windows(2).all(legal), "{values:?}");
    // Each run has its own hash seeds, which must not show in the route.
    assert_eq!(
        solve_with::<true>(Portable, values),
        Found { moves, path },
        "{values:?}"
    );
}

fn generated(length: usize, seed: u64) -> impl Iterator<Item = Vec<i32>> {
    Kind::ValueJumps
        .shapes()
        .iter()
        .map(move |shape| match shape.generate(length, seed) {
            Ok(AnyPuzzle::ValueJumps(values)) => values.as_slice().to_vec(),
            other => panic!("{other:?}"),
        })
}

#[test]
fn every_shape_at_every_length() {
    for length in (1..=260).chain(1020..=1090).chain([5000, 20_000]) {
        generated(length, length as u64).for_each(|values| check(&values));
    }
}

#[test]
fn every_share_of_repeated_values() {
    let mut random = Random::new(4);
    for _ in 0..1500 {
        let length = random.between(5, 2000);
        let distinct = (length << 4 >> random.between(0, 8)).max(2);
        check(
            &(0..length)
                .map(|_| random.between(0, distinct).cast_signed())
                .collect::<Vec<_>>(),
        );
    }
}

#[test]
fn the_only_bridge_at_every_offset() {
    let length = 2 * short::SCAN_BLOCK + 9;
    for at in 1..length - 2 {
        for gap in 1..=2 {
            for (one, other) in [(0, length - 1), (length - 1, 0)] {
                let mut values: Vec<i32> = (0..length as i32).collect();
                (values[at], values[at + gap]) = (values[one], values[other]);
                check(&values);
            }
        }
    }
}

#[test]
fn rings_follow_each_group_in_order_in_one_table_and_in_piles() {
    let lengths = [
        1,
        2,
        255,
        256,
        257,
        9000,
        140_000,
        rings::MOST_IN_CACHE,
        rings::MOST_IN_CACHE + 1,
    ];
    for values in lengths.into_iter().flat_map(|length| generated(length, 5)) {
        let mut groups: HashMap<i32, Vec<u32>> = HashMap::new();
        (0..)
            .zip(&values)
            .for_each(|(index, &value)| groups.entry(value).or_default().push(index));
        let mut expected = vec![0; values.len()];
        for group in groups.values() {
            for (place, &index) in group.iter().enumerate() {
                expected[index as usize] = group[(place + group.len() - 1) % group.len()];
            }
        }
        assert!(Rings::of(&values).0 == expected);
        let mut in_piles = Vec::new();
        piles::link_in_piles(&values, &mut in_piles);
        assert!(in_piles == expected);
    }
}

/// Values that recur within `span` indices, of which `share` in a thousand recur anywhere.
fn clustered(length: u32, span: u32, share: u32, random: &mut Random) -> Vec<i32> {
    let mut values: Vec<i32> = Vec::new();
    let repeats = random.between(1, 100);
    for index in 0..length {
        let is_far = random.between(0, 999) < share;
        let earliest = if is_far {
            0
        } else {
            index.saturating_sub(span)
        };
        let source = (is_far || random.percent(repeats)).then(|| random.between(earliest, index));
        let copy = source.and_then(|source| values.get(source as usize));
        values.push(copy.copied().unwrap_or(index.cast_signed()));
    }
    values
}

fn clustered_arrays() -> impl Iterator<Item = Vec<i32>> {
    let mut random = Random::new(6);
    let mixes = (1..=70).flat_map(|span| [0, 2, 30, 300].map(|share| (span, share)));
    mixes.map(move |(span, share)| clustered(random.between(5, 1200), span, share, &mut random))
}

#[test]
fn equal_values_at_every_distance() {
    clustered_arrays().for_each(|values| check(&values));
}

#[test]
fn clusters_give_each_whole_group_and_nothing_else() {
    let (mut unique, mut near) = (0, 0);
    for values in clustered_arrays() {
        with_best_kernel!(|kernel| {
            let heads = clusters::heads(kernel, &values);
            let suspects = repeats::suspects(kernel, &values, &heads).unwrap_or(heads.clone());
            let clusters = Clusters::of(kernel, &values, &heads, &suspects);
            for (index, value) in values.iter().enumerate() {
                let group: BTreeSet<_> = (0..values.len())
                    .filter(|&it| values[it] == *value)
                    .collect();
                let (mut members, own) = (BTreeSet::new(), Indices::only(index));
                let given = clusters.members(index, |part| {
                    members.extend(part.iter());
                    Ok::<_, ()>(())
                });
                assert_eq!((given, &members), (Ok(()), &group), "{index} {values:?}");
                if clusters.unique(own.word) & own.bits != 0 {
                    unique += 1;
                    assert_eq!(group.len(), 1, "{index} {values:?}");
                }
                if let Some(words) = clusters.around(own) {
                    near += 1;
                    let parts = (own.word - 1..).zip(words);
                    let around = parts.flat_map(|(word, bits)| Indices { word, bits }.iter());
                    assert!(around.eq(group), "{index} {values:?}");
                }
            }
        });
    }
    assert!(unique > 1000 && near > 1000, "{unique} {near}");
}
