//! The animation of a search for a goal: its levels, its answer, and then a shortest route.

use std::num::NonZeroU64;

use super::{
    diagram::{Band, Role, Sheet},
    listing::{Cue, Listing},
    sample,
    script::{Animation, Notes, Script},
    search::Search,
    space::{Space, opening},
    step::Event,
};
use crate::{Answer, text::grouped};

#[derive(Clone, Copy)]
pub enum Asked {
    FewestMoves,
    WhetherReached,
    RoutesModulo(NonZeroU64),
}

pub struct Quest<'a, S> {
    space: &'a S,
    start: usize,
    /// Such as "the target".
    goal: &'static str,
    asked: Asked,
    pub search: Search,
}

impl<'a, S: Space> Quest<'a, S> {
    pub fn new(space: &'a S, start: usize, goal: &'static str, asked: Asked) -> Self {
        let is_goal = |&state: &usize| space.role(state) == Role::Goal;
        let search = Search::new(space, start, |levels| {
            levels[levels.len() - 1].iter().any(is_goal)
        });
        Self {
            space,
            start,
            goal,
            asked,
            search,
        }
    }

    /// With a band for each level, of up to `most` states. Counting needs them all.
    pub fn in_levels(self, about: String, most: usize) -> Animation {
        let (space, search) = (self.space, &self.search);
        // Without a goal, the way to the farthest state keeps every level in the picture.
        let end = self.found().or(search.reached().next_back());
        let route = search.route_to(end.unwrap_or(self.start));
        let mut sheet = Sheet::default();
        for (level, states) in sample::drawn(search, &route, most).iter().enumerate() {
            let open = states.iter().filter(|&&it| space.role(it) != Role::Blocked);
            let (drawn, all) = (open.count(), search.levels[level].len());
            let band = Band {
                title: format!("level {level}"),
                remark: (drawn < all).then(|| format!("{drawn} of {}", grouped(all))),
                is_gradual: true,
                ..Band::default()
            };
            let cell = |&state: &usize| (state, space.cell(state, search.parent(state)));
            if !states.is_empty() {
                sheet.add(band, states.iter().map(cell));
            }
        }
        self.tell(about, sheet, Notes::None)
    }

    /// On a sheet that has every state that the search meets. Each gets its level as a note.
    pub fn on(self, about: String, sheet: Sheet) -> Animation {
        self.tell(about, sheet, Notes::Level)
    }

    fn tell(self, about: String, sheet: Sheet, notes: Notes) -> Animation {
        let notes = match self.asked {
            Asked::RoutesModulo(modulus) => Notes::Routes(modulus),
            _ => notes,
        };
        let mut script = Script::new(self.space, sheet, self.listing(), notes);
        script.search(self.start, &self.search);
        let (goal, level) = (self.goal, self.search.levels.len() - 1);
        let Some(found) = self.found() else {
            let answer = self.no_route();
            let say = match self.search.reached().count() {
                0 => format!("No move can be made, so the answer is {answer}."),
                seen => format!(
                    "The search reached {}, and never {goal}. The answer is {answer}.",
                    script.several(seen, "")
                ),
            };
            script.say(Event::Finish, Cue::NoRoute, say);
            return script.end(about, goal, answer);
        };
        let (answer, with) = match self.asked {
            Asked::FewestMoves => (Answer::Integer(level as i64), String::new()),
            Asked::WhetherReached => (Answer::Bool(true), String::new()),
            Asked::RoutesModulo(_) => {
                let routes = script.routes_to(found);
                let with = format!(" with {}", script.in_words(routes));
                (Answer::Integer(routes.cast_signed()), with)
            }
        };
        let subject = opening(goal);
        let say = format!("{subject} is on level {level}{with}, so the answer is {answer}.");
        script.say(Event::Finish, Cue::Answer, say);
        script.walk(&self.search.route_to(found));
        script.end(about, goal, answer)
    }

    fn found(&self) -> Option<usize> {
        let mut last = self.search.last_level().iter().copied();
        last.find(|&state| self.space.role(state) == Role::Goal)
    }

    fn no_route(&self) -> Answer {
        match self.asked {
            Asked::FewestMoves => Answer::Integer(-1),
            Asked::WhetherReached => Answer::Bool(false),
            Asked::RoutesModulo(_) => Answer::Integer(0),
        }
    }

    fn listing(&self) -> Listing {
        let (result, join) = match self.asked {
            Asked::FewestMoves => ("its level", None),
            Asked::WhetherReached => ("true", None),
            Asked::RoutesModulo(_) => ("its routes", Some("add to its routes")),
        };
        Listing::default()
            .line(0, Cue::Start, "frontier = [start]")
            .line(0, None, "while frontier is not empty:")
            .line(1, None, &format!("if {} is in frontier:", self.goal))
            .line(2, Cue::Answer, &format!("return {result}"))
            .level(1, self.space.words(), join)
            .line(0, Cue::NoRoute, &format!("return {}", self.no_route()))
    }
}
