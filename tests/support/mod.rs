//! Running the binary, and puzzles to run it on.

// Each test program uses its own few of these.
#![allow(dead_code)]

use serde_json::Value;

/// A classic with one solution, and that solution.
pub const CLASSIC: &str =
    "....8..3..46....7..3.7.9.8....8.....5.4.6...11.2..5..........9.....3.21.....2.4.6";
pub const CLASSIC_SOLUTION: &str =
    "759286134846153972231749685673812549594367821182495763425671398968534217317928456";

/// Killers with their `grade`, `stalls` and `solution`, one a line.
pub const GRADED: &str = include_str!("../../crates/engine/tests/data/graded.jsonl");

/// Puzzles of every rule with their `count`, one a line.
pub const COUNTED: &str = include_str!("../../crates/engine/tests/data/counts.jsonl");

/// A finished run of the binary.
#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// Standard output as JSON, a value a line.
    pub fn json(&self) -> Vec<Value> {
        json_lines(&self.stdout)
    }
}

pub fn run(arguments: &[&str], stdin: impl Into<Vec<u8>>) -> Run {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_fortyfive"));
    let output = command.args(arguments).write_stdin(stdin).output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
