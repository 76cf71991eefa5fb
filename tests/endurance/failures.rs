//! A closed pipe, a full disk and Ctrl-C leave no half-written file and print no panic.

use crate::process::{capped, finish};
use crate::support::{CLASSIC, GRADED};
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};

const PRINTING_COMMANDS: [&[&str]; 13] = [
    &["solve"],
    &["solve", "--json"],
    &["count"],
    &["candidates"],
    &["check"],
    &["grade"],
    &["explain"],
    &["convert", "--to", "json"],
    &["generate", "--count", "1000000000"],
    &["combos", "20", "4"],
    &["completions", "bash"],
    &["--help"],
    &["--version"],
];

fn killer() -> &'static [u8] {
    GRADED.lines().next().unwrap().as_bytes()
}

fn closed_pipe() -> Stdio {
    io::pipe().unwrap().1.into()
}

fn full_disk() -> Stdio {
    File::options().write(true).open("/dev/full").unwrap().into()
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    for arguments in PRINTING_COMMANDS {
        let run = finish(capped("", arguments).stdout(closed_pipe()), killer());
        assert_eq!((run.status, run.stderr.as_str()), (0, ""), "{arguments:?}");
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_batch() {
    let mut producer = Command::new("yes").arg(CLASSIC).stdout(Stdio::piped()).spawn().unwrap();
    let puzzles = producer.stdout.take().unwrap();
    let run = finish(capped("", &["solve", "--threads", "3"]).stdout(closed_pipe()), puzzles);
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    producer.wait().unwrap();
}

#[test]
fn results_that_meet_a_full_disk_are_an_error() {
    for arguments in PRINTING_COMMANDS.iter().filter(|arguments| !arguments[0].starts_with("--")) {
        let run = finish(capped("", arguments).stdout(full_disk()), killer());
        assert_eq!(run.status, 2, "{arguments:?}");
        assert!(run.stderr.contains("No space left"), "{arguments:?}: {}", run.stderr);
    }
}

#[test]
fn an_error_with_nowhere_to_go_still_sets_the_status() {
    for stderr in [closed_pipe(), full_disk()] {
        assert_eq!(finish(capped("", &["solve"]).stderr(stderr), &b"nonsense"[..]).status, 2);
    }
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn a_file_that_does_not_fit_leaves_the_old_one_whole() {
    for (command, name) in
        [("render", "old.svg"), ("render", "old.png"), ("render", "old.pdf"), ("book", "old.pdf")]
    {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), "the old file").unwrap();
        let mut limited = capped("ulimit -f 1", &[command, "-", "-o", name]);
        let run = finish(limited.current_dir(&folder), killer());
        assert_eq!(run.status, 2);
        assert!(run.stderr.contains(name) && run.stderr.contains("too large"), "{}", run.stderr);
        assert_eq!(names_in(folder.path()), [name]);
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), "the old file");
    }
}

#[test]
fn ctrl_c_while_a_book_is_made_leaves_the_old_one_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.pdf");
    fs::write(&path, "the old book").unwrap();
    let mut command = capped("", &["book", "-", "-o", "book.pdf"]);
    let mut child = command.current_dir(&folder).spawn().unwrap();
    // This is more than a pipe holds, so once it is written the command is at work.
    let mut stdin = child.stdin.take().unwrap();
    io::copy(&mut GRADED.as_bytes(), &mut stdin).unwrap();
    let interrupt = format!("kill -INT {}", child.id());
    assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    drop(stdin);
    let output = child.wait_with_output().unwrap();
    assert!(!output.status.success());
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert_eq!(names_in(folder.path()), ["book.pdf"]);
    assert_eq!(fs::read_to_string(path).unwrap(), "the old book");
}
