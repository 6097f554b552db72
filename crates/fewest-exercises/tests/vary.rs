//! Inputs that are made from others, and those that the built-in exercises have grown.

use std::collections::HashSet;

use fastrand::Rng;
use fewest_exercises::{
    Definition, Exercise, Input, Type,
    grown::{self, Kept},
    suite,
    vary::{Genes, Recipe, Variations},
};

fn define(parameters: &str) -> Definition {
    let manifest = format!(
        "version = 1\ntitle = 'T'\nfunction = 'f'\nreturns = 'int'\nrandom_cases = 100\nparameters = [{parameters}]"
    );
    let files = [("exercise.toml".to_owned(), manifest.into())];
    Exercise::define("t", "t".into(), files.into()).unwrap_or_else(|error| panic!("{error}"))
}

/// One of each type that may be empty, and some that bound each other.
fn signatures() -> Vec<String> {
    let alone = |kind: Type| {
        let sizes = [
            "length = [0, 40]",
            "width = [0, 30]",
            "characters = [0, 20]",
        ];
        let mut keys = Vec::from(&sizes[..kind.rank()]);
        keys.extend((kind.leaf() == Type::Int).then_some("values = [-2147483648, 2147483647]"));
        keys.extend(
            (kind.leaf() == Type::Long).then_some("values = [-9007199254740991, 9007199254740991]"),
        );
        keys.extend((kind.rank() > 1 && kind.leaf() != Type::Bool).then_some("ragged = true"));
        format!(
            "{{ name = 'a', {} type = '{kind}' }}, {{ name = 'k', type = 'int', values = [0, 999] }}",
            keys.iter().map(|key| format!("{key},")).collect::<String>()
        )
    };
    let tied = [
        EDGES,
        "{ name = 'a', type = 'int[]', length = [1, 99], values = [0, 'len(a) - 1'], distinct = true }",
        "{ name = 'a', type = 'string', length = [1, 5] }, { name = 'b', type = 'string[]', length = [1, 99], width = ['len(a)', 'len(a)'], sorted = true }",
        "{ name = 'a', type = 'int[][]', length = [1, 20], width = ['len(a)', 'len(a)'], values = [0, 1], rules = ['symmetric'] }",
    ];
    Type::ALL
        .map(alone)
        .into_iter()
        .chain(tied.map(str::to_owned))
        .collect()
}

const EDGES: &str = "{ name = 'n', type = 'int', values = [2, 500] },
    { name = 'edges', type = 'int[][]', length = [0, 500], width = [3, 3], values = [0, 9999], rules = [{ graph = { rows = 'edges', vertices = [1, 'n'], is = ['simple'] } }] }";

#[test]
fn every_signature_has_tweaks_and_recipes_that_are_stored_and_read_back() {
    for parameters in signatures() {
        let (exercise, rng) = (define(&parameters), &mut Rng::with_seed(1));
        let (variations, seeds) = (Variations::new(&exercise), suite::drawn(&exercise));
        let (mut kept, mut made, mut tweaks) = (Vec::new(), Vec::new(), HashSet::new());
        for _ in 0..200 {
            let base = seeds[rng.usize(..seeds.len())].clone();
            let tweaked = variations
                .tweaked(&base, rng)
                .filter(|tweaked| *tweaked != base);
            tweaks.extend(tweaked.clone());
            let recipe = Recipe {
                base,
                genes: Genes::random(rng),
            };
            let cells = rng.usize(..=variations.most_cells());
            let built = variations.built(&recipe, cells);
            kept.extend(built.is_some().then_some(Kept::Built {
                recipe,
                cells,
                is_timed: false,
            }));
            kept.extend(tweaked.clone().map(Kept::Small));
            made.extend(built.into_iter().chain(tweaked));
        }
        assert!(tweaks.len() > 50, "{parameters}");
        assert!(made.iter().all(|input| exercise.admit(input).is_ok()));
        let largest = made.iter().map(|input| variations.cells(input)).max();
        assert!(largest >= Some(variations.most_cells() / 2), "{parameters}");
        assert!(
            grown::read(&exercise, &grown::write(&kept))
                .unwrap()
                .untimed
                == made,
            "{parameters}"
        );
    }
}

#[test]
fn a_tweak_of_one_argument_leaves_the_strings_of_another_as_they_were() {
    let exercise = define(
        "{ name = 'a', type = 'string[][]', length = [1, 9], width = [1, 9], characters = [1, 8], ragged = true },
         { name = 'k', type = 'int', values = [0, 999] }",
    );
    let input = exercise
        .read_one_input(r#"[["a","z","aa"],["zzzzzzzz","video"]], 5"#)
        .unwrap();
    let (variations, rng) = (Variations::new(&exercise), &mut Rng::with_seed(1));
    let mut tweaks = (0..100).filter_map(|_| variations.tweaked(&input, rng));
    assert!(tweaks.any(|tweak| tweak.argument(0) == input.argument(0) && tweak != input));
}

#[test]
fn some_recipe_joins_all_the_vertices_in_one_path() {
    let (exercise, rng) = (define(EDGES), &mut Rng::with_seed(1));
    let base = exercise.read_one_input("2, [[1, 2, 7]]").unwrap();
    let is_a_path = |input: Input| {
        let (count, edges) = (input.argument(0).integer(), input.argument(1).rows());
        count > 300 && (1..count).all(|from| edges.iter().any(|edge| edge[..2] == [from, from + 1]))
    };
    let recipes = (0..300).map(|_| Recipe {
        base: base.clone(),
        genes: Genes::random(rng),
    });
    let variations = Variations::new(&exercise);
    assert!(
        recipes
            .filter_map(|recipe| variations.built(&recipe, 1500))
            .any(is_a_path)
    );
}

#[test]
fn a_bad_line_is_refused_with_its_number() {
    let exercise = define(EDGES);
    for bad in [
        "[",
        r#"{"arguments":[1,[]]}"#,
        r#"{"arguments":[2,[]],"built":["abc",5]}"#,
    ] {
        let error = grown::read(&exercise, &format!("{{\"arguments\":[2,[]]}}\n{bad}"));
        assert!(
            error.err().unwrap().to_string().contains("grown.jsonl:2: "),
            "{bad}"
        );
    }
}

#[test]
fn each_built_in_exercise_has_grown_inputs_and_every_line_gives_one() {
    for exercise in Exercise::built_in() {
        let text = exercise.file(grown::FILE).unwrap_or_default();
        let grown = grown::read(exercise, text).unwrap();
        let count = grown.timed.len() + grown.untimed.len();
        assert!(count > 0 && count == text.lines().count(), "{exercise}");
    }
}
