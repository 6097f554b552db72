//! How each step stands to the earlier ones. Nothing is linked across steps that were skipped,
//! since calls may have ended and begun in them.

use crate::trace::Step;

pub struct Calls<'a> {
    pub steps: &'a [Step],
    links: Vec<Link>,
}

struct Link {
    previous: Option<usize>,
    next: Option<usize>,
    caller: Option<usize>,
    /// How many gaps come before the step.
    gaps: usize,
}

impl<'a> Calls<'a> {
    pub fn new(steps: &'a [Step]) -> Self {
        let mut links: Vec<Link> = Vec::with_capacity(steps.len());
        // The latest step of each call that has not returned, outermost first.
        let mut open: Vec<usize> = Vec::new();
        let mut gaps = 0;
        for (index, step) in steps.iter().enumerate() {
            if step.skipped > 0 {
                open.clear();
                gaps += 1;
            }
            open.retain(|&at| steps[at].depth <= step.depth);
            let previous = (open.pop_if(|at| steps[*at].depth == step.depth))
                .filter(|&at| !step.starts_call && steps[at].function == step.function);
            if let Some(previous) = previous {
                links[previous].next = Some(index);
            }
            links.push(Link {
                previous,
                next: None,
                caller: open.last().copied(),
                gaps,
            });
            open.push(index);
        }
        Self { steps, links }
    }

    /// The step before this one in the same call, passing over the calls that it made.
    pub fn previous(&self, step: usize) -> Option<usize> {
        self.links[step].previous
    }

    /// The step after this one in the same call.
    pub fn next(&self, step: usize) -> Option<usize> {
        self.links[step].next
    }

    /// The step that made this one's call.
    pub fn caller(&self, step: usize) -> Option<usize> {
        self.links[step].caller
    }

    /// Whether any step is skipped between these two. `None` is the start of the run.
    pub fn has_gap(&self, earlier: Option<usize>, later: usize) -> bool {
        earlier.map_or(0, |earlier| self.links[earlier].gaps) < self.links[later].gaps
    }
}
