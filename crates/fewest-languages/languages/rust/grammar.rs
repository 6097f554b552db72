//! Rust, for the search for a faulty line.

use crate::grammar::{
    Arms, Grammar, Inference, Memory, Probing, Rewrite::Each, Role, Switch, Words, first_mention,
};

/// The types that can be written in any solution, since the harness imports the collections.
const KNOWN_TYPES: &str = "bool char str u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64 \
    mut Vec VecDeque HashSet HashMap BTreeSet BTreeMap BinaryHeap Option String";

pub static GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_rust::LANGUAGE.into(),
    disguise: Some(("vec![", "&mut[")),
    role: |kind| match kind {
        "compound_assignment_expr" => Some(Role::Assignment),
        "type_cast_expression" => Some(Role::Cast),
        "array_expression" | "tuple_expression" => Some(Role::Commas),
        "let_declaration" | "const_item" | "static_item" => Some(Role::Declaration),
        "function_item" | "closure_expression" => Some(Role::Function),
        "if_expression" | "match_arm" => Some(Role::If),
        "use_declaration" | "attribute_item" | "macro_invocation" => Some(Role::Ignored),
        "macro_definition" => Some(Role::Ignored),
        "index_expression" => Some(Role::Index),
        "break_expression" | "continue_expression" => Some(Role::Jump),
        "for_expression" | "while_expression" | "loop_expression" => Some(Role::Loop),
        "integer_literal" => Some(Role::Number),
        "return_expression" => Some(Role::Return),
        "declaration_list" => Some(Role::Scope),
        "boolean_literal" => Some(Role::Truth),
        "reference_expression" => Some(Role::Unary),
        _ => Role::usual(kind),
    },
    wrappers: &[],
    binders: &[
        ("let_declaration", "pattern"),
        ("let_condition", "pattern"),
        ("for_expression", "pattern"),
        ("match_pattern", ""),
        ("parameter", "pattern"),
        ("closure_parameters", ""),
        ("const_item", "name"),
    ],
    is_indented: false,
    has_tail_values: true,
    is_assignable: |lead| lead.ends_with("mut "),
    words: Words {
        guard: "if $1 {\n\t$2\n}",
        increment: "$1 += 1;",
        decrement: "$1 -= 1;",
        extremes: ["std::cmp::max($1, $2)", "std::cmp::min($1, $2)"],
        absolute: "i32::abs($1)",
        infinity: "i32::MAX",
        converted: "($1 as _)",
        lengths: ["$1.len()", "$1.len()"],
        letter: ["$1.as_bytes()[$2]", "b'$1'"],
        contains: &["$1.contains(&$2)"],
        adds: &["$1.insert($2);", "$1.push_back($2);", "$1.push($2);"],
        chores: &["$1.clear();", "$1.pop();", "$1.pop_front();"],
        orderings: &["$1.sort();", "$1.reverse();"],
        lacks: &[
            ("Vec", "insert push_back pop_front"),
            ("Deque", "insert push pop sort reverse"),
            ("Set", "push push_back pop pop_front sort reverse"),
            (
                "Map",
                "contains insert push push_back pop pop_front sort reverse",
            ),
        ],
        memory: Memory {
            sets: &["let mut $1 = std::collections::HashSet::new();"],
            key: "($1).clone()",
            table: None,
        },
        ..Words::WITH_BRACES
    },
    rewrites: &[
        // A stack for a queue.
        Each(9, r"\.pop_back\(\)", ".pop_front()"),
        Each(9, r"\.push_front\(", ".push_back("),
        Each(
            10,
            r"(\w+)\.pop\(\)",
            "(!$1.is_empty()).then(|| $1.remove(0))",
        ),
        Each(10, r"\.swap_remove\(", ".remove("),
        Each(10, r"\.(front|back)\(\)(\.copied\(\))?", ".pop_front()"),
        Each(
            17,
            r"(?m)^( +)while let Some\((.*)\) = (\w+)(\.pop_front\(\)) \{",
            "${1}for _ in 0..$3.len() {\n$1    let $2 = $3$4.unwrap();",
        ),
        // Ranges.
        Each(10, r"\.\.=", ".."),
        Each(10, r"\.\.([\w(])", "..=$1"),
        Each(14, r"\.rev\(\)", ""),
        Each(21, r"( in )([^{]*\.\.[^{]*) \{", "$1($2).rev() {"),
        Each(14, r"\.skip\(1\)", ""),
        Each(17, r"(\.skip\(\w+\))(\.enumerate\(\))", "$2$1"),
        Each(17, r"(\.rev\(\))(\.enumerate\(\))", "$2$1"),
        Each(17, r"(\.enumerate\(\))(\.rev\(\))", "$2$1"),
        Each(11, r"\.is_some\(\)", ".is_none()"),
        Each(11, r"\.is_none\(\)", ".is_some()"),
        Each(12, r"\.contains\(&(\w+)\)", ".insert($1)"),
        Each(14, r"\.unwrap\(\)", ".unwrap_or_default()"),
        Each(15, r"\.unwrap\(\)", ".unwrap_or(-1)"),
        Each(
            14,
            r"\.insert\((.*), vec!\[(\w+)\]\)",
            ".entry($1).or_insert(Vec::new()).push($2)",
        ),
        Each(
            14,
            r"\.or_insert\(vec!\[(\w+)\]\);",
            ".or_insert(Vec::new()).push($1);",
        ),
        // Numbers that wrap round, or are cut short.
        Each(13, r"\b(i32|usize|u32)::MAX\b", "$1::MAX / 2"),
        Each(14, r"\bi32::MIN\b", "i32::MAX"),
        Each(
            14,
            r"\b(\w+) - (\w+(?:\[\w+\])?(?: as usize)?)",
            "$1.saturating_sub($2)",
        ),
        Each(14, r"\.saturating_sub\(", ".wrapping_sub("),
        Each(14, r"\.abs_diff\(", ".wrapping_sub("),
        Each(13, r"(\([^()]*\)|\w+) % (\w+)", "$1.rem_euclid($2)"),
        Each(15, r"\b[ui](8|16)\b", "i32"),
        Each(15, r"(\d)_?[ui](8|16)\b", "${1}i32"),
        Each(17, r" as [ui](8|16)\b", ""),
        Each(
            12,
            r"Vec::with_capacity\(([^()]*)\)",
            "vec![Default::default(); $1]",
        ),
    ],
    reaches_outside: |code| {
        first_mention(
            code,
            r#"\b(fs|net|os)::|\b(File|OpenOptions|Command|Tcp\w+|UdpSocket|asm)\b|\b(extern)\s+["{]"#,
        )
    },
    tick: "crate::fewest_harness::search::tick()",
    probing: Probing {
        lend: "&",
        weigh: Some("crate::fewest_harness::search::weigh($1, &$2, $2.len());"),
        ..Probing::with("crate::fewest_harness::search::see")
    },
    switch: Some(Switch {
        chosen: "crate::fewest_harness::search::chosen($1)",
        // Of many arms with the wrong type only one is reported, but every wrong argument is.
        expression: Arms {
            before_own: "(match ($1, crate::fewest_harness::search::Same::TYPE) { (0, fewest) => fewest.of(",
            after_own: "),",
            alternative: "($2, fewest) => fewest.of($3),",
            last: "(_, fewest) => fewest.of($3),",
            end: "})",
        },
        statement: Arms {
            before_own: "match $1 { 0 => { ",
            after_own: " }",
            alternative: "$2 => { $3 }",
            last: "_ => { $3 }",
            end: "}",
        },
        test: None,
        condition: "$1",
        value: "$1",
        body: None,
        error_line: r"(?m)^solution\.rs:(\d+):\d+: error(?:\[E0(?:382|499|50\d|596)\][^`\n]*`\*?(\w+))?",
        room: 50_000,
        inference: Some(Inference {
            // This lint runs once every type is settled.
            ask: "#[deny(unused_results)] { ::std::convert::identity(&$1); }",
            answer: named_type,
            can_be_written,
            hold: "let _: &$2 = &$1;",
        }),
    }),
};

fn named_type(error: &str) -> Option<(&str, usize)> {
    let (place, kind) = error.split_once(": error: unused result of type `&")?;
    Some((
        kind.trim_end_matches('`'),
        place.split(':').nth(1)?.parse().ok()?,
    ))
}

fn can_be_written(kind: &str) -> bool {
    let words = kind.split(|c: char| !c.is_alphanumeric());
    let mut names = words.filter(|word| word.starts_with(char::is_alphabetic));
    names.all(|name| KNOWN_TYPES.split_whitespace().any(|known| known == name))
}
