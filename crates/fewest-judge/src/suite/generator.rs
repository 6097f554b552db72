//! The inputs that an exercise's own `generator` makes.

use serde_json::Value;

use crate::{
    Answer, Cancel, Error, Exercise, Input, exercise::AuthorsProgram, limits::SMALL_POSITIONS,
    signature::Signature,
};

const SMALL_CALLS: usize = 300;
const LARGEST_CALLS: usize = 6;

#[derive(Default)]
pub struct Generated {
    pub largest: Vec<Input>,
    pub others: Vec<Input>,
}

pub fn run(exercise: Exercise, cancel: &Cancel) -> Result<Generated, Error> {
    if exercise.sources("generator").next().is_none() {
        return Ok(Generated::default());
    }
    let (task, signature) = (Exercise::generator(), &exercise.0.signature);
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
        task.0
            .signature
            .input([seed, size].map(|it| Input::Integer(it as i32)).into())
    };
    let calls: Vec<_> = sizes.enumerate().map(call).collect();

    let mut generator = AuthorsProgram::build(exercise, "generator", task, None, cancel)?;
    let returned = generator.answers(&calls.iter().collect::<Vec<_>>())?;
    let checked = |(call, returned): (&Input, Answer)| {
        arguments(returned, signature).map_err(|cause| Error::BadExercise {
            file: generator.file.clone(),
            line: None,
            message: format!(
                "generate({}, {}) gave an input that cannot be used: {cause}",
                call.argument(0),
                call.argument(1)
            ),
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
