//! What the edited solutions of a search for the faulty line need. See protocol.rs.
//! Thousands of them panic, so a panic ends the call and not the process.

use std::{any, cell::Cell, fmt::Debug, io::Write, marker::PhantomData, panic};

/// Holds the alternatives at one site to one type.
pub struct Same<T>(PhantomData<T>);

impl<T> Same<T> {
    pub const TYPE: Self = Self(PhantomData);

    pub fn of(self, value: T) -> T {
        value
    }
}

pub struct OutOfFuel;

thread_local! {
    static FUEL: Cell<i32> = const { Cell::new(1 << 26) };
    static CHOICE: [Cell<i32>; 4096] = const { [const { Cell::new(0) }; 4096] };
}

pub fn choose(words: &[i32]) {
    FUEL.set(words[0]);
    CHOICE.with(|choice| {
        choice
            .iter()
            .zip(words)
            .for_each(|(site, &word)| site.set(word))
    });
}

pub fn fuel_left() -> i32 {
    FUEL.get()
}

pub fn chosen(site: usize) -> i32 {
    CHOICE.with(|choice| choice[site].get())
}

pub fn tick() {
    if FUEL.replace(FUEL.get() - 1) <= 0 {
        panic::panic_any(OutOfFuel);
    }
}

pub fn see<T: Debug>(site: usize, value: T) -> T {
    // The writing stops where the buffer is full.
    let mut buffer = [0; 101];
    let _ = write!(&mut buffer[..], "{value:?}");
    let text = String::from_utf8_lossy(&buffer);
    let text = text.trim_end_matches('\0');
    super::reply(&format!("event trace {site} 0 {text}"));
    value
}

pub fn weigh<T: ?Sized>(site: usize, _: &T, length: usize) {
    let kind = any::type_name::<T>().split('<').next().unwrap_or_default();
    if !kind.ends_with("Set") && !kind.ends_with("Map") {
        super::reply(&format!("event trace {site} {length} ?"));
    }
}
