//! The animations of a [`MoveGraph`], whose states are the positions of an array or a board.

use std::num::NonZeroU64;

use super::{
    diagram::{Arrangement, Band, Face, Role, Sheet},
    quest::{Asked, Quest},
    script::Animation,
    space::{Space, Words},
};
use crate::{Input, move_graph::MoveGraph};

pub struct Positions {
    graph: MoveGraph,
    /// What each index holds. A board has none.
    values: Option<Vec<String>>,
    /// The value that no move may land on, and how to say that an index has it.
    obstacle: Option<(&'static str, &'static str)>,
    /// The array's name, where a cell has no axis under it and has to say which element it is.
    name: Option<String>,
}

impl Positions {
    /// `argument` is the array, the string or the board.
    pub fn new(graph: MoveGraph, argument: &Input) -> Self {
        let written = |item: &Input| item.letter().map_or_else(|| item.to_string(), String::from);
        let is_board = matches!(argument, Input::Grid(_));
        Self {
            graph,
            values: (!is_board).then(|| argument.items().iter().map(written).collect()),
            obstacle: None,
            name: None,
        }
    }

    /// No move may land on an index with this value. `blocked` completes "it is ...".
    pub fn avoiding(mut self, value: &'static str, blocked: &'static str) -> Self {
        self.obstacle = Some((value, blocked));
        self
    }

    /// Whether `goal` can be reached, on the array itself.
    pub fn reaching(self, goal: &'static str, about: impl Into<String>) -> Animation {
        let indices = 0..self.graph.moves.len();
        let mut sheet = Sheet::default();
        sheet.diagram.arrangement = Arrangement::Line {
            axis: "index".into(),
            ticks: indices.clone().collect(),
        };
        let band = Band {
            title: "value".into(),
            notes: Some("level"),
            ..Band::default()
        };
        sheet.add(band, indices.map(|index| (index, self.cell(index, None))));
        Quest::new(&self, self.graph.start, goal, Asked::WhetherReached).on(about.into(), sheet)
    }

    /// The shortest routes to the last position, counted level by level.
    pub fn counting(mut self, name: &str, modulus: NonZeroU64) -> Animation {
        self.name = Some(name.to_owned());
        let goal = self
            .values
            .as_ref()
            .map_or("the last tile", |_| "the last index");
        let about = "A cell counts the shortest routes to it, by adding up those that lead to it.";
        let asked = Asked::RoutesModulo(modulus);
        Quest::new(&self, self.graph.start, goal, asked).in_levels(about.into(), usize::MAX)
    }
}

impl Space for Positions {
    fn words(&self) -> Words {
        let (state, states, moves) = match self.values {
            Some(_) => ("index", "indices", "index one jump away"),
            None => ("tile", "tiles", "tile one roll away"),
        };
        Words {
            state,
            states,
            moves,
            blocked: self.obstacle.map_or("", |(_, blocked)| blocked),
        }
    }

    fn moves(&self, from: usize) -> Vec<usize> {
        self.graph.moves[from].clone()
    }

    fn role(&self, state: usize) -> Role {
        match (&self.values, self.obstacle) {
            (Some(values), Some((value, _))) if values[state] == value => Role::Blocked,
            _ if self.graph.goals.contains(&state) => Role::Goal,
            _ => Role::Plain,
        }
    }

    fn face(&self, state: usize, _: Option<usize>) -> Face {
        match (&self.values, &self.name) {
            (Some(values), None) => Face::text(&values[state]),
            (Some(values), Some(name)) => Face::Caption {
                text: format!("{name}[{state}] = {}", values[state]),
            },
            (None, _) => Face::Caption {
                text: self.phrase(state),
            },
        }
    }

    fn name(&self, state: usize) -> String {
        let number = match self.values {
            Some(_) => state,
            None if state > self.graph.goals[0] => 0,
            None => state + 1,
        };
        number.to_string()
    }

    fn how(&self, from: usize, to: usize) -> String {
        let way = if to < from { "left" } else { "right" };
        match self.values {
            Some(_) => format!("a jump of {} to the {way}", from.abs_diff(to)),
            None => "a roll".into(),
        }
    }
}
