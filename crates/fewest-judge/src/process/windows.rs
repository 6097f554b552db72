//! A process in a job object, with named pipes for its channel and its prints.

use std::{
    ffi::OsStr,
    fs::File,
    io::{self, ErrorKind, Read, Write},
    mem::take,
    path::Path,
    process::{self, Command, ExitStatus, Stdio},
    sync::atomic::{AtomicU64, Ordering},
    thread,
    time::{Duration, Instant, SystemTime},
};

use mio::{Events, Interest, Poll, Token, windows::NamedPipe};
use processkit::{ProcessGroup, ProcessGroupOptions};
use tokio::process::Child;

use super::{EXIT_PATIENCE, Output, Setting, crash};

/// How long the processes of a job that was ended may take to let go of their folder.
const ENDING_TIME: Duration = Duration::from_secs(10);

/// Windows would look for `./program` in the judge's own folder, and would pass over the batch
/// files that version managers put on the `PATH`.
pub fn command(program: &OsStr, setting: &Setting) -> io::Result<Command> {
    if setting.policy.is_some() {
        return Err(io::Error::other(
            "fewest has no way to confine a program on Windows",
        ));
    }
    let found = match Path::new(program).strip_prefix(".") {
        Ok(built) => setting.folder.join(built),
        Err(_) => which::which(program).unwrap_or_else(|_| program.into()),
    };
    Ok(Command::new(found))
}

pub struct Running {
    id: u32,
    child: Child,
    /// Windows ends its processes when it is closed, also by the death of the judge.
    job: ProcessGroup,
    requests: NamedPipe,
    /// In the order of [`Output`]. A pipe is dropped at its end.
    outputs: [Option<NamedPipe>; 2],
    poll: Poll,
    events: Events,
    /// Something may be ready that the poll will not tell of again.
    has_news: bool,
    is_writing: bool,
}

impl Running {
    pub fn spawn(mut command: Command, setting: &Setting) -> io::Result<Self> {
        let poll = Poll::new()?;
        let (requests, requests_path) = listen(&poll)?;
        let (replies, replies_path) = listen(&poll)?;
        let (prints, prints_path) = listen(&poll)?;
        let printer = File::options().read(true).write(true).open(prints_path)?;
        command
            .env("TEMP", &setting.folder)
            .env("TMP", &setting.folder)
            .env("FEWEST_REQUESTS", requests_path)
            .env("FEWEST_REPLIES", replies_path)
            .stdin(Stdio::null())
            .stdout(printer.try_clone()?)
            .stderr(printer);
        let mut limits = ProcessGroupOptions::default();
        if let Some(bytes) = setting.memory_cap {
            limits = limits.max_memory(bytes);
        }
        let job = ProcessGroup::with_options(limits).map_err(io::Error::other)?;
        let child = job.spawn(command.into()).map_err(io::Error::other)?;
        Ok(Self {
            id: child.id().expect("it has not been waited for"),
            child,
            job,
            requests,
            outputs: [Some(replies), Some(prints)],
            poll,
            events: Events::with_capacity(16),
            has_news: true,
            is_writing: false,
        })
    }

    pub fn id(&self) -> u32 {
        self.id
    }

    pub fn group(&self) -> Option<u32> {
        None
    }

    pub fn end(&mut self) {
        let _ = self.job.kill_all();
    }

    pub fn wait_for_pipes(&mut self, wants_to_write: bool, patience: Duration) -> io::Result<()> {
        let patience = if take(&mut self.has_news) || wants_to_write && !self.is_writing {
            Duration::ZERO
        } else if self.outputs[Output::Prints as usize].is_none() {
            patience.min(EXIT_PATIENCE)
        } else {
            patience
        };
        self.poll.poll(&mut self.events, Some(patience))
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.requests.write(bytes);
        self.is_writing = written.is_err();
        written
    }

    /// A pipe hands over one small buffer after each poll, so this goes on until it is empty.
    pub fn read(&mut self, output: Output, bytes: &mut [u8]) -> io::Result<usize> {
        let (pipe, mut filled) = (&mut self.outputs[output as usize], 0);
        while let Some(open) = pipe
            && filled < bytes.len()
        {
            self.poll.poll(&mut self.events, Some(Duration::ZERO))?;
            self.has_news |= !self.events.is_empty();
            match open.read(&mut bytes[filled..]) {
                Ok(0) => *pipe = None,
                Ok(count) => filled += count,
                Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                Err(error) => return Err(error),
            }
        }
        self.has_news |= filled == bytes.len();
        Ok(filled)
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.end();
        let ended = Instant::now();
        while ended.elapsed() < ENDING_TIME
            && (matches!(self.child.try_wait(), Ok(None))
                || self.job.members().is_ok_and(|left| !left.is_empty()))
        {
            thread::sleep(EXIT_PATIENCE);
        }
    }
}

/// A pipe that takes one client, and the path that opens it.
fn listen(poll: &Poll) -> io::Result<(NamedPipe, String)> {
    static MADE: AtomicU64 = AtomicU64::new(0);
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let path = format!(
        r"\\.\pipe\fewest-{}-{}-{}",
        process::id(),
        now.as_nanos(),
        MADE.fetch_add(1, Ordering::Relaxed)
    );
    let mut pipe = NamedPipe::new(&path)?;
    let interest = Interest::READABLE | Interest::WRITABLE;
    poll.registry().register(&mut pipe, Token(0), interest)?;
    match pipe.connect() {
        Err(error) if error.kind() != ErrorKind::WouldBlock => Err(error),
        _ => Ok((pipe, path)),
    }
}

/// An abort is an exit status like any other here.
pub fn may_have_aborted(status: ExitStatus) -> bool {
    !status.success()
}

pub fn wrote_too_large_a_file(_: ExitStatus) -> bool {
    false
}

pub fn group_of(_: u32) -> Option<u32> {
    None
}

pub fn fault(status: ExitStatus) -> Option<&'static str> {
    Some(match status.code()?.cast_unsigned() {
        0xC000_0005 | 0xC000_0374 => crash::BAD_ADDRESS,
        0xC000_00FD => "stack overflow: recursion that never ends, or a very large local array",
        0xC000_0409 => crash::ABORT,
        0xC000_0094 | 0xC000_0095 => crash::ARITHMETIC,
        0xC000_001D | 0x8000_0003 => crash::TRAP,
        _ => return None,
    })
}
