//! An array under its indices, with the route's stops bracketed and numbered.

use std::fmt::Display;

use fewest::Route;

use super::Mark;

const LONGEST: usize = 100;
/// The columns that cells may fill, beside the row names.
const WIDTH: usize = 74;

pub fn draw(noun: &str, array: &[impl Display], route: Option<&Route>) -> Option<String> {
    if array.len() > LONGEST {
        return None;
    }
    let texts: Vec<String> = array.iter().map(ToString::to_string).collect();
    let last_index = (array.len() - 1).to_string();
    let width = 3 + texts.iter().chain([&last_index]).map(String::len).max()?;
    let path = route.map_or(&[][..], Route::path);
    let indices: Vec<usize> = (0..array.len()).collect();

    let blocks = indices.chunks(WIDTH / width).map(|block| {
        let mut rows = ["index", noun, "move "].map(String::from);
        for &index in block {
            let turn = path.iter().position(|&stop| stop as usize == index);
            let mark = turn.map_or(Mark::None, |_| Mark::Stop);
            rows[0] += &Mark::None.cell(&index.to_string(), width);
            rows[1] += &mark.cell(&texts[index], width);
            rows[2] += &Mark::None.cell(&turn.map_or(String::new(), |n| n.to_string()), width);
        }
        let shown = &rows[..if route.is_some() { 3 } else { 2 }];
        shown
            .iter()
            .map(|row| format!("{}\n", row.trim_end()))
            .collect()
    });
    Some(blocks.collect::<Vec<String>>().join("\n"))
}
