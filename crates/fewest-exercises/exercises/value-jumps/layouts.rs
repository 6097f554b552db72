//! Routes laid out as labels below the length. A jump links equal labels, and each exercise gives
//! them values that keep it so.

use fastrand::Rng;

use crate::shape::between;

/// Every second element is in the start's group, and only one in its middle is beside the way out.
pub fn exit_in_the_middle(rng: &mut Rng, n: usize) -> Vec<usize> {
    let (exit, tail) = (2 * between(rng, n / 5, 3 * n / 10) + 1, n - (n / 4).min(12));
    let label = |i| match i {
        _ if i == exit || i == n - 1 => 1,
        _ if i < tail && i % 2 == 0 => 0,
        _ => i + 1,
    };
    (0..n).map(label).collect()
}

/// A jump, steps back over a third of the array, and a jump to the goal. With more steps than
/// that, walking on from either the start or the landing would be shorter.
pub fn walk_back(n: usize) -> Vec<usize> {
    let mut labels = Vec::from_iter(0..n);
    let landing = 2 * n / 3;
    labels[landing] = 0;
    labels[n - 1] = landing - (n / 3).saturating_sub(4);
    labels
}

/// Blocks that are visited in the order 0, 2, 1, 4, 3 and so on, so that every second jump goes
/// back. Each is entered at its first element and left from its second.
pub fn zigzag(n: usize) -> Vec<usize> {
    /// Wide enough that walking to the next block saves nothing.
    const BLOCK: usize = 7;
    let (mut labels, mut exit) = (Vec::from_iter(0..n), 1);
    for pair in 1..n / BLOCK / 2 {
        for entry in [2 * pair * BLOCK, (2 * pair - 1) * BLOCK] {
            labels[entry] = exit;
            exit = entry + 1;
        }
    }
    labels[n - 1] = exit.min(n - 1);
    labels
}
