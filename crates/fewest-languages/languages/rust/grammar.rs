//! Rust, for the search for a faulty line.

use crate::grammar::{Arms, Grammar, Inference, Role, Switch, Words, first_mention};

/// The types that can be written in any solution, since the harness imports the collections.
const KNOWN_TYPES: &str = "bool char str u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64 \
    mut Vec VecDeque HashSet HashMap BTreeSet BTreeMap BinaryHeap Option String";

pub static GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_rust::LANGUAGE.into(),
    disguise: Some(("vec![", "&mut[")),
    roles: &[
        (
            Role::Assignment,
            "assignment_expression compound_assignment_expr",
        ),
        (Role::Binary, "binary_expression"),
        (Role::Block, "block"),
        (Role::Call, "call_expression"),
        (Role::Cast, "type_cast_expression"),
        (
            Role::Commas,
            "arguments array_expression tuple_expression tuple_pattern",
        ),
        (Role::Declaration, "let_declaration const_item static_item"),
        (Role::Function, "function_item closure_expression"),
        (Role::If, "if_expression match_arm"),
        (
            Role::Ignored,
            "line_comment block_comment use_declaration attribute_item macro_invocation macro_definition",
        ),
        (Role::Index, "index_expression"),
        (Role::Jump, "break_expression continue_expression"),
        (
            Role::Loop,
            "for_expression while_expression loop_expression",
        ),
        (Role::Member, "field_expression"),
        (Role::Name, "identifier"),
        (Role::Number, "integer_literal"),
        (Role::Parentheses, "parenthesized_expression"),
        (Role::Return, "return_expression"),
        (Role::Scope, "declaration_list"),
        (Role::Statement, "expression_statement"),
        (Role::Text, "string_literal char_literal"),
        (Role::Truth, "boolean_literal"),
        (Role::Unary, "unary_expression reference_expression"),
    ],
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
        chores: &["$1.clear();", "$1.reverse();"],
        ..Words::WITH_BRACES
    },
    rewrites: &[
        // A stack for a queue.
        (9, &[(r"\.pop_back\(\)", ".pop_front()")]),
        (9, &[(r"\.push_front\(", ".push_back(")]),
        (
            10,
            &[(r"(\w+)\.pop\(\)", "(!$1.is_empty()).then(|| $1.remove(0))")],
        ),
        (10, &[(r"\.swap_remove\(", ".remove(")]),
        (
            10,
            &[(r"\.(front|back)\(\)(\.copied\(\))?", ".pop_front()")],
        ),
        (
            17,
            &[(
                r"(?m)^( +)while let Some\((.*)\) = (\w+)(\.pop_front\(\)) \{",
                "${1}for _ in 0..$3.len() {\n$1    let $2 = $3$4.unwrap();",
            )],
        ),
        // Ranges.
        (10, &[(r"\.\.=", "..")]),
        (10, &[(r"\.\.([\w(])", "..=$1")]),
        (14, &[(r"\.rev\(\)", "")]),
        (21, &[(r"( in )([^{]*\.\.[^{]*) \{", "$1($2).rev() {")]),
        (14, &[(r"\.skip\(1\)", "")]),
        (17, &[(r"(\.skip\(\w+\))(\.enumerate\(\))", "$2$1")]),
        (17, &[(r"(\.rev\(\))(\.enumerate\(\))", "$2$1")]),
        (17, &[(r"(\.enumerate\(\))(\.rev\(\))", "$2$1")]),
        (11, &[(r"\bmax\(", "min(")]),
        (11, &[(r"\bmin\(", "max(")]),
        (11, &[(r"\.any\(", ".all(")]),
        (11, &[(r"\.all\(", ".any(")]),
        (11, &[(r"\.is_some\(\)", ".is_none()")]),
        (11, &[(r"\.is_none\(\)", ".is_some()")]),
        (12, &[(r"\.contains\(&(\w+)\)", ".insert($1)")]),
        (14, &[(r"\.unwrap\(\)", ".unwrap_or_default()")]),
        (15, &[(r"\.unwrap\(\)", ".unwrap_or(-1)")]),
        (
            14,
            &[(
                r"\.insert\((.*), vec!\[(\w+)\]\)",
                ".entry($1).or_insert(Vec::new()).push($2)",
            )],
        ),
        // Numbers that wrap round, or are cut short.
        (13, &[(r"\b(i32|usize|u32)::MAX\b", "$1::MAX / 2")]),
        (14, &[(r"\bi32::MIN\b", "i32::MAX")]),
        (
            14,
            &[(
                r"\b(\w+) - (\w+(?:\[\w+\])?(?: as usize)?)",
                "$1.saturating_sub($2)",
            )],
        ),
        (14, &[(r"\.saturating_sub\(", ".wrapping_sub(")]),
        (14, &[(r"\.abs_diff\(", ".wrapping_sub(")]),
        (13, &[(r"(\([^()]*\)|\w+) % (\w+)", "$1.rem_euclid($2)")]),
        (15, &[(r"\b[ui](8|16)\b", "i32")]),
        (15, &[(r"(\d)_?[ui](8|16)\b", "${1}i32")]),
        (17, &[(r" as [ui](8|16)\b", "")]),
        (
            12,
            &[(
                r"Vec::with_capacity\(([^()]*)\)",
                "vec![Default::default(); $1]",
            )],
        ),
    ],
    reaches_outside: |code| {
        first_mention(
            code,
            r#"\b(fs|net|os)::|\b(File|OpenOptions|Command|Tcp\w+|UdpSocket|asm)\b|\b(extern)\s+["{]"#,
        )
    },
    tick: "crate::fewest_harness::search::tick()",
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
        condition: "$1",
        body: None,
        error_line: r"(?m)^solution\.rs:(\d+):\d+: error(?:\[E0(?:382|499|50\d)\][^`\n]*`\*?(\w+))?",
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
