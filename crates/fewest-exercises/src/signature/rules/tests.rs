use std::collections::{BTreeSet, HashSet};

use fastrand::Rng;

use crate::{Definition, Exercise, Input, shape::TYPED};

const N: &str = r#"{ name = "n", type = "int", values = [1, 30] }"#;
const GRID: &str = r#"name = "g", type = "int[][]", length = [1, 6], width = ["len(g)", "len(g)"]"#;

fn define(parameters: &str) -> Result<Definition, String> {
    let text = format!(
        "version = 1\ntitle = 't'\nfunction = 'f'\nreturns = 'int'\nparameters = [{parameters}]"
    );
    let files = [("exercise.toml".to_owned(), text.into())];
    Exercise::define("t", "t".into(), files.into()).map_err(|error| error.to_string())
}

/// Many different inputs are drawn, and each passes a plain test that shares no code with the rule.
fn drawn(parameters: &str, is_right: impl Fn(&Input) -> bool) -> HashSet<Input> {
    let (signature, mut rng) = (define(parameters).unwrap().signature, Rng::with_seed(1));
    let shapes = TYPED.iter().cycle().zip(0..400);
    let inputs: HashSet<_> = shapes
        .filter_map(|(shape, nth)| shape.draw(&signature, &mut rng, 1 + nth % 70))
        .collect();
    assert!(inputs.len() > 100, "{}: {parameters}", inputs.len());
    for input in &inputs {
        assert!(is_right(input), "{input}");
    }
    inputs
}

/// The vertices at each distance from one.
fn steps(edges: &[Vec<i32>], is_directed: bool, from: i32) -> Vec<BTreeSet<i32>> {
    let mut levels = vec![BTreeSet::from([from])];
    loop {
        let both = edges.iter().flat_map(|edge| {
            [(edge[0], edge[1]), (edge[1], edge[0])]
                .into_iter()
                .take(2 - usize::from(is_directed))
        });
        let next = both.filter(|(from, to)| {
            levels[levels.len() - 1].contains(from)
                && !levels.iter().any(|level| level.contains(to))
        });
        match next.map(|(_, to)| to).collect::<BTreeSet<_>>() {
            none if none.is_empty() => return levels,
            level => levels.push(level),
        }
    }
}

#[test]
fn tiles_are_drawn_and_a_changed_tile_is_mended() {
    let tiles = format!("{{ {GRID}, values = [0, 35], rules = [{{ permutation_from = 0 }}] }}");
    let is_whole = |input: &Input| {
        BTreeSet::from_iter(input.rows().concat()) == (0..input.positions() as i32).collect()
    };
    drawn(&tiles, is_whole);
    let signature = define(&tiles).unwrap().signature;
    let mut changed = [Input::Grid(vec![vec![3, 1], vec![9, 0]])];
    assert!(
        signature
            .admit(&changed[0])
            .unwrap_err()
            .contains("each once")
    );
    signature.clamp(&mut changed);
    assert_eq!(changed, [Input::Grid(vec![vec![3, 1], vec![2, 0]])]);
}

#[test]
fn a_maze_has_its_marks_and_a_free_entrance() {
    let maze = r##"{ name = "maze", type = "string[]", length = [1, 8], width = [1, 8], alphabet = ".SG#", rules = [
        { fixed = { at = "border", to = "#" } }, { count = { of = "S", least = 1, most = 1 } }, { count = { of = "G", least = 1 } }] },
        { name = "at", type = "int[]", length = [2, 2], values = [0, 7], rules = [{ points_at = { grid = "maze", symbol = "." } }] }"##;
    drawn(maze, |input| {
        let (rows, at) = (input.argument(0).texts(), input.argument(1).array());
        let is_walled =
            rows[0].chars().all(|cell| cell == '#') && rows.iter().all(|row| row.ends_with('#'));
        let all = rows.concat();
        is_walled
            && all.matches('S').count() == 1
            && all.contains('G')
            && rows[at[0] as usize].as_bytes()[at[1] as usize] == b'.'
    });
}

#[test]
fn a_matrix_is_symmetric() {
    let matrix =
        format!(r#"{{ {GRID}, values = [0, 9], rules = ["symmetric", {{ only = [0, 4, 9] }}] }}"#);
    drawn(&matrix, |input| {
        let rows = input.rows();
        (0..rows.len())
            .all(|a| (0..=a).all(|b| rows[a][b] == rows[b][a] && [0, 4, 9].contains(&rows[a][b])))
    });
}

#[test]
fn graphs_keep_their_traits_and_some_are_deep() {
    let graph = |traits: &str| {
        format!(
            r#"{{ name = "e", type = "int[][]", length = [0, 90], width = [3, 3], values = [0, 99], rules = [
            {{ graph = {{ rows = "edges", vertices = [0, "n - 1"], is = [{traits}] }} }}, {{ within = {{ column = 2, values = [50, 99] }} }}] }}, {N}"#
        )
    };
    let trees = drawn(&graph(r#""forest", "connected""#), |input| {
        let (edges, count) = (input.argument(0).rows(), input.argument(1).integer());
        let reached = steps(edges, false, 0)
            .into_iter()
            .flatten()
            .collect::<BTreeSet<_>>();
        edges.len() as i32 == count - 1
            && reached == (0..count).collect()
            && edges.iter().all(|edge| edge[2] >= 50)
    });
    assert!(
        trees
            .iter()
            .any(|tree| steps(tree.argument(0).rows(), false, 0).len() > 25)
    );
    drawn(&graph(r#""acyclic", "simple""#), |input| {
        let edges = input.argument(0).rows();
        let returns = |edge: &Vec<i32>| {
            steps(edges, true, edge[1])
                .iter()
                .any(|level| level.contains(&edge[0]))
        };
        !edges.iter().any(returns)
            && HashSet::<_>::from_iter(edges.iter().map(|edge| &edge[..2])).len() == edges.len()
    });
    let friends = r#"{ name = "f", type = "int[][]", length = [1, 20], width = [0, "len(f)"], ragged = true, values = [0, "len(f) - 1"],
        rules = [{ graph = { rows = "neighbours", vertices = [0, "len(f) - 1"], is = ["mutual", "loopless"] } }] }"#;
    drawn(friends, |input| {
        let rows = input.rows();
        (0..).zip(rows).all(|(own, row)| {
            row.iter()
                .all(|&other| other != own && rows[other as usize].contains(&own))
        })
    });
}

#[test]
fn inputs_are_fitted_to_a_formula() {
    let list = |kind: &str, formula: &str| {
        format!(
            r#"{N}, {{ name = "a", {kind}, values = [0, 40], rules = [{{ holds = "{formula}" }}] }}"#
        )
    };
    let (flat, pairs) = (
        r#"type = "int[]", length = [1, 60]"#,
        r#"type = "int[][]", length = [1, 60], width = [2, 2]"#,
    );
    let fitted = |kind, formula, is_right: fn(i32, &Input) -> bool| {
        let is_right = |it: &Input| is_right(it.argument(0).integer(), it.argument(1));
        let inputs = drawn(&list(kind, formula), is_right);
        // Chance alone would not draw a long one.
        assert!(
            inputs.iter().any(|it| it.argument(1).len() > 20),
            "{formula}"
        );
    };
    fitted(pairs, "0 <= a[i][0] < a[i][1] < n", |n, a| {
        a.rows().iter().all(|row| row[0] < row[1] && row[1] < n)
    });
    fitted(pairs, "1 < a[i][1] - a[i][0]", |_, a| {
        a.rows().iter().all(|row| row[1] - row[0] > 1)
    });
    fitted(flat, "len(a) == 2 * n - 1", |n, a| {
        a.len() as i32 == 2 * n - 1
    });
    fitted(flat, "a.length % 2 == 0", |_, a| a.len() % 2 == 0);
    fitted(flat, "a[a.length - 1] == 7", |_, a| {
        a.array().last() == Some(&7)
    });
    fitted(flat, "a[i] != i", |_, a| {
        (0..).zip(a.array()).all(|(at, &it)| at != it)
    });
    fitted(flat, "i < 1 or 1 <= a[i] <= min(n, 2^3)", |n, a| {
        a.array()[1..].iter().all(|it| (1..=n.min(8)).contains(it))
    });
}

#[test]
fn cells_differ_and_words_are_anagrams() {
    let trees = format!("{{ {GRID}, values = [0, 40], rules = [{{ distinct_but = [0, 1] }}] }}");
    drawn(&trees, |input| {
        let tall = Vec::from_iter(input.rows().concat().into_iter().filter(|&it| it > 1));
        tall.len() == BTreeSet::from_iter(&tall).len()
    });
    let words = r#"{ name = "w", type = "string[]", length = [2, 9], width = [1, 9], alphabet = "abc", rules = ["anagram_rows"] }"#;
    drawn(words, |input| {
        let counts = |word: &String| ['a', 'b', 'c'].map(|it| word.matches(it).count());
        BTreeSet::from_iter(input.texts().iter().map(counts)).len() == 1
    });
}

#[test]
fn a_rule_that_does_not_fit_is_refused() {
    for (rule, cause) in [
        (r#""symetric""#, "unknown variant"),
        (r#"{ among = "h" }"#, "no parameter `h`"),
        (r#"{ anagram_of = "n" }"#, "with one of type int"),
        (
            r#"{ within = { values = [0, "len(n)"] } }"#,
            "`n` has type int",
        ),
        (
            r#"{ within = { values = [0, "n * n"] } }"#,
            "is not a bound",
        ),
        (r#"{ count = { of = "S" } }"#, "not one of the values"),
        (r#"{ holds = "n <" }"#, "ends too soon"),
        (r#"{ holds = "n = 1" }"#, "cannot have `=` there"),
        (r#"{ holds = "n < m" }"#, "`m` is no parameter"),
        (r#"{ holds = "g[i][0] < g[j][1]" }"#, "no one list"),
        (r#"{ holds = "g[0] < n" }"#, "needs another index"),
        (r#"{ holds = "n[0] < 1" }"#, "too many indices"),
        (r#"{ holds = "len(n) < 1" }"#, "only a list"),
    ] {
        let error = define(&format!(
            "{N}, {{ {GRID}, values = [0, 1], rules = [{rule}] }}"
        ))
        .err()
        .unwrap();
        assert!(
            error.contains("exercise.toml:5") && error.contains(cause),
            "{error}"
        );
    }
}
