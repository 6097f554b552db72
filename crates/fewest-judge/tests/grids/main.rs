//! What is drawn on a teacher's grid. The files in `read/` are marked as those of `traces/` are,
//! and each is named for the parameters that it takes.

#[path = "../traces/marks.rs"]
mod marks;

use std::{fs, path::Path};

use fewest_judge::{Cancel, Exercise, Judge, Machine, folder};

const SIZES: &str = "length = [1, 9], width = [1, 9]";

fn judge() -> Judge {
    Judge::new(Machine::new())
}

/// Hands `test` an exercise that takes these parameters, and whose answer is always 0.
fn with_exercise(parameters: &str, example: &str, test: impl FnOnce(Exercise)) {
    let manifest = format!(
        "version = 1\ntitle = 'Walk'\nfunction = 'walk'\nreturns = 'int'\nrandom_cases = 10\n\
         examples = [{{ arguments = [{example}] }}]\nparameters = [{parameters}]"
    );
    let home = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("exercise.toml", &*manifest),
        ("statement.md", "Walk."),
        ("model.py", "def walk(*arguments): return 0"),
    ] {
        fs::write(home.path().join(name), text).unwrap();
    }
    test(folder::load(&judge(), home.path(), &Cancel::new()).unwrap());
}

fn assert_all_as_marked(prefix: &str, parameters: &str, example: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/grids/read");
    let mut files = Vec::from_iter(fs::read_dir(folder).unwrap().map(Result::unwrap));
    files.retain(|file| file.file_name().to_str().unwrap().starts_with(prefix));
    assert!(!files.is_empty());
    with_exercise(parameters, example, |exercise| {
        for file in files {
            println!("{}", file.file_name().display());
            let source = fs::read_to_string(file.path()).unwrap();
            marks::assert_as_marked(exercise.clone(), "python".parse().unwrap(), &source);
        }
    });
}

#[test]
fn a_grid_of_numbers_is_read() {
    let grid = format!("{{ name = 'grid', type = 'int[][]', values = [0, 9], {SIZES} }}");
    assert_all_as_marked("numbers.", &grid, "[[0]]");
}

#[test]
fn a_grid_of_characters_is_read_though_a_list_comes_before_it() {
    let parameters = format!(
        "{{ name = 'entrance', type = 'int[]', values = [0, 8], length = [2, 2] }},\
         {{ name = 'maze', type = 'char[][]', alphabet = '.+', {SIZES} }}"
    );
    assert_all_as_marked("characters.", &parameters, "[0, 0], [['.']]");
}

#[test]
fn a_grid_of_strings_is_read() {
    let rows = format!("{{ name = 'rows', type = 'string[]', alphabet = '.#a', {SIZES} }}");
    assert_all_as_marked("strings.", &rows, "['.']");
}

#[test]
fn edges_and_words_are_no_grid() {
    for (parameter, example) in [
        (
            "name = 'edges', type = 'int[][]', values = [0, 9], width = [2, 3]",
            "[[0, 1], [1, 2]]",
        ),
        (
            "name = 'stops', type = 'int[][]', values = [0, 9], width = [2, 2]",
            "[[0, 1], [1, 2]]",
        ),
        (
            "name = 'names', type = 'string[]', width = [2, 2]",
            "['ab', 'cd']",
        ),
    ] {
        with_exercise(
            &format!("{{ {parameter}, length = [1, 9] }}"),
            example,
            |exercise| {
                let source = "def walk(table):\n    return 0";
                let submission =
                    fewest_judge::Submission::new(&exercise, "python".parse().unwrap(), source);
                let input = &exercise.examples()[0].input;
                let trace = judge().trace(&submission, input, &Cancel::new()).unwrap();
                assert_eq!(trace.reading(&exercise).columns, None, "{parameter}");
            },
        );
    }
}
