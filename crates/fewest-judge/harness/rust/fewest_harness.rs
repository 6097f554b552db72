//! Serves calls to the function in solution.rs. src/session.rs has the protocol.

use std::{
    backtrace::Backtrace,
    fs::File,
    io::{BufReader, Read, Write, stdout},
    os::unix::fs::FileExt,
    panic, process,
    sync::LazyLock,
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
            $crate::fewest_harness::reply("missing");
        }
    };
}

pub fn reply(text: &str) {
    static REPLIES: LazyLock<File> =
        LazyLock::new(|| File::options().write(true).open("/dev/fd/4").unwrap());
    let _ = stdout().flush();
    let _ = (&*REPLIES).write_all((text.replace('\0', "") + "\0").as_bytes());
}

/// Greets the judge, and returns the name of the entry point that it wants.
pub fn start() -> String {
    reply(&format!("pid {}", process::id()));
    panic::set_hook(Box::new(|panic| {
        let mut text: String = panic.to_string().chars().take(600).collect();
        if !text.contains("solution.rs:") {
            let trace = Backtrace::force_capture().to_string();
            let own = trace.lines().find(|line| line.contains("solution.rs:"));
            text = format!("{text}\n    {}", own.unwrap_or_default().trim());
        }
        reply(&format!("crash {text}"));
        process::exit(0);
    }));
    std::env::var("FEWEST_ENTRY").unwrap()
}

/// Nanoseconds that this thread has waited for a core, where the system tells.
/// The standard library has no CPU clock, and elapsed time less this is as good.
fn waited() -> Option<u128> {
    static STATISTICS: LazyLock<Option<File>> =
        LazyLock::new(|| File::open("/proc/thread-self/schedstat").ok());
    let mut bytes = [0; 96];
    let length = STATISTICS.as_ref()?.read_at(&mut bytes, 0).ok()?;
    let text = std::str::from_utf8(&bytes[..length]).ok()?;
    text.split(' ').nth(1)?.parse().ok()
}

fn read_integers(requests: &mut impl Read, count: usize) -> Vec<i32> {
    let mut bytes = vec![0; 4 * count];
    if requests.read_exact(&mut bytes).is_err() {
        process::exit(0);
    }
    let word = |bytes: &[u8]| i32::from_ne_bytes(bytes.try_into().unwrap());
    bytes.chunks(4).map(word).collect()
}

fn serve<T: Element, R: Answer>(call: impl Fn(Vec<T>) -> R) {
    let mut requests = BufReader::new(File::open("/dev/fd/3").unwrap());
    reply("ready");
    loop {
        let header = read_integers(&mut requests, 2);
        let cells = read_integers(&mut requests, header[1] as usize);
        let data = cells
            .chunks(header[0].max(1) as usize)
            .map(T::new)
            .collect();
        let (start, waited_before) = (Instant::now(), waited().unwrap_or(0));
        let answer = call(data);
        let waited = waited().unwrap_or(0) - waited_before;
        let nanoseconds = start.elapsed().as_nanos().saturating_sub(waited);
        reply(&format!("ok {nanoseconds} {}", answer.describe()));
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
