//! The inputs that an exercise's own `generator` makes.

use serde_json::Value;

use fewest_exercises::{
    Answer, Definition, Exercise, Input, limits::SMALL_POSITIONS, signature::Signature,
    suite::Generated,
};
use fewest_languages::Language;

use super::{Oracle, program::AuthorsProgram};
use crate::{Error, job::Job};

const SMALL_CALLS: usize = 300;
const LARGEST_CALLS: usize = 6;

pub fn run(job: &Job, exercise: &Definition) -> Result<Generated, Error> {
    if Language::sources(exercise, "generator").next().is_none() {
        return Ok(Generated::default());
    }
    let (task, signature) = (Exercise::generator(), &exercise.signature);
    let most = signature.most_positions().max(1);
    // Cubing keeps most sizes tiny.
    let small = (0..SMALL_CALLS).map(|nth| 1 + nth.pow(3) * SMALL_POSITIONS / SMALL_CALLS.pow(3));
    let middling = [most / 20, most / 5]
        .into_iter()
        .filter(|&size| size > SMALL_POSITIONS);
    let sizes = small
        .chain(middling)
        .chain([most; LARGEST_CALLS])
        .map(|size| size.min(most));
    let call = |(seed, size): (usize, usize)| {
        task.signature.input(
            [seed, size]
                .map(|number| Input::Integer(number as i32))
                .into(),
        )
    };
    let calls: Vec<_> = sizes.enumerate().map(call).collect();

    let mut generator = AuthorsProgram::build(job, exercise, "generator", task, None)?;
    let returned = generator.answers(&calls.iter().collect::<Vec<_>>())?;
    let oracle = Oracle::new(job, exercise);
    let checked = |(call, returned): (&Input, Answer)| {
        let mut input = arguments(returned, signature);
        if let Ok(given) = &input
            && exercise.puzzle.is_none()
            && oracle.allows(&[given])? != [true]
        {
            input = Err(format!("`valid` does not allow {:.200}", given.typed()));
        }
        input.map_err(|cause| {
            let (seed, size) = (call.argument(0), call.argument(1));
            generator.blame(format!(
                "generate({seed}, {size}) gave an input that cannot be used: {cause}"
            ))
        })
    };
    let mut others = calls
        .iter()
        .zip(returned)
        .map(checked)
        .collect::<Result<Vec<_>, _>>()?;
    let largest = others.split_off(others.len() - LARGEST_CALLS);
    Ok(Generated { largest, others })
}

fn arguments(returned: Answer, signature: &Signature) -> Result<Input, String> {
    let json = match returned {
        Answer::Value(Input::Text(json)) => json,
        list => list.to_string(),
    };
    let values: Vec<Value> = serde_json::from_str(&json)
        .map_err(|_| format!("{json:.60} is not a list of the arguments"))?;
    let input = signature.listed(&values)?;
    signature.admit(&input).map(|()| input)
}
