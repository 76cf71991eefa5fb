//! A batch streams: in order, in flat memory, and with no answer held back.

use crate::process::{Conversation, capped, finish};
use crate::support::{CLASSIC, CLASSIC_SOLUTION, GRADED};
use serde_json::json;

/// The peak memory after one batch of `puzzles`, and after ten more.
fn peaks(arguments: &[&str], puzzles: &str) -> (u64, u64) {
    let mut command = Conversation::start(arguments);
    let mut peak_after = |batches| {
        (0..batches).for_each(|_| command.send(puzzles));
        for _ in 0..batches * puzzles.lines().count() {
            assert!(command.next_line().contains(r#""status":"unique""#));
        }
        command.peak_kilobytes()
    };
    (peak_after(1), peak_after(10))
}

#[test]
fn ten_times_the_batch_takes_no_more_memory() {
    for puzzles in [&format!("{CLASSIC}\n").repeat(5000), GRADED] {
        let (before, after) = peaks(&["solve", "--json", "--threads", "1"], puzzles);
        let added_input = 10 * puzzles.len() as u64 / 1024;
        assert!(after - before < added_input / 2, "from {before} kB to {after} kB");
    }
}

#[test]
fn large_puzzles_after_small_ones_are_not_taken_in_bulk() {
    let mut command = Conversation::start(&["solve", "--json", "--threads", "1"]);
    let large = json!({"givens": CLASSIC, "note": "x".repeat(1 << 20)});
    command.send(&(format!("{CLASSIC}\n").repeat(2000) + &format!("{large}\n").repeat(60)));
    (0..2060).for_each(|_| assert!(command.next_line().contains(CLASSIC_SOLUTION)));
    assert!(command.peak_kilobytes() < 50_000);
}

#[test]
fn quick_and_slow_puzzles_come_out_in_order() {
    let classics = (0..).map(|id| json!({"id": id, "givens": CLASSIC}).to_string());
    let mut lines: Vec<String> = classics.take(3600).collect();
    for (place, killer) in GRADED.lines().enumerate() {
        lines[20 * place] = killer.into();
    }
    let input = lines.join("\n");
    let ids = |text: &str| -> Vec<_> {
        crate::support::json_lines(text).iter().map(|line| line["id"].clone()).collect()
    };
    for threads in ["2", "5"] {
        let run =
            finish(&mut capped("", &["solve", "--json", "--threads", threads]), input.as_bytes());
        assert_eq!((run.status, ids(&run.stdout)), (0, ids(&input)));
    }
}

#[test]
fn a_slow_producer_gets_each_answer_before_it_sends_more() {
    let native = json!({"givens": CLASSIC}).to_string();
    for (threads, puzzle) in [("1", CLASSIC), ("3", CLASSIC), ("3", &native)] {
        let mut command = Conversation::start(&["solve", "--json", "--threads", threads]);
        for _ in 0..10 {
            command.send(&format!("{puzzle}\n"));
            assert!(command.next_line().contains(CLASSIC_SOLUTION));
        }
        // A producer that buffers its output stops in the middle of a line.
        let (start, end) = puzzle.split_at(40);
        command.send(start);
        for _ in 0..10 {
            command.send(&format!("{end}\n{start}"));
            assert!(command.next_line().contains(CLASSIC_SOLUTION));
        }
    }
}

#[test]
fn earlier_inputs_are_answered_while_a_later_one_is_silent() {
    let command =
        Conversation::start(&["solve", "--json", CLASSIC, CLASSIC, CLASSIC, CLASSIC, "-"]);
    (0..4).for_each(|_| assert!(command.next_line().contains(CLASSIC_SOLUTION)));
}
