//! Where a compiled solution can choose between its own text and others while it runs.

use std::ops::Range;

use crate::{
    edit::{Edit, Shape, Splice, apply_within},
    grammar::{Role, mentions},
    syntax::{Node, Syntax, Variable, encloses},
};
use fewest_exercises::text::pattern;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Site {
    /// Empty for a gap between statements.
    pub range: Range<usize>,
    pub form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    Statement,
    Condition,
    Value,
}

impl Site {
    /// Whether choosing other text here would also replace the other site.
    pub fn hides(&self, other: &Self) -> bool {
        let is_at_an_end = other.range.is_empty()
            && [self.range.start, self.range.end].contains(&other.range.start);
        self == other || encloses(&self.range, &other.range) && !is_at_an_end
    }
}

/// The sites and texts that make up an edit. One outside any function has none.
/// `bare` is the code without its comments, which would not survive being put on one line.
pub fn alternatives(syntax: &Syntax, bare: &str, edit: &Edit) -> Option<Vec<(Site, String)>> {
    let alternative = |site: Site, splices: &[Splice]| {
        let text = apply_within(bare, site.range.clone(), splices)?;
        let lines = text
            .lines()
            .map(|line| line.split("//").next().unwrap_or_default().trim());
        let goes_on =
            |line: &str| line.ends_with(['{', '(', ',', '&', '|', ':']) || line.is_empty();
        let ended = lines.map(|line| match syntax.grammar.has_unwritten_semicolons() {
            true if !goes_on(line) && site.form == Form::Statement => format!("{line};"),
            _ => line.to_owned(),
        });
        let text = ended.collect::<Vec<_>>().join(" ");
        Some((site, text))
    };
    let replaces_a_declarer = |splice: &Splice| {
        !splice.range.is_empty()
            && syntax
                .node_at(splice.range.clone())
                .is_some_and(declares_in_passing)
    };
    if edit.shape == Shape::Statements && !edit.splices.iter().any(replaces_a_declarer) {
        let apart = |splice: &Splice| {
            let site = Site {
                range: splice.range.clone(),
                form: Form::Statement,
            };
            alternative(site, std::slice::from_ref(splice))
        };
        let mut parts: Vec<_> = edit.splices.iter().map(apart).collect::<Option<_>>()?;
        // A gap may lie at the end of a comment, where a switch cannot.
        for (site, _) in parts.iter_mut().filter(|(site, _)| site.range.is_empty()) {
            let at = bare[..site.range.start].trim_end().len();
            site.range = at..at;
        }
        if !matches!(&parts[..], [(one, _), (other, _)] if one.hides(other) || other.hides(one)) {
            return Some(parts);
        }
    }
    let start = edit.splices.iter().map(|splice| splice.range.start).min()?;
    let end = edit.splices.iter().map(|splice| splice.range.end).max()?;
    // Text that is put in at the end of a token belongs to that token.
    let smallest = syntax.node_at(start - usize::from(start == end).min(start)..end)?;
    let site = smallest.upwards().find_map(|node| {
        let form = form(node)?;
        // A function's body has to stay a block.
        let inset = usize::from(node.is(Role::Block));
        let range = node.start() + inset..node.end() - inset;
        encloses(&range, &(start..end)).then_some(Site { range, form })
    })?;
    let (site, text) = alternative(site, &edit.splices)?;
    let text = match type_to_cast_to(syntax, &site) {
        Some(kind) => format!("({kind}) ({text})"),
        None => text,
    };
    Some(vec![(site, text)])
}

/// In Java one `int` among the alternatives would unbox them all, and the learner's own may be null.
/// And of those that are no truths, each build would refuse just one.
fn type_to_cast_to<'a>(syntax: &'a Syntax, site: &Site) -> Option<&'a str> {
    let value = syntax
        .node_at(site.range.clone())
        .filter(|_| site.form == Form::Value)?;
    let kind = value.around(&[Role::Declaration])?.field("type")?.text();
    [
        "Integer",
        "Long",
        "Boolean",
        "boolean",
        "Character",
        "Double",
    ]
    .contains(&kind)
    .then_some(kind)
}

/// An edit of a constant, as the same edit of each of its uses.
pub fn inlined(syntax: &Syntax, variables: &[Variable], edit: &Edit) -> Option<Edit> {
    let (index, value) = variables.iter().enumerate().find_map(|(index, variable)| {
        let value = variable
            .value()
            .filter(|_| variable.is_scalar() && !variable.changes)?;
        edit.splices
            .iter()
            .all(|splice| encloses(&value.range(), &splice.range))
            .then_some((index, value))
    })?;
    let text = format!(
        "({})",
        apply_within(&syntax.text, value.range(), &edit.splices)?
    );
    let is_a_use = |name: &Node| name.resolve(variables) == Some(index);
    let uses = syntax.root().below().into_iter().filter(is_a_use);
    let splices = uses.map(|name| name.replaced_by(&text)).collect();
    Some(Edit { splices, ..*edit })
}

/// An edit of a list of numbers outside any function, such as the directions, as a local copy of
/// it in each function that uses it.
pub fn localised(syntax: &Syntax, variables: &[Variable], edit: &Edit) -> Option<Vec<Edit>> {
    let is_edited = |value: &Node| {
        edit.splices
            .iter()
            .all(|splice| encloses(&value.range(), &splice.range))
    };
    let is_a_list = |value: &Node| value.holds(Role::Commas) && !value.holds(Role::Call);
    let list = variables.iter().find(|own| {
        own.node.function().is_none() && own.value().filter(is_edited).filter(is_a_list).is_some()
    })?;
    let declaration = list.node.around(&[Role::Declaration])?;
    let text = apply_within(
        &syntax.without_comments(),
        declaration.range(),
        &edit.splices,
    )?;
    let local =
        pattern(r"\b(private|public|protected|pub|static|readonly|inline) ").replace_all(&text, "");
    // In Rust a local constant needs its keyword.
    let keyword = if syntax.grammar.has_tail_values && !local.starts_with("const") {
        "const "
    } else {
        ""
    };
    let end = if local.ends_with(';') { "" } else { ";" };
    let mut functions = syntax
        .root()
        .walk(|node| !node.parent().is_some_and(|outer| outer.is(Role::Function)));
    functions.retain(|node| node.is(Role::Function) && mentions(node.text(), list.name) > 0);
    let copy = |function: Node| {
        let body = function.field("body").filter(|body| body.is(Role::Block))?;
        let splices = vec![Splice::at(
            body.start() + 1,
            format!("{keyword}{local}{end}"),
        )];
        Some(Edit {
            splices,
            shape: Shape::Whole,
            ..*edit
        })
    };
    functions.into_iter().map(copy).collect()
}

/// As with `typedef`, or C#'s `out var`. The name outlives the statement, but would not outlive a switch.
fn declares_in_passing(node: Node) -> bool {
    let own = node.walk(|inner| !inner.is(Role::Block));
    let is_a_variable = |inner: &Node| inner.kind() == "declaration_expression";
    node.is_statement() && node.only_declares() || own.iter().any(is_a_variable)
}

fn form(node: Node) -> Option<Form> {
    let parent = node.parent().filter(|_| !declares_in_passing(node))?;
    let declaration = parent.around(&[Role::Declaration, Role::Function, Role::Block]);
    let declaration = declaration.filter(|node| node.is(Role::Declaration));
    let is_fixed = |node: Node| {
        node.text().split_whitespace().take(3).any(|word| {
            ["static", "constexpr"].contains(&word)
                || word == "const" && node.syntax.grammar.has_tail_values
        })
    };
    let scopes = [Role::Function, Role::Scope];
    let is_global = |node: Node| node.around(&scopes).is_none();
    if declaration.is_some_and(|node| is_fixed(node) || is_global(node))
        || node.is(Role::Declaration)
    {
        return None;
    }
    if node.is_statement() && node.returned() == Some(node) {
        return Some(Form::Value);
    }
    if node.is(Role::Block) || node.is_statement() {
        return Some(Form::Statement);
    }
    let tester = node.wrapped().parent()?;
    if tester.is_any(&[Role::If, Role::Loop]) && tester.condition() == Some(node) {
        return Some(Form::Condition);
    }
    // A list in braces has no type of its own, and a function has one that no other has.
    let is_typeless = |node: Node| {
        node.is_any(&[Role::Commas, Role::Function]) && !node.syntax.grammar.has_tail_values
    };
    let others = [
        Role::Cast,
        Role::Member,
        Role::Unary,
        Role::Binary,
        Role::Assignment,
    ];
    let is_first_value = parent.first_value() == Some(node) && !parent.is_any(&others);
    let is_item = is_typeless(parent)
        && parent
            .upwards()
            .find(|node| !is_typeless(*node))
            .is_some_and(|node| node.kind().ends_with("declarator") || Some(node) == declaration);
    let is_value = declaration.is_some()
        && (is_first_value || is_item)
        && !is_typeless(node)
        && !node.holds(Role::Function);
    (is_value || parent.kind() == "range_expression").then_some(Form::Value)
}
