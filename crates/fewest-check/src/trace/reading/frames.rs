//! What is drawn at each step.

use indexmap::IndexSet;
use serde_json::Value;

use super::{
    Findings, Overlay,
    collection::{Collection, Role},
    names::Contents,
    pairs, pointers,
    traffic::Traffic,
    values::leaves,
};

pub fn of(found: &Findings) -> Vec<Vec<Overlay>> {
    let mut frames = vec![Vec::new(); found.calls.steps.len()];
    add_pointers(&mut frames, found);
    for collection in found.collections {
        let variable = collection.variable;
        let mut changes = variable.changes.iter().peekable();
        let mut drawn = None;
        for &(step, value) in &variable.sightings {
            if changes.next_if(|change| change.0 == step).is_some() {
                drawn = overlay(collection, value);
            }
            frames[step].extend(drawn.clone());
        }
    }
    // What a waiting call holds stays drawn, unless the helper has its own use for the name.
    for (index, step) in found.calls.steps.iter().enumerate() {
        let Some(caller) = found.calls.caller(index) else {
            continue;
        };
        let is_hidden = |outer: &&Overlay| {
            let mut names = name(outer).split(['(', ',', ')']);
            names.any(|name| step.variable(name).is_some())
                || frames[index].iter().any(|own| name(own) == name(outer))
        };
        let kept = frames[caller].iter().filter(|outer| !is_hidden(outer));
        frames[index] = kept.chain(&frames[index]).cloned().collect();
    }
    frames
}

fn name(overlay: &Overlay) -> &str {
    let (Overlay::Pointer { name, .. } | Overlay::Marks { name, .. } | Overlay::Table { name, .. }) =
        overlay;
    name
}

fn add_pointers(frames: &mut [Vec<Overlay>], found: &Findings) {
    let &Findings {
        integers,
        collections,
        layout,
        ..
    } = found;
    let mut point = |step: usize, name: &str, number: i64| {
        let (name, position) = (name.to_owned(), layout.position(number, found.first));
        frames[step].extend(position.map(|position| Overlay::Pointer { name, position }));
    };
    let traffic = Traffic::of(collections);
    let pairs = pairs::among(integers, collections, &traffic, layout);
    for pair in &pairs {
        let name = format!("({},{})", pair.row.name, pair.column.name);
        for (step, number) in pair.positions(layout) {
            point(step, &name, number);
        }
    }
    for variable in pointers::among(integers, collections, &traffic, layout) {
        if !pairs.iter().any(|pair| pair.has(variable)) {
            for &(step, value) in &variable.sightings {
                point(step, variable.name, value.as_i64().unwrap_or(-1));
            }
        }
    }
}

fn overlay(collection: &Collection, value: &Value) -> Option<Overlay> {
    let (name, layout) = (collection.variable.name.to_owned(), collection.layout);
    let position = |number| collection.position(number);
    Some(match collection.role {
        Role::Item(slot) => {
            let position = position(slot.number(value, layout)?)?;
            Overlay::Pointer { name, position }
        }
        Role::Marks(_) | Role::Flags => {
            let members = collection.members(value).into_iter();
            let positions = Vec::from_iter(IndexSet::<_>::from_iter(members.filter_map(position)));
            Overlay::Marks { name, positions }
        }
        Role::Input if layout.is_argument(value) => return None,
        Role::Table | Role::Input => {
            let cells = cells(collection, value);
            Overlay::Table { name, cells }
        }
    })
}

fn cells(table: &Collection, value: &Value) -> Vec<String> {
    let layout = table.layout;
    let mut cells = layout.cells(value);
    // A grid shows its own cells, so only those that were overwritten are added.
    if table.role == Role::Input && layout.is_grid() {
        let original = layout.cells(table.variable.first());
        cells.retain(|cell| original.get(cell.0 as usize) != Some(cell));
    }
    let mut held = vec![Vec::new(); layout.positions];
    // In any other table a list is one value, such as the cell that the search came from.
    let has_states =
        layout.is_grid() && [Contents::Distances, Contents::Results].contains(&table.named);
    for (number, cell) in cells {
        let Some(position) = table.position(number) else {
            continue;
        };
        match has_states {
            true => held[position].extend(leaves(cell)),
            false => held[position].push(cell),
        }
    }
    // Of a position's several states the nearest is shown. Only a start is 0, unless 0 is the filler.
    let has_zero = |states: &&Vec<&Value>| states.iter().any(|&state| *state == 0);
    let is_zero_filled = 2 * held.iter().filter(has_zero).count() > held.len();
    let nearness = |leaf: &&Value| {
        let distance = leaf.as_u64().filter(|&moves| moves > 0 || !is_zero_filled);
        distance.unwrap_or(u64::MAX)
    };
    let text = |states: Vec<&Value>| match states.into_iter().min_by_key(nearness) {
        None | Some(Value::Null) => String::new(),
        Some(Value::String(text)) => text.clone(),
        Some(other) => other.to_string(),
    };
    held.into_iter().map(text).collect()
}
