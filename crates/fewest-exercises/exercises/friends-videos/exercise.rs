mod animation;

use std::collections::{BTreeMap, VecDeque};

use crate::{Answer, Input, code::Code, property::Property};

pub static CODE: Code = Code {
    solve: Some(solve),
    properties: PROPERTIES,
    animation: Some(animation::animation),
    ..Code::NONE
};

const PROPERTIES: &[Property] = &[
    Property {
        clause: "has several people at that level",
        holds: |input, _| people(input).len() > 1,
    },
    Property {
        clause: "has a video that is counted more than once",
        holds: |input, _| counts(input).iter().any(|&(count, _)| count > 1),
    },
    Property {
        clause: "has two videos with equal counts",
        holds: |input, _| counts(input).windows(2).any(|two| two[0].0 == two[1].0),
    },
    Property {
        clause: "has two videos with different counts",
        holds: |input, _| counts(input).windows(2).any(|two| two[0].0 != two[1].0),
    },
];

fn solve(input: &Input) -> Answer {
    let names = counts(input).into_iter().map(|(_, name)| name);
    Answer::Value(Input::Texts(names.collect()))
}

/// Those whose distance from `id` is `level`.
fn people(input: &Input) -> Vec<usize> {
    let friends = input.argument(1).rows();
    let (id, level) = (input.argument(2).integer(), input.argument(3).integer());
    let mut distances = vec![None; friends.len()];
    let mut queue = VecDeque::from([(id as usize, 0)]);
    while let Some((person, distance)) = queue.pop_front() {
        if distances[person].is_none() {
            distances[person] = Some(distance);
            queue.extend(
                friends[person]
                    .iter()
                    .map(|&next| (next as usize, distance + 1)),
            );
        }
    }
    let is_at_level = |&person: &usize| distances[person] == Some(level);
    (0..friends.len()).filter(is_at_level).collect()
}

/// Each of their videos after its count, in the answer's order.
fn counts(input: &Input) -> Vec<(usize, String)> {
    let (watched, mut counts) = (input.argument(0).items(), BTreeMap::new());
    for name in people(input)
        .into_iter()
        .flat_map(|person| watched[person].texts())
    {
        *counts.entry(name).or_insert(0) += 1;
    }
    let counts = counts
        .into_iter()
        .map(|(name, count)| (count, name.clone()));
    let mut counts: Vec<_> = counts.collect();
    counts.sort();
    counts
}
