//! Alternating chains: one end or the other holds, so what both rule out is out.

use super::graph::{Graph, Links, Node};
use super::link::{Claim, Link, Via};
use crate::deduce::board::{Board, Broken};
use crate::deduce::model::Model;
use crate::deduce::reason::{Draft, Reason};
use crate::deduce::scan::{Halt, Scan};
use crate::deduce::techniques::{apply_shortest, near_enough};
use crate::deduce::wording::phrases::{and, or};
use crate::deduce::wording::{Telling, phrase, say};
use crate::grid::{Cell, CellSet, DigitSet};

const MOST_LINKS: usize = 10;

/// If the first claim fails, the links follow.
struct Chain {
    first: Claim,
    links: Vec<Link>,
}

/// How the two nonets of a two-link chain on one digit lie.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::deduce) enum Shape {
    /// Two rows, or two columns.
    Skyscraper,
    /// A row and a column.
    Kite,
    /// A box or other nonet takes part.
    Turbot,
}

/// Two nonets, each with two places for a digit, and a place in one that sees a place in the other.
pub(in crate::deduce) fn two_links(scan: &mut Scan, shape: Shape) -> Result<(), Halt> {
    let model = scan.model;
    let shape_of = |first: usize, second: usize| match (first / model.size, second / model.size) {
        (0, 0) | (1, 1) => Shape::Skyscraper,
        (0, 1) | (1, 0) => Shape::Kite,
        _ => Shape::Turbot,
    };
    for digit in model.digits {
        let (places, digits) = (scan.board().places(digit), DigitSet::single(digit));
        let mut pairs: Vec<(usize, Cell, Cell)> = Vec::new();
        for (index, nonet) in model.nonets() {
            if let [one, other] = (places & nonet.cells).iter().collect::<Vec<_>>()[..] {
                pairs.extend([(index, one, other), (index, other, one)]);
            }
        }
        scan.budget.spend(2 + pairs.len().pow(2) as u64 / 256)?;
        for (at, &(first, start, near)) in pairs.iter().enumerate() {
            for &(second, far, end) in &pairs[at + 1..] {
                let is_useful = (model.peers(start) & model.peers(end)).intersects(places);
                if first != second
                    && shape_of(first, second) == shape
                    && model.sees(near, far)
                    && is_useful
                {
                    let link = |nonet, cell| Link {
                        via: Via::Nonet(nonet),
                        claim: Claim::of(cell, digits),
                    };
                    scan.apply(Chain {
                        first: Claim::of(start, digits),
                        links: vec![link(first, near), link(second, end)],
                    })?;
                }
            }
        }
    }
    Ok(())
}

/// The shortest chains of these kinds of link.
pub(in crate::deduce) fn find(scan: &mut Scan, links: Links) -> Result<(), Halt> {
    let (model, board, groups) = (scan.model, scan.board().clone(), super::groups(scan, links)?);
    let mut graph = Graph::new(model, &board, links, &groups);
    let (mut found, mut most_links) = (Vec::new(), MOST_LINKS);
    for cell in board.open() {
        for digit in board[cell].iter().map(DigitSet::single) {
            // A candidate that leads to its own removal is ruled out by both ends of a chain.
            let target = Claim::of(cell, digit);
            let closes = |node: &Node| node.out.of_square(cell).intersects(digit);
            let tree = graph.explore(target, most_links, closes, scan.budget)?;
            let last = tree.0.len() - 1;
            if closes(&graph.nodes[tree.0[last].node]) {
                let links = graph.path(&tree, last);
                most_links = most_links.min(near_enough(links.len()));
                found.push(Chain { first: first_claim(model, &board, target, &links[0]), links });
            }
        }
    }
    apply_shortest(scan, found, |chain| chain.links.len())
}

/// What the target rules out that sets off the first link.
fn first_claim(model: &Model, board: &Board, target: Claim, link: &Link) -> Claim {
    let (out, scope) = (target.rules_out(model), link.scope(model));
    match link.via {
        Via::Nonet(_) if link.claim.digits != target.digits => {
            Claim { digits: link.claim.digits, ..target }
        }
        Via::Clue(_) if scope.intersects(target.cells) => {
            Claim { digits: board.digits_in(target.cells) - target.digits, ..target }
        }
        _ => {
            let seen = (out.of_digit(target.digits) & scope).iter();
            Claim {
                cells: seen.filter(|&cell| board[cell].intersects(target.digits)).collect(),
                ..target
            }
        }
    }
}

impl Reason for Chain {
    fn scope(&self, model: &Model) -> CellSet {
        super::scope(&self.links, model)
    }

    fn derive(&self, draft: &mut Draft) -> Result<(), Broken> {
        if let Some(last) = super::follow(self.first.denied(), &self.links, draft) {
            super::remove_common(&[self.first.rules_out(draft.model), last], draft);
        }
        Ok(())
    }

    fn tell(&self, telling: &mut Telling) {
        let (model, Claim { cells, digits }) = (telling.model, self.first);
        telling.account.look = phrase!("look-chain", cells = and(cells));
        telling.show(cells);
        super::introduce(self.links.iter(), telling);
        let others = cells.first().map(|cell| telling.memory.candidates(cell) - digits);
        let claim = match others
            .filter(|others| cells.len() == 1 && (1..digits.len()).contains(&others.len()))
        {
            Some(others) => {
                telling.in_full(cells);
                Claim { cells, digits: others }.text(model)
            }
            None => {
                phrase!("is-none-of", cells = and(cells), count = cells.len(), digits = or(digits))
            }
        };
        say!(telling, "suppose", claim = claim);
        self.links.iter().for_each(|link| link.tell(telling));
        let last = self.links.last().map_or(self.first, |link| link.claim);
        if cells == last.cells && cells.len() == 1 && last.digits.is_subset(digits) {
            say!(telling, "undoes-itself");
            telling.conclude();
        } else {
            say!(telling, "either", first = self.first.text(model), last = last.text(model));
            telling.conclude_with("either-way");
        }
    }
}
