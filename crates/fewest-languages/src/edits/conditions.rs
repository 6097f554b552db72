//! Conditions that are the wrong way round, or in the wrong order, and branches of the wrong kind.

use super::{Binding, Edits, Node, Role, Shape, Solution, Splice};
use crate::{grammar::fill, syntax::first_field};

pub fn add(solution: &Solution, edits: &mut Edits) {
    let syntax = solution.syntax;
    for &node in &solution.nodes {
        let is_returned_truth = solution.signature.returns == fewest_exercises::Type::Bool
            && syntax.is_under(node, &[Role::Return]);
        if syntax.is_negation(node) {
            for part in syntax.parts(node) {
                solution.keep_only(edits, 12, node, syntax.unwrapped(part));
            }
        } else if (syntax.is_tested(node) || is_returned_truth)
            && !syntax.is(node, &[Role::Parentheses, Role::Truth])
        {
            solution.replace_fitted(edits, 18, node, &solution.negated(node), Binding::Not);
            truthiness(solution, edits, node);
        }
        if matches!(syntax.binding(node), Binding::And | Binding::Or) {
            reorder(solution, edits, node);
        }
        // `0 <= i < n`, less one of its ends.
        if let (Binding::Comparison, &[first, middle, last]) =
            (syntax.binding(node), &syntax.parts(node)[..])
        {
            edits.replace(
                19,
                node,
                &syntax.text[first.start_byte()..middle.end_byte()],
            );
            edits.replace(19, node, &syntax.text[middle.start_byte()..last.end_byte()]);
        }
    }
    for node in solution.with_role(&[Role::If, Role::Loop]) {
        branch(solution, edits, node);
    }
}

/// In a language without types, 0 and -1 pass for truth values, and not as was meant.
fn truthiness<'a>(solution: &Solution<'a>, edits: &mut Edits, node: Node<'a>) {
    let (syntax, words) = (solution.syntax, solution.words);
    if syntax.grammar.has_tail_values || !syntax.is(node, &[Role::Name, Role::Index, Role::Call]) {
        return;
    }
    let nothing = if syntax.grammar.is_indented {
        "None"
    } else {
        "undefined"
    };
    let values = ["-1", nothing]
        .into_iter()
        .take(if syntax.grammar.switch.is_some() {
            1
        } else {
            2
        });
    let (target, operator) = match node.parent().filter(|parent| syntax.is_negation(*parent)) {
        Some(negation) => (negation, words.equals),
        None => (node, words.differs),
    };
    for value in values {
        let text = format!("{} {operator} {value}", syntax.of(node));
        solution.replace_fitted(edits, 19, target, &text, Binding::Comparison);
    }
}

/// A test that comes after the look-up that it should protect.
fn reorder<'a>(solution: &Solution<'a>, edits: &mut Edits, node: Node<'a>) {
    let syntax = solution.syntax;
    let operator = syntax.operator(node);
    if node.parent().is_some_and(|parent| {
        syntax.is(parent, &[Role::Binary]) && syntax.operator(parent) == operator
    }) {
        return;
    }
    let mut terms = vec![node];
    while let Some(sides) = syntax
        .sides(terms[0])
        .filter(|_| syntax.operator(terms[0]) == operator)
    {
        terms.splice(..1, sides);
    }
    let texts: Vec<_> = terms.iter().map(|term| syntax.of(*term)).collect();
    for index in 0..texts.len() {
        for to in [0, texts.len() - 1] {
            let mut moved = texts.clone();
            let term = moved.remove(index);
            moved.insert(to, term);
            edits.replace(14, node, moved.join(&format!(" {operator} ")));
        }
    }
    let other = if operator == solution.words.and {
        solution.words.or
    } else {
        solution.words.and
    };
    edits.replace(15, node, texts.join(&format!(" {other} ")));
}

fn branch<'a>(solution: &Solution<'a>, edits: &mut Edits, node: Node<'a>) {
    let syntax = solution.syntax;
    let (start, own) = (node.start_byte(), syntax.of(node));
    let mut reword = |cost, range, text: &str| {
        edits.add(
            cost,
            Shape::Whole,
            [Splice {
                range,
                text: text.to_owned(),
            }],
        );
    };
    let has_else = node.child_by_field_name("alternative").is_some();
    let before = syntax.text[..start].trim_end();
    if own.starts_with("while") {
        reword(17, start..start + "while".len(), "if");
    } else if own.starts_with("elif") {
        reword(15, start..start + "elif".len(), "if");
    } else if own.starts_with("if") && before.ends_with("else") {
        reword(15, before.len() - "else".len()..start + "if".len(), "if");
    } else if own.starts_with("if") {
        if !has_else {
            reword(18, start..start + "if".len(), "while");
        }
        let statement = node
            .parent()
            .filter(|parent| syntax.is(*parent, &[Role::Statement]))
            .unwrap_or(node);
        let previous = statement.prev_named_sibling();
        if let Some(previous) = previous.filter(|node| syntax.is(syntax.core(*node), &[Role::If])) {
            // The two only make sense together.
            let range = previous.start_byte()..start;
            reword(
                17,
                range.clone(),
                &format!("{}{}", &syntax.text[range], solution.words.otherwise),
            );
        }
    }
    // `if (x);`
    let body = first_field(node, &["consequence", "body"]);
    if let (Some(body), Some(next)) = (
        body.filter(|body| syntax.of(*body) == ";"),
        node.next_named_sibling(),
    ) {
        edits.add(
            8,
            Shape::Whole,
            [Splice::of(body, ""), Splice::at(next.end_byte(), "")],
        );
    }
}

impl<'a> Solution<'a> {
    pub(super) fn negated(&self, node: Node<'a>) -> String {
        let syntax = self.syntax;
        if let (true, &[inner]) = (syntax.is_negation(node), &syntax.parts(node)[..]) {
            return syntax.of(inner).to_owned();
        }
        let opposites = [
            ("<", ">="),
            (">", "<="),
            ("==", "!="),
            ("===", "!=="),
            ("in", "not in"),
            ("is", "is not"),
        ];
        let operator = syntax.operator(node);
        let opposite = opposites
            .into_iter()
            .flat_map(|(one, other)| [(one, other), (other, one)])
            .find(|pair| pair.0 == operator);
        match (syntax.sides(node), opposite) {
            (Some([left, right]), Some((_, opposite)))
                if opposite != "not in" || syntax.grammar.is_indented =>
            {
                format!("{} {opposite} {}", syntax.of(left), syntax.of(right))
            }
            _ => fill(self.words.not, &[&syntax.operand(node, Binding::Prefix)]),
        }
    }
}
