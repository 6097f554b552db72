//! JavaScript, for the search for a faulty line.

use crate::grammar::{Grammar, Role, SIZE_READ_ONCE, Words, first_mention};
use fewest_exercises::text::pattern;

pub const GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_javascript::LANGUAGE.into(),
    disguise: None,
    roles: &[
        (
            Role::Assignment,
            "assignment_expression augmented_assignment_expression",
        ),
        (Role::Binary, "binary_expression"),
        (Role::Block, "statement_block"),
        (Role::Call, "call_expression"),
        (Role::Commas, "arguments array array_pattern"),
        (Role::Conditional, "ternary_expression"),
        (
            Role::Declaration,
            "lexical_declaration variable_declaration",
        ),
        (
            Role::Function,
            "function_declaration function_expression arrow_function method_definition generator_function_declaration generator_function",
        ),
        (Role::If, "if_statement"),
        // The last five are TypeScript's.
        (
            Role::Ignored,
            "comment import_statement type_annotation type_arguments type_parameters type_alias_declaration interface_declaration",
        ),
        (Role::Index, "subscript_expression"),
        (Role::Jump, "break_statement continue_statement"),
        (
            Role::Loop,
            "for_statement for_in_statement while_statement do_statement",
        ),
        (Role::Member, "member_expression"),
        (Role::Name, "identifier"),
        (Role::Number, "number"),
        (Role::Parentheses, "parenthesized_expression"),
        (Role::Return, "return_statement"),
        (Role::Scope, "class_body"),
        (Role::Statement, "expression_statement"),
        (Role::Text, "string"),
        (Role::Truth, "true false"),
        (Role::Unary, "unary_expression"),
        (Role::Update, "update_expression"),
    ],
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
            "$1.reverse();",
            "$1.fill(-1);",
            "$1.fill(0);",
            "$1.fill(Infinity);",
        ],
        ..Words::WITH_BRACES
    },
    rewrites: &[
        // A stack for a queue.
        (9, &[(r"\.pop\(\)", ".shift()")]),
        (12, &[(r"\.shift\(\)", ".pop()")]),
        (9, &[(r"\.unshift\(", ".push(")]),
        (14, &[(r"\.push\(", ".unshift(")]),
        (14, &[(r"\.push\(", ".push(...")]),
        (12, &[(r"\.push\(([^()\[\]]*,[^()]*)\)", ".push([$1])")]),
        (12, &[(r"= \[([^\[\]]*,[^\[\]]*)\]", "= [[$1]]")]),
        (10, &[SIZE_READ_ONCE]),
        (19, &[(r"( of )([\w.]+)\)", "$1[...$2])")]),
        // One row or list that is shared by all.
        (
            9,
            &[(
                r"\.fill\((\[.*\]|(?:new )?(?:Array|Set|Map)\(.*\))\)",
                ".fill(null).map(() => $1)",
            )],
        ),
        (19, &[(r"= ([a-z]\w*);", "= [...$1];")]),
        (
            17,
            &[(
                r"= (?:\[\.\.\.(\w+)\]|(\w+)(?:\.slice\(\))?);",
                "= $1$2.map((row) => [...row]);",
            )],
        ),
        // A key that may not be there.
        (
            14,
            &[(
                r"( of |\.\.\.|= |concat\()(\w+(?:\.get\(\w+(?:\[\w+\])?\)|\[\w+(?:\[\w+\])?\]))",
                "$1($2 ?? [])",
            )],
        ),
        (
            15,
            &[(
                r"(\w+)\[(\w+(?:\[\w+\])?)\] = \[(\w+)\]",
                "($1[$2] ??= []).push($3)",
            )],
        ),
        (
            15,
            &[(
                r"(\w+)\.set\((.*), \[(\w+)\]\)",
                "$1.set($2, [...($1.get($2) ?? []), $3])",
            )],
        ),
        // Arrays are compared by identity.
        (13, &[(r"\.(has|add)\((\[[^()]*\])\)", ".$1(String($2))")]),
        (18, &[(r"\.(has|add)\((\w+)\)", ".$1(String($2))")]),
        // Keys and characters are strings.
        (9, &[(r"(for \((?:const|let|var) \w+) in ", "$1 of ")]),
        (
            14,
            &[(r"(\w+(?:\[\w+\]|\.charAt\(\w+\))) \+ ", "Number($1) + ")],
        ),
        (
            20,
            &[(r"= (\w+(?:\[\w+\]|\.charAt\(\w+\)));", "= Number($1);")],
        ),
        (10, &[(r#"new Set\((\w+|['"]\w+['"])\)"#, "new Set([$1])")]),
        (12, &[(r"(\w+) in (\w+)\)", "$2.has($1))")]),
        (13, &[(r"(\w+) in (\w+)\)", "$2.includes($1))")]),
        (12, &[(r"\.size\b", ".length")]),
        (14, &[(r"\.length\b", ".size")]),
        (14, &[(r"\.get\(", ".has(")]),
        (12, &[(r"\|\|", "??")]),
        (17, &[(r"([=!])==", "$1=")]),
        (11, &[(r"\.sort\(\)", ".sort((a, b) => a - b)")]),
        (
            9,
            &[(r"(\([^()]*\)|[\w.]+) ?/ ?([\w.]+)", "Math.floor($1 / $2)")],
        ),
        (11, &[(r"Math\.(ceil|round)\(", "Math.floor(")]),
        (11, &[(r"Math\.max\(", "Math.min(")]),
        (11, &[(r"Math\.min\(", "Math.max(")]),
        (11, &[(r"\.some\(", ".every(")]),
        (11, &[(r"\.every\(", ".some(")]),
        (12, &[(r"\.splice\(", ".slice(")]),
        (14, &[(r"\.substr\(", ".substring(")]),
        (
            11,
            &[(r"\b(Uint8|Int8|Uint16|Int16|Uint32)Array", "Int32Array")],
        ),
        (12, &[(r"\bconst (\w+ =)", "let $1")]),
        (15, &[(r"for \((var )?(\w+ =)", "for (let $2")]),
        // A `return` in a callback does not leave the function round it.
        (
            16,
            &[(
                r"(?ms)^( +)([^\n ][^\n]*)\.forEach\(\(?(\w+|\[.*?\])\)? => \{(.*?)\n( +)\}\);?",
                "${1}for (const $3 of $2) {$4\n$5}",
            )],
        ),
    ],
    reaches_outside,
    tick: "fewestTick()",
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
