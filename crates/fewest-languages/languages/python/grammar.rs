//! Python, for the search for a faulty line.

use crate::grammar::{
    Grammar, Memory, Probing, Rewrite::Each, Role, Table, Words, first_mention, mentions,
};
use fewest_exercises::text::pattern;

/// Modules that only compute. Any other may reach outside.
const HARMLESS_MODULES: &str = "__future__ abc array bisect collections copy dataclasses datetime \
    decimal enum fractions functools heapq itertools json math numbers numpy operator pprint \
    queue random re sortedcontainers statistics string sys time typing unittest doctest \
    atexit cmath contextlib gc graphlib io pytest textwrap threading traceback types";

pub static GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_python::LANGUAGE.into(),
    disguise: None,
    role: |kind| match kind {
        "assignment" | "augmented_assignment" => Some(Role::Assignment),
        "binary_operator" | "boolean_operator" | "comparison_operator" => Some(Role::Binary),
        "call" => Some(Role::Call),
        "tuple" | "list" | "expression_list" | "pattern_list" => Some(Role::Commas),
        "lambda" => Some(Role::Function),
        "elif_clause" => Some(Role::If),
        "type" | "import_from_statement" | "decorator" => Some(Role::Ignored),
        "subscript" => Some(Role::Index),
        "attribute" => Some(Role::Member),
        "integer" | "float" => Some(Role::Number),
        "class_definition" | "list_comprehension" | "set_comprehension" => Some(Role::Scope),
        "dictionary_comprehension" | "generator_expression" => Some(Role::Scope),
        "not_operator" | "unary_operator" => Some(Role::Unary),
        _ => Role::usual(kind),
    },
    wrappers: &[],
    binders: &[
        ("assignment", "left"),
        ("for_statement", "left"),
        ("for_in_clause", "left"),
        ("named_expression", "name"),
        ("parameters", ""),
        ("lambda_parameters", ""),
    ],
    is_indented: true,
    has_tail_values: false,
    is_assignable: |_| true,
    words: Words {
        and: "and",
        or: "or",
        not: "not $1",
        equals: "==",
        differs: "!=",
        truths: ["False", "True"],
        end: "",
        guard: "if $1:\n\t$2",
        otherwise: "el",
        increment: "$1 += 1",
        decrement: "$1 -= 1",
        extremes: ["max($1, $2)", "min($1, $2)"],
        absolute: "abs($1)",
        infinity: "float('inf')",
        converted: "$1",
        lengths: ["len($1)", "len($1)"],
        letter: ["$1[$2]", "'$1'"],
        contains: &["$2 in $1"],
        adds: &["$1.add($2)", "$1.append($2)"],
        chores: &["$1.clear()"],
        orderings: &["$1.sort()", "$1.reverse()"],
        lacks: &[],
        memory: Memory {
            sets: &["$1 = set()"],
            key: "($1)",
            table: Some(Table {
                declarations: ["$1 = {}"; 2],
                has: "$2 in $1",
                get: "$1[$2]",
                keep: "$1.setdefault($2, $3)",
            }),
        },
    },
    rewrites: &[
        // A stack for a queue.
        Each(9, r"\.pop\(\)", ".popleft()"),
        Each(10, r"\.pop\(\)", ".pop(0)"),
        Each(12, r"\.pop(left\(|\(0)\)", ".pop()"),
        Each(10, r"\.pop\(0\)", ".popleft()"),
        Each(10, r"\.appendleft\(", ".append("),
        Each(10, r"\.extendleft\(", ".extend("),
        Each(10, r"\.insert\(0, ?", ".append("),
        Each(14, r"\.append\(", ".appendleft("),
        Each(14, r"\.append\(", ".extend("),
        Each(14, r"\.extend\(", ".append("),
        Each(14, r"\.update\(", ".add("),
        // One row or list that is shared by all.
        Each(
            9,
            r"\[(\[.*\].*)\] ?\* ?(\w+(?:\(.*\))?|\(.*\))",
            "[$1 for _ in range($2)]",
        ),
        Each(
            9,
            r"dict\.fromkeys\((\w+), ?(\[\]|set\(\))\)",
            "{key: $2 for key in $1}",
        ),
        Each(19, r"(?m)= ([a-z]\w*) *$", "= $1.copy()"),
        Each(
            18,
            r"(?m)= ([a-z]\w*)(\[:\]|\.copy\(\))? *$",
            "= [row[:] for row in $1]",
        ),
        Each(
            17,
            r"= (?:list|copy\.copy|copy)\((\w+)\)",
            "= [row[:] for row in $1]",
        ),
        Each(
            12,
            r"(?m)^( *)(\w+) = (\w+) = ([\[{s].*)$",
            "$1$2, $3 = $4, $4",
        ),
        // A list that changes while it is walked.
        Each(19, r"(for .* in )([\w.]+(?:\[.*\])?):", "${1}list($2):"),
        Each(19, r"(?m)^( +)while (\w+):", "${1}for _ in range(len($2)):"),
        Each(
            21,
            r"(for .* in )(range\(.*\)|[\w.]+):",
            "${1}reversed($2):",
        ),
        Each(14, r"\breversed\(", "list("),
        Each(14, r"\[::-1\]", "[:]"),
        // A copy that is thrown away, or a method that returns nothing.
        Each(9, r"(?m)^( +)reversed\((.*)\)$", "$1$2.reverse()"),
        Each(9, r"(?m)^( +)(\S+)\[::-1\]$", "$1$2.reverse()"),
        Each(9, r"= (\S+)\.reverse\(\)", "= $1[::-1]"),
        // A key that may not be there.
        Each(13, r"\.(pop|get)\((\w+(?:\[\w+\])?)\)", ".$1($2, [])"),
        Each(
            14,
            r"( in |\+ |\+= |\*|extend\()(\w+)\[(\w+(?:\[\w+\])?)\]",
            "$1$2.get($3, [])",
        ),
        Each(14, r"\bdel (\w+)\[(.*)\]", "$1.pop($2, None)"),
        Each(13, r"\.remove\(", ".discard("),
        // A string that is taken for its characters.
        Each(
            9,
            r#"\b(set|deque|list)\((\w+|['"]\w+['"]|\(.*\))\)"#,
            "$1([$2])",
        ),
        Each(
            10,
            r"\bdeque\(\[([^\[\]()]*,[^\[\]()]*)\]\)",
            "deque([($1)])",
        ),
        Each(10, r"= \[([^\[\]()]*,[^\[\]()]*)\]", "= [($1)]"),
        Each(9, r" is not ", " != "),
        Each(9, r" is ", " == "),
        Each(12, r" not in ", " in "),
        Each(9, r"([^/])/([^/=])", "$1//$2"),
        Each(
            13,
            r"\b(min|max)\(([^,]* for [^,]*|[\w\[\]: +-]+)\)",
            "$1(($2), default=float('inf'))",
        ),
        Each(14, r"float\(.-inf.\)|-float\(.inf.\)", "float('inf')"),
        Each(
            21,
            r"\brange\(([^,()]+(?:\([^()]*\))?[^,()]*)\)",
            "range(1, $1)",
        ),
        Each(14, r"\brange\(([^,]+),([^,]+)\):", "range($1,$2, -1):"),
        Each(15, r"\] = (\w+)", "] = [$1]"),
        Each(
            15,
            r"\[(\w+(?:\[\w+\])?)\] = \[(\w+)\]",
            ".setdefault($1, []).append($2)",
        ),
        Each(15, r"= \{\}", "= defaultdict(list)"),
        // Python 2.
        Each(8, r"\bxrange\(", "range("),
        Each(8, r"\bsys\.maxint\b", "sys.maxsize"),
        Each(8, r"\.iter(items|keys|values)\(", ".$1("),
        // State that outlives a call.
        Each(
            12,
            r"(def \w+\(.*\b(\w+)(?:: [^=]*)? ?= ?)(set\(\)|\[\]|\{\})(.*:)\n( +)",
            "${1}None$4\n${5}if $2 is None: $2 = $3\n$5",
        ),
        Each(
            22,
            r"(?m)^( +)(def \w+\(.*:)\n( +)((?:.*\n)*?\s+(\w+) [-+]?= )",
            "$1$2\n${3}nonlocal $5\n$3$4",
        ),
    ],
    reaches_outside,
    tick: "fewest_tick()",
    probing: Probing {
        identity: &["is", "is not"],
        nothing: Some("None"),
        ..Probing::with("fewest_see")
    },
    switch: None,
};

fn reaches_outside(code: &str) -> Option<&str> {
    let is_used = |name: &str| mentions(code, name) > 1;
    let imports = pattern(r"(?m)(?:^|[;:])[ \t]*(?:from +([\w.]+)|import +([^\n;]+))");
    let modules = imports.captures_iter(code).flat_map(|found| {
        let whole = found
            .get(2)
            .into_iter()
            .flat_map(|list| list.as_str().split(','))
            .map(str::trim);
        // Templates import much that is never used.
        let used = whole.filter(|module| module.contains([' ', '.']) || is_used(module));
        used.chain(found.get(1).map(|module| module.as_str()))
    });
    let mut packages = modules.filter_map(|module| module.split(['.', ' ']).next());
    let is_harmless = |package: &&str| {
        HARMLESS_MODULES
            .split_whitespace()
            .any(|known| known == *package)
    };
    let calls =
        r"\b(open|FileIO|exec|eval|save|savetxt|tofile|memmap)\(|\b(__import__|sys\.modules)\b";
    packages
        .find(|package| !is_harmless(package))
        .or(first_mention(code, calls))
}
