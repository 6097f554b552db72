//! JavaScript, for the search for a faulty line.

use crate::grammar::{
    CHAINED_COMPARISON, Grammar, Memory, Probing, Rewrite::Each, Role, SIZE_READ_ONCE, Table,
    Words, first_mention,
};
use fewest_exercises::text::pattern;

pub const GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_javascript::LANGUAGE.into(),
    disguise: None,
    role: |kind| match kind {
        "augmented_assignment_expression" => Some(Role::Assignment),
        "statement_block" => Some(Role::Block),
        "array" | "array_pattern" => Some(Role::Commas),
        "lexical_declaration" | "variable_declaration" => Some(Role::Declaration),
        "function_declaration" | "function_expression" | "arrow_function" => Some(Role::Function),
        "method_definition" | "generator_function_declaration" => Some(Role::Function),
        "generator_function" => Some(Role::Function),
        // These are TypeScript's.
        "type_annotation" | "type_arguments" | "type_parameters" => Some(Role::Ignored),
        "type_alias_declaration" | "interface_declaration" => Some(Role::Ignored),
        "for_in_statement" => Some(Role::Loop),
        "member_expression" => Some(Role::Member),
        "number" => Some(Role::Number),
        _ => Role::usual(kind),
    },
    wrappers: &[],
    binders: &[
        ("variable_declarator", "name"),
        ("for_in_statement", "left"),
        ("formal_parameters", ""),
        ("arrow_function", "parameter"),
    ],
    is_indented: false,
    has_tail_values: false,
    is_assignable: |lead| !lead.contains("const "),
    words: Words {
        equals: "===",
        differs: "!==",
        contains: &["$1.has($2)", "$1.includes($2)"],
        adds: &["$1.add($2);", "$1.push($2);"],
        chores: &[
            "$1.clear();",
            "$1.length = 0;",
            "$1.fill(-1);",
            "$1.fill(0);",
            "$1.fill(Infinity);",
        ],
        orderings: &["$1.sort();", "$1.sort((a, b) => a - b);", "$1.reverse();"],
        memory: Memory {
            sets: &["const $1 = new Set();"],
            key: "String([$1])",
            table: Some(Table {
                declarations: ["const $1 = new Map();"; 2],
                has: "$1.has($2)",
                get: "$1.get($2)",
                keep: "$1.set($2, $3).get($2)",
            }),
        },
        ..Words::WITH_BRACES
    },
    rewrites: &[
        CHAINED_COMPARISON,
        // A stack for a queue.
        Each(9, r"\.pop\(\)", ".shift()"),
        Each(12, r"\.shift\(\)", ".pop()"),
        Each(9, r"\.unshift\(", ".push("),
        Each(14, r"\.push\(", ".unshift("),
        Each(14, r"\.push\(", ".push(..."),
        Each(12, r"\.push\(([^()\[\]]*,[^()]*)\)", ".push([$1])"),
        Each(12, r"= \[([^\[\]]*,[^\[\]]*)\]", "= [[$1]]"),
        SIZE_READ_ONCE,
        Each(19, r"( of )([\w.]+)\)", "$1[...$2])"),
        // One row or list that is shared by all.
        Each(
            9,
            r"\.fill\((\[.*\]|(?:new )?(?:Array|Set|Map)\(.*\))\)",
            ".fill(null).map(() => $1)",
        ),
        Each(19, r"= ([a-z]\w*);", "= [...$1];"),
        Each(
            17,
            r"= (?:\[\.\.\.(\w+)\]|(\w+)(?:\.slice\(\))?);",
            "= $1$2.map((row) => [...row]);",
        ),
        // A key that may not be there.
        Each(
            14,
            r"( of |\.\.\.|= |concat\()(\w+(?:\.get\(\w+(?:\[\w+\])?\)|\[\w+(?:\[\w+\])?\]))",
            "$1($2 ?? [])",
        ),
        Each(
            15,
            r"(\w+)\[(\w+(?:\[\w+\])?)\] = \[(\w+)\]",
            "($1[$2] ??= []).push($3)",
        ),
        Each(
            15,
            r"(\w+)\.set\((.*), \[(\w+)\]\)",
            "$1.set($2, [...($1.get($2) ?? []), $3])",
        ),
        // Arrays are compared by identity.
        Each(13, r"\.(has|add)\((\[[^()]*\])\)", ".$1(String($2))"),
        Each(18, r"\.(has|add)\((\w+)\)", ".$1(String($2))"),
        // Keys and characters are strings.
        Each(9, r"(for \((?:const|let|var) \w+) in ", "$1 of "),
        Each(14, r"(\w+(?:\[\w+\]|\.charAt\(\w+\))) \+ ", "Number($1) + "),
        Each(20, r"= (\w+(?:\[\w+\]|\.charAt\(\w+\)));", "= Number($1);"),
        Each(10, r#"new Set\((\w+|['"]\w+['"])\)"#, "new Set([$1])"),
        Each(12, r"(\w+) in (\w+)\)", "$2.has($1))"),
        Each(13, r"(\w+) in (\w+)\)", "$2.includes($1))"),
        Each(12, r"\.size\b", ".length"),
        Each(14, r"\.length\b", ".size"),
        Each(14, r"\.get\(", ".has("),
        Each(12, r"\|\|", "??"),
        Each(17, r"([=!])==", "$1="),
        Each(11, r"\.sort\(\)", ".sort((a, b) => a - b)"),
        Each(
            9,
            r"(\([^()]*\)|[\w.]+) ?/ ?([\w.]+)",
            "Math.floor($1 / $2)",
        ),
        Each(11, r"Math\.(ceil|round)\(", "Math.floor("),
        Each(12, r"\.splice\(", ".slice("),
        Each(14, r"\.substr\(", ".substring("),
        Each(11, r"\b(Uint8|Int8|Uint16|Int16|Uint32)Array", "Int32Array"),
        Each(12, r"\bconst (\w+ =)", "let $1"),
        Each(15, r"for \((var )?(\w+ =)", "for (let $2"),
        // A `return` in a callback does not leave the function round it.
        Each(
            16,
            r"(?ms)^( +)([^\n ][^\n]*)\.forEach\(\(?(\w+|\[.*?\])\)? => \{(.*?)\n( +)\}\);?",
            "${1}for (const $3 of $2) {$4\n$5}",
        ),
    ],
    reaches_outside,
    tick: "fewestTick()",
    probing: Probing {
        identity: &["===", "!==", "==", "!="],
        nothing: Some("undefined"),
        ..Probing::with("fewestSee")
    },
    switch: None,
};

fn reaches_outside(code: &str) -> Option<&str> {
    let imports = pattern(r#"\b(?:require\s*\(|import\s*\(?|from)\s*['"`]([^'"`]+)"#);
    let harmless =
        pattern(r"^(lodash|@datastructures-js/|(node:)?(assert|util|readline|perf_hooks)\b)");
    let mut modules = imports
        .captures_iter(code)
        .filter_map(|found| Some(found.get(1)?.as_str()));
    let calls = r"\b(fetch|eval|WebSocket|getBuiltinModule|process\.(?:binding|kill|dlopen))\b|\b(require)\s*\(\s*\w";
    modules
        .find(|module| !harmless.is_match(module))
        .or(first_mention(code, calls))
}
