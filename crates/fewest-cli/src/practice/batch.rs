//! Long work on many things, on all cores.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, OnceLock, PoisonError, mpsc},
    thread,
    time::Duration,
};

use fewest_judge::Cancel;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

/// How many things are worked on at once.
#[derive(PartialEq)]
pub enum Pace {
    OneForEachCore,
    /// For work that takes every core by itself.
    OneAtATime,
}

/// Starts the things in order, and gives `finished` the index and the result of each as it ends.
/// After an interrupt no more are started, and those that were under way give nothing.
pub fn each<T: Sync, R: Send>(
    (activity, pace): (&str, Pace),
    things: &[T],
    interrupt: &Cancel,
    work: impl Fn(&T) -> R + Sync,
    mut finished: impl FnMut(usize, R),
) {
    let template = format!("{{spinner}} {activity} {{bar:30}} {{pos}}/{{len}} {{elapsed}}");
    let bar = progress_bar(&template, things.len());
    let (sender, results) = mpsc::channel();
    let things = things.iter().enumerate();
    let things = things.take_while(|_| !interrupt.is_cancelled());
    let work = &work;
    let run = move |(index, thing)| {
        let result = work(thing);
        if !interrupt.is_cancelled() {
            sender.send((index, result)).ok();
        }
    };
    thread::scope(|scope| {
        scope.spawn(move || match pace {
            Pace::OneForEachCore => things.par_bridge().for_each(run),
            Pace::OneAtATime => things.for_each(run),
        });
        for (index, result) in results {
            bar.suspend(|| finished(index, result));
            bar.inc(1);
        }
    });
}

/// Results by a key for all that they depend on, so that identical work is done once.
pub struct Shared<R>(Mutex<HashMap<u64, Arc<OnceLock<R>>>>);

impl<R> Default for Shared<R> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<R: Clone> Shared<R> {
    /// Waits if another thread is doing the same work.
    pub fn get(&self, key: u64, work: impl FnOnce() -> R) -> R {
        let mut results = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let result = results.entry(key).or_default().clone();
        drop(results);
        result.get_or_init(work).clone()
    }
}

/// Draws nothing unless standard error is a terminal.
pub fn progress_bar(template: &str, length: usize) -> ProgressBar {
    let bar = ProgressBar::new(length as u64)
        .with_style(ProgressStyle::with_template(template).expect("the templates are valid"))
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    bar
}
