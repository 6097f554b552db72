//! Whether the learner numbers the positions from 0 or from 1.
//!
//! On a board four separate lines of a solution show it: where the search starts, where the board
//! ends, which tiles are taken for the feet of chutes, and where the chutes are taken to lead. The
//! bug may be in any one of them, so each has one vote, and no lone vote makes it certain.

use std::{cmp::Ordering, collections::HashSet};

use indexmap::IndexSet;

use super::{
    collection::{Collection, Numbering, Role, Slot},
    history::Variable,
    layout::{Layout, Shape},
    names::{self, Contents, Number},
    slots::NEARBY,
    traffic,
    values::items,
};

/// Gives each collection its numbering, and returns the pointers' number for the first position.
pub fn settle(collections: &mut [Collection], integers: &[Variable], layout: &Layout) -> i64 {
    match layout.shape {
        Shape::Board { .. } => return settle_board(collections, integers, layout),
        Shape::Line => {
            let tables = collections.iter_mut().filter(|own| own.role == Role::Table);
            tables.for_each(|table| table.numbering = on_a_line(table));
        }
        Shape::Grid { .. } => {}
    }
    0
}

/// A table that opens with `table[1] = 0` either counts from 1 or has the wrong start. Any other
/// may count from 1 if it has a cell to spare, and leaves its first alone.
fn on_a_line(table: &Collection) -> Numbering {
    let (positions, written) = (table.layout.positions, numbers(table));
    let has_spare = length(table) == Some(positions + 1);
    let uses_spare = written.contains(&(positions as i64));
    if opening(table) != Some((1, 0)) {
        return Numbering {
            first: 0,
            is_certain: written.contains(&0) || !has_spare && !uses_spare,
        };
    }
    Numbering {
        first: has_spare.into(),
        is_certain: has_spare && uses_spare || length(table) == Some(positions),
    }
}

fn settle_board(collections: &mut [Collection], integers: &[Variable], layout: &Layout) -> i64 {
    let is_numbered = |own: &Collection| match own.role {
        Role::Marks(slot) | Role::Item(slot) => matches!(slot, Slot::Part(_)),
        Role::Table | Role::Flags => !own.is_by_rows(),
        Role::Input => false,
    };
    let numbered = Vec::from_iter(collections.iter().filter(|own| is_numbered(own)));
    // The search's own numbers are those in its queue, or without one in its busiest table.
    let leader = numbered.iter().copied().max_by_key(|own| {
        let is_queue = matches!(own.role, Role::Marks(_)) && own.named != Contents::Unknown;
        (
            is_queue,
            own.named != Contents::Cells,
            own.variable.changes.len(),
        )
    });
    let lags = Vec::from_iter(numbered.iter().map(|own| lag(own, leader?)));
    let party = (numbered.iter().zip(&lags)).filter_map(|(&own, &lag)| Some((own, lag?)));
    let common = vote(&Vec::from_iter(party), integers, layout).unwrap_or_else(|| Numbering {
        first: by_pointers(integers, layout),
        is_certain: false,
    });
    let own_numbering = |(&own, lag): (&&Collection, Option<i64>)| match lag {
        Some(lag) => Numbering {
            first: (common.first - lag).max(0),
            is_certain: common.is_certain && common.first >= lag,
        },
        None => vote(&[(own, 0)], &[], layout).unwrap_or(Numbering {
            is_certain: false,
            ..common
        }),
    };
    let numberings = Vec::from_iter(numbered.iter().zip(lags).map(own_numbering));
    let numbered = collections.iter_mut().filter(|own| is_numbered(own));
    numbered
        .zip(numberings)
        .for_each(|(own, numbering)| own.numbering = numbering);
    common.first
}

/// How far a collection's numbers are below the leader's, if the two are seen to move together.
/// Tile numbers may go in the queue, and tile numbers less one in a table.
fn lag(own: &Collection, leader: &Collection) -> Option<i64> {
    let has_spare = length(own) > Some(own.layout.positions);
    if !matches!(own.role, Role::Table | Role::Flags) || has_spare || std::ptr::eq(own, leader) {
        return Some(0);
    }
    let led = traffic::flows(leader).concat();
    let [written, _] = traffic::flows(own);
    let [same, less] = [0, 1].map(|lag| {
        let is_led = |&&(step, number): &&(usize, i64)| {
            let nearest = led.iter().min_by_key(|(at, _)| at.abs_diff(step));
            nearest.is_some_and(|&(at, other)| {
                at.abs_diff(step) <= NEARBY && number.checked_add(lag) == Some(other)
            })
        };
        written.iter().filter(is_led).count()
    });
    (2 * same.max(less) > written.len()).then_some((less > same).into())
}

/// The numbering of collections that go together, each with its lag, if they show any.
fn vote(party: &[(&Collection, i64)], integers: &[Variable], layout: &Layout) -> Option<Numbering> {
    let graph = layout.graph()?;
    if graph.start == layout.positions
        && party
            .iter()
            .any(|(own, _)| length(own) != Some(graph.start))
    {
        return Some(Numbering {
            first: 1,
            is_certain: true,
        });
    }
    let searches = party.iter().filter(|(own, _)| own.named != Contents::Cells);
    let shifted = |&(own, lag): &(&Collection, i64)| {
        IndexSet::from_iter(numbers(own).into_iter().map(|number| number + lag))
    };
    let reached: Vec<IndexSet<i64>> = searches.clone().map(shifted).collect();
    let board = layout.input.argument(layout.parameter).rows().concat();
    let is_end = |tile: i64| tile > 0 && board.iter().any(|&end| i64::from(end) == tile);
    let likelier = |signs: &dyn Fn(&IndexSet<i64>, i64) -> usize| {
        let count = |first| reached.iter().map(|own| signs(own, first)).sum::<usize>();
        match count(0).cmp(&count(1)) {
            Ordering::Equal => None,
            order => Some(i64::from(order.is_lt())),
        }
    };
    // No search rests on the foot of a chute, so there is a hole among its numbers.
    let feet = likelier(&|reached, first| {
        let is_hole = |number: i64| {
            let has_near = |way: i64| (1..=3).any(|by| reached.contains(&(number + way * by)));
            !reached.contains(&number) && has_near(-1) && has_near(1)
        };
        let feet = graph.feet.iter().map(|&foot| foot as i64 + first);
        feet.filter(|&foot| is_hole(foot)).count()
    });
    // The end of a ladder is reached before the tile below it.
    let ends = likelier(&|reached, first| {
        let is_early = |&(nth, &number): &(usize, &i64)| {
            let below = reached.get_index_of(&(number - 1));
            nth > 0 && below.is_none_or(|below| below > nth) && is_end(number + 1 - first)
        };
        reached.iter().enumerate().filter(is_early).count()
    });
    let starts = searches.filter_map(|&(own, lag)| start(own).map(|(step, at)| (step, at + lag)));
    let start = (starts.clone().min())
        .map(|(_, number)| number)
        .filter(|&number| number <= 1);
    let is_disputed = starts.clone().any(|(_, number)| Some(number) != start);
    // A ladder to the top gives that number whichever way the code counts.
    let tiles = layout.positions as i64;
    let passes_the_top = !is_end(tiles) && reached.iter().any(|own| own.contains(&tiles));
    let finish = named_goal(integers, tiles)
        .or(passes_the_top.then_some(1))
        .or_else(|| {
            party
                .iter()
                .filter_map(|&(own, lag)| finish(own, lag))
                .max()
        });

    // In order of trust, for a tie.
    let votes = Vec::from_iter([finish, feet, start, ends].into_iter().flatten());
    let count = |first: i64| votes.iter().filter(|&&vote| vote == first).count();
    let first = *votes.iter().rev().max_by_key(|&&vote| count(vote))?;
    // Where a queue and its table start apart, either may be the bug.
    let sure = count(first) - usize::from(is_disputed && start == Some(first));
    let is_certain = sure > count(1 - first).max(1);
    Some(Numbering { first, is_certain })
}

/// The step at which a search is given its start, and that tile's number if it is 0 or 1.
fn start(own: &Collection) -> Option<(usize, i64)> {
    let (step, number) = match own.role {
        Role::Marks(_) if own.named != Contents::Unknown => own.source()?,
        Role::Table | Role::Flags => {
            let write = *own.writes().first()?;
            // Where 0 is the filler, the first write is the start's neighbour.
            let is_start = write.number == 0 || write.value == Some(0) || own.role == Role::Flags;
            is_start.then_some((write.step, write.number))?
        }
        _ => return None,
    };
    (0..=1).contains(&number).then_some((step, number))
}

/// What a table's length says, or the cell that it counts back from.
fn finish(table: &Collection, lag: i64) -> Option<i64> {
    if !matches!(table.role, Role::Table | Role::Flags) {
        return None;
    }
    let tiles = table.layout.positions as i64;
    let cells = match opening(table) {
        Some((goal, 0)) if goal > 1 && (tiles - 1..=tiles).contains(&goal) => goal + 1,
        _ => length(table)? as i64,
    };
    Some(cells + lag - tiles).filter(|first| (0..=1).contains(first))
}

/// What a constant such as `target` says.
fn named_goal(integers: &[Variable], tiles: i64) -> Option<i64> {
    let goals = integers
        .iter()
        .filter(|own| names::is_goal(own.name) && own.changes.len() == 1);
    let mut firsts = goals.filter_map(|goal| goal.first().as_i64()?.checked_sub(tiles - 1));
    firsts.find(|first| (0..=1).contains(first))
}

fn by_pointers(integers: &[Variable], layout: &Layout) -> i64 {
    let named = (integers.iter()).filter(|own| names::of_number(own.name) == Number::Position);
    let taken: HashSet<_> = named.flat_map(Variable::integers).collect();
    i64::from(!taken.contains(&0) || taken.contains(&(layout.positions as i64)))
}

/// The positions' numbers that a collection takes in, in that order.
fn numbers(own: &Collection) -> Vec<i64> {
    let mut numbers = match own.role {
        Role::Marks(_) => Vec::from_iter(own.variable.values().flat_map(|all| own.members(all))),
        Role::Table | Role::Flags => own.writes().iter().map(|write| write.number).collect(),
        Role::Item(_) | Role::Input => Vec::new(),
    };
    numbers.retain(|number| (0..=own.layout.positions as i64).contains(number));
    numbers
}

/// The length that a list ends with.
fn length(table: &Collection) -> Option<usize> {
    let last = table.variable.last();
    last.is_array().then(|| items(last).len())
}

/// The first cell that is given a value, and that value.
fn opening(table: &Collection) -> Option<(i64, i64)> {
    let first = *table.writes().first()?;
    Some((first.number, first.value?))
}
