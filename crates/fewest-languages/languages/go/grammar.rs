//! Go, for the search for a faulty line.

use crate::grammar::{
    Arms, Grammar, Memory, Probing,
    Rewrite::{All, Each},
    Role, Switch, Words, first_mention,
};

pub static GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_go::LANGUAGE.into(),
    disguise: None,
    role: |kind| match kind {
        "assignment_statement" => Some(Role::Assignment),
        "expression_list" | "literal_value" => Some(Role::Commas),
        "short_var_declaration" | "var_declaration" => Some(Role::Declaration),
        "const_declaration" => Some(Role::Declaration),
        "function_declaration" | "method_declaration" | "func_literal" => Some(Role::Function),
        "import_declaration" | "package_clause" | "type_declaration" => Some(Role::Ignored),
        "index_expression" => Some(Role::Index),
        // Among arguments, the parser takes `a[b[i]]` for a generic type.
        "type_instantiation_expression" | "generic_type" => Some(Role::Index),
        "type_identifier" => Some(Role::Name),
        "selector_expression" => Some(Role::Member),
        "int_literal" | "float_literal" => Some(Role::Number),
        "function_type" => Some(Role::Scope),
        "interpreted_string_literal" | "rune_literal" => Some(Role::Text),
        "inc_statement" | "dec_statement" => Some(Role::Update),
        _ => Role::usual(kind),
    },
    wrappers: &["expression_list", "literal_element", "type_elem"],
    binders: &[
        ("short_var_declaration", "left"),
        ("range_clause", "left"),
        ("var_spec", "name"),
        ("const_spec", "name"),
        ("parameter_declaration", "name"),
    ],
    is_indented: false,
    has_tail_values: false,
    is_assignable: |lead| !lead.contains("const"),
    words: Words {
        end: "",
        guard: "if $1 {\n\t$2\n}",
        increment: "$1++",
        decrement: "$1--",
        extremes: ["max($1, $2)", "min($1, $2)"],
        absolute: "max($1, -($1))",
        infinity: "math.MaxInt32",
        lengths: ["len($1)", "len($1)"],
        contains: &["$1[$2]"],
        adds: &["$1[$2] = true", "$1 = append($1, $2)"],
        chores: &["clear($1)", "$1 = $1[1:]", "$1 = nil"],
        orderings: &["slices.Sort($1)", "slices.Reverse($1)"],
        memory: Memory {
            sets: &["$1 := map[any]bool{}"],
            key: "[...]any{$1}",
            table: None,
        },
        ..Words::WITH_BRACES
    },
    rewrites: &[
        // A stack for a queue.
        All(
            10,
            &[
                (r"(\w+)\[:len\(\w+\) ?- ?1\]", "$1[1:]"),
                (r"(:?= \w+)\[len\(\w+\) ?- ?1\]", "$1[0]"),
            ],
        ),
        // A size that is read again after each change.
        Each(
            10,
            r"for (\w+) := 0; \w+ < (len\(\w+\));",
            "for $1, levelSize := 0, $2; $1 < levelSize;",
        ),
        // An index for an element, and the reverse.
        Each(9, r"for (\w+) := range ", "for _, $1 := range "),
        Each(11, r"for _, (\w+) := range ", "for $1 := range "),
        // A new variable that hides the one that was meant.
        Each(9, r"(?m)^(\s+[\w, ]+) := ", "$1 = "),
        // A length for a capacity.
        Each(11, r"make\((\[\][\w\[\]]+), ([^,]+)\)", "make($1, 0, $2)"),
        // One slice that is shared by all.
        Each(18, r"(?m)= ([a-z]\w*)$", "= slices.Clone($1)"),
        // A sum that overflows.
        Each(13, r"math\.MaxInt(64)?\b", "math.MaxInt32"),
        Each(14, r"math\.MinInt\w*", "math.MaxInt32"),
    ],
    reaches_outside: |code| {
        let packages = r#""(os/\w+|net[\w/]*|syscall|io/ioutil|plugin|unsafe)""#;
        let calls = r"\b(os\.[A-Z]\w*)\(";
        first_mention(code, &format!("{packages}|{calls}"))
    },
    tick: "fewestTick()",
    probing: Probing::with("fewestSee"),
    // A line's end ends a statement, so each arm closes the one before.
    switch: Some(Switch {
        chosen: "fewestChoice[$1]",
        expression: Arms {
            before_own: "fewestPick($1, ",
            after_own: ", func() any {",
            alternative: "if $1 == $2 { return $3 }",
            last: "return $3",
            end: "})",
        },
        statement: Arms {
            before_own: "if $1 == 0 { ",
            after_own: "",
            alternative: "} else if $1 == $2 { $3",
            last: "} else { $3",
            end: "};",
        },
        test: Some(Arms {
            before_own: "(func() bool { if $1 == 0 { return (",
            after_own: ") }",
            alternative: "if $1 == $2 { return $3 }",
            last: "return $3",
            end: "}())",
        }),
        condition: "$1",
        value: "$1",
        body: Some(["", "; panic(0) "]),
        error_line: r"solution\.go:(\d+)(?::\d+)?: ",
        room: 60_000,
        inference: None,
    }),
};
