//! What a line of reaches may have that a wrong solution trips on. They suit `can-finish` too.

use crate::property::Property;

pub const PROPERTIES: &[Property] = &[
    Property {
        clause: "has a 0 before the last index",
        holds: |input, _| before_the_last(input.array()).contains(&0),
    },
    Property {
        clause: "has a 0 that can be jumped over",
        holds: |input, _| {
            reached(input.array()).any(|(index, reach, farthest)| reach == 0 && farthest > index)
        },
    },
    Property {
        clause: "has a reach that goes past the last index",
        holds: |input, _| {
            let reaches = input.array();
            (0..reaches.len() - 1).any(|index| index + reaches[index] as usize >= reaches.len())
        },
    },
    Property {
        clause: "reaches the last index with nothing to spare",
        holds: |input, _| {
            let farthest = reached(input.array())
                .last()
                .map(|(_, _, farthest)| farthest);
            farthest == Some(input.positions() - 1)
        },
    },
    Property {
        clause: "has a reach to the goal from an index that cannot be reached",
        holds: |input, _| {
            let (reaches, last) = (input.array(), input.positions() - 1);
            (reached(reaches).count()..last).any(|index| index + reaches[index] as usize >= last)
        },
    },
];

fn before_the_last(reaches: &[i32]) -> &[i32] {
    &reaches[..reaches.len() - 1]
}

/// Each index before the last that can be reached, its reach, and the farthest reach so far.
fn reached(reaches: &[i32]) -> impl Iterator<Item = (usize, i32, usize)> {
    let indices = before_the_last(reaches).iter().enumerate();
    indices.scan(0, |farthest, (index, &reach)| {
        (index <= *farthest).then(|| {
            *farthest = (*farthest).max(index + reach as usize);
            (index, reach, *farthest)
        })
    })
}
