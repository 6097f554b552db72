//! TypeScript for the search, which is JavaScript with typed parameters.

use crate::{grammar::Grammar, languages::javascript};

pub static GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_typescript::LANGUAGE_TYPESCRIPT.into(),
    binders: &[
        ("variable_declarator", "name"),
        ("for_in_statement", "left"),
        ("required_parameter", "pattern"),
        ("optional_parameter", "pattern"),
        ("arrow_function", "parameter"),
    ],
    ..javascript::grammar::GRAMMAR
};
