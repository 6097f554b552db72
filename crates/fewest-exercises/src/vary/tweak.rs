//! One small change to an input.

use fastrand::Rng;

use super::{
    draft::{Draft, Range, within},
    table::{Axis, Form, STEPS, Table, is_text, most},
};
use crate::chance::{below, pick};

pub fn apply(draft: &mut Draft, rng: &mut Rng) {
    // An array has more to change than a number has.
    let weight = |index| if draft.form(index) == Form::One { 1 } else { 3 };
    let indices = (0..draft.tables.len()).flat_map(|index| vec![index; weight(index)]);
    let index = pick(rng, &indices.collect::<Vec<_>>());
    match (draft.form(index), rng.u8(..20)) {
        (Form::One, _) | (_, 0..6) => set_run(draft, index, 1, rng),
        (_, 6..8) => set_run(draft, index, pick(rng, &[2, 3, 5, 10]), rng),
        (_, 8) => slide(&mut draft.tables[index], rng),
        (_, 9..11) => swap(&mut draft.tables[index], rng),
        (_, 11..14) => {
            for _ in 0..pick(rng, &[1, 1, 2, 6]) {
                add_near_copy(draft, index, rng);
            }
        }
        (_, 14) => copy_row(draft, index, rng),
        _ => rearrange(draft, index, rng),
    }
    draft.make_room(index, false);
}

fn any_place(Table(rows): &Table, rng: &mut Rng) -> Option<(usize, usize)> {
    let row = below(rng, rows.len());
    let width = rows.get(row)?.len();
    (width > 0).then(|| (row, below(rng, width)))
}

/// A value to stand in place of `old`.
fn another(draft: &Draft, index: usize, old: i64, rng: &mut Rng) -> i64 {
    let range = draft.values(index);
    let (low, high) = (*range.start(), *range.end());
    let borrowed = |from: usize, rng: &mut Rng| {
        let table = &draft.tables[from];
        any_place(table, rng).map_or(old, |(row, column)| table.0[row][column])
    };
    let mut draw = || match rng.u8(..12) {
        0..3 => step(old, &range, rng),
        3..5 => borrowed(index, rng),
        5 => borrowed(below(rng, draft.tables.len()), rng),
        6 => pick(rng, &[low, high, 0, 1]),
        7 => pick(rng, &[old.saturating_mul(2), old / 2]),
        8 => old.saturating_add(rng.i64(-8..=8)),
        9 => rng.i64(0..=draft.tables.iter().map(Table::cells).sum::<usize>() as i64),
        10 => rng.i64(range.clone()) >> rng.u8(..32),
        _ => rng.i64(range.clone()),
    };
    let mut draws = std::iter::repeat_with(|| within(draw(), &range)).take(4);
    draws.find(|&new| new != old).unwrap_or(old)
}

/// One more or one less, round the ends of the range.
pub fn step(old: i64, range: &Range, rng: &mut Rng) -> i64 {
    match rng.bool() {
        true if old >= *range.end() => *range.start(),
        true => old + 1,
        false if old <= *range.start() => *range.end(),
        false => old - 1,
    }
}

/// Gives cells in a straight line one value.
pub fn set_run(draft: &mut Draft, index: usize, length: usize, rng: &mut Rng) {
    let Some((row, column)) = any_place(&draft.tables[index], rng) else {
        return;
    };
    let value = another(draft, index, draft.tables[index].0[row][column], rng);
    let rows = &mut draft.tables[index].0;
    let (down, across) = match rows.len() {
        1 => (0, 1),
        _ => pick(rng, &[(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1)]),
    };
    for nth in 0..length as isize {
        let row = rows.get_mut(row.wrapping_add_signed(nth * down));
        if let Some(cell) =
            row.and_then(|row| row.get_mut(column.wrapping_add_signed(nth * across)))
        {
            *cell = value;
        }
    }
}

fn swap(table: &mut Table, rng: &mut Rng) {
    let (Some((row, column)), Some(far)) = (any_place(table, rng), any_place(table, rng)) else {
        return;
    };
    let (other_row, other_column) = pick(rng, &[(row + 1, column), (row, column + 1), far]);
    let rows = &mut table.0;
    if let Some(&other) = rows.get(other_row).and_then(|row| row.get(other_column)) {
        rows[other_row][other_column] = std::mem::replace(&mut rows[row][column], other);
    }
}

/// Moves the least value a few steps, as the gap moves among sliding tiles.
fn slide(Table(rows): &mut Table, rng: &mut Rng) {
    let places =
        (0..rows.len()).flat_map(|row| (0..rows[row].len()).map(move |column| (row, column)));
    let Some((mut row, mut column)) = places.min_by_key(|&(row, column)| rows[row][column]) else {
        return;
    };
    for _ in 0..pick(rng, &[2, 4, 12, 40]) {
        let (down, across) = pick(rng, &STEPS);
        let to = (
            row.wrapping_add_signed(down),
            column.wrapping_add_signed(across),
        );
        if let Some(&other) = rows.get(to.0).and_then(|cells| cells.get(to.1)) {
            rows[to.0][to.1] = std::mem::replace(&mut rows[row][column], other);
            (row, column) = to;
        }
    }
}

/// A row of this argument, or of another that is alike.
fn any_row(draft: &Draft, index: usize, rng: &mut Rng) -> Vec<i64> {
    let is_alike = |&other: &usize| {
        let is_same_kind = is_text(draft.parameter(other)) == is_text(draft.parameter(index));
        is_same_kind && draft.form(other) != Form::One
    };
    let alike: Vec<_> = (0..draft.tables.len()).filter(is_alike).collect();
    let rows = &draft.tables[pick(rng, &alike)].0;
    rows.get(below(rng, rows.len()))
        .cloned()
        .unwrap_or_default()
}

/// Adds a row that differs from another in one cell, or else one cell to a row.
fn add_near_copy(draft: &mut Draft, index: usize, rng: &mut Rng) {
    if draft.form(index) == Form::Rows && !(draft.parameter(index).ragged && rng.bool()) {
        let mut row = any_row(draft, index, rng);
        let at = below(rng, row.len());
        if let Some(cell) = row.get_mut(at) {
            *cell = another(draft, index, *cell, rng);
        }
        let rows = &mut draft.tables[index].0;
        return rows.insert(below(rng, rows.len() + 1), row);
    }
    let row = below(rng, draft.tables[index].0.len());
    if let Some(cells) = draft.tables[index].0.get(row) {
        let at = below(rng, cells.len() + 1);
        let value = another(draft, index, cells.get(at).copied().unwrap_or(0), rng);
        draft.tables[index].0[row].insert(at, value);
    }
}

fn copy_row(draft: &mut Draft, index: usize, rng: &mut Rng) {
    let copy = any_row(draft, index, rng);
    let rows = &mut draft.tables[index].0;
    let at = below(rng, rows.len());
    if let Some(row) = rows.get_mut(at) {
        *row = copy;
    }
}

/// Repeats, drops, reverses or moves a few rows or columns.
fn rearrange(draft: &mut Draft, index: usize, rng: &mut Rng) {
    let (parameter, is_square) = (draft.parameter(index), draft.is_square(index));
    let is_tall = most(parameter, Axis::Down) > 1;
    let axis = if is_tall && rng.u8(..3) > 0 {
        Axis::Down
    } else {
        Axis::Across
    };
    let table = &mut draft.tables[index];
    let size = table.size(axis);
    let mut order: Vec<_> = (0..size).collect();
    let start = below(rng, size);
    let part = start..size.min(start + pick(rng, &[1, 1, 2, 4]));
    match rng.u8(..6) {
        0 | 1 => drop(order.splice(start..start, part)),
        2 | 3 => drop(order.drain(part)),
        4 => order.reverse(),
        _ => order.rotate_left(start),
    }
    if is_square && order.len() != size {
        table.rearrange(Axis::Down, &order);
        table.rearrange(Axis::Across, &order);
    } else if axis == Axis::Across && parameter.ragged && !is_text(parameter) {
        if let Some((row, column)) = any_place(table, rng) {
            table.0[row].remove(column);
        }
    } else {
        table.rearrange(axis, &order);
    }
}
