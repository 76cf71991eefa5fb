//! Threads that each search a part, and give some of it away whenever another has none.

use super::{WORK_ALONE, tally};
use crate::on_panic::OnPanic;
use fortyfive_engine::search::{Count, Progress, Search};
use fortyfive_engine::{Budget, GaveUp, Grid, Puzzle};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

/// The work between two looks at what the other threads need.
const SHIFT: u64 = 500;

/// Counts solutions up to `limit`, and returns the first two as well.
pub fn search(
    puzzle: &Puzzle,
    limit: u64,
    threads: usize,
    budget: &mut Budget,
) -> (Count, Vec<Grid>) {
    let team = Team { limit, board: Mutex::default(), news: Condvar::new() };
    let (mut whole, alone_until) = (Search::new(puzzle), budget.spent() + WORK_ALONE);
    team.board().busy = 1;
    while team.work_shift(&mut whole, budget) {
        if budget.spent() > alone_until {
            thread::scope(|scope| {
                for _ in 1..threads {
                    let (team, mut budget) = (&team, budget.clone());
                    // If the system has no more threads, those running do the work.
                    let _ =
                        thread::Builder::new().spawn_scoped(scope, move || team.help(&mut budget));
                }
                while team.work_shift(&mut whole, budget) {}
                team.help(budget);
            });
            break;
        }
    }
    let mut board = team.board();
    (tally(board.found, limit, board.gave_up), std::mem::take(&mut board.grids))
}

struct Team {
    limit: u64,
    board: Mutex<NoticeBoard>,
    news: Condvar,
}

#[derive(Default)]
struct NoticeBoard {
    /// Parts that no thread has taken yet.
    parts: Vec<Search>,
    /// The threads with a part, and those waiting for one.
    busy: usize,
    idle: usize,
    found: u64,
    grids: Vec<Grid>,
    gave_up: bool,
}

impl Team {
    fn board(&self) -> MutexGuard<'_, NoticeBoard> {
        self.board.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_over(&self, board: &NoticeBoard) -> bool {
        board.gave_up || board.found >= self.limit
    }

    fn help(&self, budget: &mut Budget) {
        while let Some(mut part) = self.wait_for_part() {
            while self.work_shift(&mut part, budget) {}
        }
    }

    fn wait_for_part(&self) -> Option<Search> {
        let mut board = self.board();
        board.idle += 1;
        let waiting = self.news.wait_while(board, |board| board.parts.is_empty() && board.busy > 0);
        board = waiting.unwrap_or_else(PoisonError::into_inner);
        board.idle -= 1;
        let part = board.parts.pop().filter(|_| !self.is_over(&board))?;
        board.busy += 1;
        Some(part)
    }

    fn abandon_part(&self) {
        let mut board = self.board();
        (board.gave_up, board.busy) = (true, board.busy - 1);
        self.news.notify_all();
    }

    /// Works on a part for a moment, and returns whether to go on with it.
    fn work_shift(&self, part: &mut Search, budget: &mut Budget) -> bool {
        let _on_panic = OnPanic(|| self.abandon_part());
        let (mut found, mut grids) = (0, Vec::new());
        let (wanted, end) = (self.limit.saturating_sub(self.board().found), budget.spent() + SHIFT);
        let mut progress = Ok(Progress::Solution);
        while progress == Ok(Progress::Solution) && found < wanted {
            progress = part.advance(end.saturating_sub(budget.spent()), budget);
            if progress == Ok(Progress::Solution) {
                found += 1;
                grids.extend((found <= 2).then(|| part.solution()).flatten());
            }
        }

        let mut board = self.board();
        board.found += found;
        board.grids.append(&mut grids);
        board.grids.truncate(2);
        board.gave_up |= progress == Err(GaveUp);
        let goes_on = progress != Ok(Progress::Finished) && !self.is_over(&board);
        if !goes_on {
            board.busy -= 1;
            self.news.notify_all();
        } else if board.idle > board.parts.len() {
            board.parts.extend(part.split());
            self.news.notify_one();
        }
        goes_on
    }
}
