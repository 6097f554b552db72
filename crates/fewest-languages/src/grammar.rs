//! What the search has to know of a language. Each has its own in `languages/NAME/grammar.rs`.

use fewest_exercises::text::pattern;

pub struct Grammar {
    pub parser: fn() -> tree_sitter::Language,
    /// Text that the parser would not look into, and text of the same length that it would.
    pub disguise: Option<(&'static str, &'static str)>,
    /// The role of each of the parser's kinds of node. Most are as [`Role::usual`] has them.
    pub role: fn(&str) -> Option<Role>,
    /// Kinds of node that are looked through where they hold just one thing.
    pub wrappers: &'static [&'static str],
    /// The kinds of node that introduce variables, each with the field that names them. With no
    /// field, the whole node does.
    pub binders: &'static [(&'static str, &'static str)],
    /// Blocks are made by indenting, and a variable lasts for its whole function.
    pub is_indented: bool,
    /// The last expression of a block is its value.
    pub has_tail_values: bool,
    /// Matches what comes before the name in the declaration of a variable that can be assigned.
    pub is_assignable: fn(&str) -> bool,
    pub words: Words,
    /// The language's own traps.
    pub rewrites: &'static [Rewrite],
    /// The first thing in the code that may touch files, processes or the network.
    pub reaches_outside: fn(&str) -> Option<&str>,
    /// The expression that burns one unit of fuel.
    pub tick: &'static str,
    pub probing: Probing,
    /// How a compiled language chooses between alternatives. An interpreted one is sent each
    /// edited file whole.
    pub switch: Option<Switch>,
}

impl Grammar {
    /// As in Go: blocks have braces, and yet the end of a line ends a statement.
    pub fn has_unwritten_semicolons(&self) -> bool {
        self.words.end.is_empty() && !self.is_indented
    }
}

/// How a run is observed, and what there is to look out for.
pub struct Probing {
    /// A function of a site and a value, which tells the judge of the value and gives it back.
    pub see: &'static str,
    /// What comes before a variable, so that `see` does not take it away.
    pub lend: &'static str,
    /// A statement that tells the length of `$2` at site `$1`, where `see` does not.
    pub weigh: Option<&'static str>,
    /// The operators that may call two values different although they look alike.
    pub identity: &'static [&'static str],
    /// What a function gives when it reaches its end, where that is no error.
    pub nothing: Option<&'static str>,
    /// A collection is copied when it is passed, unless its parameter is a reference.
    pub copies_arguments: bool,
}

impl Probing {
    pub const fn with(see: &'static str) -> Self {
        Self {
            see,
            lend: "",
            weigh: None,
            identity: &[],
            nothing: None,
            copies_arguments: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Assignment,
    Binary,
    Block,
    Call,
    Cast,
    /// Items with commas between: arguments, a tuple, or the elements of an array.
    Commas,
    Conditional,
    Declaration,
    Function,
    If,
    /// Comments, types, imports and the like, which are never edited.
    Ignored,
    Index,
    /// `break` or `continue`.
    Jump,
    Loop,
    Member,
    Name,
    Number,
    Parentheses,
    Return,
    /// What ends a variable's life, besides a block, a loop or a function.
    Scope,
    /// An expression used as a statement.
    Statement,
    Text,
    Truth,
    Unary,
    /// `++` or `--`.
    Update,
}

impl Role {
    /// For the kinds of node that mean the same in every parser that has them.
    pub fn usual(kind: &str) -> Option<Self> {
        Some(match kind {
            "assignment_expression" => Self::Assignment,
            "binary_expression" => Self::Binary,
            "block" => Self::Block,
            "call_expression" => Self::Call,
            "cast_expression" => Self::Cast,
            "argument_list" | "arguments" | "tuple_pattern" => Self::Commas,
            "conditional_expression" | "ternary_expression" => Self::Conditional,
            "function_definition" | "lambda_expression" => Self::Function,
            "if_statement" => Self::If,
            "comment" | "line_comment" | "block_comment" => Self::Ignored,
            "import_statement" | "assert_statement" => Self::Ignored,
            "subscript_expression" => Self::Index,
            "break_statement" | "continue_statement" => Self::Jump,
            "for_statement" | "while_statement" | "do_statement" => Self::Loop,
            "field_expression" => Self::Member,
            "identifier" => Self::Name,
            "parenthesized_expression" => Self::Parentheses,
            "return_statement" => Self::Return,
            "class_body" => Self::Scope,
            "expression_statement" => Self::Statement,
            "string" | "string_literal" | "char_literal" => Self::Text,
            "true" | "false" => Self::Truth,
            "unary_expression" => Self::Unary,
            "update_expression" => Self::Update,
            _ => return None,
        })
    }
}

/// A cost, and then each pattern with what takes its place.
pub enum Rewrite {
    /// At each match in turn, and then at all of them together.
    Each(u32, &'static str, &'static str),
    /// At every match of several patterns, if the first has any.
    All(u32, &'static [(&'static str, &'static str)]),
}

/// How the language says things. `$1` and `$2` stand for operands, and a tab for an indent.
pub struct Words {
    pub and: &'static str,
    pub or: &'static str,
    pub not: &'static str,
    pub equals: &'static str,
    pub differs: &'static str,
    /// False, then true.
    pub truths: [&'static str; 2],
    /// What ends a simple statement.
    pub end: &'static str,
    /// Runs the statement `$2` if `$1` holds.
    pub guard: &'static str,
    /// What comes before an `if` to chain it to the one before.
    pub otherwise: &'static str,
    pub increment: &'static str,
    pub decrement: &'static str,
    /// The greater of two numbers, then the lesser.
    pub extremes: [&'static str; 2],
    pub absolute: &'static str,
    pub infinity: &'static str,
    /// The number `$1`, as whatever type of number is wanted.
    pub converted: &'static str,
    /// The length of an array, then of a string.
    pub lengths: [&'static str; 2],
    /// The character at `$2` of the string `$1`, and the literal for the character `$1`.
    pub letter: [&'static str; 2],
    /// The ways to ask whether `$1` holds `$2`.
    pub contains: &'static [&'static str],
    /// The ways to put `$2` into `$1`.
    pub adds: &'static [&'static str],
    /// Statements on a collection that are easy to forget.
    pub chores: &'static [&'static str],
    /// The ways to sort `$1`, or to turn it round.
    pub orderings: &'static [&'static str],
    /// The end of a type's name, and the methods of all those forms that it does not have.
    pub lacks: &'static [(&'static str, &'static str)],
    pub memory: Memory,
}

/// How to remember states. The first of [`Words::contains`] and of [`Words::adds`] suit the set.
pub struct Memory {
    /// The ways to declare an empty set `$1`.
    pub sets: &'static [&'static str],
    /// One key for the values `$1`, which have commas between.
    pub key: &'static str,
    pub table: Option<Table>,
}

/// A table `$1` of answers, by the key `$2`.
pub struct Table {
    /// One of numbers, and one of truth values.
    pub declarations: [&'static str; 2],
    pub has: &'static str,
    pub get: &'static str,
    /// An expression that stores `$3`, and has it as its value.
    pub keep: &'static str,
}

impl Words {
    /// What most languages with braces say alike.
    pub const WITH_BRACES: Self = Self {
        and: "&&",
        or: "||",
        not: "!$1",
        equals: "==",
        differs: "!=",
        truths: ["false", "true"],
        end: ";",
        guard: "if ($1) $2",
        otherwise: "else ",
        increment: "$1++;",
        decrement: "$1--;",
        extremes: ["Math.max($1, $2)", "Math.min($1, $2)"],
        absolute: "Math.abs($1)",
        converted: "$1",
        letter: ["$1[$2]", "'$1'"],
        infinity: "Infinity",
        lengths: ["$1.length", "$1.length"],
        contains: &[],
        adds: &[],
        chores: &[],
        orderings: &[],
        lacks: &[],
        memory: Memory {
            sets: &[],
            key: "($1)",
            table: None,
        },
    };

    pub fn negated(&self, operand: &str) -> String {
        fill(self.not, &[operand])
    }

    pub fn guarded(&self, condition: &str, statement: &str) -> String {
        fill(self.guard, &[condition, statement])
    }

    /// The literal for a character of a string.
    pub fn character(&self, character: &str) -> String {
        fill(self.letter[1], &[character])
    }
}

pub struct Switch {
    /// The number of the alternative that is chosen at site `$1`, or 0 for the learner's own text.
    pub chosen: &'static str,
    pub expression: Arms,
    pub statement: Arms,
    /// For a condition, where the arms for any expression would not do.
    pub test: Option<Arms>,
    /// What goes round an alternative that is a condition.
    pub condition: &'static str,
    /// What goes round the alternative `$1` to the value `$2`.
    pub value: &'static str,
    /// What goes round the body of a function with a value, where the compiler would otherwise
    /// insist that every choice of alternatives returns.
    pub body: Option<[&'static str; 2]>,
    /// Finds the line in each place that the compiler's errors point at, and then the variable if
    /// the error is about borrowing one.
    pub error_line: &'static str,
    /// How many characters of alternatives one build takes.
    pub room: usize,
    pub inference: Option<Inference>,
}

/// A switch, in parts. `$1` is what was chosen, `$2` an alternative's number, and `$3` its text.
pub struct Arms {
    pub before_own: &'static str,
    pub after_own: &'static str,
    pub alternative: &'static str,
    pub last: &'static str,
    pub end: &'static str,
}

/// Where the compiler infers types, one ill-typed alternative could change them for the whole
/// function. So the search asks for each variable's type, and then holds it to that.
pub struct Inference {
    /// A statement that makes the compiler name the type of `$1` in an error.
    pub ask: &'static str,
    /// The type and the line, from one line of the errors.
    pub answer: fn(&str) -> Option<(&str, usize)>,
    /// Whether a type means the same anywhere in any solution.
    pub can_be_written: fn(&str) -> bool,
    /// A statement that holds `$1` to the type `$2`.
    pub hold: &'static str,
}

impl Switch {
    /// That of C and C++, and most of Java's. Each compiler has its own `error_line`.
    pub const LIKE_C: Self = Self {
        chosen: "fewest_choice[$1]",
        expression: Arms {
            before_own: "($1 == 0 ? (",
            after_own: ")",
            alternative: ": $1 == $2 ? ($3)",
            last: ": ($3)",
            end: ")",
        },
        statement: Arms {
            before_own: "{ if ($1 == 0) { ",
            after_own: " }",
            alternative: "else if ($1 == $2) { $3 }",
            last: "else { $3 }",
            end: "}",
        },
        test: None,
        condition: "!!($1)",
        value: "$1",
        body: None,
        error_line: "",
        room: 90_000,
        inference: None,
    };
}

/// A loop that asks for the size of a queue again after each change to it.
pub const SIZE_READ_ONCE: Rewrite = Rewrite::Each(
    10,
    r"for \(((?:int|let|var|size_t) (\w+) = 0); \w+ < ([^;&|]*\.(?:size|length)\b[^;&|]*);",
    "for ($1, levelSize = $3; $2 < levelSize;",
);

/// `a <= b < c`, where it compiles and compares a truth with `c`.
pub const CHAINED_COMPARISON: Rewrite =
    Rewrite::Each(6, r"([(&|] ?\w+ ?<=? ?)(\w+)( ?<=? ?\w)", "$1$2 && $2$3");

/// A bound in a macro, which the parser does not look into.
pub const MACRO_TOO_LOW: Rewrite = Rewrite::Each(13, r"(#define +\w+ +)(\d{3,})\b", "$1($2 * 3)");

/// Puts the operands into a template of [`Words`] or [`Switch`]. They stay text: a `$1` in one of
/// them is left alone.
pub fn fill(template: &str, operands: &[&str]) -> String {
    let mut parts = template.split('$');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        text += operands[usize::from(part.as_bytes()[0] - b'1')];
        text += &part[1..];
    }
    text
}

/// How many times the name stands in the code, as a whole word.
pub fn mentions(code: &str, name: &str) -> usize {
    words_of(code).filter(|word| *word == name).count()
}

/// The names, keywords and numbers in the code.
pub fn words_of(code: &str) -> impl Iterator<Item = &str> {
    let words = code.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.filter(|word| !word.is_empty())
}

/// The first group of the first match.
pub fn first_mention<'a>(code: &'a str, expression: &str) -> Option<&'a str> {
    let found = pattern(expression).captures(code)?;
    Some(found.iter().skip(1).flatten().next()?.as_str())
}

#[test]
fn an_operand_is_never_taken_for_a_template() {
    assert_eq!(fill("$2[$1]", &["$2", "a$1"]), "a$1[$2]");
}
