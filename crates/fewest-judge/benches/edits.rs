//! For each built-in exercise, the share of small edits of its model that the cases catch, and the
//! edits that they do not. Arguments choose exercises.

use std::env;

use fewest_judge::{Cancel, Error, Exercise, Judge, Machine};

fn main() -> Result<(), Error> {
    let names: Vec<_> = env::args()
        .skip(1)
        .filter(|name| name != "--bench")
        .collect();
    let is_chosen = |exercise: &&Exercise| names.is_empty() || names.contains(&exercise.name);
    let judge = Judge::new(Machine::new());
    for exercise in Exercise::built_in().iter().filter(is_chosen) {
        let measure = judge.measure(exercise, &Cancel::new())?;
        let (edits, caught) = (measure.edits, measure.edits - measure.survivors.len());
        let share = 100.0 * caught as f64 / edits as f64;
        println!("{exercise:16} {caught:3} of {edits:3} {share:5.1}%");
        for survivor in &measure.survivors {
            let changes: Vec<_> = survivor.iter().map(ToString::to_string).collect();
            println!("    {}", changes.join("; "));
        }
    }
    Ok(())
}
