//! Growing and measuring a teacher's cases. The stand-in tells from a file's text what it does.

use std::{
    collections::{HashMap, VecDeque},
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use fewest_check::{
    Cancel, Error, Judge, Stage, Standing, Submission,
    host::{Build, Host, Session},
    protocol::{Reply, Request},
};
use fewest_exercises::{Exercise, Input};
use fewest_languages::{
    Language,
    toolchain::{Mode, Order},
};

const MANIFEST: &str = "version = 1
title = 'Corner to corner'
function = 'steps'
returns = 'int'
examples = [{ arguments = [[[0, 0], [1, 0]]] }]
parameters = [{ name = 'grid', type = 'int[][]', length = [1, 30], width = [1, 30], values = [0, 1] }]";

/// Only the last two lines matter to the stand-in.
const MODEL: &str = "def steps(grid):
    idle = 7
    most = 99999
    return search(grid, most, [(0, 1), (1, 0), (0, -1), (-1, 0)])
";

/// The fewest steps by the moves that the code lists, and the work.
fn steps(code: &str, grid: &[Vec<i32>]) -> (i64, i32) {
    let moves = [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|step| (step, format!("{step:?}")));
    let moves = moves.iter().filter(|(_, text)| code.contains(text));
    let moves: Vec<_> = moves.map(|&(step, _)| step).collect();
    let most = if code.contains("most = 100\n") {
        100
    } else {
        i64::MAX
    };
    let (mut left, mut work) = (grid.to_vec(), 1);
    let mut queue = VecDeque::from([(0_usize, 0_usize, 0)]);
    while let Some((row, column, depth)) = queue.pop_front().filter(|&(.., depth)| depth <= most) {
        let Some(cell @ 0) = left.get_mut(row).and_then(|cells| cells.get_mut(column)) else {
            continue;
        };
        if (row + 1, column + 1) == (grid.len(), grid[0].len()) {
            return (depth, work);
        }
        (*cell, work) = (1, work + 5);
        let after = |&(down, across)| {
            (
                row.wrapping_add_signed(down),
                column.wrapping_add_signed(across),
                depth + 1,
            )
        };
        queue.extend(moves.iter().map(after));
    }
    (-1, work)
}

#[derive(Clone, Default)]
struct Stand {
    has_threads: bool,
    memory: Arc<Mutex<HashMap<u64, String>>>,
    searches: Arc<AtomicUsize>,
    /// What a generator that forgets its seed draws from.
    draws: Arc<AtomicUsize>,
}

impl Host for Stand {
    fn require(&self, _: Language) -> Result<(), Error> {
        Ok(())
    }

    fn build(
        &self,
        _: Language,
        order: Order,
        _: &Cancel,
    ) -> Result<Result<Box<dyn Build>, String>, Error> {
        self.searches
            .fetch_add((order.mode == Mode::Search).into(), Relaxed);
        let (stand, code, replies) = (self.clone(), order.code, VecDeque::new());
        Ok(Ok(Box::new(Harness {
            stand,
            code,
            replies,
            fuel: i32::MAX,
        })))
    }

    fn confines(&self, _: Language, _: &Cancel) -> Result<bool, Error> {
        Ok(true)
    }

    fn now(&self) -> Duration {
        Duration::ZERO
    }

    fn alongside(&self, background: &mut (dyn FnMut() + Send), foreground: &mut dyn FnMut()) {
        thread::scope(|scope| {
            match self.has_threads {
                true => drop(scope.spawn(background)),
                false => background(),
            }
            foreground();
        });
    }

    fn remember(&self, _: &[Language], key: u64, text: &str) {
        self.memory.lock().unwrap().insert(key, text.to_owned());
    }

    fn recall(&self, _: &[Language], key: u64) -> Option<String> {
        self.memory.lock().unwrap().get(&key).cloned()
    }
}

#[derive(Clone)]
struct Harness {
    stand: Stand,
    code: String,
    replies: VecDeque<Reply>,
    fuel: i32,
}

impl Harness {
    fn call(&mut self, input: &Input) -> Reply {
        let returns = |answer: String| Reply::Returned(Duration::ZERO, answer);
        if self.code.contains("def generate") {
            let width = match &self.code {
                code if code.contains("random") => self.stand.draws.fetch_add(1, Relaxed),
                code if code.contains("seed %") => input.argument(0).integer() as usize,
                _ => 0,
            };
            return returns(format!("\"[[{:?}]]\"", vec![0; 1 + width % 29]));
        }
        if self.code.contains("def valid") {
            return returns(input.rows().len().is_multiple_of(2).to_string());
        }
        let (answer, work) = steps(&self.code, input.rows());
        self.fuel = self.fuel.saturating_sub(work);
        match answer {
            _ if self.fuel < 0 => Reply::Starved,
            101.. if self.code.contains("shallow") => Reply::Raised("too deep".to_owned()),
            _ => returns(answer.to_string()),
        }
    }
}

impl Build for Harness {
    fn start(&self, _: &str) -> Result<Box<dyn Session>, Error> {
        Ok(Box::new(self.clone()))
    }
}

impl Session for Harness {
    fn send(&mut self, request: Request) {
        let reply = match request {
            Request::Load => Reply::Ready(None),
            Request::Call(input, _) | Request::CallAloud(input, _) => self.call(input),
            Request::Gauge => Reply::Fuel(self.fuel),
            Request::Choose(fuel, edit) => {
                if !edit.is_empty() {
                    self.code = edit.iter().map(|&byte| char::from(byte as u8)).collect();
                }
                return self.fuel = fuel;
            }
        };
        self.replies.push_back(reply);
    }

    fn receive(&mut self, _: Duration) -> Result<Reply, Error> {
        Ok(self.replies.pop_front().unwrap())
    }

    fn take_prints(&mut self) -> String {
        String::new()
    }

    fn printed_bytes(&self) -> usize {
        0
    }
}

/// Growing is left out by this file.
const UNGROWN: (&str, &str) = ("grown.jsonl", "");

fn load(stand: &Stand, more: &[(&str, &str)]) -> (Judge, Exercise) {
    let files = [
        ("exercise.toml", MANIFEST),
        ("statement.md", "Count."),
        ("model.py", MODEL),
    ];
    let files = files
        .iter()
        .chain(more)
        .map(|&(name, text)| (name.to_owned(), text.to_owned().into()));
    let definition = Exercise::define("corners", "corners".into(), files.collect()).unwrap();
    let judge = Judge::new(stand.clone());
    let exercise = judge.load(definition, &Cancel::new()).unwrap();
    (judge, exercise)
}

fn cases(stand: &Stand, more: &[(&str, &str)]) -> Vec<(Input, i64)> {
    let (judge, exercise) = load(stand, more);
    let cases = judge.cases(&exercise, &Cancel::new()).unwrap().into_iter();
    cases
        .map(|case| (case.input.clone(), case.answer.as_integer()))
        .collect()
}

fn failed_claims(more: &[(&str, &str)]) -> Result<Vec<String>, Error> {
    let ((judge, exercise), mut failed) = (load(&Stand::default(), more), Vec::new());
    judge.verify(&exercise, &Cancel::new(), |finding| {
        failed.extend((finding.standing == Standing::Fails).then(|| finding.claim.clone()));
    })?;
    Ok(failed)
}

#[test]
fn grown_cases_catch_a_cap_on_depth_and_each_missing_direction_and_drawn_ones_do_not() {
    let mut wrong = vec![MODEL.replace("99999", "100")];
    wrong.extend(["(0, 1)", "(1, 0)", "(0, -1)", "(-1, 0)"].map(|step| MODEL.replace(step, "")));
    let caught = |more| {
        let cases = cases(&Stand::default(), more);
        let is_caught = |code: &&String| {
            cases
                .iter()
                .any(|(input, answer)| steps(code, input.rows()).0 != *answer)
        };
        wrong.iter().filter(is_caught).count()
    };
    assert_eq!(caught(&[]), wrong.len());
    assert!(caught(&[UNGROWN]) < wrong.len());
}

#[test]
fn the_same_cases_grow_with_or_without_threads_and_only_once() {
    let stand = Stand {
        has_threads: true,
        ..Stand::default()
    };
    let (judge, exercise) = load(&stand, &[]);
    let (model, mut steps) = (
        Submission::new(&exercise, "python".parse().unwrap(), MODEL),
        Vec::new(),
    );
    judge
        .check(&model, &Cancel::new(), |progress| {
            steps.extend(
                (progress.stage == Stage::Growing)
                    .then_some(progress.done * 100 / progress.total.max(1)),
            );
        })
        .unwrap();
    assert!(
        steps.is_sorted() && steps[0] == 0 && steps[steps.len() - 1] > 60,
        "{steps:?}"
    );
    assert!(cases(&stand, &[]) == cases(&Stand::default(), &[]));
    assert_eq!(stand.searches.load(Relaxed), 1);
}

#[test]
fn grown_cases_are_valid_and_leave_out_what_the_model_fails_on_which_verify_reports_once() {
    let model = format!("{MODEL}# shallow\n");
    let files = [
        ("model.py", &*model),
        ("valid.py", "def valid(grid): return even"),
    ];
    let cases = cases(&Stand::default(), &files);
    assert!(cases.iter().all(|(input, _)| input.rows().len() % 2 == 0));
    assert!(cases.iter().any(|(_, answer)| *answer > 80));
    let error = failed_claims(&files).unwrap_err().to_string();
    assert!(
        error.contains("model.py") && error.contains("too deep"),
        "{error}"
    );
}

#[test]
fn a_measure_has_the_commonest_answer_and_the_lines_of_the_edits_that_pass() {
    let measure = |more| {
        let (judge, exercise) = load(&Stand::default(), more);
        judge.measure(&exercise, &Cancel::new()).unwrap()
    };
    let manifest = MANIFEST.replace("30", "2");
    let cramped = measure(&[("exercise.toml", &*manifest), UNGROWN][..]);
    // Of the 26 grids, a wall at either end spoils 19, and two between the ends one more.
    assert_eq!(
        cramped.sentences()[..2],
        [
            "Its 26 cases have 4 different answers, from -1 to 2.",
            "Returning -1 every time would pass 76.9% of them."
        ]
    );
    let survivors: Vec<_> = cramped
        .survivors
        .iter()
        .map(|changes| changes[0].to_string())
        .collect();
    let survives = |text: &str| survivors.iter().any(|edit| edit.contains(text));
    assert!(
        survives("line 2: idle = 8") && survives("(0, -1), (0, 0)]"),
        "{survivors:?}"
    );
    assert!(!survives("[(0, 0), (1, 0)") && cramped.edits > survivors.len());
}

#[test]
fn verify_fails_a_generator_that_does_not_follow_its_seed() {
    let manifest = format!("random_cases = 20\n{MANIFEST}");
    for (body, is_sound) in [("seed % 29", true), ("random()", false), ("1", false)] {
        let generator = format!("def generate(seed, size): return {body}");
        let failed = failed_claims(&[
            ("exercise.toml", &manifest),
            ("generator.py", &generator),
            UNGROWN,
        ]);
        assert_eq!(failed.unwrap().is_empty(), is_sound, "{body}");
    }
}
