//! A progress bar on the terminal, for work that turns out to last.

use std::{
    io::{self, IsTerminal},
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread::{self, JoinHandle},
    time::Duration,
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const PATIENCE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

/// Appears after a second, and is wiped when dropped. Off a terminal it does nothing.
pub struct Progress(Option<Painter>);

struct Painter {
    bar: ProgressBar,
    stop: Sender<()>,
    thread: JoinHandle<()>,
}

impl Progress {
    /// Work of one step has no measure, and shows the time that it has taken.
    pub fn start(activity: &'static str, steps: usize) -> Self {
        if !io::stderr().is_terminal() {
            return Self(None);
        }
        let template = match steps {
            1 => "{spinner} {msg} {elapsed}",
            _ => "{spinner} {msg} {bar:30} {pos}/{len} {elapsed}",
        };
        let style = ProgressStyle::with_template(template).expect("both templates are valid");
        let bar = ProgressBar::with_draw_target(Some(steps as u64), ProgressDrawTarget::hidden())
            .with_style(style)
            .with_message(activity);
        let (stop, stopped) = mpsc::channel();
        let shown = bar.clone();
        let thread = thread::spawn(move || {
            if stopped.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                shown.set_draw_target(ProgressDrawTarget::stderr());
                shown.tick();
                while stopped.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    shown.tick();
                }
                shown.finish_and_clear();
            }
        });
        Self(Some(Painter { bar, stop, thread }))
    }

    pub fn step(&self) {
        if let Some(painter) = &self.0 {
            painter.bar.inc(1);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(Painter { stop, thread, .. }) = self.0.take() {
            drop(stop);
            // The bar must be gone before the answer is printed. A fault in drawing it costs nothing.
            let _ = thread.join();
        }
    }
}
