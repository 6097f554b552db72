//! C++, for the search for a faulty line.

use crate::grammar::{
    Arms, CHAINED_COMPARISON, Grammar, MACRO_TOO_LOW, Memory, Probing,
    Rewrite::{All, Each},
    Role, SIZE_READ_ONCE, Switch, Table, Words, first_mention,
};

pub const GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_cpp::LANGUAGE.into(),
    disguise: None,
    role: |kind| match kind {
        "compound_statement" => Some(Role::Block),
        "initializer_list" | "structured_binding_declarator" => Some(Role::Commas),
        "declaration" | "field_declaration" => Some(Role::Declaration),
        "preproc_include" | "using_declaration" => Some(Role::Ignored),
        "lambda_capture_specifier" | "static_assert_declaration" => Some(Role::Ignored),
        "for_range_loop" => Some(Role::Loop),
        "number_literal" => Some(Role::Number),
        "condition_clause" => Some(Role::Parentheses),
        "field_declaration_list" => Some(Role::Scope),
        "pointer_expression" => Some(Role::Unary),
        _ => Role::usual(kind),
    },
    wrappers: &[],
    binders: &[
        ("init_declarator", "declarator"),
        ("declaration", "declarator"),
        ("field_declaration", "declarator"),
        ("for_range_loop", "declarator"),
        ("parameter_declaration", "declarator"),
    ],
    is_indented: false,
    has_tail_values: false,
    is_assignable: |lead| !lead.contains("const"),
    words: Words {
        extremes: ["std::max<int>($1, $2)", "std::min<int>($1, $2)"],
        absolute: "abs($1)",
        infinity: "INT_MAX",
        lengths: ["(int)$1.size()", "(int)$1.size()"],
        contains: &["$1.count($2)"],
        adds: &["$1.insert($2);", "$1.push($2);", "$1.push_back($2);"],
        chores: &[
            "$1.clear();",
            "$1.pop();",
            "$1.pop_front();",
            "memset($1, 0, sizeof $1);",
            "memset($1, -1, sizeof $1);",
        ],
        // These are refused where they stand. An error within a template is told only once.
        orderings: &["std::ranges::sort($1);", "std::ranges::reverse($1);"],
        lacks: &[
            ("vector", "count insert push pop pop_front"),
            ("string", "count insert push push_back pop pop_front"),
            ("deque", "count insert push pop"),
            (
                "queue",
                "count insert push_back clear pop_front sort reverse",
            ),
            (
                "stack",
                "count insert push_back clear pop_front sort reverse",
            ),
            ("set", "push push_back pop pop_front sort reverse"),
            ("map", "insert push push_back pop pop_front sort reverse"),
        ],
        memory: Memory {
            sets: &["set<int> $1;", "set<string> $1;", "set<vector<int>> $1;"],
            key: "{$1}",
            table: Some(Table {
                declarations: ["map<vector<int>, int> $1;"; 2],
                has: "$1.count({$2})",
                get: "$1[{$2}]",
                keep: "$1[{$2}] = $3",
            }),
        },
        ..Words::WITH_BRACES
    },
    rewrites: &[
        CHAINED_COMPARISON,
        MACRO_TOO_LOW,
        // A stack for a queue.
        Each(9, r"\.back\(\)", ".front()"),
        Each(9, r"\.pop_back\(\)", ".pop_front()"),
        Each(9, r"\.(push|emplace)_front\(", ".${1}_back("),
        All(
            12,
            &[
                (r"\.pop_back\(\)", ".pop_front()"),
                (r"\.back\(\)", ".front()"),
            ],
        ),
        All(
            12,
            &[
                (r"\b(stack|priority_queue)<", "queue<"),
                (r"\.top\(\)", ".front()"),
            ],
        ),
        Each(
            9,
            r"\bpriority_queue<(.*)> ",
            "priority_queue<$1, vector<$1>, greater<>> ",
        ),
        SIZE_READ_ONCE,
        Each(13, r"\.first\b", ".second"),
        Each(13, r"\.second\b", ".first"),
        // A copy for a reference, and the reverse.
        Each(14, r"([(,] ?(?:std::)?\w+<[\w<>, :]*>) (\w+[,)])", "$1& $2"),
        Each(16, r"\b(auto|vector<int>) (\w+ ?[=:])", "$1& $2"),
        Each(14, r"\b(auto|int|string|>) ?& ?(\w+ ?[=:]|\[)", "$1 $2"),
        Each(15, r"\[=\]", "[&]"),
        // A key that is made by asking for it, or that may not be there.
        Each(14, r"\.at\((\w+(?:\[\w+\])?)\)", "[$1]"),
        Each(
            15,
            r"\b(\w+)\.(?:insert\(\{|emplace\()(.*), \{(\w+)\}\}?\)",
            "$1[$2].push_back($3)",
        ),
        Each(15, r"\] = \{(\w+)\};", "].push_back($1);"),
        // Unsigned numbers wrap round, and sums overflow.
        Each(
            13,
            r"\b(size_t|unsigned int|unsigned|short|uint\d+_t|int8_t|int16_t) ",
            "int ",
        ),
        Each(18, r"(\w+\.(?:size|length)\(\) ?-)", "(int)$1"),
        Each(18, r"([<>]=? ?)(\w+\.(?:size|length)\(\))", "$1(int)$2"),
        Each(14, r"\bauto (\w+ = \w+\.(?:size|length)\(\))", "int $1"),
        Each(
            15,
            r"\bvector<(char|bool|short|uint8_t|unsigned char)>",
            "vector<int>",
        ),
        Each(
            13,
            r"\bINT_MAX\b|(std::)?numeric_limits<int>::max\(\)",
            "INT_MAX / 2",
        ),
        Each(14, r"\bINT_MIN\b", "INT_MAX"),
        // Memory that is not set as was meant.
        Each(
            12,
            r"(?m)^(\s*(?:int|bool|char) \w+(?:\[[^\]]*\])*);",
            "$1 = {};",
        ),
        Each(12, r"\b(int|bool) (\w+),", "$1 $2 = 0,"),
        Each(
            12,
            r"\b(int|bool) (\w+)(\[[^\]]*\]) = \{(-?\w+)\};",
            "$1 $2$3; fill(begin($2), end($2), $4);",
        ),
        Each(12, r"(memset\((\w+), [^,]*, )[^;]*;", "${1}sizeof($2));"),
        Each(13, r"(memset\(\w+, )[^,]*,", "${1}0x3f,"),
        Each(12, r"(vector<\w+> \w+)\{([^{}]*)\};", "$1($2);"),
        Each(15, r"(vector<int> \w+\([^,;]*)\);", "$1, -1);"),
        Each(15, r"(vector<int> \w+\([^,;]*)\);", "$1, 1000000000);"),
        Each(12, r"\.(reserve|resize)\((.*,)", ".assign($2"),
        Each(12, r"\.reserve\(", ".resize("),
        Each(
            11,
            r"\bstatic ((?:std::)?(?:int|bool|vector|unordered_|set|map|queue))",
            "$1",
        ),
        Each(16, r"(\w+\[\w+\]) ([-+]) ", "$1 - '0' $2 "),
    ],
    reaches_outside: |code| {
        let calls = r"\b(fopen|freopen|tmpfile|popen|system|rename|unlink|fork|syscall)\s*\(|[^.>\w](remove)\s*\([^,;]*\)";
        let names = r"\b([io]?fstream|filebuf)\s+\w|\b(filesystem|asm|__asm__)\b";
        let headers = r"#\s*include\s*<((?:unistd|fcntl|windows|netdb|spawn|dlfcn|sys/\w+|netinet/\w+|arpa/\w+)\.h)";
        first_mention(code, &format!("{calls}|{names}|{headers}"))
    },
    tick: "fewest_tick()",
    probing: Probing {
        copies_arguments: true,
        ..Probing::with("fewest_see")
    },
    switch: Some(Switch {
        error_line: r"solution\.cpp:(\d+):\d+: +(?:error|required|note: in inst)",
        test: Some(TEST),
        // In a chain of `?:`, each build would refuse just one of the alternatives of a wrong type.
        value: "true ? ($1) : ($2)",
        ..Switch::LIKE_C
    }),
};

/// GCC's time grows with the cube of a chain of `?:` that is tested.
pub const TEST: Arms = Arms {
    before_own: "({ bool fewest_holds; switch ($1) { case 0: fewest_holds = !!(",
    after_own: "); break;",
    alternative: "case $2: fewest_holds = $3; break;",
    last: "default: fewest_holds = $3;",
    end: "} fewest_holds; })",
};
