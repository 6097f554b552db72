//! What a solution can do to other processes, and what it can start.

use std::{
    fs,
    net::UdpSocket,
    os::unix::net::{UnixDatagram, UnixListener},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use crate::desk::{Desk, SECRET, all, done, json};

#[test]
fn no_kind_of_socket_reaches_a_listener() {
    let Some(desk) = Desk::with("py") else { return };
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let _stream = UnixListener::bind(desk.path("stream")).unwrap();
    let _datagrams = UnixDatagram::bind(desk.path("datagrams")).unwrap();
    let deeds = format!(
        "udp: socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {}))
        unix: socket.socket(socket.AF_UNIX).connect('DESK/stream')
        pair: socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', 'DESK/datagrams')
        serve: socket.create_server(('127.0.0.1', 0))",
        udp.local_addr().unwrap().port()
    );
    desk.save_deeds("try.py", &deeds);
    assert_eq!(done(&mut desk.call("try.py")), "");
    assert_eq!(done(desk.call("try.py").arg("--unconfined")), all(&deeds));
}

#[test]
fn another_process_is_out_of_reach() {
    let Some(desk) = Desk::with("py") else { return };
    // It ends when its input does.
    let mut canary = Command::new("cat");
    let mut canary = canary
        .env("CANARY", SECRET)
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    let deeds = "
        signal: os.kill(PID, 18)
        variables: open('/proc/PID/environ').read()
        folder: os.readlink('/proc/PID/cwd')
        input: open('/proc/PID/fd/0')
        limits: resource.prlimit(PID, resource.RLIMIT_CORE, (0, 0))
        priority: os.setpriority(os.PRIO_PROCESS, PID, 19)
        group: os.setpgid(0, 0)
        session: subprocess.run(['true'], start_new_session=True)";
    // Some systems refuse these to every process.
    let rare = "
        memory: open('/proc/PID/mem')
        ring: os.close(__import__('ctypes').CDLL(None).syscall(425, 1, bytes(120)))";
    let save =
        |deeds: &str| desk.save_deeds("try.py", &deeds.replace("PID", &canary.id().to_string()));
    save(&[deeds, rare].concat());
    assert_eq!(done(&mut desk.call("try.py")), "");
    save(deeds);
    assert_eq!(done(desk.call("try.py").arg("--unconfined")), all(deeds));
    assert!(canary.wait().unwrap().success());
}

/// The processes whose command line has this word.
fn count(word: &str) -> usize {
    let processes = fs::read_dir("/proc").unwrap().flatten();
    let lines =
        processes.filter_map(|process| fs::read_to_string(process.path().join("cmdline")).ok());
    lines.filter(|line| line.contains(word)).count()
}

fn wait_until(condition: impl Fn() -> bool) {
    assert!((0..6000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        condition()
    }));
}

#[test]
fn there_is_a_bound_on_what_it_starts() {
    let Some(desk) = Desk::with("py") else { return };
    let load = fs::read_to_string("/proc/loadavg").unwrap();
    let running: usize = load.split(['/', ' ']).nth(4).unwrap().parse().unwrap();
    let tried = running + 1500 + 32 * thread::available_parallelism().unwrap().get();
    // Children that have ended count until they are waited for, and take no memory.
    let source = format!(
        "import os\ndef minJumps(arr):\n for started in range({tried}):\n  \
         try: os.posix_spawn('/bin/true', ['true'], {{}})\n  \
         except BlockingIOError: return started\n return -1"
    );
    desk.save("many.py", &source);
    let run = json(&mut desk.call("many.py"));
    assert!(
        run["calls"][0]["actual"]
            .as_i64()
            .is_some_and(|started| started > 100),
        "{run}"
    );
}

#[test]
fn no_child_outlives_a_check_even_if_the_judge_is_killed() {
    for (ending, is_killed) in [("return 0", false), ("while True: pass", true)] {
        let Some(desk) = Desk::with("py") else { return };
        let mark = desk.path("mark").display().to_string();
        let child = "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(120)', 'DESK/mark'], cwd='/')";
        let waits = "while not os.path.exists('DESK/go'): pass";
        desk.save(
            "parent.py",
            format!("import os, subprocess\n{child}\n{waits}\ndef minJumps(arr):\n {ending}"),
        );
        let mut judge = desk
            .call("parent.py")
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        wait_until(|| count(&mark) > 0);
        if is_killed {
            judge.kill().unwrap();
        }
        desk.save("go", "");
        judge.wait().unwrap();
        wait_until(|| count(&mark) == 0);
    }
}
