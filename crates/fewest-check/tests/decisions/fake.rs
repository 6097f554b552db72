//! A host whose solutions are closures.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
    time::Duration,
};

use fewest_check::{
    Cancel, Error, Judge, Report, Submission,
    host::{Build, Host, Session},
    protocol::{Reply, Request, Spare},
};
use fewest_exercises::{Exercise, Input};
use fewest_languages::{
    Language,
    toolchain::{Mode, Order},
};

/// These files of an exercise are run rightly, whatever the solution does.
const RIGHT: [&str; 2] = ["model.py", "model.cpp"];

/// All that a solution's answer may depend on.
pub struct Call<'a> {
    /// With the edit that a search has chosen.
    pub code: &'a str,
    pub mode: Mode,
    pub array: &'a [i32],
    pub spare: Option<i32>,
    pub right: i64,
    /// How many calls its process has had.
    pub earlier: usize,
    /// What its process was last given.
    pub fuel: Option<i32>,
}

pub fn returns(answer: i64) -> Reply {
    takes(0, answer)
}

pub fn takes(milliseconds: u64, answer: i64) -> Reply {
    Reply::Returned(Duration::from_millis(milliseconds), answer.to_string())
}

#[derive(Default)]
pub struct Log {
    pub clock: Duration,
    pub sessions: usize,
    pub orders: Vec<Order>,
}

type Behaviour = dyn Fn(&Call) -> Reply + Send + Sync;

#[derive(Clone)]
pub struct Fake {
    pub exercise: Exercise,
    pub behaviour: Arc<Behaviour>,
    pub log: Arc<Mutex<Log>>,
    pub confines: bool,
    pub has_sanitizer: bool,
    pub spare: Option<Spare>,
    /// How long the model takes on any input.
    pub model_time: Duration,
    /// Code that holds this does not compile.
    pub refused: &'static str,
}

impl Fake {
    pub fn new(exercise: &str, behaviour: impl Fn(&Call) -> Reply + Send + Sync + 'static) -> Self {
        Self {
            exercise: exercise.parse().unwrap(),
            behaviour: Arc::new(behaviour),
            log: Arc::default(),
            confines: true,
            has_sanitizer: true,
            spare: None,
            model_time: Duration::from_millis(20),
            refused: "oops",
        }
    }

    pub fn judge(&self) -> Judge {
        Judge::new(self.clone())
    }

    pub fn submission(&self, language: &str, source: &str) -> Submission {
        Submission::new(&self.exercise, language.parse().unwrap(), source)
    }

    pub fn check_in(&self, language: &str) -> Report {
        let submission = self.submission(language, "mine");
        self.judge()
            .check(&submission, &Cancel::new(), |_| {})
            .unwrap()
    }

    pub fn check(&self) -> Report {
        self.check_in("python")
    }
}

impl Host for Fake {
    fn require(&self, _: Language) -> Result<(), Error> {
        Ok(())
    }

    fn build(
        &self,
        _: Language,
        order: Order,
        cancel: &Cancel,
    ) -> Result<Result<Box<dyn Build>, String>, Error> {
        self.log.lock().unwrap().orders.push(order.clone());
        if order.mode == Mode::Checked && !self.has_sanitizer {
            return Ok(Err("no sanitizer".to_owned()));
        }
        if let Some(index) = order
            .code
            .lines()
            .position(|line| line.contains(self.refused))
        {
            return Ok(Err(format!("{}:{}: error", order.source_file, index + 1)));
        }
        Ok(Ok(Box::new(Harness {
            fake: self.clone(),
            order,
            cancel: cancel.clone(),
            replies: VecDeque::new(),
            calls: 0,
            fuel: None,
        })))
    }

    fn confines(&self, _: Language, _: &Cancel) -> Result<bool, Error> {
        Ok(self.confines)
    }

    fn now(&self) -> Duration {
        self.log.lock().unwrap().clock
    }
}

#[derive(Clone)]
struct Harness {
    fake: Fake,
    order: Order,
    cancel: Cancel,
    replies: VecDeque<Reply>,
    calls: usize,
    fuel: Option<i32>,
}

impl Harness {
    fn call(&mut self, input: &Input, spare: Option<i32>) -> Reply {
        let (
            Fake {
                exercise,
                behaviour,
                ..
            },
            code,
        ) = (&self.fake, &self.order.code);
        let right = exercise.solve(input).unwrap().unwrap().as_integer();
        if RIGHT.iter().any(|model| exercise.file(model) == Some(code)) {
            return Reply::Returned(self.fake.model_time, right.to_string());
        }
        self.calls += 1;
        behaviour(&Call {
            code,
            mode: self.order.mode,
            array: input.array(),
            spare,
            right,
            earlier: self.calls - 1,
            fuel: self.fuel,
        })
    }
}

impl Build for Harness {
    fn start(&self, _: &str) -> Result<Box<dyn Session>, Error> {
        self.fake.log.lock().unwrap().sessions += 1;
        Ok(Box::new(self.clone()))
    }
}

impl Session for Harness {
    fn send(&mut self, request: Request) {
        let reply = match request {
            Request::Load => Reply::Ready(self.fake.spare),
            Request::Call(input, spare) | Request::CallAloud(input, spare) => {
                self.call(input, spare)
            }
            Request::Gauge => Reply::Fuel(self.fuel.unwrap_or(0)),
            Request::Choose(fuel, []) => {
                self.fuel = Some(fuel);
                return;
            }
            Request::Choose(fuel, edit) => {
                self.fuel = Some(fuel);
                self.order.code = edit.iter().map(|&byte| char::from(byte as u8)).collect();
                return;
            }
        };
        self.replies.push_back(reply);
    }

    fn receive(&mut self, limit: Duration) -> Result<Reply, Error> {
        self.cancel.checkpoint()?;
        let (time, reply) = match self.replies.pop_front().unwrap() {
            Reply::Returned(time, _) if time > limit => (limit, Reply::TimedOut),
            Reply::TimedOut => (limit, Reply::TimedOut),
            reply @ Reply::Returned(time, _) => (time, reply),
            reply => (Duration::ZERO, reply),
        };
        self.fake.log.lock().unwrap().clock += time;
        Ok(reply)
    }

    fn take_prints(&mut self) -> String {
        String::new()
    }

    fn printed_bytes(&self) -> usize {
        0
    }
}
