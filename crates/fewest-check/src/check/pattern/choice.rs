//! Choosing the property that every failure has and the fewest passes do.
//!
//! Something longer to say has to rule out more passes. Nothing is chosen that as many failures,
//! drawn at random, could well have shared.

use std::iter::zip;

/// How often failures drawn at random may be given a pattern.
const CHANCE: f64 = 0.001;

/// A property, and which of the cases have it.
pub struct Candidate {
    /// Completes "every failure ...".
    pub clause: String,
    /// It quotes a number that was fitted to the failures, as "needs at least 7 moves" does.
    pub is_bound: bool,
    /// The parameter whose order it is about, if it is.
    pub order_of: Option<usize>,
    pub failures: Vec<bool>,
    pub passes: Vec<bool>,
}

#[derive(Clone, Copy)]
pub enum Choice<'a> {
    One(&'a Candidate),
    Both(&'a Candidate, &'a Candidate),
    Either(&'a Candidate, &'a Candidate),
}

/// Of two that do equally well, the earlier is chosen.
pub fn simplest(candidates: &[Candidate]) -> Option<Choice<'_>> {
    let first = candidates.first()?;
    let (failures, passes) = (first.failures.len(), first.passes.len());
    let (shared, mut partial): (Vec<_>, Vec<_>) = candidates
        .iter()
        .partition(|candidate| !candidate.failures.contains(&false));
    partial.retain(|candidate| !candidate.is_bound);
    let covering = pairs(&partial)
        .filter(|(one, other)| zip(&one.failures, &other.failures).all(|(a, b)| a | b));
    let choices = (shared.iter().copied().map(Choice::One))
        .chain(pairs(&shared).map(|(one, other)| Choice::Both(one, other)))
        .chain(covering.map(|(one, other)| Choice::Either(one, other)));

    let cost = |choice: Choice<'_>| {
        let (left, weight) = (choice.passes(), choice.weight());
        // A plain property has to rule out a quarter of the passes, and anything longer more.
        let rules_out_enough = left * (3 + weight) <= 3 * passes;
        // A few passes more or less do not matter beside many failures.
        let cost = (left + failures / 10 + 1) * weight;
        (rules_out_enough && choice.is_beyond_chance(candidates.len())).then_some(cost)
    };
    let costed = choices.filter_map(|choice| Some((cost(choice)?, choice)));
    Some(costed.min_by_key(|&(cost, _)| cost)?.1)
}

fn pairs<T: Copy>(items: &[T]) -> impl Iterator<Item = (T, T)> {
    let with_later =
        |(index, &one): (usize, &T)| items[index + 1..].iter().map(move |&other| (one, other));
    items.iter().enumerate().flat_map(with_later)
}

impl Choice<'_> {
    /// The parameters whose order it is about.
    pub fn orders(self) -> Vec<usize> {
        match self {
            Self::One(only) => Vec::from_iter(only.order_of),
            Self::Both(one, other) | Self::Either(one, other) => {
                one.order_of.into_iter().chain(other.order_of).collect()
            }
        }
    }

    /// How many passes have the property too.
    pub fn passes(self) -> usize {
        match self {
            Self::One(only) => count(&only.passes, &only.passes, |has, _| has),
            Self::Both(one, other) => count(&one.passes, &other.passes, |a, b| a & b),
            Self::Either(one, other) => count(&one.passes, &other.passes, |a, b| a | b),
        }
    }

    /// How much harder it is to take in than a plain property.
    fn weight(self) -> usize {
        let own = |candidate: &Candidate| if candidate.is_bound { 3 } else { 1 };
        match self {
            Self::One(only) => own(only),
            Self::Both(one, other) | Self::Either(one, other) => 3 * own(one) * own(other),
        }
    }

    /// Each half of a pair has to tell something about the cases that the other leaves open.
    fn is_beyond_chance(self, candidates: usize) -> bool {
        let (Self::One(any) | Self::Both(any, _) | Self::Either(any, _)) = self;
        let is_rare = |chance: f64| chance * (candidates as f64) < CHANCE;
        let among = |passes| chance(any.failures.len(), self.passes(), passes);
        let overall = among(any.passes.len());
        match self {
            Self::One(_) => is_rare(overall),
            Self::Both(one, other) => {
                let needs_the_other = |half| is_rare(among(Choice::One(half).passes()));
                needs_the_other(one) && needs_the_other(other)
            }
            Self::Either(one, other) => {
                let explains_the_rest = |half: &Candidate, rest: &Candidate| {
                    let failures = count(&half.failures, &rest.failures, |_, b| !b);
                    let left = count(&half.passes, &rest.passes, |a, b| a & !b);
                    let passes = count(&half.passes, &rest.passes, |_, b| !b);
                    !half.passes.contains(&true) || is_rare(chance(failures, left, passes))
                };
                is_rare(overall * candidates as f64)
                    && explains_the_rest(one, other)
                    && explains_the_rest(other, one)
            }
        }
    }
}

fn count(one: &[bool], other: &[bool], joined: impl Fn(bool, bool) -> bool) -> usize {
    zip(one, other).filter(|&(&a, &b)| joined(a, b)).count()
}

/// The chance that failures drawn at random all have a property, if `left` of the passes have it.
fn chance(failures: usize, left: usize, passes: usize) -> f64 {
    (1..=failures)
        .map(|nth| (left + nth) as f64 / (passes + nth) as f64)
        .product()
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    const CASES: usize = 3000;

    /// For each of a dozen properties, from rare to common, the cases that have it.
    fn properties(rng: &mut Rng) -> Vec<Vec<bool>> {
        let property = |nth: usize| (0..CASES).map(|_| rng.usize(..30) < 4 + nth).collect();
        (0..12).map(property).collect()
    }

    fn candidates(properties: &[Vec<bool>], failed: &[bool]) -> Vec<Candidate> {
        let among = |has: &[bool], side: bool| {
            (0..CASES)
                .filter(|&case| failed[case] == side)
                .map(|case| has[case])
                .collect()
        };
        let candidate = |(nth, has): (usize, &Vec<bool>)| Candidate {
            order_of: None,
            clause: nth.to_string(),
            is_bound: false,
            failures: among(has, true),
            passes: among(has, false),
        };
        properties.iter().enumerate().map(candidate).collect()
    }

    fn chosen(properties: &[Vec<bool>], fails: impl FnMut(usize) -> bool) -> Option<String> {
        let failed: Vec<_> = (0..CASES).map(fails).collect();
        simplest(&candidates(properties, &failed))
            .as_ref()
            .map(super::super::in_words)
    }

    #[test]
    fn a_planted_cause_is_found() {
        let mut rng = Rng::with_seed(1);
        for (a, b) in pairs(&[0, 3, 4, 7, 11]) {
            let has = properties(&mut rng);
            let exact = |cause| Some(format!("every failure {cause}, and every such case fails"));
            assert_eq!(chosen(&has, |case| has[a][case]), exact(a.to_string()));
            assert_eq!(
                chosen(&has, |case| has[a][case] & has[b][case]),
                exact(format!("{a} and {b}"))
            );
            assert_eq!(
                chosen(&has, |case| has[a][case] | has[b][case]),
                exact(format!("{a} or {b}"))
            );
            assert_eq!(
                chosen(&has, |case| has[b][case] & rng.bool()),
                Some(format!("every failure {b}"))
            );
        }
    }

    #[test]
    fn failures_at_random_have_no_pattern() {
        let mut rng = Rng::with_seed(2);
        let mut has = properties(&mut rng);
        has.push(vec![true; CASES]);
        for failures in [1, 2, 3, 4, 5, 8, 20, 500, CASES].repeat(20) {
            let mut failed: Vec<_> = (0..CASES).map(|case| case < failures).collect();
            rng.shuffle(&mut failed);
            assert_eq!(chosen(&has, |case| failed[case]), None, "{failures}");
        }
    }

    /// The plain method: of the properties that every failure has, the one with the fewest cases.
    #[test]
    fn of_nested_properties_the_narrowest_that_holds_is_chosen() {
        let mut rng = Rng::with_seed(3);
        for _ in 0..100 {
            let sizes: Vec<_> = (0..8).map(|_| rng.usize(100..2000)).collect();
            let has: Vec<Vec<_>> = sizes
                .iter()
                .map(|&size| (0..CASES).map(|case| case < size).collect())
                .collect();
            let failed: Vec<_> = (0..rng.usize(200..2000)).step_by(3).collect();
            let holding = (0..has.len()).filter(|&nth| failed.iter().all(|&case| has[nth][case]));
            let narrowest = holding.min_by_key(|&nth| sizes[nth]);
            let wanted = narrowest.map(|nth| format!("every failure {nth}"));
            assert_eq!(
                chosen(&has, |case| failed.binary_search(&case).is_ok()),
                wanted
            );
        }
    }

    #[test]
    fn chance_is_the_share_of_the_ways_to_draw_the_failures() {
        for (cases, having) in [(9, 4), (10, 7), (6, 6)] {
            for failures in 1..=having {
                let draws = |among: usize| {
                    (0..1_u32 << among)
                        .filter(|set| set.count_ones() as usize == failures)
                        .count() as f64
                };
                let worked_out = chance(failures, having - failures, cases - failures);
                assert!((worked_out - draws(having) / draws(cases)).abs() < 1e-12);
            }
        }
    }
}
