//! What the judge and a harness say to each other.
//!
//! The harness finds all that it needs in its environment:
//!
//! | Variable | Value |
//! |---|---|
//! | `FEWEST_REQUESTS`, `FEWEST_REPLIES` | Paths to open as ordinary files, for reading and for writing. On Windows each can be opened only once |
//! | `FEWEST_ENTRY` | The function's name |
//! | `FEWEST_TYPES`, `FEWEST_RETURNS` | Its parameters' types with spaces between, and its answer's type |
//! | `FEWEST_BESIDE` | The folder that the learner's file is in, if it is known |
//!
//! Requests are native 32-bit integers: flags, the number of words that follow, and those words.
//! An `int`, a `bool` or a `char` is one word, and a `long` is two, the low one first. A string or
//! an array is its length, then each character or element. Flag 1 asks that every print be written
//! at once, because it will be shown. The first request has no words, and lets the harness load the
//! solution.
//!
//! Flag 2 is sent to a checked build, and in a search for the faulty line. It makes no call
//! and gets no reply. Its first word is the fuel. Any others choose an edit: the UTF-8 bytes of its
//! source for an interpreter, and the alternative at each site for a compiled program. With flag 4
//! as well it has no words, and asks how much fuel is left. A traced build is sent flag 2 too, with
//! the words that `trace/recording.rs` describes.
//!
//! Replies are text that ends in a zero byte:
//!
//! | When | Reply |
//! |---|---|
//! | First | `pid N` |
//! | The file has loaded | `ready` with or without a word for a [spare parameter](Spare), `missing` with or without a reason, or `syntax MESSAGE` |
//! | A call has returned | `ok NANOSECONDS ANSWER`, where an answer of the right type is JSON |
//! | A call has raised an error, and the harness goes on | `raised MESSAGE` |
//! | The same, where it has overflowed the stack | `overflowed MESSAGE` |
//! | A call has run out of fuel, and in a search the harness goes on | `starved` |
//! | The fuel was asked for | `fuel N` |
//! | In place of any of these | `crash MESSAGE`, which may end in a `backtrace:` to search, `fatal-overflow MESSAGE` for a full stack, or `memory` |
//! | Any number of times before any of these | `event KIND TEXT`. A kind that the judge does not know is skipped |
//!
//! A call's time is CPU time. Where that has no fine clock, as on Windows, it is elapsed time, and
//! the judge cuts it down to what the process has worked.
//!
//! The text of an `excused` event is the error that ended a driver's top level. A tracer sends
//! `trace` events, which `trace/recording.rs` describes. So does a probe, as `SITE LENGTH VALUE`: the
//! length is that of a sequence or else 0, and a value that is long or has no plain form is `?`.

use std::time::Duration;

use fewest_exercises::Input;

pub(crate) const NOISE: &str = "the solution wrote to the judge's channel";

/// What the judge asks of a harness.
#[derive(Clone, Copy)]
pub enum Request<'a> {
    /// Runs the file's top level.
    Load,
    /// Calls the entry point, with a last word if it has a [`Spare`] parameter.
    Call(&'a Input, Option<i32>),
    /// The same, with every print written at once, because it will be shown.
    CallAloud(&'a Input, Option<i32>),
    /// Sets the fuel for the calls that follow, and the edit unless that is empty.
    Choose(i32, &'a [i32]),
    /// Asks how much fuel is left.
    Gauge,
}

impl Request<'_> {
    /// The request as a harness reads it.
    pub fn to_bytes(self) -> Vec<u8> {
        let mut words = match self {
            Self::Call(..) => vec![0, 0],
            Self::Load | Self::CallAloud(..) => vec![1, 0],
            Self::Choose(fuel, edit) => [&[2, 0, fuel], edit].concat(),
            Self::Gauge => vec![6, 0],
        };
        if let Self::Call(input, spare) | Self::CallAloud(input, spare) = self {
            encode(input, &mut words);
            words.extend(spare);
        }
        words[1] = words.len() as i32 - 2;
        words.into_iter().flat_map(i32::to_ne_bytes).collect()
    }
}

fn encode(input: &Input, words: &mut Vec<i32>) {
    let array = |words: &mut Vec<i32>, array: &[i32]| {
        words.push(array.len() as i32);
        words.extend(array);
    };
    let text = |words: &mut Vec<i32>, text: &str| {
        array(
            words,
            &text.chars().map(|letter| letter as i32).collect::<Vec<_>>(),
        );
    };
    match input {
        Input::Integer(integer) => words.push(*integer),
        Input::Bool(truth) => words.push(i32::from(*truth)),
        Input::Long(number) => words.extend([*number as i32, (number >> 32) as i32]),
        Input::Char(letter) => words.push(*letter as i32),
        Input::List(items) => {
            words.push(items.len() as i32);
            items.iter().for_each(|item| encode(item, words));
        }
        Input::Array(elements) => array(words, elements),
        Input::Text(letters) => text(words, letters),
        Input::Grid(rows) => {
            words.push(rows.len() as i32);
            rows.iter().for_each(|row| array(words, row));
        }
        Input::Texts(texts) => {
            words.push(texts.len() as i32);
            texts.iter().for_each(|letters| text(words, letters));
        }
        Input::Named(named) => named
            .iter()
            .for_each(|(_, argument)| encode(argument, words)),
    }
}

/// A second parameter that takes an integer, in a function whose exercise has one array or string.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spare {
    /// `ready spare`.
    Required,
    /// `ready optional`. The least 32-bit integer asks the harness to leave it out.
    Optional,
}

/// What a harness says, or what its host says in its place.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "the table above has them")]
pub enum Reply {
    Pid(u32),
    Ready(Option<Spare>),
    Missing(String),
    Syntax(String),
    Returned(Duration, String),
    Raised(String),
    Overflowed(String),
    Crash(String),
    FatalOverflow(String),
    Memory,
    Starved,
    Fuel(i32),
    /// The host stopped it at its limit of CPU time.
    TimedOut,
    /// The host stopped it for its time asleep, over all its calls.
    Overslept,
    Excused(String),
    Trace(String),
    UnknownEvent,
}

impl Reply {
    /// Reads a reply, without its zero byte.
    pub fn parse(text: &str) -> Self {
        let split = |text| str::split_once(text, ' ').unwrap_or((text, ""));
        let (word, rest) = split(text);
        let known = match (word, split(rest)) {
            ("pid", _) => rest.parse().ok().map(Self::Pid),
            ("ready", ("spare", _)) => Some(Self::Ready(Some(Spare::Required))),
            ("ready", ("optional", _)) => Some(Self::Ready(Some(Spare::Optional))),
            ("ready", _) => Some(Self::Ready(None)),
            ("overflowed", _) => Some(Self::Overflowed(rest.to_owned())),
            ("missing", _) => Some(Self::Missing(rest.to_owned())),
            ("syntax", _) => Some(Self::Syntax(rest.to_owned())),
            ("ok", (nanoseconds, answer)) => {
                let time = nanoseconds.parse().ok().map(Duration::from_nanos);
                time.map(|time| Self::Returned(time, answer.to_owned()))
            }
            ("raised", _) => Some(Self::Raised(rest.to_owned())),
            ("crash", _) => Some(Self::Crash(rest.to_owned())),
            ("fatal-overflow", _) => Some(Self::FatalOverflow(rest.to_owned())),
            ("starved", _) => Some(Self::Starved),
            ("fuel", _) => rest.parse().ok().map(Self::Fuel),
            ("memory", _) => Some(Self::Memory),
            ("event", ("excused", error)) => Some(Self::Excused(error.to_owned())),
            ("event", ("trace", event)) => Some(Self::Trace(event.to_owned())),
            ("event", _) => Some(Self::UnknownEvent),
            _ => None,
        };
        known.unwrap_or_else(|| Self::Crash(NOISE.to_owned()))
    }
}

#[test]
fn an_unknown_event_is_skipped_and_other_noise_is_a_crash() {
    assert_eq!(
        Reply::parse("event step {\"line\": 3}"),
        Reply::UnknownEvent
    );
    assert_eq!(
        Reply::parse("ok 5 \"a b\""),
        Reply::Returned(Duration::from_nanos(5), "\"a b\"".into())
    );
    assert!(matches!(Reply::parse("ok soon 1"), Reply::Crash(_)));
}
