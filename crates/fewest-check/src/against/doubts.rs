//! Which of the things that the examples share are chance. An assumption goes only if the
//! solutions show, on inputs that break it, that they were written for such inputs.

use std::{
    collections::{HashMap, VecDeque},
    time::Duration,
};

use fewest_exercises::{
    Answer, Definition, Input,
    infer::{Assumption, Doubt, Draft},
    limits::CALL_TIME,
    signature::rules::rule::{Place, Rule},
    text::pattern,
};
use fewest_languages::toolchain::Mode;

use super::probe::{Probe, Right, ask, draw};
use crate::{
    Error,
    program::{Blueprint, Program},
    submission::SourceFile,
};

/// The scale of the inputs that are tried.
pub const REACH: i64 = 36;

const DRAWS: usize = 600;
const PROBES: usize = 40;

/// Returns a remark on each assumption that stays although the two solutions differ without it.
pub fn resolve(
    right: &mut Right,
    draft: &mut Draft,
    judged: Option<&SourceFile>,
    answers: &[Answer],
) -> Result<Vec<String>, Error> {
    let mut hearing = Hearing {
        right,
        judged,
        program: None,
        answers,
        remarks: Vec::new(),
    };
    let mut doubted = draft.assumptions.clone();
    doubted.retain(|assumption| assumption.doubt != Doubt::None);
    let mut doubted = VecDeque::from_iter(doubted.into_iter().map(|it| (it, true)));
    while let Some((assumption, is_first_hearing)) = doubted.pop_front() {
        let mut freer = draft.without(&assumption);
        let verdict = hearing.is_chance(&assumption, draft, &freer)?;
        if verdict.is_none() && is_first_hearing {
            // Another may imply it, and go.
            doubted.push_back((assumption, false));
        } else if verdict == Some(true) {
            // A problem that lets the start be blocked lets the goal be too.
            let is_corner = |each: &Assumption, place| matches!(each.rule, Some(Rule::Fixed { at, .. }) if at == place);
            freer.assumptions.retain(|other| {
                !(is_corner(&assumption, Place::First) && is_corner(other, Place::Last))
            });
            *draft = freer;
        }
    }
    Ok(hearing.remarks)
}

struct Hearing<'a, 'b> {
    right: &'a mut Right<'b>,
    judged: Option<&'a SourceFile>,
    /// The solution to be judged, once it has been built, if it could be.
    program: Option<Option<Program>>,
    /// Those of the examples.
    answers: &'a [Answer],
    remarks: Vec<String>,
}

impl Hearing<'_, '_> {
    /// Nothing if no input can be drawn that breaks this assumption alone.
    fn is_chance(
        &mut self,
        assumption: &Assumption,
        draft: &Draft,
        freer: &Draft,
    ) -> Result<Option<bool>, Error> {
        // Two that were made for each other, such as a square and its diagonal, cannot be parted.
        let (strict, Ok(free)) = (self.right.sketch(draft)?, self.right.sketch(freer)) else {
            return Ok(None);
        };
        let sizes = || (0..DRAWS).map(|nth| 3 + nth * 7 % REACH as usize);
        let breaking = draw(&free, sizes()).filter(|input| strict.signature.admit(input).is_err());
        let limit = Duration::from_secs_f64(draft.tuning.seconds);
        let program = &mut self.right.program;
        let breaking = ask(program, &Vec::from_iter(breaking.take(PROBES)), limit)?;
        if breaking.len() < 2 {
            return Ok(None);
        }
        let keeping = ask(
            program,
            &Vec::from_iter(draw(&strict, sizes()).take(PROBES)),
            limit,
        )?;
        let answered =
            |probes: &[Probe]| probes.iter().filter(|probe| probe.answer.is_some()).count();
        if answered(&breaking) < 2
            || answered(&breaking) * keeping.len() < answered(&keeping) * breaking.len() * 9 / 10
        {
            return Ok(Some(false));
        }
        let (is_one_answer, parameter) = (
            commonest(&breaking).1 == answered(&breaking),
            assumption.parameter,
        );
        let is_guarded = is_one_answer && commonest(&keeping).1 < answered(&keeping);
        let is_negative = |answer: &Answer| answer.as_integer() < 0;
        let has_negative = |probes: &[Probe]| {
            probes
                .iter()
                .flat_map(|probe| &probe.answer)
                .any(is_negative)
        };
        let is_as_usual = !has_negative(&breaking)
            || has_negative(&keeping)
            || self.answers.iter().any(is_negative);
        let is_written_for = match assumption.doubt {
            Doubt::None => false,
            Doubt::Unstated => return Ok(Some(true)),
            Doubt::Square | Doubt::Span => {
                return self
                    .judged_copes(assumption, &strict, &breaking)
                    .map(|_| Some(false));
            }
            Doubt::Guarded => is_guarded,
            Doubt::Compared => {
                self.compares(assumption, draft)
                    || is_guarded
                        && strict.signature.parameters[parameter]
                            .values
                            .high
                            .relative_to
                            .is_some()
            }
            Doubt::Answered => {
                (is_as_usual || self.chooses_minus_one()) && !strict.signature.returns.has_length()
            }
            Doubt::Impartial => {
                self.is_impartial(&free, parameter, &keeping, limit)?
                    && self.is_impartial(&free, parameter, &breaking, limit)?
            }
            Doubt::Agreed => {
                is_as_usual
                    && !(is_guarded && assumption.rule.is_none())
                    && (!self.is_impartial(&free, parameter, &keeping, limit)?
                        || self.is_impartial(&free, parameter, &breaking, limit)?)
            }
        };
        Ok(Some(
            is_written_for && self.judged_copes(assumption, &strict, &breaking)?,
        ))
    }

    /// Whether the right solution gives -1 under a condition, and not only where it has nothing left to do.
    fn chooses_minus_one(&self) -> bool {
        pattern(r"\bif\b.*[:){]\s*return -1|\? *-1 *:|: *-1 *;|-1 if |else -1")
            .is_match(&self.right.file.code)
    }

    /// Whether the right solution asks if the two arguments are equal.
    fn compares(&self, assumption: &Assumption, draft: &Draft) -> bool {
        let Some(other) = assumption.rule.as_ref().and_then(Rule::other) else {
            return false;
        };
        let names = [draft.index_of(other), assumption.parameter]
            .map(|index| &*draft.function.parameters[index].0);
        let name = format!(r"\b(?:{})\b", names.join("|"));
        pattern(&format!(r"{name}\s*(?:===?|\.[eE]quals\()\s*{name}"))
            .is_match(&self.right.file.code)
    }

    /// Whether the answers stay when the argument is turned round.
    fn is_impartial(
        &mut self,
        exercise: &Definition,
        parameter: usize,
        probes: &[Probe],
        limit: Duration,
    ) -> Result<bool, Error> {
        let signature = &exercise.signature;
        let kind = signature.parameters[parameter].kind;
        let is_graph = |rule: &Rule| matches!(rule, Rule::Graph(_));
        let is_graph = signature.parameters[parameter].rules.iter().any(is_graph);
        let turned = |probe: &Probe| {
            let mut arguments: Vec<_> = probe.input.arguments().into_iter().cloned().collect();
            let mut rows = arguments[parameter].items();
            let is_ragged = signature.parameters[parameter].ragged;
            if let Some(row) = kind
                .item()
                .filter(|row| row.has_length() && (is_ragged || !is_graph))
            {
                rows = rows
                    .iter()
                    .map(|cells| row.collect(cells.items().into_iter().rev()))
                    .collect();
            }
            if !(is_graph && is_ragged) {
                rows.reverse();
            }
            arguments[parameter] = kind.has_length().then(|| kind.collect(rows))?;
            Some((signature.input(arguments), probe.answer.clone()?))
        };
        let (inputs, answers): (Vec<Input>, Vec<_>) = probes.iter().filter_map(turned).unzip();
        let again = ask(&mut self.right.program, &inputs, limit)?;
        let is_same = |(probe, answer): (&Probe, &Answer)| {
            probe
                .answer
                .as_ref()
                .is_some_and(|own| own.sorted() == answer.sorted())
        };
        Ok(again.iter().zip(&answers).all(is_same))
    }

    /// A solution that fails on such inputs may rightly rely on there being none.
    fn judged_copes(
        &mut self,
        assumption: &Assumption,
        task: &Definition,
        probes: &[Probe],
    ) -> Result<bool, Error> {
        if self.program.is_none() {
            let build = |file| {
                Blueprint {
                    file,
                    task,
                    examples: &[],
                }
                .build(self.right.job, Mode::Optimised)
            };
            self.program = Some(self.judged.map(build).transpose()?.and_then(Result::ok));
        }
        let Some(Some(program)) = &mut self.program else {
            return Ok(assumption.doubt != Doubt::Agreed);
        };
        let probes: Vec<_> = probes
            .iter()
            .filter(|probe| probe.answer.is_some())
            .collect();
        let inputs: Vec<_> = probes.iter().map(|probe| probe.input.clone()).collect();
        let own = ask(program, &inputs, CALL_TIME / 4)?;
        let agrees = |(own, right): &(&Probe, &&Probe)| {
            own.answer
                .as_ref()
                .zip(right.answer.as_ref())
                .is_some_and(|(own, right)| own.sorted() == right.sorted())
        };
        let pairs = || own.iter().zip(&probes);
        // Most agree on the commonest answer, such as that there is no route, whatever they do.
        let usual = commonest(probes.iter().copied()).0;
        let mut telling: Vec<_> = pairs()
            .filter(|(_, right)| right.answer.as_ref().map(Answer::to_string) != usual)
            .collect();
        if telling.len() < 4 {
            telling = pairs().collect();
        }
        let is_agreed = 2 * telling.iter().filter(|pair| agrees(pair)).count() > telling.len();
        let copes = own.iter().all(|probe| probe.answer.is_some())
            && !assumption.doubt.only_tells()
            && (is_agreed || assumption.doubt != Doubt::Agreed);
        let differing = pairs()
            .filter(|pair| !copes && !agrees(pair))
            .min_by_key(|(own, _)| own.input.positions());
        self.remarks.extend(differing.map(|(own, _)| {
            format!(
                "The two solutions differ on {}, which was left out because no example is like it. If the problem allows it, add it to the examples.",
                own.input.typed()
            )
        }));
        Ok(copes)
    }
}

/// The answer that comes most often, and how often.
fn commonest<'a>(probes: impl IntoIterator<Item = &'a Probe>) -> (Option<String>, usize) {
    let mut counts = HashMap::<_, usize>::new();
    for answer in probes.into_iter().flat_map(|probe| &probe.answer) {
        *counts.entry(answer.to_string()).or_default() += 1;
    }
    let most = counts
        .into_iter()
        .map(|(answer, count)| (count, answer))
        .max();
    most.map_or((None, 0), |(count, answer)| (Some(answer), count))
}
