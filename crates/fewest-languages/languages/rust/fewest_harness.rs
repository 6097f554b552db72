//! Serves calls to the function in solution.rs. protocol.rs has the protocol.
//! It keeps clear of generic code where it can, because it is compiled for every check.

use std::{
    backtrace::Backtrace,
    env,
    fs::File,
    io::{BufReader, Read, Seek, Write, stdout},
    panic, process,
    sync::{Mutex, OnceLock},
    thread,
    time::{Duration, Instant},
};

#[cfg(fewest_search)]
#[path = "search.rs"]
pub mod search;

#[cfg(fewest_trace)]
#[path = "trace.rs"]
pub mod trace;

/// Declares `main`, and stand-ins that the solution's own items hide.
#[macro_export]
macro_rules! fewest_entries {
    ($owner:ty: $($name:ident)*) => {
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
            $crate::fewest_harness::on_a_deep_stack(fewest_main);
        }

        fn fewest_main() {
            use $crate::fewest_harness::{Offer, Served as _, Skipped as _};
            let mut requests = $crate::fewest_harness::start();
            $(if $crate::fewest_harness::setting("FEWEST_ENTRY") == stringify!($name) {
                (&Offer(<$owner>::$name)).serve(&mut requests);
                (&Offer($name)).serve(&mut requests);
            })*
            $crate::fewest_harness::reply("missing");
        }
    };
}

struct Panic {
    cause: String,
    /// It is slow to take, so only the first panic gets one, and those that will be shown.
    wants_backtrace: bool,
}

static PANIC: Mutex<Panic> = Mutex::new(Panic {
    cause: String::new(),
    wants_backtrace: !cfg!(fewest_search),
});

static REPLIES: OnceLock<File> = OnceLock::new();

/// On Unix the judge has made the main thread's stack deep.
pub fn on_a_deep_stack(main: fn()) {
    #[cfg(windows)]
    let _ = thread::Builder::new()
        .stack_size(256 << 20)
        .spawn(main)
        .unwrap()
        .join();
    #[cfg(not(windows))]
    main();
}

pub fn setting(name: &str) -> String {
    env::var(name).unwrap()
}

pub fn reply(text: &str) {
    let _ = stdout().flush();
    let open = || File::options().write(true).open(setting("FEWEST_REPLIES"));
    let mut replies = REPLIES.get_or_init(|| open().unwrap());
    let _ = replies.write_all(format!("{text}\0").as_bytes());
}

/// Greets the judge, and waits for its word to go on.
pub fn start() -> Requests {
    let mut requests = Requests {
        channel: BufReader::new(File::open(setting("FEWEST_REQUESTS")).unwrap()),
        words: Vec::new(),
        taken: 0,
        longs: 0,
    };
    reply(&format!("pid {}", process::id()));
    requests.await_next();
    panic::set_hook(Box::new(|panic| {
        let cause = match panic.payload().downcast_ref::<String>() {
            Some(cause) => cause.as_str(),
            None => panic.payload().downcast_ref::<&str>().unwrap_or(&""),
        };
        let mut told = PANIC.lock().unwrap();
        let place = match panic.location() {
            Some(place) if place.file() == "solution.rs" => format!("    at {place}"),
            _ if told.wants_backtrace => format!("backtrace:\n{}", Backtrace::force_capture()),
            _ => String::new(),
        };
        told.wants_backtrace = false;
        // A panic in another thread comes before the one that passes it on.
        if told.cause.is_empty() {
            told.cause = format!("{cause:.600}\n{place}");
        }
    }));
    // Or a `print!` without a line break would be lost with a call that never ends.
    thread::spawn(|| {
        while stdout().flush().is_ok() {
            thread::sleep(Duration::from_millis(100));
        }
    });
    requests
}

pub struct Requests {
    channel: BufReader<File>,
    words: Vec<i32>,
    taken: usize,
    /// A bit for each argument that holds a `long`, the current one's lowest.
    longs: u32,
}

impl Requests {
    fn read_word(&mut self) -> i32 {
        let mut bytes = [0; 4];
        if self.channel.read_exact(&mut bytes).is_err() {
            process::exit(0);
        }
        i32::from_ne_bytes(bytes)
    }

    #[inline(never)]
    fn await_next(&mut self) {
        let (flags, count) = (self.read_word(), self.read_word());
        self.words.clear();
        self.taken = 0;
        PANIC.lock().unwrap().wants_backtrace |= flags & 1 != 0 && !cfg!(fewest_search);
        for _ in 0..count {
            let word = self.read_word();
            self.words.push(word);
        }
        #[cfg(fewest_trace)]
        if flags & 2 != 0 {
            trace::choose(&self.words);
            self.await_next();
        }
        #[cfg(fewest_search)]
        if flags & 2 != 0 {
            match flags & 4 {
                0 => search::choose(&self.words),
                _ => reply(&format!("fuel {}", search::fuel_left())),
            }
            self.await_next();
        }
    }

    fn take(&mut self) -> i32 {
        self.taken += 1;
        self.words[self.taken - 1]
    }

    fn number(&mut self) -> i64 {
        let low = self.take();
        match self.longs & 1 {
            0 => low.into(),
            _ => (i64::from(self.take()) << 32) + i64::from(low as u32),
        }
    }

    /// Returns only if the function's types are not the exercise's.
    #[inline(never)]
    fn serve(&mut self, types: &[String], call: &dyn Fn(&mut Self, &mut Clock) -> String) {
        let (types, wanted) = (types.join(" "), setting("FEWEST_TYPES"));
        let mut longs = 0;
        for kind in wanted.rsplit(' ') {
            longs = 2 * longs + u32::from(kind.starts_with("long"));
        }
        let wanted = wanted.replace("long", "int");
        let offers_length = !wanted.contains(' ') && (wanted == "string" || wanted.contains('['));
        if types != wanted && !(offers_length && types == format!("{wanted} int")) {
            return;
        }
        let mut clock = Clock {
            statistics: File::open("/proc/thread-self/schedstat").ok(),
            started: Instant::now(),
            waited: 0,
        };
        reply(if types == wanted {
            "ready"
        } else {
            "ready spare"
        });
        loop {
            self.await_next();
            self.longs = longs;
            let call = panic::AssertUnwindSafe(|| call(self, &mut clock));
            reply(&match panic::catch_unwind(call) {
                Ok(outcome) => outcome,
                #[cfg(fewest_search)]
                Err(cause) if cause.is::<search::OutOfFuel>() => "starved".to_owned(),
                Err(_) => format!("raised panicked: {}", PANIC.lock().unwrap().cause),
            });
            PANIC.lock().unwrap().cause.clear();
        }
    }
}

/// The standard library has no CPU clock. This is elapsed time, less any wait for a core that the
/// system tells of. Only Linux does, and elsewhere the judge cuts the time down.
pub struct Clock {
    statistics: Option<File>,
    started: Instant,
    waited: u64,
}

impl Clock {
    #[inline(never)]
    fn start(&mut self) {
        (self.started, self.waited) = (Instant::now(), self.waited_so_far());
    }

    #[inline(never)]
    fn nanoseconds(&mut self) -> u64 {
        // A wait that falls between the two readings has to count as one.
        let elapsed = self.started.elapsed().as_nanos() as u64;
        elapsed.saturating_sub(self.waited_so_far() - self.waited)
    }

    fn waited_so_far(&mut self) -> u64 {
        let mut bytes = [0; 96];
        if let Some(file) = &mut self.statistics {
            let _ = file.rewind().and_then(|()| file.read(&mut bytes));
        }
        let digits = bytes.split(|&byte| byte == b' ').nth(1).unwrap_or_default();
        digits
            .iter()
            .fold(0, |sum, digit| 10 * sum + u64::from(digit - b'0'))
    }
}

pub trait Argument {
    /// Its type, as an exercise spells it, with any integer as an `int`.
    fn kind() -> String;
    fn decode(requests: &mut Requests) -> Self;
}

macro_rules! arguments {
    ($([$($item:ident)?] $type:ty, $kind:expr, |$requests:ident| $value:expr;)*) => {$(
        impl<$($item: Argument)?> Argument for $type {
            fn kind() -> String {
                $kind.into()
            }

            fn decode($requests: &mut Requests) -> Self {
                $value
            }
        }
    )*};
}

// What is only lent is never freed. That is little, and a process that leaks is replaced.
arguments! {
    [] i32, "int", |requests| requests.number() as Self;
    [] i64, "int", |requests| requests.number();
    [] isize, "int", |requests| requests.number() as Self;
    [] u32, "int", |requests| requests.number() as Self;
    [] u64, "int", |requests| requests.number() as Self;
    [] usize, "int", |requests| requests.number() as Self;
    [] bool, "bool", |requests| requests.take() != 0;
    [] char, "char", |requests| requests.take() as u8 as char;
    [] String, "string", |requests| (0..requests.take()).map(|_| requests.take() as u8 as char).collect();
    [] &str, "string", |requests| String::decode(requests).leak();
    [] &String, "string", |requests| Box::leak(Box::new(String::decode(requests)));
    [T] Vec<T>, T::kind() + "[]", |requests| (0..requests.take()).map(|_| T::decode(requests)).collect();
    [T] &[T], T::kind() + "[]", |requests| Vec::decode(requests).leak();
    [T] &mut [T], T::kind() + "[]", |requests| Vec::decode(requests).leak();
    [T] &Vec<T>, T::kind() + "[]", |requests| Box::leak(Box::new(Vec::decode(requests)));
    [T] &mut Vec<T>, T::kind() + "[]", |requests| Box::leak(Box::new(Vec::decode(requests)));
}

pub trait Answer {
    /// As JSON, which Rust's own notation is for numbers, truth values and strings.
    fn describe(self) -> String;
}

impl<T: Answer> Answer for Option<T> {
    fn describe(self) -> String {
        self.map_or("-1".to_owned(), T::describe)
    }
}

impl Answer for char {
    fn describe(self) -> String {
        self.to_string().describe()
    }
}

impl<T: Answer> Answer for Vec<T> {
    fn describe(self) -> String {
        let mut text = String::new();
        for item in self {
            text += if text.is_empty() { "" } else { "," };
            text += &item.describe();
        }
        format!("[{text}]")
    }
}

impl<T: Answer, const LENGTH: usize> Answer for [T; LENGTH] {
    fn describe(self) -> String {
        Vec::from(self).describe()
    }
}

macro_rules! answers {
    ($($answer:ty),*) => {$(
        impl Answer for $answer {
            fn describe(self) -> String {
                format!("{self:?}")
            }
        }
    )*};
}
answers!(
    (),
    i8,
    i16,
    i32,
    i64,
    i128,
    isize,
    u8,
    u16,
    u32,
    u64,
    u128,
    usize,
    f32,
    f64,
    bool,
    String,
    &str
);

/// A function that may be the entry point. Method lookup picks [`Served`] where
/// its signature fits, and falls back on [`Skipped`].
pub struct Offer<F>(pub F);

pub trait Served<Signature> {
    fn serve(&self, requests: &mut Requests);
}

pub trait Skipped {
    fn serve(&self, _: &mut Requests) {}
}

impl<F> Skipped for &Offer<F> {}

/// Serves functions of this many parameters, and of each smaller number.
macro_rules! signatures {
    () => {};
    ($($argument:ident: $type:ident),+) => {
        impl<F: Fn($($type),+) -> R, $($type: Argument,)+ R: Answer> Served<($($type,)+ R)> for Offer<F> {
            fn serve(&self, requests: &mut Requests) {
                requests.serve(&[$($type::kind()),+], &|requests, clock| {
                    $(
                        let $argument = $type::decode(requests);
                        requests.longs >>= 1;
                    )+
                    clock.start();
                    let answer = std::hint::black_box(self.0($($argument),+));
                    format!("ok {} {}", clock.nanoseconds(), answer.describe())
                });
            }
        }
        signatures!(without_first $($argument: $type),+);
    };
    (without_first $first:ident: $dropped:ident $(, $argument:ident: $type:ident)*) => {
        signatures!($($argument: $type),*);
    };
}
signatures!(a: A, b: B, c: C, d: D, e: E, g: G, h: H, i: I, j: J, k: K);
