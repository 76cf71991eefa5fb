//! Forcing chains: each candidate of a square, or each place for a digit, leads to the same end.

use super::graph::{Graph, Links, Tree};
use super::link::{Claim, Link};
use crate::deduce::board::{Board, Broken, require};
use crate::deduce::model::Model;
use crate::deduce::reason::{Draft, Reason};
use crate::deduce::scan::{Halt, Scan};
use crate::deduce::techniques::apply_shortest;
use crate::deduce::wording::phrases::{and, or};
use crate::deduce::wording::{Telling, phrase, say};
use crate::grid::{Cell, CellSet, DigitSet};

const MOST_CASES: usize = 4;
const MOST_LINKS: usize = 6;

struct Forcing {
    /// Everything that one square, or one digit in a nonet, can be.
    whole: Claim,
    nonet: Option<usize>,
    cases: Vec<(Claim, Vec<Link>)>,
}

/// What follows from one candidate.
struct Consequences {
    tree: Tree,
    /// For each candidate of the board, the nearest branch that rules it out.
    nearest: Vec<Option<u32>>,
}

pub(in crate::deduce) fn find(scan: &mut Scan) -> Result<(), Halt> {
    let links = Links::SquaresAndClues;
    let (model, board, groups) = (scan.model, scan.board().clone(), super::groups(scan, links)?);
    let mut graph = Graph::new(model, &board, links, &groups);
    let candidates: Vec<(Cell, DigitSet)> =
        board.open().iter().flat_map(|cell| split(&board, Claim::of(cell, model.digits))).collect();
    let mut known: Vec<Option<Consequences>> = candidates.iter().map(|_| None).collect();
    let mut found = Vec::new();
    for (whole, nonet) in choices(model, &board) {
        let cases: Vec<usize> =
            split(&board, whole).filter_map(|case| candidates.binary_search(&case).ok()).collect();
        if !(2..=MOST_CASES).contains(&cases.len()) {
            continue;
        }
        let claim = |case: usize| Claim::of(candidates[case].0, candidates[case].1);
        for &case in &cases {
            if known[case].is_none() {
                let tree = graph.explore(claim(case), MOST_LINKS, |_| false, scan.budget)?;
                scan.budget.spend(tree.0.len() as u64 / 4)?;
                known[case] = Some(Consequences::new(&graph, &board, &candidates, tree));
            }
        }
        scan.budget.spend(candidates.len() as u64 / 128)?;
        let all = || cases.iter().flat_map(|&case| known[case].as_ref().map(|known| (case, known)));
        let length = |target: usize| -> Option<usize> {
            all().map(|(_, known)| Some(known.tree.0[known.nearest[target]? as usize].depth)).sum()
        };
        if let Some((_, target)) =
            (0..candidates.len()).filter_map(|target| Some((length(target)?, target))).min()
        {
            let path = |known: &Consequences| {
                graph.path(&known.tree, known.nearest[target].unwrap_or(0) as usize)
            };
            found.push(Forcing {
                whole,
                nonet,
                cases: all().map(|(case, known)| (claim(case), path(known))).collect(),
            });
        }
    }
    apply_shortest(scan, found, |forcing| {
        forcing.cases.iter().map(|(_, links)| 1 + links.len()).sum()
    })
}

/// Each open square, and each digit of each nonet.
fn choices(model: &Model, board: &Board) -> Vec<(Claim, Option<usize>)> {
    let mut choices: Vec<_> =
        board.open().iter().map(|cell| (Claim::of(cell, model.digits), None)).collect();
    for (index, nonet) in model.nonets() {
        let digits = model.digits.iter().map(DigitSet::single);
        choices.extend(digits.map(|digits| (Claim { cells: nonet.cells, digits }, Some(index))));
    }
    choices
}

/// The candidates that could make a claim hold.
fn split(board: &Board, claim: Claim) -> impl Iterator<Item = (Cell, DigitSet)> {
    let own = move |cell| {
        (board[cell] & claim.digits).iter().map(move |digit| (cell, DigitSet::single(digit)))
    };
    claim.cells.iter().flat_map(own)
}

impl Consequences {
    fn new(graph: &Graph, board: &Board, candidates: &[(Cell, DigitSet)], tree: Tree) -> Self {
        let (mut left, mut nearest) = (board.clone(), vec![None; candidates.len()]);
        for (at, branch) in tree.0.iter().enumerate() {
            for part in graph.nodes[branch.node].out.0 {
                for digit in part.digits {
                    for cell in part.cells & left.places(digit) {
                        left.remove(cell, DigitSet::single(digit));
                        if let Ok(candidate) =
                            candidates.binary_search(&(cell, DigitSet::single(digit)))
                        {
                            nearest[candidate] = Some(at as u32);
                        }
                    }
                }
            }
        }
        Self { tree, nearest }
    }
}

impl Forcing {
    /// The cases that are still candidates.
    fn live<'a>(
        &'a self,
        board: &'a Board,
    ) -> impl Iterator<Item = &'a (Claim, Vec<Link>)> + Clone {
        self.cases.iter().filter(|(case, _)| board.digits_in(case.cells).intersects(case.digits))
    }
}

impl Reason for Forcing {
    fn scope(&self, model: &Model) -> CellSet {
        self.cases.iter().fold(self.whole.cells, |all, (_, links)| all | super::scope(links, model))
    }

    fn derive(&self, draft: &mut Draft) -> Result<(), Broken> {
        let (model, board) = (draft.model, draft.board);
        if split(board, self.whole).count() == self.live(board).count() {
            let ends = self
                .live(board)
                .map(|(case, links)| super::follow(case.rules_out(model), links, draft));
            if let Some(ends) = ends.collect::<Option<Vec<_>>>() {
                require(!ends.is_empty())?;
                super::remove_common(&ends, draft);
            }
        }
        Ok(())
    }

    fn tell(&self, telling: &mut Telling) {
        let (model, board) = (telling.model, telling.board);
        let cells = self.live(board).fold(CellSet::EMPTY, |all, (case, _)| all | case.cells);
        telling.account.look = phrase!("look-forcing", cells = and(cells));
        super::introduce(self.live(board).flat_map(|(_, links)| links), telling);
        telling.show(cells);
        match self.nonet.map(|nonet| telling.unit(nonet)) {
            Some(house) => {
                let (digits, cells) = (and(self.whole.digits), or(cells));
                say!(telling, "places", house = house, digits = digits, cells = cells);
            }
            None => telling.facts(cells),
        }
        for (case, links) in self.live(board).filter(|(_, links)| !links.is_empty()) {
            say!(telling, "suppose", claim = case.text(model));
            links.iter().for_each(|link| link.tell(telling));
        }
        telling.conclude_with("every-case");
    }
}
