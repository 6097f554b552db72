//! Java, for the search for a faulty line.

use crate::grammar::{
    Grammar, Memory, Probing, Rewrite::Each, Role, SIZE_READ_ONCE, Switch, Table, Words,
    first_mention,
};

pub static GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_java::LANGUAGE.into(),
    disguise: None,
    role: |kind| match kind {
        "method_invocation" => Some(Role::Call),
        "array_initializer" => Some(Role::Commas),
        "local_variable_declaration" | "field_declaration" => Some(Role::Declaration),
        "method_declaration" | "constructor_declaration" => Some(Role::Function),
        "import_declaration" | "package_declaration" | "modifiers" => Some(Role::Ignored),
        "switch_label" => Some(Role::Ignored),
        "array_access" => Some(Role::Index),
        "enhanced_for_statement" => Some(Role::Loop),
        "field_access" => Some(Role::Member),
        "decimal_integer_literal" | "decimal_floating_point_literal" => Some(Role::Number),
        "record_declaration" => Some(Role::Scope),
        "character_literal" => Some(Role::Text),
        _ => Role::usual(kind),
    },
    wrappers: &[],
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
        contains: &["$1.contains($2)", "$1.containsKey($2)"],
        adds: &["$1.add($2);"],
        chores: &[
            "$1.clear();",
            "Arrays.fill($1, -1);",
            "Arrays.fill($1, 0);",
            "Arrays.fill($1, false);",
            "Arrays.fill($1, Integer.MAX_VALUE);",
        ],
        orderings: &[
            "Collections.sort($1);",
            "Arrays.sort($1);",
            "Collections.reverse($1);",
        ],
        lacks: &[
            ("List", "containsKey"),
            ("Set", "containsKey sort reverse"),
            ("Queue", "containsKey sort reverse"),
            ("Deque", "containsKey sort reverse"),
            ("Map", "contains add sort reverse"),
            ("String", "containsKey add clear sort reverse"),
        ],
        memory: Memory {
            sets: &["Set<Object> $1 = new HashSet<>();"],
            key: "List.of($1)",
            table: Some(Table {
                declarations: [
                    "Map<Object, Integer> $1 = new HashMap<>();",
                    "Map<Object, Boolean> $1 = new HashMap<>();",
                ],
                has: "$1.containsKey($2)",
                get: "$1.get($2)",
                keep: "$1.merge($2, $3, (older, newer) -> newer)",
            }),
        },
        ..Words::WITH_BRACES
    },
    rewrites: &[
        // A total that is overwritten.
        Each(
            18,
            r"\.put\(([^;]*)\);",
            ".merge($1, (older, newer) -> older + newer);",
        ),
        // A stack for a queue.
        Each(9, r"\.(push|addFirst|offerFirst)\(", ".add("),
        Each(9, r"\.(pollLast|removeLast)\(\)", ".poll()"),
        Each(10, r"\.pop\(\)", ".remove(0)"),
        Each(10, r"\.remove\(\w+\.size\(\) ?- ?1\)", ".remove(0)"),
        Each(10, r"\.(peek|element|peekFirst|getFirst)\(\)", ".poll()"),
        Each(16, r"\.poll\(\)", ".peek()"),
        Each(10, r"new PriorityQueue<(\w*)>\(\)", "new ArrayDeque<$1>()"),
        Each(11, r"\bPriorityQueue<", "ArrayDeque<"),
        SIZE_READ_ONCE,
        // Boxed numbers and strings are compared by identity.
        Each(
            12,
            r"(\w+(?:\.\w+\([^()]*\)|\[[^\[\]]*\])?) == ([a-z\x22][\w\x22]*(?:\.\w+\([^()]*\)|\[[^\[\]]*\])?)",
            "$1.equals($2)",
        ),
        Each(
            12,
            r"(\w+(?:\.\w+\([^()]*\)|\[[^\[\]]*\])?) != ([a-z\x22][\w\x22]*(?:\.\w+\([^()]*\)|\[[^\[\]]*\])?)",
            "!$1.equals($2)",
        ),
        Each(
            12,
            r"\.remove\(([a-z]\w*(?:\[\w+\])?)\)",
            ".remove(Integer.valueOf($1))",
        ),
        Each(13, r"(\w+)\.toString\(\)", "String.valueOf($1)"),
        Each(13, r"(\w+)\.toString\(\)", "Arrays.deepToString($1)"),
        Each(13, r"Arrays\.toString\(", "Arrays.deepToString("),
        // One row or list that is shared by all.
        Each(17, r"= ([a-z]\w*);", "= $1.clone();"),
        Each(19, r"= ([a-z]\w*);", "= new ArrayList<>($1);"),
        Each(
            18,
            r"= ([a-z]\w*)(?:\.clone\(\))?;",
            "= Arrays.stream($1).map(int[]::clone).toArray(int[][]::new);",
        ),
        Each(
            19,
            r"( : )(\w+(?:\.get\(.*\))?)\) ",
            "${1}new ArrayList<>($2)) ",
        ),
        // A key that may not be there.
        Each(
            18,
            r"(?m)^( +)((?:for \(.*?|[\w.]+(?:\(.*?| = .*?))?\b(\w+)\.(?:remove|get)\((\w+(?:\[\w+\])?)\).*)$",
            "${1}if ($3.containsKey($4)) $2",
        ),
        Each(
            19,
            r"(for \(\w+ \w+ : (\w+)\)|\w+\.addAll\((\w+)\))",
            "if ($2$3 != null) $1",
        ),
        // A method that overloads, where it should override.
        Each(
            11,
            r"boolean equals\((\w+) (\w+)\) \{",
            "boolean equals(Object object) { $1 $2 = ($1) object;",
        ),
        // A sum that overflows.
        Each(13, r"Integer\.MAX_VALUE", "Integer.MAX_VALUE / 2"),
        Each(14, r"Integer\.MIN_VALUE", "Integer.MAX_VALUE"),
        Each(14, r"\b(byte|short)\b", "int"),
        Each(
            12,
            r"\.getOrDefault\((.*), (new \w+<\w*>\(\))\)",
            ".computeIfAbsent($1, key -> $2)",
        ),
        Each(12, r"\.put\(", ".putIfAbsent("),
        Each(
            13,
            r"\.get\(([^()]*)\)",
            ".getOrDefault($1, new ArrayList<>())",
        ),
        Each(16, r"(\w+\.charAt\(\w+\)|\w+\[\w+\]) \+ ", "$1 - '0' + "),
        Each(
            10,
            r"(?m)^([ \t]*(?:private |public )?)static ([\w<>\[\], ]+ \w+ ?[=;])",
            "$1$2",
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
    probing: Probing {
        identity: &["==", "!="],
        ..Probing::with("fewestSee")
    },
    switch: Some(Switch {
        chosen: "fewestChoice[$1]",
        // In a chain of `?:`, each build would refuse just one of the alternatives of a wrong type.
        condition: "(boolean) ($1)",
        body: Some(["if (true) {", "} throw new Error();"]),
        error_line: r"solution\.java:(\d+): error",
        // A method's bytecode is limited to 64 KiB.
        room: 60_000,
        ..Switch::LIKE_C
    }),
};
