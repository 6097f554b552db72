//! A state is twice its place, plus 1 if the last jump went back.

use std::collections::BTreeSet;

use super::Line;
use crate::{
    Input,
    animation::{Animation, Arrangement, Asked, Band, Face, Quest, Role, Sheet, Space, Words},
};

const ABOUT: &str = "A jump forward lands in the upper row, and a jump back in the lower. \
    A cell holds its level.";

/// A longer line has only the places that matter.
const LONGEST_WHOLE_LINE: usize = 60;

pub fn animation(input: &Input) -> Animation {
    let line = Line::of(input);
    let quest = Quest::new(&line, 0, "the home", Asked::FewestMoves);
    let is_whole = line.ceiling() <= LONGEST_WHOLE_LINE;
    let places: BTreeSet<_> = match is_whole {
        true => (0..=line.ceiling()).collect(),
        false => {
            let search = &quest.search;
            let met = search.reached().flat_map(|from| search.findings(from));
            met.map(|(state, _)| state / 2).chain([0, line.x]).collect()
        }
    };
    let mut sheet = Sheet::default();
    for (title, went_back) in [(format!("+{}", line.a), 0), (format!("−{}", line.b), 1)] {
        let states = places.iter().map(|place| 2 * place + went_back);
        let band = Band {
            title,
            ..Band::default()
        };
        sheet.add(band, states.map(|state| (state, line.cell(state, None))));
    }
    sheet.diagram.arrangement = Arrangement::Line {
        axis: String::new(),
        ticks: places.into_iter().collect(),
    };
    let part = if is_whole {
        ""
    } else {
        " Unused places are left out."
    };
    let about = format!("{ABOUT}{part}");
    quest.on(about, sheet)
}

impl Space for Line {
    fn words(&self) -> Words {
        Words {
            state: "state",
            states: "states",
            moves: "state one jump away",
            blocked: "forbidden",
        }
    }

    fn moves(&self, from: usize) -> Vec<usize> {
        let (place, went_back) = (from / 2, from % 2 == 1);
        let forward = Some(place + self.a).filter(|&to| to <= self.ceiling());
        let back = place.checked_sub(self.b).filter(|_| !went_back);
        let states = [forward.map(|to| 2 * to), back.map(|to| 2 * to + 1)];
        states.into_iter().flatten().collect()
    }

    fn role(&self, state: usize) -> Role {
        match state / 2 {
            place if self.forbidden.contains(&place) => Role::Blocked,
            place if place == self.x => Role::Goal,
            _ => Role::Plain,
        }
    }

    fn face(&self, _: usize, _: Option<usize>) -> Face {
        Face::text("")
    }

    fn name(&self, state: usize) -> String {
        format!("{}{}", state / 2, ["", " back"][state % 2])
    }

    fn phrase(&self, state: usize) -> String {
        let row = ["upper", "lower"][state % 2];
        format!("place {} in the {row} row", state / 2)
    }

    fn how(&self, from: usize, to: usize) -> String {
        let way = ["forward", "back"][to % 2];
        format!("a jump {way} from {}", from / 2)
    }
}
