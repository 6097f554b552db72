//! Asks the compiler for the types that it infers. [`Inference`] says why.

use crate::{
    Cancel, Error, Submission,
    locate::{
        edit::{Splice, apply},
        grammar::{Inference, Role, fill},
        syntax::{Syntax, Variable},
    },
    program::Program,
};

/// Teaches the variables their types, and returns the statements that hold them to those.
pub fn learn<'a>(
    inference: &Inference,
    submission: &Submission,
    syntax: Syntax<'a>,
    variables: &mut [Variable<'a>],
    cancel: &Cancel,
) -> Result<Vec<Splice>, Error> {
    let places: Vec<_> = variables.iter().map(|it| first_place(syntax, it)).collect();
    let question = |index: usize| {
        let ask = fill(inference.ask, &[variables[index].name]);
        Some(Splice::at(places[index]?, format!("\n{ask} //{index}\n")))
    };
    let questions: Vec<_> = (0..variables.len()).filter_map(question).collect();
    let asking = apply(syntax.text, &questions).expect("insertions never overlap");
    let Err(errors) = Program::build_for_search(&submission.with_code(&asking), cancel)? else {
        return Ok(Vec::new());
    };
    let mut held = Vec::new();
    for (kind, line) in errors.lines().filter_map(inference.answer) {
        let mark = asking
            .lines()
            .nth(line - 1)
            .and_then(|it| it.rsplit_once("//"));
        if let Some(index) = mark.and_then(|(_, index)| index.parse::<usize>().ok())
            && let Some(&Some(at)) = places.get(index)
        {
            variables[index].learn(&kind);
            held.extend(
                (inference.hold)(variables[index].name, &kind).map(|it| Splice::at(at, it)),
            );
        }
    }
    Ok(held)
}

/// The first byte at which a statement can use the variable.
fn first_place<'a>(syntax: Syntax<'a>, variable: &Variable<'a>) -> Option<usize> {
    let binder = variable.binder;
    if syntax.is(binder, &[Role::Declaration]) {
        return (variable.value().is_some() && syntax.is_statement(binder))
            .then(|| binder.end_byte());
    }
    let owner = syntax.around(binder, &[Role::Function, Role::Loop, Role::If])?;
    let body = ["body", "consequence", "value"]
        .into_iter()
        .find_map(|it| owner.child_by_field_name(it))?;
    syntax
        .is(body, &[Role::Block])
        .then(|| body.start_byte() + 1)
}
