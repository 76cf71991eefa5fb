//! A server of our own on a free loopback port, and raw HTTP to it.

use serde_json::Value;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

/// Turns a hang into a failure. No test depends on being quicker than this.
const PATIENCE: Duration = Duration::from_secs(25);

pub struct Server {
    process: Child,
    /// Kept open: the server ends if its address cannot be printed whole.
    _stdout: BufReader<ChildStdout>,
    pub address: String,
}

pub struct Response {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Server {
    pub fn start(arguments: &[&str]) -> Self {
        let mut process = Command::new(env!("CARGO_BIN_EXE_fortyfive"))
            .args(["play", "--no-open", "--port", "0"])
            .args(arguments)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut stdout, mut line) =
            (BufReader::new(process.stdout.take().unwrap()), String::new());
        stdout.read_line(&mut line).unwrap();
        let address = line.split_once("http://").unwrap().1.trim().trim_end_matches('/').to_owned();
        Self { process, _stdout: stdout, address }
    }

    /// Opens a connection and sends these bytes.
    pub fn send(&self, bytes: impl AsRef<[u8]>) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        // The server may refuse a request before it has all arrived.
        let _ = stream.write_all(bytes.as_ref());
        stream
    }

    pub fn head(&self, start: &str, headers: &str) -> String {
        format!("{start} HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n{headers}\r\n", self.address)
    }

    pub fn get(&self, path: &str) -> Response {
        receive(self.send(self.head(&format!("GET {path}"), "")))
    }

    pub fn begin_post(&self, body: impl ToString) -> TcpStream {
        let body = body.to_string();
        self.send(self.head("POST /api", &format!("Content-Length: {}\r\n", body.len())) + &body)
    }

    /// The most memory that it has held so far.
    #[cfg(target_os = "linux")]
    pub fn peak_megabytes(&self) -> u64 {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        peak.trim_end_matches("kB").trim().parse::<u64>().unwrap() / 1024
    }

    pub fn post(&self, body: impl ToString) -> Response {
        receive(self.begin_post(body))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

impl Response {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }
}

pub fn receive(mut stream: TcpStream) -> Response {
    let mut bytes = Vec::new();
    // A reset after the response is how a refusal of unread bytes ends.
    let _ = stream.read_to_end(&mut bytes);
    let text = String::from_utf8_lossy(&bytes);
    let (head, body) = text.split_once("\r\n\r\n").expect("a response");
    Response { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
}
