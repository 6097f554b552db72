//! Marks in the source for what no sanitizer of GCC's sees: a local variable that was never set, and
//! the use of a value that a C function did not return. They add no lines. `checks.h` defines them.

use fewest_exercises::text::pattern;

use crate::{
    grammar::Grammar,
    syntax::{Node, Syntax},
};

/// Text to insert, and where.
type Mark = (usize, String);

/// `is_c` adds the marks for a missing `return`, which in C++ the compiler checks.
pub fn marked(code: &str, grammar: &'static Grammar, is_c: bool) -> String {
    let syntax = &Syntax::parse(grammar, code);
    let nodes = syntax.root().below();
    let mut marks: Vec<Mark> = nodes
        .iter()
        .flat_map(|&node| unset_variables(node))
        .collect();
    marks.extend(nodes.iter().filter_map(|&node| loop_turn(node)));
    if is_c {
        let returns = |&node| missing_return(node, &nodes);
        marks.extend(nodes.iter().filter_map(returns).flatten());
    } else {
        marks.extend(nodes.iter().filter_map(|&node| constant_member(node)));
    }
    marks.sort_by_key(|&(at, _)| at);
    let mut marked = code.to_owned();
    for (at, text) in marks.iter().rev() {
        marked.insert_str(*at, text);
    }
    marked
}

/// A mark is one more declarator, so that it runs before the next one's initialiser does. Where there
/// is no initialiser it is a statement, since a `goto` or a `case` can jump past that.
fn unset_variables(declaration: Node) -> Vec<Mark> {
    let place = declaration.parent().map(|parent| parent.kind());
    let is_statement = matches!(
        place,
        Some("compound_statement" | "case_statement" | "labeled_statement")
    );
    let is_local = declaration.kind() == "declaration"
        && !declaration.raw.has_error()
        && (is_statement || place == Some("for_statement"));
    let has_storage_class = |part: Node| part.kind() == "storage_class_specifier";
    if !is_local || declaration.children().into_iter().any(has_storage_class) {
        return Vec::new();
    }
    let initialises = |part: Node| part.kind() == "init_declarator";
    let is_bare = is_statement && !declaration.children().into_iter().any(initialises);
    let mark = |declarator: Node| {
        let layers: Vec<_> = declarator.declarators().collect();
        let (name, outer) = layers.split_last()?;
        let is_array = |layer: &&Node| layer.kind() == "array_declarator";
        let is_plain = |layer: &Node| is_array(&layer) || layer.kind() == "pointer_declarator";
        (name.kind() == "identifier" && outer.iter().all(is_plain)).then(|| {
            let (name, at) = (name.text(), declarator.end());
            let first = "[0]".repeat(outer.iter().filter(is_array).count());
            let call = format!("FEWEST_UNSET({name}, {name}{first})");
            match is_bare {
                true => (declaration.end(), format!(" {call};")),
                false => (at, format!(", *fewest_{at} = {call}")),
            }
        })
    };
    let declarators = declaration.fields("declarator").into_iter();
    declarators.filter_map(mark).collect()
}

/// A loop that touches no memory has to use fuel too.
fn loop_turn(statement: Node) -> Option<Mark> {
    let is_loop = matches!(
        statement.kind(),
        "while_statement" | "for_statement" | "do_statement"
    );
    let body = statement.field("body").filter(|_| is_loop)?;
    Some((body.start(), " if (FEWEST_TURN) {} else ".to_owned()))
}

/// `static const int INF = 9;` in a class has no address, which `min` needs with the optimiser off.
fn constant_member(member: Node) -> Option<Mark> {
    let is_constant = member.kind() == "field_declaration"
        && member.field("default_value").is_some()
        && pattern(r"^(static\s+const|const\s+static)\s").is_match(member.text());
    is_constant.then(|| (member.start(), "inline ".to_owned()))
}

/// Marks the end of a function that has a value, and each call that uses the value.
fn missing_return(function: Node, nodes: &[Node]) -> Option<Vec<Mark>> {
    // A macro that opens a loop may look like a function.
    let is_inner = |outer: Node| outer.kind() == "compound_statement";
    if function.kind() != "function_definition" || function.upwards().any(is_inner) {
        return None;
    }
    let field = |name| function.field(name);
    let declarator = field("declarator")?;
    if field("type")?.text() == "void" && declarator.kind() == "function_declarator" {
        return None;
    }
    let (name, body) = (declarator.declarators().last()?, field("body")?);
    // It may also have put the parser wrong about where the function ends.
    if body.raw.has_error() && body.raw.end_position().column > 1 {
        return None;
    }
    let mentions = nodes
        .iter()
        .filter(|node| node.kind() == "identifier" && node.text() == name.text());
    let (mut marks, mut is_comparison) = (Vec::new(), false);
    for mention in mentions {
        let parent = mention.parent()?;
        match parent.kind() {
            "call_expression" if is_used(parent) => marks.extend([
                (parent.start(), " FEWEST_USED(".to_owned()),
                (parent.end(), ")".to_owned()),
            ]),
            "argument_list" => {
                let callee = parent.previous()?.text();
                is_comparison |= matches!(callee, "qsort" | "bsearch");
            }
            _ => {}
        }
    }
    // The library's calls cannot be marked, and they always use the value.
    let end = match is_comparison {
        true => " fewest_fail_without_return(__LINE__); ",
        false => " FEWEST_END; ",
    };
    marks.push((body.end() - 1, end.to_owned()));
    Some(marks)
}

fn is_used(call: Node) -> bool {
    for (inner, outer) in call.upwards().zip(call.upwards().skip(1)) {
        let is = |field| outer.field(field) == Some(inner);
        let operator = outer.field("operator");
        let is_logical = operator.is_some_and(|sign| matches!(sign.text(), "&&" | "||"));
        match outer.kind() {
            "expression_statement" => return false,
            "for_statement" => return is("condition"),
            "comma_expression" if is("left") => return false,
            "cast_expression" => {
                let kind = outer.field("type");
                return kind.is_none_or(|kind| kind.text() != "void");
            }
            // These only pass the value on.
            "parenthesized_expression" | "comma_expression" => {}
            "conditional_expression" if !is("condition") => {}
            "binary_expression" if is_logical && is("right") => {}
            _ => return true,
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::languages::cpp::grammar::GRAMMAR;

    #[test]
    fn only_locals_without_a_value_are_marked_as_unset() {
        let code = "int global; void f() { static int kept; int a, b = g(&a), *c[2][3], h(int); }";
        let marked = marked(code, &GRAMMAR, false);
        let unset: Vec<_> = marked.split("FEWEST_UNSET").skip(1).collect();
        assert_eq!(unset.len(), 2, "{marked}");
        assert!(unset[0].starts_with("(a, a), b = ") && unset[1].starts_with("(c, c[0][0]), h"));
    }

    #[test]
    fn only_calls_whose_value_is_used_are_marked() {
        let is_marked = |statement| {
            let code = format!("int f(int x) {{ {statement} }}");
            marked(&code, &GRAMMAR, true).contains("FEWEST_USED(f(1))")
        };
        for used in ["return f(1);", "if (f(1)) x++;", "f(1) && x;", "g(f(1));"] {
            assert!(is_marked(used), "{used}");
        }
        for dropped in [
            "f(1);",
            "(void)f(1);",
            "x && f(1);",
            "x ? f(1) : 0;",
            "x = (f(1), 2);",
            "for (;; f(1));",
        ] {
            assert!(!is_marked(dropped), "{dropped}");
        }
    }
}
