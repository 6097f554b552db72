//! Asks the compiler for the types that it infers. [`Inference`] says why.

use crate::{
    edit::{Splice, apply},
    grammar::{Inference, Role, fill},
    syntax::{Node, Syntax, Variable},
};

/// Empty where types are written out.
#[derive(Default)]
pub struct Types {
    /// Text that holds the variables to their types.
    pub held: Vec<Splice>,
    /// The variables that would be moved if they were passed on, by their full names.
    owners: Vec<String>,
}

impl Types {
    /// The code, put so that one alternative's error neither hides another's nor falls on the
    /// learner's own text: collections are copied and not moved, and each `return` is checked alone.
    pub fn eased(&self, syntax: &Syntax) -> String {
        let mut splices = Vec::new();
        for node in syntax
            .root()
            .below()
            .into_iter()
            .filter(|_| !self.held.is_empty())
        {
            if is_moved(node) && self.owners.contains(&full_name(node)) {
                splices.push(Splice::at(node.end(), ".clone()"));
            }
            splices.extend(typed_return(node).into_iter().flatten());
        }
        // A copy goes inside the parenthesis that ends at the same byte.
        splices.sort_by_key(|splice| splice.text == ")");
        apply(&syntax.text, &splices).expect("insertions never overlap")
    }
}

/// With its function's name before it.
fn full_name(name: Node) -> String {
    let mut functions = name.upwards().filter(|node| node.is(Role::Function));
    let function = functions.find_map(|node| node.field("name"));
    format!("{}::{name}", function.map_or("", Node::text))
}

fn is_moved(name: Node) -> bool {
    let Some(parent) = name.parent().filter(|_| name.is(Role::Name)) else {
        return false;
    };
    let is_passed = match parent.role() {
        Some(Role::Loop | Role::Declaration | Role::Assignment) => {
            name.is_field(&["value", "right"])
        }
        Some(Role::Commas) => !parent.kind().ends_with("pattern") && !name.is_target(),
        _ => false,
    };
    is_passed || name.syntax.text[name.end()..].starts_with(".into_")
}

fn typed_return(node: Node) -> Option<[Splice; 2]> {
    let value = node.returned().filter(|_| node.is(Role::Return))?;
    let function = node.function()?;
    let kind = function.field("return_type")?.text();
    let before = Splice::at(
        value.start(),
        format!("::std::convert::identity::<{kind}>("),
    );
    (!kind.contains("impl") && !kind.contains('\n')).then(|| [before, Splice::at(value.end(), ")")])
}

/// Teaches the variables their types. `compile` gives the errors in some code, if it has any.
pub fn learn<'a, E>(
    inference: &Inference,
    syntax: &'a Syntax,
    variables: &mut [Variable<'a>],
    compile: impl FnOnce(&str) -> Result<Option<String>, E>,
) -> Result<Types, E> {
    let places: Vec<_> = variables
        .iter()
        .map(|variable| first_place(variable))
        .collect();
    let question = |index: usize| {
        let ask = fill(inference.ask, &[variables[index].name]);
        Some(Splice::at(places[index]?, format!("\n{ask} //{index}\n")))
    };
    let questions: Vec<_> = (0..variables.len()).filter_map(question).collect();
    let asking = apply(&syntax.text, &questions).expect("insertions never overlap");
    let Some(errors) = compile(&asking)? else {
        return Ok(Types::default());
    };
    for (kind, line) in errors.lines().filter_map(inference.answer) {
        let mark = asking
            .lines()
            .nth(line - 1)
            .and_then(|text| text.rsplit_once("//"));
        if let Some(variable) =
            mark.and_then(|(_, index)| variables.get_mut(index.parse::<usize>().ok()?))
        {
            variable.learn(kind);
        }
    }
    let hold = |(variable, place): (&Variable<'a>, Option<usize>)| {
        let kind = variable
            .kind
            .as_deref()
            .filter(|kind| (inference.can_be_written)(kind))?;
        Some(Splice::at(
            place?,
            fill(inference.hold, &[variable.name, kind]),
        ))
    };
    // A first value such as `0` takes the type of any alternative, unless the type comes before it.
    let annotate = |declaration: Node<'a>| {
        let pattern = declaration
            .field("pattern")
            .filter(|_| declaration.field("type").is_none())?;
        let kind = type_of(variables, pattern).filter(|kind| (inference.can_be_written)(kind))?;
        Some(Splice::at(pattern.end(), format!(": {kind}")))
    };
    let declarations = syntax
        .root()
        .below()
        .into_iter()
        .filter(|node| node.is(Role::Declaration));
    let is_owner = |variable: &&Variable| {
        let is_owned = |kind: &str| !kind.starts_with('&') && (inference.can_be_written)(kind);
        let mut namesakes = variables
            .iter()
            .filter(|other| full_name(other.node) == full_name(variable.node));
        variable.is_collection()
            && namesakes.all(|other| other.kind.as_deref().is_some_and(is_owned))
    };
    // Otherwise the alternatives that change one would share a single error, on its declaration.
    let is_fixed = |variable: &&Variable| {
        let is_owned = variable
            .kind
            .as_deref()
            .is_some_and(|kind| !kind.starts_with('&'));
        let is_copied_out = syntax.text[..variable.node.start()].ends_with('&');
        is_owned
            && !is_copied_out
            && !variable.is_assignable
            && variable.binder.kind() != "const_item"
    };
    let freed = variables
        .iter()
        .filter(is_fixed)
        .map(|variable| Splice::at(variable.node.start(), "mut "));
    let held = variables.iter().zip(places).filter_map(hold).chain(freed);
    Ok(Types {
        held: held.chain(declarations.filter_map(annotate)).collect(),
        owners: variables
            .iter()
            .filter(is_owner)
            .map(|variable| full_name(variable.node))
            .collect(),
    })
}

/// The type of a name, or of a tuple of names.
fn type_of(variables: &[Variable], pattern: Node) -> Option<String> {
    match pattern.kind() {
        "mut_pattern" => type_of(variables, *pattern.parts().last()?),
        "tuple_pattern" => {
            let spell = |part: Node| match part.raw.is_named() {
                true => type_of(variables, part),
                false => Some(part.text().to_owned()),
            };
            pattern.children().into_iter().map(spell).collect()
        }
        _ => variables
            .iter()
            .find(|own| own.node == pattern)?
            .kind
            .clone(),
    }
}

/// The first byte at which a statement can use the variable.
fn first_place(variable: &Variable) -> Option<usize> {
    let binder = variable.binder;
    if binder.is(Role::Declaration) {
        return (variable.value().is_some() && binder.is_statement()).then(|| binder.end());
    }
    let owner = binder.around(&[Role::Function, Role::Loop, Role::If])?;
    let body = owner.first_field(&["body", "consequence", "value"])?;
    body.is(Role::Block).then(|| body.start() + 1)
}
