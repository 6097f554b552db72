mod animation;

use crate::{
    Answer, Input, code::Code, property::Property, shape::Shape, signature::random::Style,
};

pub static CODE: Code = Code {
    solve: Some(solve),
    // Each of the largest inputs takes Python a good part of a second, so three styles have to do.
    timed: &[
        Shape::typed("random values", Style::Uniform),
        Shape::typed("rising values", Style::Rising),
        Shape::typed("a few different values", Style::Few),
    ],
    properties: PROPERTIES,
    animation: Some(animation::animation),
    ..Code::NONE
};

const PROPERTIES: &[Property] = &[
    Property {
        clause: "links three or more places",
        holds: |input, _| groups(input).iter().any(|group| group.len() > 2),
    },
    Property {
        clause: "has a pair whose greater place comes first",
        holds: |input, _| pairs(input).any(|[a, b]| a > b),
    },
    Property {
        clause: "pairs a place with itself",
        holds: |input, _| pairs(input).any(|[a, b]| a == b),
    },
    Property {
        clause: "has a place that is linked to no other",
        holds: |input, _| groups(input).iter().any(|group| group.len() == 1),
    },
];

fn solve(input: &Input) -> Answer {
    let mut text: Vec<_> = input.argument(0).text().chars().collect();
    for mut places in groups(input) {
        let mut letters: Vec<_> = places.iter().map(|&place| text[place]).collect();
        letters.sort_unstable();
        places.sort_unstable();
        for (place, letter) in places.into_iter().zip(letters) {
            text[place] = letter;
        }
    }
    Answer::Value(Input::Text(text.into_iter().collect()))
}

fn pairs(input: &Input) -> impl Iterator<Item = [usize; 2]> {
    let rows = input.argument(1).rows().iter();
    rows.map(|pair| [pair[0] as usize, pair[1] as usize])
}

/// The places that chains of pairs link together.
fn groups(input: &Input) -> Vec<Vec<usize>> {
    let length = input.argument(0).len();
    let mut partners = vec![Vec::new(); length];
    for [a, b] in pairs(input) {
        partners[a].push(b);
        partners[b].push(a);
    }
    let mut seen = vec![false; length];
    let group_from = |start| {
        let (mut group, mut stack) = (Vec::new(), vec![start]);
        while let Some(place) = stack.pop() {
            if !std::mem::replace(&mut seen[place], true) {
                group.push(place);
                stack.extend(&partners[place]);
            }
        }
        group
    };
    let groups = (0..length).map(group_from);
    groups.filter(|group| !group.is_empty()).collect()
}
