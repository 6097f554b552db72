//! The Python models with a bug or two edited in, and what the report has to say of each.

use fewest_judge::Exercise;

pub struct Edited {
    /// Starts with the exercise.
    pub name: &'static str,
    edits: &'static [Edit],
    pub pattern: Option<&'static str>,
    /// In any order.
    pub mistakes: &'static [&'static str],
}

type Edit = (&'static str, &'static str);

impl Edited {
    pub fn exercise(&self) -> Exercise {
        self.name.split('.').next().unwrap().parse().unwrap()
    }

    pub fn source(&self) -> String {
        let exercise = self.exercise();
        let model = exercise.file("model.py").unwrap();
        self.edits
            .iter()
            .fold(model.to_owned(), |source, (old, new)| {
                assert!(
                    source.contains(old),
                    "{}: the model has no `{old}`",
                    self.name
                );
                source.replace(old, new)
            })
    }
}

const NO_STEP_BACK: Edit = ("index - 1, ", "");
const LONE_ELEMENT: Edit = (
    "        jumps = ",
    "        if len(arr) == 1:\n            return 1\n        jumps = ",
);
const WALKS_ON: Edit = ("return -1", "return jumps");
const FIVE_SIDES: Edit = ("tile + 6", "tile + 5");
const SECOND_CHUTE: Edit = (
    "                if turns[end]",
    "                end = end if track[end] == -1 else track[end]\n                if turns[end]",
);
const ROWS_BY_INDEX: Edit = ("height % 2", "(len(board) - 1 - height) % 2 == 0");

pub const ALL: &[Edited] = &[
    Edited {
        name: "range-jumps.no-route",
        edits: &[WALKS_ON],
        pattern: Some("every failure has no route, and every such case fails"),
        mistakes: &["zero-in-the-way"],
    },
    Edited {
        name: "range-jumps.one-element",
        edits: &[LONE_ELEMENT],
        pattern: Some("every failure has one element, and every such case fails"),
        mistakes: &["one-element"],
    },
    Edited {
        name: "range-jumps.no-route-and-one-element",
        edits: &[WALKS_ON, LONE_ELEMENT],
        pattern: Some("every failure has one element or has no route, and every such case fails"),
        mistakes: &["one-element", "zero-in-the-way"],
    },
    // One failure shows no pattern.
    Edited {
        name: "can-finish.one-failure",
        edits: &[("return True", "return nums != [0]")],
        pattern: None,
        mistakes: &[],
    },
    // Nor do failures that are strewn over the cases.
    Edited {
        name: "equal-jumps.strewn",
        edits: &[(
            "        return 1 if",
            "        if hash(tuple(arr)) % 13 == 0:\n            return 2 + len(arr)\n        return 1 if",
        )],
        pattern: None,
        mistakes: &[],
    },
    Edited {
        name: "equal-jumps.crashes",
        edits: &[("len(arr) == 1", "arr[1] is None")],
        pattern: Some("every failure has one element, and every such case fails"),
        mistakes: &[],
    },
    Edited {
        name: "value-jumps.step-back",
        edits: &[NO_STEP_BACK],
        pattern: Some("every failure needs a step back, and every such case fails"),
        mistakes: &["no-step-back"],
    },
    Edited {
        name: "value-jumps.one-too-many",
        edits: &[("jumps[0] = 0", "jumps[0] = 1")],
        pattern: Some("every wrong answer is too high by 1"),
        mistakes: &["one-too-many"],
    },
    Edited {
        name: "value-jumps.step-back-and-one-too-many",
        edits: &[NO_STEP_BACK, ("jumps[0] = 0", "jumps[0] = 1")],
        pattern: Some("every wrong answer is too high"),
        mistakes: &["no-step-back", "one-too-many"],
    },
    Edited {
        name: "value-jumps.step-back-and-group-ends",
        edits: &[
            NO_STEP_BACK,
            ("groups.pop(arr[index], [])", "groups[arr[index]][-1:]"),
        ],
        pattern: Some("every wrong answer is too high"),
        mistakes: &["group-ends-only", "no-step-back"],
    },
    Edited {
        name: "chutes.odd-side",
        edits: &[ROWS_BY_INDEX],
        pattern: Some("every failure has an odd side"),
        mistakes: &["row-direction"],
    },
    Edited {
        name: "chutes.five-sides",
        edits: &[FIVE_SIDES],
        pattern: Some("every failure needs a roll of 6, and every such case fails"),
        mistakes: &["five-sided-die"],
    },
    Edited {
        name: "chutes.five-sides-and-second-chute",
        edits: &[FIVE_SIDES, SECOND_CHUTE],
        pattern: Some(
            "every failure has a chute that ends where another begins or needs a roll of 6",
        ),
        mistakes: &["five-sided-die", "second-chute"],
    },
    // A known mistake beside an unknown one gets no name.
    Edited {
        name: "chutes.four-sides-and-second-chute",
        edits: &[("tile + 6", "tile + 4"), SECOND_CHUTE],
        pattern: None,
        mistakes: &[],
    },
    Edited {
        name: "find-zero.index-zero",
        edits: &[("0 <= target", "0 < target")],
        pattern: Some("every failure needs to land on index 0, and every such case fails"),
        mistakes: &["index-zero-excluded"],
    },
    Edited {
        name: "binary-hops.goal-and-longest-hop",
        edits: &[
            (
                "index > maxJump and reached[index - maxJump - 1]",
                "index >= maxJump and reached[index - maxJump]",
            ),
            (
                "s[index] == \"0\"",
                "(s[index] == \"0\" or index == len(s) - 1)",
            ),
        ],
        pattern: Some("every failure needs a hop of exactly `maxJump` or ends with '1' in `s`"),
        mistakes: &["goal-not-checked", "max-jump-excluded"],
    },
    Edited {
        name: "flip-grid.rows-for-columns",
        edits: &[(
            "row * columns + column",
            "row * min(rows, columns) + column",
        )],
        pattern: Some("every failure has fewer rows than columns"),
        mistakes: &[],
    },
    Edited {
        name: "count-jumps.no-modulus",
        edits: &[("r % MODULUS", "r")],
        pattern: Some("every failure has more routes than the modulus, and every such case fails"),
        mistakes: &["no-modulus"],
    },
    Edited {
        name: "way-home.stops-at-home",
        edits: &[("max(max(forbidden) + a, x) + b", "x")],
        pattern: Some("every failure needs a place beyond `x`, and every such case fails"),
        mistakes: &["ceiling-too-low"],
    },
];
