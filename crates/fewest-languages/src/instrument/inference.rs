//! Asks the compiler for the types that it infers. [`Inference`] says why.

use crate::{
    edit::{Splice, apply},
    grammar::{Inference, Role, fill},
    syntax::{Class, Node, Syntax, Variable, first_field, is_field, upwards},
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
    pub fn eased(&self, syntax: Syntax) -> String {
        let mut splices = Vec::new();
        for node in syntax
            .below(syntax.root)
            .into_iter()
            .filter(|_| !self.held.is_empty())
        {
            if is_moved(syntax, node) && self.owners.contains(&full_name(syntax, node)) {
                splices.push(Splice::at(node.end_byte(), ".clone()"));
            }
            splices.extend(typed_return(syntax, node).into_iter().flatten());
        }
        // A copy goes inside the parenthesis that ends at the same byte.
        splices.sort_by_key(|splice| splice.text == ")");
        apply(syntax.text, &splices).expect("insertions never overlap")
    }
}

/// With its function's name before it.
fn full_name(syntax: Syntax, name: Node) -> String {
    let functions = upwards(name).filter(|node| syntax.is(*node, &[Role::Function]));
    let function = functions
        .filter_map(|node| node.child_by_field_name("name"))
        .next();
    format!(
        "{}::{}",
        function.map_or("", |name| syntax.of(name)),
        syntax.of(name)
    )
}

fn is_moved<'a>(syntax: Syntax<'a>, name: Node<'a>) -> bool {
    let Some(parent) = name.parent().filter(|_| syntax.is(name, &[Role::Name])) else {
        return false;
    };
    let is_passed = match syntax.role(parent) {
        Some(Role::Loop | Role::Declaration | Role::Assignment) => {
            is_field(name, &["value", "right"])
        }
        Some(Role::Commas) => !parent.kind().ends_with("pattern") && !syntax.is_target(name),
        _ => false,
    };
    is_passed || syntax.text[name.end_byte()..].starts_with(".into_")
}

fn typed_return<'a>(syntax: Syntax<'a>, node: Node<'a>) -> Option<[Splice; 2]> {
    let value = *syntax
        .is(node, &[Role::Return])
        .then(|| syntax.parts(node))?
        .first()?;
    let function = syntax.around(node, &[Role::Function])?;
    let kind = syntax.of(function.child_by_field_name("return_type")?);
    let before = Splice::at(
        value.start_byte(),
        format!("::std::convert::identity::<{kind}>("),
    );
    (!kind.contains("impl") && !kind.contains('\n'))
        .then(|| [before, Splice::at(value.end_byte(), ")")])
}

/// Teaches the variables their types. `compile` gives the errors in some code, if it has any.
pub fn learn<'a, E>(
    inference: &Inference,
    syntax: Syntax<'a>,
    variables: &mut [Variable<'a>],
    compile: impl FnOnce(&str) -> Result<Option<String>, E>,
) -> Result<Types, E> {
    let places: Vec<_> = variables
        .iter()
        .map(|variable| first_place(syntax, variable))
        .collect();
    let question = |index: usize| {
        let ask = fill(inference.ask, &[variables[index].name]);
        Some(Splice::at(places[index]?, format!("\n{ask} //{index}\n")))
    };
    let questions: Vec<_> = (0..variables.len()).filter_map(question).collect();
    let asking = apply(syntax.text, &questions).expect("insertions never overlap");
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
            .child_by_field_name("pattern")
            .filter(|_| declaration.child_by_field_name("type").is_none())?;
        let kind =
            type_of(syntax, variables, pattern).filter(|kind| (inference.can_be_written)(kind))?;
        Some(Splice::at(pattern.end_byte(), format!(": {kind}")))
    };
    let declarations = syntax
        .below(syntax.root)
        .into_iter()
        .filter(|node| syntax.is(*node, &[Role::Declaration]));
    let is_owner = |variable: &&Variable| {
        let is_owned = |kind: &str| !kind.starts_with('&') && (inference.can_be_written)(kind);
        let mut namesakes = variables
            .iter()
            .filter(|other| full_name(syntax, other.node) == full_name(syntax, variable.node));
        variable.class == Class::Collection
            && namesakes.all(|other| other.kind.as_deref().is_some_and(is_owned))
    };
    // Otherwise the alternatives that change one would share a single error, on its declaration.
    let is_fixed = |variable: &&Variable| {
        let is_owned = variable
            .kind
            .as_deref()
            .is_some_and(|kind| !kind.starts_with('&'));
        let is_copied_out = syntax.text[..variable.node.start_byte()].ends_with('&');
        is_owned
            && !is_copied_out
            && !variable.is_assignable
            && variable.binder.kind() != "const_item"
    };
    let freed = variables
        .iter()
        .filter(is_fixed)
        .map(|variable| Splice::at(variable.node.start_byte(), "mut "));
    let held = variables.iter().zip(places).filter_map(hold).chain(freed);
    Ok(Types {
        held: held.chain(declarations.filter_map(annotate)).collect(),
        owners: variables
            .iter()
            .filter(is_owner)
            .map(|variable| full_name(syntax, variable.node))
            .collect(),
    })
}

/// The type of a name, or of a tuple of names.
fn type_of<'a>(
    syntax: Syntax<'a>,
    variables: &[Variable<'a>],
    pattern: Node<'a>,
) -> Option<String> {
    match pattern.kind() {
        "mut_pattern" => type_of(syntax, variables, *syntax.parts(pattern).last()?),
        "tuple_pattern" => {
            let mut cursor = pattern.walk();
            let spell = |part: Node<'a>| match part.is_named() {
                true => type_of(syntax, variables, part),
                false => Some(syntax.of(part).to_owned()),
            };
            pattern.children(&mut cursor).map(spell).collect()
        }
        _ => variables
            .iter()
            .find(|own| own.node == pattern)?
            .kind
            .clone(),
    }
}

/// The first byte at which a statement can use the variable.
fn first_place<'a>(syntax: Syntax<'a>, variable: &Variable<'a>) -> Option<usize> {
    let binder = variable.binder;
    if syntax.is(binder, &[Role::Declaration]) {
        return (variable.value().is_some() && syntax.is_statement(binder))
            .then(|| binder.end_byte());
    }
    let owner = syntax.around(binder, &[Role::Function, Role::Loop, Role::If])?;
    let body = first_field(owner, &["body", "consequence", "value"])?;
    syntax
        .is(body, &[Role::Block])
        .then(|| body.start_byte() + 1)
}
