//! What a reader knows, and the steps by which they came to know it.

use crate::Budget;
use crate::arrange::Arrange;
use crate::deduce::board::{Board, Removal, has_several, taken_from};
use crate::deduce::model::Model;
use crate::deduce::reason::{Move, Reason, Rederiver, Supposition};
use crate::deduce::scan::Run;
use crate::deduce::slice::{Goal, polished_slice, shortened};
use crate::deduce::techniques::{NakedSingle, TABLE};
use crate::deduce::{Grade, Position, Technique};
use crate::grid::{Cell, CellSet, DigitSet};
use std::rc::Rc;

/// The most different outcomes that a step states without being asked for them.
const MOST_OUTCOMES: usize = 2;

/// The work that may go into shortening a chain by what the reader already knows.
const POLISH_WORK: u64 = 10_000;

/// A step as the reader meets it, not yet in words.
#[derive(Clone)]
pub(in crate::deduce) struct Told {
    pub(in crate::deduce) technique: Technique,
    pub(super) reason: Rc<dyn Reason>,
    /// The candidates that it is drawn from.
    pub(in crate::deduce) before: Board,
    pub(in crate::deduce) removals: Vec<Removal>,
    pub(in crate::deduce) placed: CellSet,
    /// Whether the reason itself finds the position impossible.
    pub(super) broken: bool,
    /// For a contradiction, what follows from its supposition.
    pub(in crate::deduce) chain: Vec<Told>,
}

impl Told {
    /// What it leaves in a square.
    pub(in crate::deduce) fn after(&self, cell: Cell) -> DigitSet {
        self.before[cell] - taken_from(cell, &self.removals)
    }
}

pub(in crate::deduce) struct Reader<'a> {
    pub(in crate::deduce) model: &'a Model,
    /// Every candidate that the reader cannot yet rule out.
    pub(in crate::deduce) board: Board,
    /// The same with no notes and no steps: only what the written digits rule out.
    pub(super) plain: Board,
    /// The squares whose digits are written in.
    pub(in crate::deduce) written: CellSet,
    pub(in crate::deduce) told: Vec<Told>,
    broken: bool,
}

impl<'a> Reader<'a> {
    pub(in crate::deduce) fn new(model: &'a Model, position: &Position) -> Self {
        let plain = Board::new(&position.grid);
        let (mut board, given) = (plain.clone(), model.cells - plain.open());
        position.notes.iter().for_each(|(&cell, &kept)| board.remove(cell, board[cell] - kept));
        let (written, told) = (CellSet::EMPTY, Vec::new());
        let mut reader = Self { model, board, plain, written, told, broken: false };
        reader.write(given);
        reader
    }

    /// Whether a step has shown that the grid cannot be completed.
    pub(in crate::deduce) fn is_broken(&self) -> bool {
        self.broken
    }

    /// The squares with one candidate left that are not yet written in.
    pub(in crate::deduce) fn unwritten_singles(&self) -> CellSet {
        self.model.cells - self.board.open() - self.written
    }

    /// Writes in a square's last candidate, or says that it has none.
    pub(in crate::deduce) fn tell_single(&mut self, cell: Cell) {
        if self.broken {
            return;
        }
        self.broken = self.board[cell].is_empty();
        let placed = if self.broken { CellSet::EMPTY } else { CellSet::single(cell) };
        self.told.push(Told {
            technique: Technique::NakedSingle,
            reason: Rc::new(NakedSingle(cell)),
            before: self.board.clone(),
            removals: Vec::new(),
            placed,
            broken: self.broken,
            chain: Vec::new(),
        });
        self.write(placed);
    }

    /// Writes in a digit that a move finds from the written digits alone.
    pub(super) fn tell_plainly(&mut self, step: &Move, cell: Cell) {
        let (before, gone) = (self.plain.clone(), taken_from(cell, &step.removals));
        self.board.remove(cell, self.board[cell] & gone);
        self.told.push(Told {
            technique: step.technique,
            reason: step.reason.clone(),
            before,
            removals: vec![(cell, gone)],
            placed: CellSet::single(cell),
            broken: false,
            chain: Vec::new(),
        });
        self.write(CellSet::single(cell));
    }

    /// Tells one move, unless the reader already knows all that it is needed for.
    pub(in crate::deduce) fn tell(&mut self, step: &Move) {
        let is_known = |reader: &Self| {
            let is_gone = |&(cell, digits): &Removal| !reader.board[cell].intersects(digits);
            reader.broken || !step.removals.is_empty() && step.removals.iter().all(is_gone)
        };
        // A reason takes a square with one candidate for written, so it must be.
        let scope = step.reason.scope(self.model);
        while !is_known(self)
            && let Some(cell) = (scope & self.unwritten_singles()).first()
        {
            self.tell_single(cell);
        }
        if is_known(self) || step.technique == Technique::NakedSingle {
            return;
        }
        // What would be supposed is already written, so its chain shows a real dead end.
        if let Some(own) = step.reason.supposition().filter(|own| self.board[own.cell] == own.digit)
        {
            return self.tell_dead_end(&own.chain);
        }
        let mut deriver = Rederiver::new(self.model);
        let broken = deriver.derive(&*step.reason, &self.board).is_err();
        let mut removals = deriver.removals;
        if !step.reason.sweeps() {
            keep_to_the_point(&self.board, &step.removals, &mut removals);
        }
        let before = self.board.clone();
        let chain = step.reason.supposition().map(|supposed| self.follow(supposed));
        let is_emptied = self.board.apply(&mut removals).is_err();
        if !broken && removals.is_empty() {
            return;
        }
        let changed: CellSet = removals.iter().map(|&(cell, _)| cell).collect();
        let placed = if is_emptied { CellSet::EMPTY } else { changed - self.board.open() };
        let (technique, reason) = (step.technique, step.reason.clone());
        let chain = chain.unwrap_or_default();
        self.told.push(Told { technique, reason, before, removals, placed, broken, chain });
        self.broken = broken || is_emptied;
        self.write(placed);
    }

    /// The steps from a supposition to its dead end.
    fn follow(&self, Supposition { cell, digit, chain }: &Supposition) -> Vec<Told> {
        let (board, plain) = (self.board.clone(), self.plain.clone());
        let mut supposing = Self { board, plain, told: Vec::new(), ..*self };
        supposing.board.remove(*cell, self.board[*cell] - *digit);
        supposing.write(CellSet::single(*cell));
        supposing.tell_dead_end(chain);
        supposing.told
    }

    /// Tells as few as it can of some moves that end in a break.
    fn tell_dead_end(&mut self, chain: &[Move]) {
        let budget = &mut Budget::of_work(POLISH_WORK);
        let fewer = shortened(self.model, &self.board, chain, budget).ok().flatten();
        fewer.as_deref().unwrap_or(chain).iter().for_each(|step| self.tell(step));
        // The reader may be past a move's break, in a position that is too broken for it to apply.
        while !self.broken {
            let (told, budget) = (self.told.len(), &mut Budget::of_work(POLISH_WORK));
            let mut run = Run::new(TABLE, self.board.clone(), self.model.cells);
            run.trace = Some(Vec::new());
            while run.advance(self.model, |own| own.grade() <= Grade::Expert, budget) == Ok(true) {}
            let (trace, budget) = (run.trace.unwrap_or_default(), &mut Budget::unlimited());
            let moves = polished_slice(self.model, &self.board, &trace, Goal::Break, budget);
            moves.unwrap_or_default().iter().for_each(|step| self.tell(step));
            if self.told.len() == told {
                return;
            }
        }
    }

    /// Writes digits in, which takes them out of the squares that they see.
    fn write(&mut self, cells: CellSet) {
        self.written |= cells;
        for cell in cells {
            let digit = self.board[cell];
            self.plain.remove(cell, self.plain[cell] - digit);
            for peer in self.model.direct_peers[cell] {
                self.plain.remove(peer, self.plain[peer] & digit);
                self.board.remove(peer, self.board[peer] & digit);
                if self.board[peer].is_empty() {
                    return self.tell_single(peer);
                }
            }
        }
    }
}

/// Where a step has many different effects, or solves a square, keeps those that solve a square or
/// touch one that is `needed`. If another is needed later, the step is told again then.
fn keep_to_the_point(board: &Board, needed: &[Removal], removals: &mut Vec<Removal>) {
    let mut outcomes: Vec<DigitSet> =
        removals.iter().map(|&(cell, gone)| board[cell] - gone).collect();
    outcomes.arrange();
    outcomes.dedup();
    if outcomes.len() > MOST_OUTCOMES || !outcomes.iter().copied().all(has_several) {
        removals.retain(|&(cell, gone)| {
            !has_several(board[cell] - gone) || needed.iter().any(|need| need.0 == cell)
        });
    }
}
