//! `fewest check --watch`. It compares contents, which works for every editor's way of saving.

use std::{thread, time::Duration};

use fewest_judge::Cancel;

use crate::failure::Failure;

const INTERVAL: Duration = Duration::from_millis(150);

/// Checks `source`, and then each new text that `read` gives, until `interrupt`. A save also
/// stops a check of the text before it.
pub fn repeat(
    mut source: String,
    read: impl Fn() -> Option<String> + Sync,
    mut check: impl FnMut(&str, &Cancel) -> Result<(), Failure>,
    interrupt: &Cancel,
) -> Result<(), Failure> {
    loop {
        let superseded = Cancel::new();
        let next = thread::scope(|scope| {
            let watcher = scope.spawn(|| {
                let next = next_save(&source, &read, interrupt);
                superseded.cancel();
                next
            });
            match check(&source, &superseded) {
                Ok(()) => {}
                // The next save may put it right.
                Err(Failure::Refused(cause)) => eprintln!("error: {cause}"),
                Err(failure) => {
                    interrupt.cancel();
                    return Err(failure);
                }
            }
            if !superseded.is_cancelled() {
                eprintln!("\nWaiting for the next save. Ctrl-C stops.\n");
            }
            Ok(watcher.join().expect("the watcher does not panic"))
        })?;
        let Some(next) = next else { return Ok(()) };
        source = next;
    }
}

/// Waits for a new text that holds still, since a save may be seen half written.
fn next_save(old: &str, read: impl Fn() -> Option<String>, interrupt: &Cancel) -> Option<String> {
    let mut previous = None;
    while !interrupt.is_cancelled() {
        thread::sleep(INTERVAL);
        let current = read().filter(|text| text != old);
        if current.is_some() && current == previous {
            return current;
        }
        previous = current;
    }
    None
}
