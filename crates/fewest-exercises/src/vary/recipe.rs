//! Building an input of a given size: one argument is filled or given a pattern, and the others follow.

use fastrand::Rng;

use super::{
    draft::{Draft, within},
    genes::{Gene, Genes},
    habits::Habits,
    links, maze,
    table::{Axis, Form, Table, is_narrow, is_text, most, most_cells, span},
};
use crate::{Input, chance::below};

#[derive(Clone, Copy)]
enum Filling {
    Stretched,
    /// A part is repeated, and its values may rise each time.
    Repeated,
    /// With its own values, as often as it had them.
    Scattered,
    Uniform,
}

#[derive(Clone, Copy)]
enum Pattern {
    None,
    Links,
    Maze,
}

/// What becomes of a number beside the main argument.
#[derive(Clone, Copy)]
enum Number {
    Kept,
    Least,
    Greatest,
    /// In proportion to the main argument's length.
    Scaled,
    Drawn,
    /// The greatest value in the main argument, and this much more.
    Top(i64),
}

pub fn build(mut draft: Draft, genes: Genes, habits: &[Habits], cells: usize) -> Option<Input> {
    let rng = &mut Rng::with_seed(genes.number(Gene::Noise) as u64);
    let count = draft.tables.len();
    let mut lists: Vec<_> = (0..count)
        .filter(|&at| draft.form(at) != Form::One)
        .collect();
    lists.sort_by_key(|&at| most_cells(draft.parameter(at)));
    let largest = *lists.last()?;
    let main = genes.choose(
        Gene::Main,
        &[
            largest,
            largest,
            lists[genes.number(Gene::Main) / 3 % lists.len()],
        ],
    );
    let (parameter, axis) = (draft.parameter(main), draft.form(main).main_axis());
    let length_before = draft.tables[main].size(axis).max(1) as i64;

    fill(&mut draft, main, genes, cells, rng);
    let is_picture = draft.form(main) == Form::Rows
        && !is_narrow(parameter)
        && (is_text(parameter) || !parameter.ragged);
    let palette = maze::Palette::new(&draft, main, genes, &habits[main].marks);
    let ends = match genes.choose(
        Gene::Pattern,
        &[Pattern::None, Pattern::Links, Pattern::Maze],
    ) {
        Pattern::None => None,
        Pattern::Maze if is_picture => maze::draw(&mut draft.tables[main], genes, &palette, rng),
        _ => links::write(&mut draft, main, genes, &palette, rng),
    };
    draft.make_room(main, ends.is_some() && !is_picture);

    let length = draft.tables[main].size(axis) as i64;
    let top = draft.tables[main].values().max().unwrap_or(0);
    // A start and a goal are most often the next arguments that can hold them.
    let mut ends: Vec<_> = match (ends, genes.choose(Gene::Ends, &[0, 0, 0, 0, 1, 2])) {
        (Some([start, goal]), 0) => vec![goal, start],
        (Some([start, goal]), 1) => vec![start, goal],
        _ => Vec::new(),
    };
    for index in (0..count).filter(|&index| index != main) {
        let is_alike = is_text(draft.parameter(index)) == is_text(parameter);
        let is_bound = draft.bounds(index, main);
        match (draft.form(index), ends.last_mut()) {
            (Form::One, _) if is_bound => {}
            (Form::One, Some(end))
                if !end.is_empty() && genes.choose_for(index, &[1, 1, 1, 1, 0]) > 0 =>
            {
                draft.tables[index].0[0][0] = end.remove(0);
                ends.pop_if(|end| end.is_empty());
            }
            (Form::One, _) => {
                use Number::*;
                let (range, old) = (draft.values(index), draft.tables[index].0[0][0]);
                let choices = [
                    Kept,
                    Least,
                    Greatest,
                    Scaled,
                    Top(0),
                    Top(1),
                    Drawn,
                    Greatest,
                ];
                draft.tables[index].0[0][0] = match genes.choose_for(index, &choices) {
                    Kept => old,
                    Least => *range.start(),
                    Greatest => *range.end(),
                    Scaled => within(old.saturating_mul(length) / length_before, &range),
                    Drawn => rng.i64(range),
                    Top(more) => top.saturating_add(more),
                };
            }
            (Form::Line, Some(end))
                if end.len() > 1
                    && (is_alike && is_text(parameter)
                        || most_cells(draft.parameter(index)) == 2) =>
            {
                draft.tables[index].0 = Vec::from_iter(ends.pop());
            }
            _ => {
                let own = draft.tables[index].cells();
                let is_tied = is_bound || draft.bounds(main, index);
                let cells = if is_bound {
                    own
                } else {
                    genes.choose_for(index, &[cells, cells / 8, own])
                };
                if is_tied && !is_bound || cells != own {
                    fill(&mut draft, index, genes, cells, rng);
                } else if is_bound && genes.choose_for(index, &[true, true, false]) {
                    let range = draft.values(index);
                    let cells = draft.tables[index].0.iter_mut().flatten();
                    cells.for_each(|cell| *cell = rng.i64(range.clone()));
                }
            }
        }
    }
    draft.finish(habits, rng)
}

/// The rows and the columns for so many cells.
fn sizes(draft: &Draft, index: usize, genes: Genes, cells: usize) -> [usize; 2] {
    let parameter = draft.parameter(index);
    let fitted = |size: usize, axis| {
        let least = span(parameter, axis).map_or(1, |span| span.least().max(1) as usize);
        size.max(least).min(most(parameter, axis))
    };
    let (side, own) = (cells.isqrt(), draft.tables[index].size(Axis::Across));
    let width = match draft.is_square(index) {
        true => side,
        false if parameter.ragged && !is_text(parameter) => {
            genes.choose(Gene::Aspect, &[2, 3, side])
        }
        false => genes.choose(Gene::Aspect, &[side, side, side, own, 2 * side, cells]),
    };
    let rows = fitted(cells / fitted(width, Axis::Across).max(1), Axis::Down);
    let width = if draft.is_square(index) {
        rows
    } else {
        cells / rows.max(1)
    };
    [rows, fitted(width, Axis::Across)]
}

fn fill(draft: &mut Draft, index: usize, genes: Genes, cells: usize, rng: &mut Rng) {
    use Filling::*;
    let [rows, width] = sizes(draft, index, genes, cells);
    let main_axis = draft.form(index).main_axis();
    let filling = genes.choose(Gene::Filling, &[Stretched, Repeated, Scattered, Uniform]);
    let own: Vec<_> = draft.tables[index].values().collect();
    for (axis, size) in [(Axis::Across, width), (Axis::Down, rows)] {
        let table = &mut draft.tables[index];
        match filling {
            Repeated if table.size(axis) > 0 => repeat(table, axis, size, genes, axis == main_axis),
            _ => table.stretch(axis, size),
        }
    }
    draft.tables[index]
        .0
        .iter_mut()
        .for_each(|row| row.resize(width, 0));
    if let Scattered | Uniform = filling {
        // The first and the last cell are often a start and a goal.
        let mut range = draft.widest_nodes(index);
        if range != draft.values(index) {
            let nodes = (rows * width).div_ceil(genes.choose(Gene::Density, &[1, 2, 4, 16]));
            range = *range.start()..=within(range.start().saturating_add(nodes as i64), &range);
        }
        let inner = draft.tables[index].0.iter_mut().flatten();
        for cell in inner.take((rows * width).saturating_sub(1)).skip(1) {
            *cell = match filling {
                Scattered if !own.is_empty() => own[below(rng, own.len())],
                _ => rng.i64(range.clone()),
            };
        }
    }
}

fn repeat(table: &mut Table, axis: Axis, size: usize, genes: Genes, may_shift: bool) {
    let own = table.size(axis);
    let (start, end) = match genes.choose(Gene::PartStart, &[true, false]) {
        true => (0, own),
        false => {
            let start = genes.share(Gene::PartStart, own);
            (start, start + 1 + genes.share(Gene::PartEnd, own - start))
        }
    };
    let (period, tail) = (end - start, size.saturating_sub(own - end).max(start));
    let source = |at: usize| match at {
        _ if at < start => at,
        _ if at < tail => start + (at - start) % period,
        _ => end + at - tail,
    };
    let values = table.values();
    let spread = values
        .clone()
        .max()
        .unwrap_or(0)
        .saturating_sub(values.min().unwrap_or(0));
    table.rearrange(axis, &(0..size).map(source).collect::<Vec<_>>());
    let shifts = [0, 0, 1, period as i64, spread, spread.saturating_add(1)];
    let shift = genes.choose(Gene::Shift, &shifts) * i64::from(may_shift);
    for (down, row) in table.0.iter_mut().enumerate() {
        for (across, cell) in row.iter_mut().enumerate() {
            let at = if axis == Axis::Down { down } else { across };
            let turns = at.min(tail.saturating_sub(1)).saturating_sub(start) / period;
            *cell = cell.saturating_add(shift.saturating_mul(turns as i64));
        }
    }
}
