//! Many edits in one build. Each site becomes a switch between the learner's own text and its
//! alternatives, and each alternative has a line to itself, so that the compiler's errors tell
//! which ones to leave out.

use std::{cmp::Reverse, collections::HashMap};

use super::sites::{Form, Site};
use crate::{
    edit::Splice,
    grammar::{Switch, fill, mentions, words_of},
};
use fewest_exercises::text::pattern;

/// What begins each line that holds an alternative.
pub const ALTERNATIVE: &str = "/*?*/";

/// The harnesses have room for this many, and the fuel.
const MOST_SITES: usize = 4095;

/// Takes up about as much of the compiler's time as this many characters.
const OVERHEAD: usize = 12;

const LAST_SUSPICION: usize = 5;

/// Where no cause of an error is found, the later half of the alternatives goes, down to so many.
const FEWEST_KEPT: usize = 100;

/// So few errors, after many were pruned, are those that the compiler tells one at a time.
const FEW_ERRORS: usize = 12;

pub struct Schema {
    switch: &'static Switch,
    sites: Vec<Site>,
    alternatives: Vec<Alternative>,
    known: HashMap<(Site, String), usize>,
    size: usize,
    guess: Option<Guess>,
    prunings: usize,
}

/// Alternatives that were left out although no error named them.
struct Guess {
    suspicion: usize,
    blamed: Vec<usize>,
    errors: usize,
}

struct Alternative {
    site: usize,
    text: String,
    is_left_out: bool,
}

/// One of the compiler's errors.
pub struct Refusal<'a> {
    pub line: usize,
    pub borrowed: Option<&'a str>,
}

type Suspicion<'a> = dyn Fn(usize, &Alternative) -> bool + 'a;

#[derive(Clone, Copy)]
enum Owner {
    Nobody,
    Site(usize),
    Alternative(usize),
}

pub struct Rendering {
    pub text: String,
    /// For each line.
    owners: Vec<Owner>,
    /// The sites of values from which a type is inferred, each with a variable that gets it.
    inferred: Vec<(usize, String)>,
}

impl Rendering {
    fn push(&mut self, text: &str, owner: Owner) {
        self.text += text;
        self.owners.extend(text.matches('\n').map(|_| owner));
    }
}

impl Schema {
    pub fn new(switch: &'static Switch) -> Self {
        Self {
            switch,
            sites: Vec::new(),
            alternatives: Vec::new(),
            known: HashMap::new(),
            size: 0,
            guess: None,
            prunings: 0,
        }
    }

    pub fn is_full(&self) -> bool {
        self.size > self.switch.room || self.sites.len() + 2 > MOST_SITES
    }

    /// Returns the alternative's index.
    pub fn add(&mut self, site: Site, text: String) -> usize {
        *self
            .known
            .entry((site, text))
            .or_insert_with_key(|(site, text)| {
                let known = self.sites.iter().position(|known| known == site);
                self.sites.extend(known.is_none().then(|| site.clone()));
                self.size += text.len() + OVERHEAD;
                self.alternatives.push(Alternative {
                    site: known.unwrap_or(self.sites.len() - 1),
                    text: text.clone(),
                    is_left_out: false,
                });
                self.alternatives.len() - 1
            })
    }

    /// For each site, what to tell the harness so that it runs these alternatives together.
    pub fn choice(&self, alternatives: &[usize]) -> Option<Vec<i32>> {
        let mut choice = vec![0; self.sites.len()];
        for (done, &index) in alternatives.iter().enumerate() {
            let Alternative {
                site, is_left_out, ..
            } = self.alternatives[index];
            let clashes = |&other: &usize| {
                let (own, other) = (
                    &self.sites[site],
                    &self.sites[self.alternatives[other].site],
                );
                own.hides(other) || other.hides(own)
            };
            if is_left_out || alternatives[..done].iter().any(clashes) {
                return None;
            }
            choice[site] = index as i32 + 1;
        }
        Some(choice)
    }

    /// The code with its switches. `held` are statements to put in whatever is chosen.
    pub fn render(&self, code: &str, held: &[Splice]) -> Rendering {
        let mut live: Vec<Vec<usize>> = vec![Vec::new(); self.sites.len()];
        for (index, alternative) in self
            .alternatives
            .iter()
            .enumerate()
            .filter(|(_, alternative)| !alternative.is_left_out)
        {
            live[alternative.site].push(index);
        }
        let mut events = Vec::new();
        for (index, Site { range, .. }) in self
            .sites
            .iter()
            .enumerate()
            .filter(|(index, _)| !live[*index].is_empty())
        {
            // At one byte, sites end from the inside out, then gaps come, then sites begin.
            if range.is_empty() {
                events.extend([
                    (range.start, 2, Reverse((1, 0)), Event::Begin(index)),
                    (range.start, 2, Reverse((0, 0)), Event::End(index)),
                ]);
            } else {
                // Of two on the same text, the later is outside.
                events.push((
                    range.start,
                    3,
                    Reverse((range.end, index)),
                    Event::Begin(index),
                ));
                events.push((
                    range.end,
                    0,
                    Reverse((range.start, !index)),
                    Event::End(index),
                ));
            }
        }
        events.extend(held.iter().map(|splice| {
            (
                splice.range.start,
                1,
                Reverse((0, 0)),
                Event::Hold(&splice.text),
            )
        }));
        events.sort_by_key(|&(at, order, nesting, _)| (at, order, nesting));

        let mut rendering = Rendering {
            text: String::new(),
            owners: vec![Owner::Nobody],
            inferred: self.inferred(code),
        };
        let (mut copied, mut open) = (0, Vec::new());
        let innermost =
            |open: &[usize]| open.last().map_or(Owner::Nobody, |&site| Owner::Site(site));
        for (at, _, _, event) in events {
            rendering.push(&code[copied..at], innermost(&open));
            copied = at;
            match event {
                Event::Hold(statement) => rendering.push(statement, innermost(&open)),
                Event::Begin(site) => {
                    open.push(site);
                    rendering.push(
                        &format!("\n{}", self.arm(code, site, |arms| arms.before_own, 0)),
                        Owner::Site(site),
                    );
                }
                Event::End(site) => {
                    open.pop();
                    self.render_alternatives(code, site, &live[site], &mut rendering);
                }
            }
        }
        rendering.push(&code[copied..], Owner::Nobody);
        rendering
    }

    fn inferred(&self, code: &str) -> Vec<(usize, String)> {
        let declaration = pattern(r"\b(?:auto|var|let mut|let)\b([^=;:]*)[^=;]*=[^;]*$");
        let values = self
            .sites
            .iter()
            .enumerate()
            .filter(|(_, site)| site.form == Form::Value);
        let names = |(index, site): (usize, &Site)| {
            let lead = code[..site.range.start].rsplit('\n').next()?;
            let names = declaration.captures(lead)?.get(1)?.as_str();
            Some(words_of(names).map(move |name| (index, name.to_owned())))
        };
        values.filter_map(names).flatten().collect()
    }

    fn render_alternatives(
        &self,
        code: &str,
        site: usize,
        live: &[usize],
        rendering: &mut Rendering,
    ) {
        rendering.push(
            &self.arm(code, site, |arms| arms.after_own, 0),
            Owner::Site(site),
        );
        for index in live {
            let arm = match Some(index) == live.last() {
                true => self.arm(code, site, |arms| arms.last, *index),
                false => self.arm(code, site, |arms| arms.alternative, *index),
            };
            rendering.push(&format!("\n{ALTERNATIVE}{arm}"), Owner::Alternative(*index));
        }
        rendering.push(
            &format!("\n{}", self.arm(code, site, |arms| arms.end, 0)),
            Owner::Site(site),
        );
    }

    fn arm(
        &self,
        code: &str,
        site: usize,
        part: fn(&crate::grammar::Arms) -> &'static str,
        alternative: usize,
    ) -> String {
        let (switch, text) = (self.switch, &self.alternatives[alternative].text);
        let (arms, text) = match self.sites[site].form {
            Form::Statement => (&switch.statement, text.clone()),
            Form::Condition => (
                switch.test.as_ref().unwrap_or(&switch.expression),
                fill(switch.condition, &[text]),
            ),
            Form::Value => {
                let own = Some(&code[self.sites[site].range.clone()]);
                let own = own.filter(|own| !own.contains('\n')).unwrap_or(text);
                (&switch.expression, fill(switch.value, &[text, own]))
            }
        };
        let chosen = fill(switch.chosen, &[&(site + 1).to_string()]);
        fill(
            part(arms),
            &[&chosen, &(alternative + 1).to_string(), &text],
        )
    }

    /// Leaves out what the compiler refused. Returns whether there was anything to blame.
    pub fn prune(&mut self, rendering: &Rendering, refusals: &[Refusal]) -> bool {
        // A guess that removed no error is taken back, and the next is tried.
        let mut cleared = 0;
        if let Some(vain) = self
            .guess
            .take()
            .filter(|it| it.errors == refusals.len() && it.suspicion < LAST_SUSPICION)
        {
            cleared = vain.suspicion;
            for index in vain.blamed {
                self.alternatives[index].is_left_out = false;
            }
        }
        let owner = |refusal: &Refusal| rendering.owners.get(refusal.line.checked_sub(1)?);
        let owners: Vec<_> = refusals.iter().filter_map(owner).collect();
        let is_named = |index, _: &Alternative| {
            owners
                .iter()
                .any(|owner| matches!(owner, Owner::Alternative(named) if *named == index))
        };
        // A statement that changes a variable inside a closure is refused where the closure begins.
        let uses_what_is_borrowed = |_, suspect: &Alternative| {
            let mut borrowed = refusals.iter().filter_map(|refusal| refusal.borrowed);
            self.sites[suspect.site].form == Form::Statement
                && borrowed.any(|name| mentions(&suspect.text, name) > 0)
        };
        // Without a statement, a variable may have no value, or a block the wrong type.
        let is_a_removal = |_, suspect: &Alternative| ["", "{}"].contains(&&*suspect.text);
        let is_at_the_site = |_, suspect: &Alternative| {
            owners
                .iter()
                .any(|owner| matches!(owner, Owner::Site(site) if *site == suspect.site))
        };
        let is_a_value = |_, suspect: &Alternative| self.sites[suspect.site].form == Form::Value;
        // The alternatives of a value can change the type of the whole, with no error of their own.
        let named: Vec<_> = owners
            .iter()
            .filter_map(|owner| match owner {
                Owner::Alternative(index) => Some(self.alternatives[*index].site),
                _ => None,
            })
            .collect();
        // An error within a template is told only for its first use, so each would take a build.
        let is_late = self.prunings > 0 && refusals.len() <= FEW_ERRORS;
        let is_a_twin = |suspect: &Alternative| {
            let text = suspect.text.trim();
            let is_its = |owner: &&Owner| matches!(owner, Owner::Alternative(index) if self.alternatives[*index].text.trim() == text);
            is_late && text.contains('(') && owners.iter().any(is_its)
        };
        // A bad value spoils a declaration whose type is inferred, and so the uses of its variables.
        let has_an_error = |site: usize| {
            named.contains(&site)
                || owners
                    .iter()
                    .any(|owner| matches!(owner, Owner::Site(own) if *own == site))
        };
        let is_own_text_refused = owners
            .iter()
            .any(|owner| !matches!(owner, Owner::Alternative(_)));
        let spoilt: Vec<_> = (rendering.inferred.iter())
            .filter(|(site, _)| self.prunings == 0 && is_own_text_refused && has_an_error(*site))
            .map(|(_, name)| name)
            .collect();
        let is_spoilt =
            |suspect: &Alternative| spoilt.iter().any(|name| mentions(&suspect.text, name) > 0);
        let is_to_blame = |index, suspect: &Alternative| {
            (is_named(index, suspect) || is_a_twin(suspect))
                && (!is_spoilt(suspect) || is_a_value(index, suspect))
                || is_a_value(index, suspect)
                    && is_at_the_site(index, suspect)
                    && !named.contains(&suspect.site)
        };
        let kept = self.alternatives.iter().enumerate();
        let kept: Vec<_> = kept.filter(|(_, own)| !own.is_left_out).collect();
        let middle = kept.get((kept.len() / 2).max(FEWEST_KEPT)).map(|own| own.0);
        let is_unlikely = |index, _: &Alternative| middle.is_some_and(|middle| index >= middle);
        let suspicions: [&Suspicion; LAST_SUSPICION + 1] = [
            &is_to_blame,
            &uses_what_is_borrowed,
            &is_a_removal,
            &is_at_the_site,
            &is_a_value,
            &is_unlikely,
        ];
        let live = || {
            self.alternatives
                .iter()
                .enumerate()
                .filter(|(_, alternative)| !alternative.is_left_out)
        };
        let blamed = suspicions.map(|suspicion| {
            let suspects = live().filter(|&(index, suspect)| suspicion(index, suspect));
            suspects.map(|(index, _)| index).collect::<Vec<_>>()
        });
        let is_open = |(suspicion, group): &(usize, Vec<_>)| {
            !group.is_empty() && (*suspicion == 0 || *suspicion > cleared)
        };
        let Some((suspicion, blamed)) = blamed.into_iter().enumerate().find(is_open) else {
            return false;
        };
        for &index in &blamed {
            self.alternatives[index].is_left_out = true;
        }
        self.prunings += 1;
        if suspicion > 0 {
            let errors = refusals.len();
            self.guess = Some(Guess {
                suspicion,
                blamed,
                errors,
            });
        }
        true
    }
}

#[derive(Clone, Copy)]
enum Event<'a> {
    Begin(usize),
    End(usize),
    Hold(&'a str),
}
