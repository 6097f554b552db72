//! Corridors that wind through a grid.

use std::{cmp::Reverse, collections::BTreeMap};

use fastrand::Rng;

use super::{
    draft::{Draft, Range, within},
    genes::{Gene, Genes},
    table::{Axis, STEPS, Table},
};
use crate::chance::below;

/// Which values a pattern is drawn in. Only running the model tells which of them is a wall.
pub struct Palette {
    pub floor: i64,
    pub wall: i64,
    ends: [i64; 2],
    range: Range,
}

impl Palette {
    pub fn new(draft: &Draft, index: usize, genes: Genes, marks: &[i64]) -> Self {
        let range = draft.values(index);
        let mut counts = BTreeMap::<_, usize>::new();
        for value in draft.tables[index].values() {
            *counts.entry(value).or_default() += 1;
        }
        let mut common: Vec<_> = counts.into_iter().collect();
        common.sort_by_key(|&(_, count)| Reverse(count));
        let common = common.into_iter().map(|(value, _)| value).take(2);
        let plain = [
            *range.start(),
            *range.end(),
            range.start().saturating_add(1),
            0,
        ];
        let mut values = Vec::new();
        for value in plain.into_iter().chain(common) {
            if range.contains(&value) && !values.contains(&value) && !marks.contains(&value) {
                values.push(value);
            }
        }
        values.resize(values.len().max(2), *range.start());
        let floor = values.remove(genes.number(Gene::Floor) % values.len());
        let end = |gene, nth: usize| match marks {
            [] => genes.choose(
                gene,
                &[floor, floor, values[genes.number(gene) / 3 % values.len()]],
            ),
            _ => marks[(genes.number(Gene::Start) + nth) % marks.len()],
        };
        Self {
            floor,
            wall: genes.choose(Gene::Wall, &values),
            ends: [end(Gene::Start, 0), end(Gene::Goal, 1)],
            range,
        }
    }
}

/// Where a corridor goes next, of the ways that are open.
#[derive(Clone, Copy)]
enum Turn {
    Sideways,
    Upright,
    Straight,
    Any,
}

/// Returns the row and the column of the start and of the goal, which is farthest from it.
pub fn draw(
    table: &mut Table,
    genes: Genes,
    palette: &Palette,
    rng: &mut Rng,
) -> Option<[Vec<i64>; 2]> {
    let frame = genes.choose(Gene::Labels, &[0, 0, 0, 1]);
    let inner = |axis| {
        table
            .size(axis)
            .checked_sub(2 * frame)
            .filter(|&size| size > 0)
    };
    let (height, width) = (inner(Axis::Down)?, inner(Axis::Across)?);
    let depths = carve(height, width, genes, rng);
    let holes = genes.choose(Gene::Extras, &[0, 0, 0, 2, 10, 40]);
    let slope = genes.choose(Gene::Weights, &[0, 0, 0, 0, 1, -1]);
    let mut goal = (0, frame, frame);
    table.0.iter_mut().for_each(|row| row.fill(palette.wall));
    for (row, column) in (0..height).flat_map(|row| (0..width).map(move |column| (row, column))) {
        // Rooms lie on even rows and columns, so a last odd one repeats the one before.
        let depth = depths[row.min((height - 1) & !1)][column.min((width - 1) & !1)];
        if depth.is_some() || rng.u8(..100) < holes {
            let (depth, row, column) = (depth.unwrap_or(0), row + frame, column + frame);
            table.0[row][column] =
                within(palette.floor.saturating_add(slope * depth), &palette.range);
            goal = goal.max((depth, row, column));
        }
    }
    table.0[0][frame] = palette.floor;
    let ends = [(0, frame), (goal.1, goal.2)];
    for ((row, column), value) in ends.into_iter().zip(palette.ends) {
        if value != palette.floor {
            table.0[row][column] = value;
        }
    }
    Some(ends.map(|(row, column)| vec![row as i64, column as i64]))
}

/// How far along a corridor from the corner each cell is, unless it is a wall.
fn carve(height: usize, width: usize, genes: Genes, rng: &mut Rng) -> Vec<Vec<Option<i64>>> {
    use Turn::*;
    let turn = genes.choose(
        Gene::Skeleton,
        &[Sideways, Sideways, Upright, Straight, Any, Any, Any, Any],
    );
    let mut depths = vec![vec![None; width]; height];
    depths[0][0] = Some(0);
    let (mut trail, mut last) = (vec![(0_usize, 0_usize)], STEPS[0]);
    while let Some(&(row, column)) = trail.last() {
        let after = |(down, across): (isize, isize), far: isize| {
            (
                row.wrapping_add_signed(far * down),
                column.wrapping_add_signed(far * across),
            )
        };
        let is_open = |&step: &(isize, isize)| {
            let (row, column) = after(step, 2);
            row < height && column < width && depths[row][column].is_none()
        };
        let open: Vec<_> = STEPS.into_iter().filter(is_open).collect();
        if open.is_empty() {
            trail.pop();
            continue;
        }
        last = match turn {
            Straight if open.contains(&last) => last,
            Sideways | Straight => open[0],
            Upright => open[open.len() - 1],
            Any => open[below(rng, open.len())],
        };
        for far in [1, 2] {
            let (row, column) = after(last, far);
            depths[row][column] = Some(2 * (trail.len() as i64 - 1) + far as i64);
        }
        trail.push(after(last, 2));
    }
    depths
}
