//! C, for the search for a faulty line. C++'s parser reads it.

use crate::{
    grammar::{CHAINED_COMPARISON, Grammar, MACRO_TOO_LOW, Rewrite::Each, Switch, Words},
    languages::cpp::grammar::{GRAMMAR as CPP, TEST},
};

pub static GRAMMAR: Grammar = Grammar {
    words: Words {
        // A repair is shown, so it can use only what the learner has.
        extremes: ["(int)fmax($1, $2)", "(int)fmin($1, $2)"],
        absolute: "abs($1)",
        infinity: "INT_MAX",
        lengths: ["$1Size", "(int)strlen($1)"],
        chores: &["memset($1, 0, sizeof $1);", "memset($1, -1, sizeof $1);"],
        ..Words::WITH_BRACES
    },
    rewrites: &[
        CHAINED_COMPARISON,
        MACRO_TOO_LOW,
        // A stack for a queue.
        Each(10, r"\[--(\w*)(tail|rear|back)\]", "[${1}head++]"),
        // Memory that is too small, or not set as was meant.
        Each(11, r"\bmalloc\(", "calloc(1, "),
        Each(12, r"\bmalloc\(([^;]*)\);", "malloc(($1) + 8);"),
        Each(12, r"\bcalloc\(([^,;]*),", "calloc($1 + 1,"),
        Each(13, r"\bmalloc\(([^;]*)\);", "malloc(($1) * sizeof(int));"),
        Each(
            13,
            r"(memset\(\w+, [^,]*, )([^;]*)\);",
            "$1($2) * sizeof(int));",
        ),
        Each(13, r"(memset\(\w+, )[^,]*,", "${1}0x3f,"),
        Each(
            12,
            r"(?m)^(\s*(?:int|bool|char) \w+(?:\[[^\]]*\])*);",
            "$1 = {0};",
        ),
        Each(12, r"\b(int|bool) (\w+),", "$1 $2 = 0,"),
        Each(11, r"\bstatic (int|bool) (\w+ ?[=;\[])", "$1 $2"),
        // Unsigned numbers wrap round, and sums overflow.
        Each(13, r"\b(size_t|unsigned int|unsigned|short) ", "int "),
        Each(13, r"\bINT_MAX\b", "INT_MAX / 2"),
        Each(14, r"\bINT_MIN\b", "INT_MAX"),
        Each(16, r"(\w+\[\w+\]) ([-+]) ", "$1 - '0' $2 "),
    ],
    switch: Some(Switch {
        error_line: r"solution\.c:(\d+):\d+: +(?:error|note: in expansion)",
        test: Some(TEST),
        ..Switch::LIKE_C
    }),
    ..CPP
};
