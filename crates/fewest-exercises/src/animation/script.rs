//! Tells a search as steps. What happens at states that are not drawn is summed up for each level.

use std::num::NonZeroU64;

use rustc_hash::FxHashMap;

use super::{
    diagram::{Diagram, Role, Sheet},
    listing::{Cue, Listing},
    search::{Finding, Search},
    space::{Space, opening},
    step::{Event, Move, Note, Step},
};
use crate::{Answer, text::grouped};

pub struct Animation {
    /// How to read the picture, in a sentence or two.
    pub about: String,
    pub diagram: Diagram,
    pub code: Vec<String>,
    pub steps: Vec<Step>,
    pub answer: Answer,
}

/// What a search writes on each state that it finds.
#[derive(Clone, Copy)]
pub enum Notes {
    None,
    Level,
    /// The number of shortest routes to it, modulo this.
    Routes(NonZeroU64),
}

pub struct Script<'a, S> {
    space: &'a S,
    sheet: Sheet,
    listing: Listing,
    notes: Notes,
    routes: FxHashMap<usize, u64>,
    /// Some count has reached the modulus, so those that follow may be remainders.
    has_wrapped: bool,
    steps: Vec<Step>,
}

impl<'a, S: Space> Script<'a, S> {
    pub fn new(space: &'a S, sheet: Sheet, listing: Listing, notes: Notes) -> Self {
        Self {
            space,
            sheet,
            listing,
            notes,
            routes: FxHashMap::default(),
            has_wrapped: false,
            steps: Vec::new(),
        }
    }

    /// Tells every level of the search, which began at `start`.
    pub fn search(&mut self, start: usize, search: &Search) {
        let (at, phrase) = (self.at(start), self.space.phrase(start));
        if search.levels[0].is_empty() {
            let blocked = self.space.words().blocked;
            let say = format!("The start, {phrase}, is {blocked}, so the frontier is empty.");
            return self.say(Event::Start { at }, Cue::Start, say);
        }
        let say = format!("Start at {phrase}, which is all of level 0.");
        self.say(Event::Start { at }, Cue::Start, say);
        self.arrive(start, 0, 1);
        for (level, pair) in search.levels.windows(2).enumerate() {
            let drawn = Vec::from_iter(pair[0].iter().filter(|&&state| self.is_drawn(state)));
            for &&from in &drawn {
                self.visit(from, level, search.findings(from));
            }
            self.close(level + 1, pair[1].len(), pair[0].len() - drawn.len());
        }
    }

    pub fn walk(&mut self, route: &[usize]) {
        for (nth, ends) in route.windows(2).enumerate() {
            let (from, to) = (ends[0], ends[1]);
            let told = self.told(from, to);
            let say = format!("Move {} of {}: {told}.", nth + 1, route.len() - 1);
            let r#move = self.between(from, to);
            self.say(Event::Walk { r#move }, Cue::Answer, say);
        }
    }

    pub fn say(&mut self, event: Event, cue: Cue, say: String) {
        self.steps.push(Step {
            event,
            line: self.listing.number_of(cue),
            say,
            note: None,
        });
    }

    /// Makes the latest step write on a state's cell.
    pub fn note(&mut self, state: usize, text: impl ToString) {
        let (at, text) = (self.at(state), text.to_string());
        if let Some(step) = self.steps.last_mut() {
            step.note = Some(Note { at, text });
        }
    }

    /// The position of a state that is drawn.
    pub fn at(&self, state: usize) -> usize {
        self.sheet.position(state).expect("the state is drawn")
    }

    pub fn between(&self, from: usize, to: usize) -> Move {
        Move {
            from: self.at(from),
            to: self.at(to),
            roll: None,
        }
    }

    /// As counted so far, under [`Notes::Routes`].
    pub fn routes_to(&self, state: usize) -> u64 {
        self.routes.get(&state).copied().unwrap_or(0)
    }

    /// Such as "3 routes".
    pub fn in_words(&self, routes: u64) -> String {
        let (count, noun) = (
            grouped(routes),
            if routes == 1 { "route" } else { "routes" },
        );
        match self.notes {
            Notes::Routes(modulus) if self.has_wrapped => {
                format!("{count} {noun} (modulo {})", grouped(modulus))
            }
            _ => format!("{count} {noun}"),
        }
    }

    /// `goal` is what the legend calls a goal.
    pub fn end(self, about: String, goal: &str, answer: Answer) -> Animation {
        let mut diagram = self.sheet.diagram;
        let blocked = self.space.words().blocked;
        for (role, name) in [(Role::Goal, goal), (Role::Blocked, blocked)] {
            if diagram.cells.iter().any(|cell| cell.role == role) {
                diagram.roles.push((role, opening(name)));
            }
        }
        Animation {
            about,
            diagram,
            code: self.listing.texts(),
            steps: self.steps,
            answer,
        }
    }

    fn visit(&mut self, from: usize, level: usize, findings: &[(usize, Finding)]) {
        let new = findings.iter().filter(|(_, found)| *found == Finding::New);
        let drawn = new.clone().filter(|&&(to, _)| self.is_drawn(to)).count();
        let news = match new.count() {
            0 => "It leads nowhere new".to_owned(),
            all if all == drawn => format!("It leads to {}", self.several(all, "new ")),
            all if drawn == 0 => format!(
                "It leads to {}, left out of the picture",
                self.several(all, "new ")
            ),
            all => format!(
                "It leads to {}, and the picture has {drawn}",
                self.several(all, "new ")
            ),
        };
        let say = format!(
            "Take {} from level {level}. {news}.",
            self.space.phrase(from)
        );
        self.say(Event::Visit { at: self.at(from) }, Cue::Visit, say);
        for &(to, finding) in findings {
            if self.is_drawn(to) {
                self.find(from, to, level + 1, finding);
            }
        }
    }

    fn find(&mut self, from: usize, to: usize, level: usize, finding: Finding) {
        let (r#move, told) = (self.between(from, to), opening(&self.told(from, to)));
        let (routes, counts) = (self.routes_to(from), matches!(self.notes, Notes::Routes(_)));
        let brought = self.in_words(routes);
        match finding {
            Finding::Blocked => {
                let say = format!("{told}, but that is {}.", self.space.words().blocked);
                return self.say(Event::Try { r#move }, Cue::Blocked, say);
            }
            Finding::Again if !counts => return,
            Finding::Again => {
                let before = grouped(self.routes_to(to));
                let say =
                    format!("{told}, already on level {level}. Add {brought} to its {before}.");
                self.say(Event::Join { r#move }, Cue::Join, say);
            }
            Finding::New => {
                let (at, cost) = (r#move.to, level as u32);
                let with = match counts {
                    true => format!(" with {brought}"),
                    false => String::new(),
                };
                let say = format!("{told}, which joins level {level}{with}.");
                self.say(Event::Lower { r#move, at, cost }, Cue::New, say);
            }
        }
        self.arrive(to, level, routes);
    }

    fn arrive(&mut self, state: usize, level: usize, routes: u64) {
        match self.notes {
            Notes::None => {}
            Notes::Level => self.note(state, level),
            Notes::Routes(modulus) => {
                let sum = u128::from(self.routes_to(state)) + u128::from(routes);
                let routes = (sum % u128::from(modulus.get())) as u64;
                self.has_wrapped |= sum != u128::from(routes);
                self.routes.insert(state, routes);
                self.note(state, routes);
            }
        }
    }

    /// `untold` states of the level before were visited without a step.
    fn close(&mut self, level: usize, size: usize, untold: usize) {
        let rest = match untold {
            0 => String::new(),
            _ => format!("Take {} likewise. ", self.several(untold, "more ")),
        };
        let say = match size {
            0 => format!("{rest}Nothing new was found, so the frontier is empty."),
            _ => format!(
                "{rest}Level {level} is complete, with {}.",
                self.several(size, "")
            ),
        };
        self.say(Event::Level, Cue::Level, say);
    }

    /// Such as "3 new codes".
    pub fn several(&self, count: usize, adjective: &str) -> String {
        let words = self.space.words();
        let noun = if count == 1 {
            words.state
        } else {
            words.states
        };
        format!("{} {adjective}{noun}", grouped(count))
    }

    fn told(&self, from: usize, to: usize) -> String {
        let (how, phrase) = (self.space.how(from, to), self.space.phrase(to));
        format!("{how} leads to {phrase}")
    }

    fn is_drawn(&self, state: usize) -> bool {
        self.sheet.position(state).is_some()
    }
}
