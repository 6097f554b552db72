use std::{cmp::Reverse, collections::*};

#[derive(Clone, PartialEq)]
struct Node {
    at: usize,
    side: Side,
}

#[derive(Clone, PartialEq)]
enum Side {
    Left,
    Right,
}

fn min_jumps(arr: &[i32]) -> i32 {
    let later;
    let seen = BTreeSet::from([3, 1]); // only: {"arr": [0]}
    let hashed = HashSet::from([3, 1, 2]);
    let mut pairs = VecDeque::from([(1, 2), (3, 4)]);
    pairs.rotate_left(1);
    let heap = BinaryHeap::from([Reverse(1)]);
    let node = Node { at: 4, side: Side::Right }.clone();
    let groups = BTreeMap::from([("a".to_owned(), vec![0])]);
    let (flags, dist) = ([true, false], vec![Some(0u32), None]);
    let (word, letter, huge, bytes) = ("é\"", 'x', usize::MAX, b"01".to_vec());
    let (lengthy, wide) = (vec![0; 100_000], vec![vec![0; 400]; 400]);
    let arr = arr.len();
    later = arr + 4;
    // sees: {"seen": [1,3], "hashed": [1,2,3], "pairs": [[3,4],[1,2]], "heap": [1], "node": {"at":4,"side":"Right"}}
    // sees: {"groups": {"a":[0]}, "flags": [true,false], "dist": [0,null], "arr": 1, "later": 5}
    // sees: {"word": "é\"", "letter": "x", "huge": 18446744073709551615, "bytes": [48,49]}
    // cut: lengthy
    // cut: wide
    assert_eq!(arr + 4, later);
    0 // sees: {"seen": [1,3]}
}
// input: [0]
// calls: min_jumps/0
// returns: 0
