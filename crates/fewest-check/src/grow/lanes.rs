//! Two processes of one program. Which of them gets a call never depends on which is quicker, or on
//! the number of cores, so even a program that keeps state does the same work each time.

use fewest_exercises::Input;

use crate::{
    Error,
    job::Job,
    program::{Executable, Outcome},
    variants::{Metering, Ran, Runner},
};

/// An input, and its fuel.
pub type Call<'a> = (&'a Input, i32);

pub struct Lanes<'a> {
    job: &'a Job,
    runners: [Runner<'a>; 2],
}

impl<'a> Lanes<'a> {
    pub fn new(job: &'a Job, executable: &'a Executable, metering: Metering) -> Self {
        let runners = [(); 2].map(|()| Runner::new(executable, metering));
        Self { job, runners }
    }

    pub fn choose(&mut self, choice: &[i32]) {
        for runner in &mut self.runners {
            runner.choose(choice.to_vec());
        }
    }

    /// Gives the tasks to the lanes in turn, and returns their results in order.
    pub fn each<Task: Sync, T: Send>(
        &mut self,
        tasks: &[Task],
        work: impl Fn(&mut Runner, &Task) -> Result<T, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        let mut lanes: Vec<_> = self.runners.iter_mut().enumerate().collect();
        let take_turns = |(lane, runner): &mut (usize, &mut Runner)| {
            let own = tasks.iter().skip(*lane).step_by(2);
            own.map(|task| work(runner, task))
                .collect::<Vec<_>>()
                .into_iter()
        };
        let mut results = self.job.with_each(&mut lanes, &take_turns);
        (0..tasks.len())
            .filter_map(|task| results[task % 2].next())
            .collect()
    }

    /// Makes each call. Those behind one that ends its process count as starved, and as no work.
    pub fn run(&mut self, calls: &[Call]) -> Result<Vec<Ran>, Error> {
        let half = |lane| {
            calls
                .iter()
                .copied()
                .skip(lane)
                .step_by(2)
                .collect::<Vec<_>>()
        };
        let run = |runner: &mut Runner, calls: &Vec<Call>| match calls.is_empty() {
            true => Ok(Vec::new().into_iter()),
            false => runner.run(calls).map(Vec::into_iter),
        };
        let mut halves = self.each(&[half(0), half(1)], run)?;
        let unmade = || Ran {
            outcome: Outcome::Starved,
            work: Some(0),
        };
        Ok((0..calls.len())
            .map(|call| halves[call % 2].next().unwrap_or_else(unmade))
            .collect())
    }
}
