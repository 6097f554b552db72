//! Java, for the search for a faulty line.

use crate::grammar::{
    Grammar, IF_ELSE_ARMS, Role, SIZE_READ_ONCE, Switch, TERNARY_ARMS, Words, first_mention,
};

pub static GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_java::LANGUAGE.into(),
    disguise: None,
    roles: &[
        (Role::Assignment, "assignment_expression"),
        (Role::Binary, "binary_expression"),
        (Role::Block, "block"),
        (Role::Call, "method_invocation"),
        (Role::Cast, "cast_expression"),
        (Role::Commas, "argument_list array_initializer"),
        (Role::Conditional, "ternary_expression"),
        (
            Role::Declaration,
            "local_variable_declaration field_declaration",
        ),
        (
            Role::Function,
            "method_declaration constructor_declaration lambda_expression",
        ),
        (Role::If, "if_statement"),
        (
            Role::Ignored,
            "line_comment block_comment import_declaration package_declaration modifiers assert_statement switch_label",
        ),
        (Role::Index, "array_access"),
        (Role::Jump, "break_statement continue_statement"),
        (
            Role::Loop,
            "for_statement enhanced_for_statement while_statement do_statement",
        ),
        (Role::Member, "field_access"),
        (Role::Name, "identifier"),
        (
            Role::Number,
            "decimal_integer_literal decimal_floating_point_literal",
        ),
        (Role::Parentheses, "parenthesized_expression"),
        (Role::Return, "return_statement"),
        (Role::Scope, "class_body record_declaration"),
        (Role::Statement, "expression_statement"),
        (Role::Text, "string_literal character_literal"),
        (Role::Truth, "true false"),
        (Role::Unary, "unary_expression"),
        (Role::Update, "update_expression"),
    ],
    binders: &[
        ("variable_declarator", "name"),
        ("enhanced_for_statement", "name"),
        ("formal_parameter", "name"),
        ("inferred_parameters", ""),
        ("lambda_expression", "parameters"),
    ],
    is_indented: false,
    has_tail_values: false,
    is_assignable: |lead| !lead.contains("final "),
    words: Words {
        infinity: "Integer.MAX_VALUE",
        lengths: ["$1.length", "$1.length()"],
        letter: ["$1.charAt($2)", "'$1'"],
        contains: &["$1.contains($2)"],
        adds: &["$1.add($2);"],
        chores: &[
            "$1.clear();",
            "Arrays.fill($1, -1);",
            "Arrays.fill($1, 0);",
            "Arrays.fill($1, false);",
            "Arrays.fill($1, Integer.MAX_VALUE);",
        ],
        ..Words::WITH_BRACES
    },
    rewrites: &[
        // A stack for a queue.
        (9, &[(r"\.(push|addFirst|offerFirst)\(", ".add(")]),
        (9, &[(r"\.(pollLast|removeLast)\(\)", ".poll()")]),
        (10, &[(r"\.pop\(\)", ".remove(0)")]),
        (10, &[(r"\.remove\(\w+\.size\(\) ?- ?1\)", ".remove(0)")]),
        (
            10,
            &[(r"\.(peek|element|peekFirst|getFirst)\(\)", ".poll()")],
        ),
        (16, &[(r"\.poll\(\)", ".peek()")]),
        (
            10,
            &[(r"new PriorityQueue<(\w*)>\(\)", "new ArrayDeque<$1>()")],
        ),
        (11, &[(r"\bPriorityQueue<", "ArrayDeque<")]),
        (10, &[SIZE_READ_ONCE]),
        // Boxed numbers and strings are compared by identity.
        (
            12,
            &[(
                r"(\w+(?:\.\w+\([^()]*\)|\[[^\[\]]*\])?) == ([a-z\x22][\w\x22]*(?:\.\w+\([^()]*\)|\[[^\[\]]*\])?)",
                "$1.equals($2)",
            )],
        ),
        (
            12,
            &[(
                r"(\w+(?:\.\w+\([^()]*\)|\[[^\[\]]*\])?) != ([a-z\x22][\w\x22]*(?:\.\w+\([^()]*\)|\[[^\[\]]*\])?)",
                "!$1.equals($2)",
            )],
        ),
        (
            12,
            &[(
                r"\.remove\(([a-z]\w*(?:\[\w+\])?)\)",
                ".remove(Integer.valueOf($1))",
            )],
        ),
        (13, &[(r"(\w+)\.toString\(\)", "String.valueOf($1)")]),
        (13, &[(r"(\w+)\.toString\(\)", "Arrays.deepToString($1)")]),
        (13, &[(r"Arrays\.toString\(", "Arrays.deepToString(")]),
        // One row or list that is shared by all.
        (17, &[(r"= ([a-z]\w*);", "= $1.clone();")]),
        (19, &[(r"= ([a-z]\w*);", "= new ArrayList<>($1);")]),
        (
            18,
            &[(
                r"= ([a-z]\w*)(?:\.clone\(\))?;",
                "= Arrays.stream($1).map(int[]::clone).toArray(int[][]::new);",
            )],
        ),
        (
            19,
            &[(
                r"( : )(\w+(?:\.get\(.*\))?)\) ",
                "${1}new ArrayList<>($2)) ",
            )],
        ),
        // A key that may not be there.
        (
            18,
            &[(
                r"(?m)^( +)(\S.*?\b(\w+)\.(?:remove|get)\((\w+(?:\[\w+\])?)\).*)$",
                "${1}if ($3.containsKey($4)) $2",
            )],
        ),
        (
            19,
            &[(
                r"(for \(\w+ \w+ : (\w+)\)|\w+\.addAll\((\w+)\))",
                "if ($2$3 != null) $1",
            )],
        ),
        // A method that overloads, where it should override.
        (
            11,
            &[(
                r"boolean equals\((\w+) (\w+)\) \{",
                "boolean equals(Object object) { $1 $2 = ($1) object;",
            )],
        ),
        // A sum that overflows.
        (13, &[(r"Integer\.MAX_VALUE", "Integer.MAX_VALUE / 2")]),
        (14, &[(r"Integer\.MIN_VALUE", "Integer.MAX_VALUE")]),
        (14, &[(r"\b(byte|short)\b", "int")]),
        (11, &[(r"Math\.max\(", "Math.min(")]),
        (11, &[(r"Math\.min\(", "Math.max(")]),
        (
            12,
            &[(
                r"\.getOrDefault\((.*), (new \w+<\w*>\(\))\)",
                ".computeIfAbsent($1, key -> $2)",
            )],
        ),
        (12, &[(r"\.put\(", ".putIfAbsent(")]),
        (
            13,
            &[(r"\.get\(([^()]*)\)", ".getOrDefault($1, new ArrayList<>())")],
        ),
        (
            16,
            &[(r"(\w+\.charAt\(\w+\)|\w+\[\w+\]) \+ ", "$1 - '0' + ")],
        ),
        (
            10,
            &[(
                r"(?m)^([ \t]*(?:private |public )?)static ([\w<>\[\], ]+ \w+ ?[=;])",
                "$1$2",
            )],
        ),
    ],
    reaches_outside: |code| {
        let names = r"\b(File\w*|RandomAccessFile|Paths?\.(?:of|get)|Runtime|ProcessBuilder|ProcessHandle|\w*Socket\w*|URL|URI|HttpClient|forName|loadLibrary)\b";
        first_mention(
            code,
            &format!(r"{names}|new\s+(Print(?:Writer|Stream)|Formatter)\s*\(\s*[^Sn\s]"),
        )
    },
    tick: "fewestTick()",
    switch: Some(Switch {
        chosen: "fewestChoice[$1]",
        expression: TERNARY_ARMS,
        statement: IF_ELSE_ARMS,
        condition: "$1",
        body: Some(["if (true) {", "} throw new Error();"]),
        error_line: r"solution\.java:(\d+): error",
        // A method's bytecode is limited to 64 KiB.
        room: 60_000,
        inference: None,
    }),
};
