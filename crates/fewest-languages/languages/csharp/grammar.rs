//! C#, for the search for a faulty line.

use crate::grammar::{
    Arms, Grammar, Memory, Probing,
    Rewrite::{All, Each},
    Role, Switch, Table, Words, first_mention,
};

pub static GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_c_sharp::LANGUAGE.into(),
    disguise: None,
    role: |kind| match kind {
        "invocation_expression" => Some(Role::Call),
        "initializer_expression" | "tuple_expression" => Some(Role::Commas),
        "local_declaration_statement" | "field_declaration" => Some(Role::Declaration),
        "method_declaration" | "constructor_declaration" => Some(Role::Function),
        "local_function_statement" => Some(Role::Function),
        "using_directive" | "modifier" | "attribute_list" => Some(Role::Ignored),
        "type_argument_list" => Some(Role::Ignored),
        "element_access_expression" => Some(Role::Index),
        "foreach_statement" => Some(Role::Loop),
        "member_access_expression" => Some(Role::Member),
        "integer_literal" | "real_literal" => Some(Role::Number),
        "declaration_list" => Some(Role::Scope),
        "character_literal" => Some(Role::Text),
        "boolean_literal" => Some(Role::Truth),
        "prefix_unary_expression" => Some(Role::Unary),
        "postfix_unary_expression" => Some(Role::Update),
        _ => Role::usual(kind),
    },
    wrappers: &["argument"],
    binders: &[
        ("variable_declarator", "name"),
        ("tuple_pattern", "name"),
        ("declaration_expression", "name"),
        ("foreach_statement", "left"),
        ("parameter", "name"),
    ],
    is_indented: false,
    has_tail_values: false,
    is_assignable: |lead| !lead.contains("const ") && !lead.contains("readonly "),
    words: Words {
        extremes: ["Math.Max($1, $2)", "Math.Min($1, $2)"],
        absolute: "Math.Abs($1)",
        infinity: "int.MaxValue",
        lengths: ["$1.Length", "$1.Length"],
        contains: &["$1.Contains($2)", "$1.ContainsKey($2)"],
        adds: &["$1.Add($2);", "$1.Enqueue($2);"],
        chores: &[
            "$1.Clear();",
            "Array.Fill($1, -1);",
            "Array.Fill($1, int.MaxValue);",
        ],
        orderings: &[
            "$1.Sort();",
            "Array.Sort($1);",
            "$1.Reverse();",
            "Array.Reverse($1);",
        ],
        lacks: &[
            ("List", "ContainsKey Enqueue"),
            ("Set", "ContainsKey Enqueue Sort Reverse"),
            ("Queue", "ContainsKey Add Sort Reverse"),
            ("Dictionary", "Contains Add Enqueue Sort Reverse"),
            ("string", "ContainsKey Add Enqueue Clear Sort Reverse"),
        ],
        memory: Memory {
            sets: &["HashSet<object> $1 = new();"],
            key: "($1)",
            table: Some(Table {
                declarations: [
                    "Dictionary<object, int> $1 = new();",
                    "Dictionary<object, bool> $1 = new();",
                ],
                has: "$1.ContainsKey($2)",
                get: "$1[$2]",
                keep: "$1[$2] = $3",
            }),
        },
        ..Words::WITH_BRACES
    },
    rewrites: &[
        // A stack for a queue.
        All(
            12,
            &[
                (r"\bStack<", "Queue<"),
                (r"\.Push\(", ".Enqueue("),
                (r"\.Pop\(", ".Dequeue("),
            ],
        ),
        Each(10, r"\.Peek\(\)", ".Dequeue()"),
        // A size that is read again after each change.
        Each(
            10,
            r"for \(int (\w+) = 0; \w+ < (\w+\.Count);",
            "for (int $1 = 0, levelSize = $2; $1 < levelSize;",
        ),
        // One row or list that is shared by all.
        Each(17, r"= ([a-z]\w*);", "= $1.ToArray();"),
        Each(19, r"= ([a-z]\w*);", "= new($1);"),
        Each(19, r"( in \w+(?:\[.*\])?)\)", "$1.ToList())"),
        // The name of a type, in place of the contents.
        Each(13, r"(\w+)\.ToString\(\)", "new string($1)"),
        // A sum that overflows.
        Each(13, r"\b(int|Int32)\.MaxValue", "int.MaxValue / 2"),
        Each(14, r"\b(int|Int32)\.MinValue", "int.MaxValue"),
        Each(14, r"\b(byte|short)\b", "int"),
        Each(16, r"(\w+\[\w+\]) ([-+]) ", "$1 - '0' $2 "),
        Each(
            10,
            r"(?m)^([ \t]*(?:private |public )?)static ([\w<>\[\], ]+ \w+ ?[=;])",
            "$1$2",
        ),
    ],
    reaches_outside: |code| {
        first_mention(
            code,
            r"\b(File\w*|Directory\w*|StreamWriter|Process|Socket|HttpClient|DllImport|Assembly)\b",
        )
    },
    tick: "FewestTick()",
    probing: Probing {
        identity: &["==", "!="],
        ..Probing::with("FewestSee")
    },
    switch: Some(Switch {
        chosen: "FewestChoice[$1]",
        // With `?:`, an alternative could change the type that `var` gets.
        expression: Arms {
            before_own: "FewestPick($1, () => (",
            after_own: "))",
            alternative: ".Or($2, () => ($3))",
            last: ".Or($2, () => ($3))",
            end: ".Value",
        },
        test: Some(Switch::LIKE_C.expression),
        condition: "(bool)($1)",
        body: Some(["", " throw null; "]),
        error_line: r"solution\.cs:(\d+):\d+: error",
        room: 60_000,
        ..Switch::LIKE_C
    }),
};
