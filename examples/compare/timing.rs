//! Running one program once, and timing it.

use serde_json::Value;
use std::process::{Command, Stdio};
use std::str::FromStr;
use std::time::Instant;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Clock {
    /// The whole process, from its start to its exit, with its output thrown away
    Process,
    /// The sum of the `ms` fields in the lines of JSON that it prints
    Reported,
}

/// A program in the comparison.
#[derive(Clone)]
pub struct Contender {
    name: String,
    program: String,
    arguments: Vec<String>,
}

impl Contender {
    pub fn new(name: &str, program: &str, arguments: &str) -> Self {
        let arguments = arguments.split_whitespace().map(String::from).collect();
        Self { name: name.into(), program: program.into(), arguments }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The seconds that one run takes, with the placeholders in its arguments filled in.
    pub fn time(&self, placeholders: &[(&str, String)], clock: Clock) -> Result<f64, String> {
        let fill = |word: &String| {
            placeholders.iter().fold(word.clone(), |word, (name, value)| word.replace(name, value))
        };
        let mut command = Command::new(&self.program);
        command.args(self.arguments.iter().map(fill));
        if matches!(clock, Clock::Process) {
            command.stdout(Stdio::null());
        }
        let started = Instant::now();
        let output = command.output().map_err(|error| format!("{}: {error}", self.program))?;
        let elapsed = started.elapsed();
        // Status 1 with no message is how a solver says that a puzzle had several solutions.
        let unsettled = output.status.code() == Some(1) && output.stderr.is_empty();
        if !output.status.success() && !unsettled {
            let message = String::from_utf8_lossy(&output.stderr);
            return Err(format!("{} failed ({}): {}", self.name, output.status, message.trim()));
        }
        match clock {
            Clock::Process => Ok(elapsed.as_secs_f64()),
            Clock::Reported => reported_seconds(&String::from_utf8_lossy(&output.stdout))
                .ok_or_else(|| format!("{} must print lines of JSON, each with `ms`", self.name)),
        }
    }
}

fn reported_seconds(output: &str) -> Option<f64> {
    let milliseconds = |line| serde_json::from_str::<Value>(line).ok()?["ms"].as_f64();
    let total: f64 = output.lines().map(milliseconds).sum::<Option<f64>>()?;
    (total > 0.0).then_some(total / 1000.0)
}

impl FromStr for Contender {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, command) = text.split_once('=').ok_or("expected NAME=COMMAND")?;
        let (program, arguments) = command.trim().split_once(' ').unwrap_or((command.trim(), ""));
        Ok(Self::new(name, program, arguments))
    }
}
