//! The player, its styles and its scenes in one HTML file.

use fewest::{AnyPuzzle, Method, trace};

use super::{
    document::Document,
    refusal::{Cause, Refusal},
    scene::Scene,
};

/// A method that was not asked for comes along only if it adds no more than about 3 MB.
const MOST_EXTRA_STEPS: usize = 20_000;

/// One HTML page that plays `method` on `puzzle`. It needs no server and loads nothing.
///
/// The page also offers each other plain method whose trace has at most 20,000 steps. It takes
/// about 60 kB, and 150 bytes a step.
///
/// # Errors
///
/// Where [`trace::record`] refuses, and in a build without the page (see [`PageMissing`](crate::PageMissing)).
///
/// ```
/// use fewest::{AnyPuzzle, Method, range_jumps::Reaches};
///
/// let puzzle = AnyPuzzle::RangeJumps(Reaches::new(vec![2, 3, 1, 1, 4])?);
/// match fewest_studio::player::page(&puzzle, Method::Greedy) {
///     Ok(html) => assert!(html.starts_with("<!doctype html>")),
///     Err(refusal) => assert!(refusal.to_string().contains("npm")),
/// }
/// # Ok::<(), fewest::Error>(())
/// ```
pub fn page(puzzle: &AnyPuzzle, method: Method) -> Result<String, Refusal> {
    let scenes = scenes(puzzle, method)?;
    // Only the library's own words and numbers reach the page, never the text that was read.
    let (kind, rules) = (puzzle.rules().kind(), &scenes[0].rules);
    let document = Document {
        title: &format!("{kind}: {rules}"),
        heading: &kind.to_string(),
        caption: None,
        command: "fewest explain --steps",
    };
    Ok(document.write("scenes", &scenes).map_err(Cause::from)?)
}

/// The chosen method's scene first. Each offers only the methods that are present.
fn scenes(puzzle: &AnyPuzzle, chosen: Method) -> Result<Vec<Scene>, Cause> {
    let mut scenes = vec![Scene::new(puzzle, chosen, 1)?];
    let others = trace::methods(puzzle.rules().kind()).filter(|&method| method != chosen);
    let others = others.filter_map(|method| Scene::new(puzzle, method, 1).ok());
    scenes.extend(others.filter(|scene| scene.steps.len() <= MOST_EXTRA_STEPS));

    let present: Vec<&str> = scenes.iter().map(|scene| scene.method).collect();
    for scene in &mut scenes {
        scene
            .methods
            .retain(|method| present.contains(&method.name));
    }
    Ok(scenes)
}
