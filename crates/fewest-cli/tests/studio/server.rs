//! A running `fewest studio`, and HTTP written by hand, so that a test controls every header.

use std::{
    env,
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    path::Path,
    process::{Child, Command, ExitStatus, Stdio},
    time::Duration,
};

use serde_json::Value;
use tempfile::TempDir;

pub struct Server {
    child: Child,
    scratch: TempDir,
    _data: Option<TempDir>,
    pub port: u16,
    pub token: String,
}

pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: String,
}

pub fn studio(port: u16, data: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fewest"));
    command.args(["studio", "--no-open", "--port", &port.to_string()]);
    command.arg("--data").arg(data);
    command
}

impl Server {
    /// `None` where the binary was built without npm, which only CI counts as a failure.
    pub fn start() -> Option<Self> {
        let data = TempDir::new().unwrap();
        let mut server = Self::spawn(&mut studio(0, data.path()))?;
        server._data = Some(data);
        Some(server)
    }

    pub fn spawn(command: &mut Command) -> Option<Self> {
        let scratch = TempDir::new().unwrap();
        let mut child = command
            .env("TMPDIR", scratch.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut address = String::new();
        BufReader::new(child.stdout.as_mut().unwrap())
            .read_line(&mut address)
            .unwrap();
        let Some(rest) = address.trim_end().strip_prefix("http://127.0.0.1:") else {
            let complaint = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
            let may_skip = complaint.contains("Install Node.js") && env::var_os("CI").is_none();
            assert!(may_skip, "{address}{complaint}");
            // Not `eprintln!`, which the test runner would hide.
            let warning = b"!!! SKIPPED a studio test: built without npm\n";
            std::io::stderr().write_all(warning).unwrap();
            return None;
        };
        let (port, token) = rest.split_once("/?token=").unwrap();
        Some(Self {
            child,
            scratch,
            _data: None,
            port: port.parse().unwrap(),
            token: token.to_owned(),
        })
    }

    /// The server's folder for temporary files.
    pub fn scratch(&self) -> &Path {
        self.scratch.path()
    }

    /// Sends what the page would, except for `changes`. An empty value leaves a header out.
    pub fn begin(&self, line: &str, changes: &[(&str, &str)], body: &str) -> TcpStream {
        let usual = [
            ("Host", format!("127.0.0.1:{}", self.port)),
            ("Origin", format!("http://127.0.0.1:{}", self.port)),
            ("Authorization", format!("Bearer {}", self.token)),
            ("Content-Type", "application/json".to_owned()),
            ("Content-Length", body.len().to_string()),
        ];
        // Version 1.0, so that the reply comes unchunked and ends with the connection.
        let mut request = format!("{line} HTTP/1.0\r\n");
        for (name, value) in &usual {
            let change = changes.iter().find(|(changed, _)| changed == name);
            let value = change.map_or(value.as_str(), |(_, value)| value);
            if !value.is_empty() {
                request += &format!("{name}: {value}\r\n");
            }
        }
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(120)))
            .unwrap();
        // A server that refuses a request may hang up before it is all written.
        stream
            .write_all(format!("{request}\r\n{body}").as_bytes())
            .ok();
        stream
    }

    pub fn ask(&self, line: &str, changes: &[(&str, &str)], body: &str) -> Reply {
        let mut bytes = Vec::new();
        // For the same reason, a reset may follow the reply.
        self.begin(line, changes, body).read_to_end(&mut bytes).ok();
        let text = String::from_utf8_lossy(&bytes);
        let (head, body) = text.split_once("\r\n\r\n").expect("a whole reply");
        Reply {
            status: head[9..12].parse().unwrap(),
            head: head.to_owned(),
            body: body.to_owned(),
        }
    }

    pub fn stop(&mut self, signal: &str) -> ExitStatus {
        let id = self.child.id().to_string();
        let kill = Command::new("sh")
            .args(["-c", "kill -s $0 $1", signal, &id])
            .status();
        assert!(kill.unwrap().success());
        self.wait()
    }

    pub fn wait(&mut self) -> ExitStatus {
        self.child.wait().unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if self.child.try_wait().unwrap().is_none() {
            self.stop("TERM");
        }
    }
}

impl Reply {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.head
            .lines()
            .find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    /// The last line of the body, which for a check is its outcome.
    pub fn json(&self) -> Value {
        serde_json::from_str(self.body.lines().last().unwrap()).unwrap()
    }

    pub fn error(&self) -> String {
        self.json()["error"].as_str().expect("an error").to_owned()
    }
}
