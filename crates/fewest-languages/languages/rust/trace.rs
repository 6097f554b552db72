//! What the steps of a traced solution call. recording.rs has the events.
//! A value is sent as the text that `Debug` gives, which stepping.rs reads.

use std::{
    any,
    fmt::{self, Debug, Write},
    sync::{Mutex, MutexGuard, PoisonError},
};

const COUNT: usize = 0;
const NEXT: usize = 1;
const VALUES: usize = 3;

const BYTES_A_VALUE: usize = 6;

struct State {
    plan: Vec<i32>,
    depth: usize,
    is_fresh: bool,
    /// The solution's own `Debug` may be running, which has no steps.
    is_showing: bool,
    text: String,
}

fn state() -> MutexGuard<'static, State> {
    static STATE: Mutex<State> = Mutex::new(State {
        plan: Vec::new(),
        depth: 0,
        is_fresh: false,
        is_showing: false,
        text: String::new(),
    });
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn choose(words: &[i32]) {
    state().plan = words.to_vec();
}

pub struct Call(usize);

impl Call {
    pub fn enter() -> Self {
        let mut state = state();
        state.is_fresh = true;
        state.depth += 1;
        Self(state.depth - 1)
    }

    pub fn at(&self, site: usize) -> bool {
        let state = &mut *state();
        let (is_first, plan) = (std::mem::take(&mut state.is_fresh), &mut state.plan);
        if plan.is_empty() || state.is_showing {
            return false;
        }
        let number = plan[COUNT];
        plan[COUNT] += 1;
        if number == plan[plan[NEXT] as usize] {
            plan[NEXT] += 1;
            state.is_showing = true;
            state.text = format!("event trace [{number},{site},{},{is_first}", self.0);
        }
        state.is_showing
    }

    pub fn show<T: Debug + ?Sized>(&self, value: &T) {
        let room = state().plan[VALUES] as usize * BYTES_A_VALUE;
        let mut shown = Escaped(String::new(), room);
        let more = write!(shown, "{value:?}").map_or("…", |()| "");
        let kind = any::type_name::<T>().split('<').next().unwrap_or_default();
        // An empty set is written as an empty map is.
        if shown.0 == "{}" && kind.ends_with("Set") {
            shown.0 = "[]".to_owned();
        }
        let _ = write!(state().text, ",\"{}{more}\"", shown.0);
    }

    pub fn send(&self) {
        let mut state = state();
        state.is_showing = false;
        state.text.push(']');
        super::reply(&state.text);
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        let mut state = state();
        (state.is_fresh, state.depth) = (false, self.0);
    }
}

/// The inside of a string in JSON, which takes about so many bytes.
struct Escaped(String, usize);

impl Write for Escaped {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for letter in text.chars() {
            if self.0.len() > self.1 {
                return Err(fmt::Error);
            }
            if matches!(letter, '"' | '\\') {
                self.0.push('\\');
            }
            self.0.push(letter.max(' '));
        }
        Ok(())
    }
}
