//! Running the binary under a shell's limits, and talking to it while it runs.

use crate::support::Run;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// Only so that a hang fails its test; nothing here measures time.
const PATIENCE: Duration = Duration::from_secs(120);

/// The binary with its memory capped at 512 MB, after the shell has run `setting`.
pub fn capped(setting: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new("sh");
    command.arg("-c").arg(format!("ulimit -v 524288\n{setting}\nexec \"$0\" \"$@\""));
    command.arg(env!("CARGO_BIN_EXE_fortyfive")).args(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs it to its end, which must be neither a signal nor a panic.
pub fn finish(command: &mut Command, mut input: impl Read + Send) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // It may rightly stop reading early.
        scope.spawn(move || io::copy(&mut input, &mut stdin).ok());
        child.wait_with_output().unwrap()
    });
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert!(!stderr.contains("panicked"), "{stderr}");
    let status = output.status.code().unwrap_or_else(|| panic!("{}: {stderr}", output.status));
    Run { status, stdout: String::from_utf8(output.stdout).unwrap(), stderr }
}

/// A running command whose input is still open.
pub struct Conversation {
    child: Child,
    stdin: ChildStdin,
    lines: Receiver<String>,
}

impl Conversation {
    pub fn start(arguments: &[&str]) -> Self {
        let mut child = capped("", arguments).spawn().unwrap();
        let (stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(stdout)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Self { child, stdin, lines }
    }

    pub fn send(&mut self, text: &str) {
        self.stdin.write_all(text.as_bytes()).unwrap();
    }

    pub fn next_line(&self) -> String {
        self.lines.recv_timeout(PATIENCE).expect("an answer while the input is still open")
    }

    /// The most memory that it has held so far.
    pub fn peak_kilobytes(&self) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        peak.trim_end_matches("kB").trim().parse().unwrap()
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
