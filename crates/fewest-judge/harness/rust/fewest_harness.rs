//! Serves calls to the function in solution.rs. src/session.rs has the protocol.
//! It keeps clear of generic code where it can, because it is compiled for every check.

use std::{
    backtrace::Backtrace,
    fs::File,
    io::{BufReader, Read, Write, stdout},
    os::unix::fs::FileExt,
    panic, process,
    time::Instant,
};

/// Declares `main`, and stand-ins that the solution's own items hide.
#[macro_export]
macro_rules! fewest_entries {
    ($($name:ident)*) => {
        #[allow(unused)]
        mod fewest_implicit {
            pub use std::collections::*;
            pub struct Solution;
            pub trait Absent { $(fn $name() {})* }
            impl<T> Absent for T {}
            $(pub fn $name() {})*
        }
        #[allow(unused)]
        use fewest_implicit::*;

        fn main() {
            use $crate::fewest_harness::{Offer, Served as _, Skipped as _};
            let wanted = $crate::fewest_harness::start();
            $(if wanted == stringify!($name) {
                (&Offer(Solution::$name)).serve();
                (&Offer($name)).serve();
            })*
            $crate::fewest_harness::reply(format_args!("missing"));
        }
    };
}

fn replies() -> File {
    File::options().write(true).open("/dev/fd/4").unwrap()
}

pub fn reply(text: std::fmt::Arguments) {
    let _ = stdout().flush();
    let _ = write!(replies(), "{text}\0");
}

/// Greets the judge, and returns the name of the entry point that it wants.
pub fn start() -> std::ffi::OsString {
    reply(format_args!("pid {}", process::id()));
    panic::set_hook(Box::new(|panic| {
        let cause = match panic.payload().downcast_ref::<String>() {
            Some(cause) => cause.as_str(),
            None => panic.payload().downcast_ref::<&str>().unwrap_or(&""),
        };
        match panic.location() {
            Some(place) if place.file() == "solution.rs" => {
                reply(format_args!("crash panicked: {cause:.600}\n    at {place}"));
            }
            _ => {
                let trace = Backtrace::force_capture();
                reply(format_args!(
                    "crash panicked: {cause:.600}\nbacktrace:\n{trace}"
                ));
            }
        }
        process::exit(0);
    }));
    std::env::var_os("FEWEST_ENTRY").unwrap()
}

/// Nanoseconds that this thread has waited for a core, where the system tells.
/// The standard library has no CPU clock, and elapsed time less this is as good.
fn waited(statistics: &std::io::Result<File>) -> u64 {
    let mut bytes = [0; 96];
    if let Ok(file) = statistics {
        let _ = file.read_at(&mut bytes, 0);
    }
    let digits = bytes.split(|&byte| byte == b' ').nth(1).unwrap_or_default();
    digits
        .iter()
        .fold(0, |sum, digit| 10 * sum + u64::from(digit - b'0'))
}

#[inline(never)]
fn read_integers(requests: &mut dyn Read, count: usize) -> Vec<i32> {
    let mut integers = vec![0; count];
    for integer in &mut integers {
        let mut bytes = [0; 4];
        if requests.read_exact(&mut bytes).is_err() {
            process::exit(0);
        }
        *integer = i32::from_ne_bytes(bytes);
    }
    integers
}

fn serve<T: Element, R: Answer>(call: impl Fn(Vec<T>) -> R) {
    let mut requests = BufReader::new(File::open("/dev/fd/3").unwrap());
    let mut replies = replies();
    let statistics = File::open("/proc/thread-self/schedstat");
    reply(format_args!("ready"));
    loop {
        let header = read_integers(&mut requests, 2);
        let cells = read_integers(&mut requests, header[1] as usize);
        let data = cells
            .chunks(header[0].max(1) as usize)
            .map(T::new)
            .collect();
        let (start, waited_before) = (Instant::now(), waited(&statistics));
        let answer = call(data);
        let waited = waited(&statistics) - waited_before;
        let nanoseconds = (start.elapsed().as_nanos() as u64).saturating_sub(waited);
        let _ = stdout().flush();
        let _ =
            replies.write_all(format!("ok {nanoseconds} {:.200}\0", answer.describe()).as_bytes());
    }
}

/// A number of an array, or a row of a grid.
pub trait Element {
    fn new(cells: &[i32]) -> Self;
}

impl<T: Element> Element for Vec<T> {
    fn new(cells: &[i32]) -> Self {
        cells.chunks(1).map(T::new).collect()
    }
}

pub trait Answer {
    fn describe(self) -> String;
}

impl<T: Answer> Answer for Option<T> {
    fn describe(self) -> String {
        self.map_or("-1".to_owned(), T::describe)
    }
}

macro_rules! elements {
    ($($number:ty)*) => {$(
        impl Element for $number {
            fn new(cells: &[i32]) -> Self {
                cells[0] as Self
            }
        }
    )*};
}
elements!(i32 i64 isize u32 u64 usize);

macro_rules! answers {
    ($($answer:ty)*) => {$(
        impl Answer for $answer {
            fn describe(self) -> String {
                format!("{self:?}")
            }
        }
    )*};
}
answers!(() i16 i32 i64 i128 isize u16 u32 u64 u128 usize f32 f64 bool String);

/// A function that may be the entry point. Method lookup picks [`Served`] where
/// its signature fits, and falls back on [`Skipped`].
pub struct Offer<F>(pub F);

pub trait Served<Signature> {
    fn serve(&self);
}

pub trait Skipped {
    fn serve(&self) {}
}

impl<F> Skipped for &Offer<F> {}

macro_rules! signatures {
    ($($form:literal: |$data:ident| $argument:expr => $parameter:ty;)*) => {$(
        impl<F: Fn($parameter) -> R, T: Element, R: Answer> Served<([T; $form], R)> for Offer<F> {
            #[allow(unused_mut)]
            fn serve(&self) {
                serve(|mut $data: Vec<T>| self.0($argument));
            }
        }

        impl<F, T: Element, N: Element, R: Answer> Served<([T; $form], N, R)> for Offer<F>
        where
            F: Fn($parameter, N) -> R,
        {
            #[allow(unused_mut)]
            fn serve(&self) {
                serve(|mut $data: Vec<T>| {
                    let length = N::new(&[$data.len() as i32]);
                    self.0($argument, length)
                });
            }
        }
    )*};
}
signatures! {
    0: |data| data => Vec<T>;
    1: |data| &data => &Vec<T>;
    2: |data| &data => &[T];
    3: |data| &mut data => &mut Vec<T>;
    4: |data| &mut data => &mut [T];
}
