//! Conditions that are the wrong way round, or in the wrong order, and branches of the wrong kind.

use fewest_exercises::Type;

use super::{Binding, Edit, Edits, Node, Role, Shape, Solution, Splice, mentions};

const OPPOSITES: [(&str, &str); 6] = [
    ("<", ">="),
    (">", "<="),
    ("==", "!="),
    ("===", "!=="),
    ("in", "not in"),
    ("is", "is not"),
];

pub fn add(solution: &Solution, edits: &mut Edits) {
    let text = &solution.syntax.text;
    for &node in &solution.nodes {
        let is_returned_truth =
            solution.signature.returns == Type::Bool && node.is_under(&[Role::Return]);
        if node.is_negation() {
            for part in node.parts() {
                edits.keep_only(12, node, part.unwrapped());
            }
        } else if (node.is_tested() || is_returned_truth)
            && !node.is_any(&[Role::Parentheses, Role::Truth])
        {
            edits.fit(18, node, &negated(solution, node), Binding::Not);
            truthiness(solution, edits, node);
        }
        if matches!(node.binding(), Binding::And | Binding::Or) {
            reorder(solution, edits, node);
        }
        // `0 <= i < n`, less one of its ends.
        if let (Binding::Comparison, &[first, middle, last]) = (node.binding(), &node.parts()[..]) {
            edits.replace(19, node, &text[first.start()..middle.end()]);
            edits.replace(19, node, &text[middle.start()..last.end()]);
        }
    }
    for node in solution.with_role(&[Role::If, Role::Loop]) {
        branch(solution, edits, node);
    }
}

/// In a language without types, 0 and -1 pass for truth values, and not as was meant.
fn truthiness(solution: &Solution, edits: &mut Edits, node: Node) {
    let grammar = solution.grammar;
    let values: &[&str] = match grammar.switch {
        _ if grammar.has_tail_values || !node.is_any(&[Role::Name, Role::Index, Role::Call]) => &[],
        Some(_) => &["-1"],
        None if grammar.is_indented => &["-1", "None"],
        None => &["-1", "undefined"],
    };
    let (target, operator) = match node.parent() {
        Some(parent) if parent.is_negation() => (parent, solution.words.equals),
        _ => (node, solution.words.differs),
    };
    for value in values {
        let text = format!("{node} {operator} {value}");
        edits.fit(19, target, &text, Binding::Comparison);
    }
}

/// A test that comes after the look-up that it should protect.
fn reorder(solution: &Solution, edits: &mut Edits, node: Node) {
    let (operator, and, or) = (node.operator(), solution.words.and, solution.words.or);
    let is_alike = |other: Node| other.is(Role::Binary) && other.operator() == operator;
    if node.parent().is_some_and(is_alike) {
        return;
    }
    let mut terms = vec![node];
    while let Some(sides) = terms[0].sides().filter(|_| is_alike(terms[0])) {
        terms.splice(..1, sides);
    }
    let texts: Vec<_> = terms.into_iter().map(Node::text).collect();
    for index in 0..texts.len() {
        for to in [0, texts.len() - 1] {
            let mut moved = texts.clone();
            let term = moved.remove(index);
            moved.insert(to, term);
            edits.replace(14, node, moved.join(&format!(" {operator} ")));
        }
    }
    let other = if operator == and { or } else { and };
    edits.replace(15, node, texts.join(&format!(" {other} ")));
}

fn branch(solution: &Solution, edits: &mut Edits, node: Node) {
    let (start, own, text) = (node.start(), node.text(), &solution.syntax.text);
    let mut reword =
        |cost, range, new: &str| edits.add(cost, Shape::Whole, [Splice::of(range, new)]);
    let before = text[..start].trim_end();
    if own.starts_with("while") {
        reword(17, start..start + "while".len(), "if");
    } else if own.starts_with("elif") {
        reword(15, start..start + "elif".len(), "if");
    } else if own.starts_with("if") && before.ends_with("else") {
        reword(15, before.len() - "else".len()..start + "if".len(), "if");
    } else if own.starts_with("if") {
        if node.field("alternative").is_none() {
            reword(18, start..start + "if".len(), "while");
        }
        let statement = node.parent().filter(|parent| parent.is(Role::Statement));
        let previous = statement.unwrap_or(node).previous();
        if let Some(previous) = previous.filter(|node| node.core().is(Role::If)) {
            // The two only make sense together.
            let range = previous.start()..start;
            let chained = format!("{}{}", &text[range.clone()], solution.words.otherwise);
            reword(17, range, &chained);
        }
    }
    // `if (x);`
    if let (Some(body), Some(next)) = (node.first_field(&["consequence", "body"]), node.next())
        && body.text() == ";"
    {
        let splices = [body.replaced_by(""), Splice::at(next.end(), "")];
        edits.add(8, Shape::Whole, splices);
    }
}

/// Whether the edit bounds a variable by itself, as in `to <= 101 * to`. That passes by taking the
/// bound away, where another edit would mend it.
pub fn compares_with_itself(solution: &Solution, edit: &Edit) -> bool {
    let [splice] = &edit.splices[..] else {
        return false;
    };
    let place = solution.syntax.node_at(splice.range.clone()).into_iter();
    let mut outers = place.flat_map(Node::upwards);
    let comparison =
        outers.find(|outer| outer.binding() == Binding::Comparison || outer.is(Role::Index));
    let is_on_both_sides = |side: &Node| {
        let is_elsewhere = side.end() < splice.range.start || splice.range.end < side.start();
        let outside_brackets = splice.text.split('[').next().unwrap_or_default();
        side.is(Role::Name) && is_elsewhere && mentions(outside_brackets, side.text()) > 0
    };
    comparison.is_some_and(|it| it.is(Role::Binary) && it.parts().iter().any(is_on_both_sides))
}

/// The opposite of a condition that is not itself a negation.
pub fn negated(solution: &Solution, node: Node) -> String {
    let opposite = OPPOSITES
        .into_iter()
        .flat_map(|(one, other)| [(one, other), (other, one)])
        .find(|pair| pair.0 == node.operator())
        .filter(|pair| pair.1 != "not in" || solution.grammar.is_indented);
    match (node.sides(), opposite) {
        (Some([left, right]), Some((_, opposite))) => format!("{left} {opposite} {right}"),
        _ => solution.words.negated(&node.operand(Binding::Prefix)),
    }
}
