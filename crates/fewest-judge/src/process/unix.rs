//! A process in a group of its own, with its channel on descriptors 3 and 4.

use std::{
    ffi::OsStr,
    io::{self, ErrorKind, Read, Write},
    os::{
        fd::AsFd,
        unix::process::{CommandExt, ExitStatusExt},
    },
    process::{Child, Command, ExitStatus, Stdio},
    time::Duration,
};

use fewest_exercises::limits::FOLDER_BYTES;
use nix::unistd;
use rustix::{
    event::{PollFd, PollFlags, poll},
    io::{Errno, ioctl_fionbio},
    process::{Pid, Signal, kill_process_group},
};

use super::{EXIT_PATIENCE, Output, Setting, crash};
use crate::confinement;

/// Moves the judge's channel to descriptors 3 and 4, so that the solution finds standard input
/// empty and prints only to the third pipe, and closes any that the judge was handed. It also asks
/// for a deep stack, no core file and an end to a runaway. The line that it waits for says that the
/// thread which confined it has gone.
const LAUNCH: &str = r#"
{ ulimit -c 0; ulimit -t 300; ulimit -s 262144 || ulimit -s "$(ulimit -H -s)"; } 2>/dev/null
read -r _ && exec "$@" 3<&0 4>&1 </dev/null >&2 5>&- 6>&- 7>&- 8>&- 9>&-"#;

/// Leads the group, and ends it when its own input ends, as it does if the judge is killed outright.
const KEEPER: &str = "read -r _; kill -s KILL 0";

pub fn command(program: &OsStr, setting: &Setting) -> io::Result<Command> {
    let (mut shell, limits) = match &setting.policy {
        Some(policy) => (confinement::shell(policy), limits()?),
        None => (Command::new("/bin/sh"), String::new()),
    };
    shell
        .args(["-c", &(limits + LAUNCH), "fewest"])
        .arg(program);
    Ok(shell)
}

/// A limit that cannot be set is lower already. Shells differ in their letter for tasks.
fn limits() -> io::Result<String> {
    let block_bytes = if cfg!(target_os = "macos") { 1024 } else { 512 };
    let tasks = confinement::task_limit()?;
    let tasks = tasks.map(|count| format!("ulimit -u {count} || ulimit -p {count};"));
    Ok(format!(
        "{{ ulimit -f {}; {} }} 2>/dev/null",
        FOLDER_BYTES / block_bytes,
        tasks.unwrap_or_default()
    ))
}

/// A process group, which is there before its first member is, so that no member needs the right
/// to make one.
struct Group(Child);

impl Group {
    fn new() -> io::Result<Self> {
        let mut keeper = Command::new("/bin/sh");
        keeper.args(["-c", KEEPER]).env_clear().current_dir("/");
        keeper
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        keeper.process_group(0).spawn().map(Self)
    }

    fn end(&self) {
        let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.end();
        let _ = self.0.wait();
    }
}

pub struct Running {
    child: Child,
    group: Group,
}

impl Running {
    /// Memory is left to the watchdog. The only cap here is on addresses, of which runtimes
    /// reserve far more than they use.
    pub fn spawn(mut command: Command, setting: &Setting) -> io::Result<Self> {
        let group = Group::new()?;
        command
            .env("TMPDIR", &setting.folder)
            .env("FEWEST_REQUESTS", "/dev/fd/3")
            .env("FEWEST_REPLIES", "/dev/fd/4")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .process_group(group.0.id().cast_signed());
        let child = match &setting.policy {
            Some(policy) => confinement::spawn(&mut command, policy, group.0.id())?,
            None => command.spawn()?,
        };
        let mut running = Self { child, group };
        let Child {
            stdin,
            stdout,
            stderr,
            ..
        } = &mut running.child;
        if let (Some(requests), Some(replies), Some(prints)) = (stdin, stdout, stderr) {
            // A launcher that has ended already tells why in its prints.
            let _ = requests.write_all(b"\n");
            ioctl_fionbio(requests, true)?;
            ioctl_fionbio(replies, true)?;
            ioctl_fionbio(prints, true)?;
        }
        Ok(running)
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn group(&self) -> Option<u32> {
        Some(self.group.0.id())
    }

    pub fn end(&mut self) {
        self.group.end();
        // One that is not confined may have left the group.
        let _ = self.child.kill();
    }

    pub fn wait_for_pipes(&mut self, wants_to_write: bool, patience: Duration) -> io::Result<()> {
        let requests = self.child.stdin.as_ref().filter(|_| wants_to_write);
        let wanted = [
            (requests.map(AsFd::as_fd), PollFlags::OUT),
            (self.child.stdout.as_ref().map(AsFd::as_fd), PollFlags::IN),
            (self.child.stderr.as_ref().map(AsFd::as_fd), PollFlags::IN),
        ];
        let mut pipes: Vec<_> = wanted
            .into_iter()
            .filter_map(|(pipe, flags)| Some(PollFd::from_borrowed_fd(pipe?, flags)))
            .collect();
        let patience = if pipes.is_empty() {
            patience.min(EXIT_PATIENCE)
        } else {
            patience
        };
        match poll(&mut pipes, patience.try_into().ok().as_ref()) {
            Ok(_) | Err(Errno::INTR) => Ok(()),
            Err(error) => Err(error.into()),
        }
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.child.stdin.as_mut().expect("it is piped").write(bytes)
    }

    pub fn read(&mut self, output: Output, bytes: &mut [u8]) -> io::Result<usize> {
        match output {
            Output::Replies => read(&mut self.child.stdout, bytes),
            Output::Prints => read(&mut self.child.stderr, bytes),
        }
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }
}

/// A pipe is dropped at its end.
fn read(pipe: &mut Option<impl Read>, bytes: &mut [u8]) -> io::Result<usize> {
    let Some(open) = pipe else { return Ok(0) };
    match open.read(bytes) {
        Ok(0) => *pipe = None,
        Err(error) if error.kind() == ErrorKind::WouldBlock => {}
        other => return other,
    }
    Ok(0)
}

impl Drop for Running {
    fn drop(&mut self) {
        self.end();
        let _ = self.child.wait();
    }
}

pub fn may_have_aborted(status: ExitStatus) -> bool {
    status.signal().is_some()
}

pub fn wrote_too_large_a_file(status: ExitStatus) -> bool {
    status.signal() == Some(Signal::XFSZ.as_raw())
}

/// `rustix` takes the group of a kernel thread, which is 0, to be impossible.
pub fn group_of(id: u32) -> Option<u32> {
    let group = unistd::getpgid(Some(unistd::Pid::from_raw(id.cast_signed()))).ok()?;
    Some(group.as_raw().cast_unsigned())
}

pub fn fault(status: ExitStatus) -> Option<&'static str> {
    Some(match Signal::from_named_raw(status.signal()?)? {
        Signal::SEGV | Signal::BUS => crash::BAD_ADDRESS,
        Signal::ABORT => crash::ABORT,
        Signal::FPE => crash::ARITHMETIC,
        Signal::ILL | Signal::TRAP => crash::TRAP,
        _ => return None,
    })
}
