//! Which claims follow from which, worked out as they are asked for.

use super::link::{Claim, Link, Out, Via};
use crate::deduce::board::Board;
use crate::deduce::cluster::Cluster;
use crate::deduce::model::{Group, Model};
use crate::grid::{Cell, CellSet, Digit, DigitSet, MAX_SIZE};
use crate::{Budget, GaveUp};
use std::rc::Rc;

/// Past this many claims, links to new ones are left out.
const MOST_CLAIMS: usize = 12_000;
const MOST_ALMOST_LOCKED: usize = 4;

/// The kinds of link that chains may use, besides a nonet's last places for a digit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::deduce) enum Links {
    OneDigit,
    SquaresAndClues,
    AlmostLockedSets,
}

pub(super) struct Node {
    pub(super) claim: Claim,
    pub(super) out: Out,
    edges: Option<Rc<[(Via, usize)]>>,
}

pub(super) struct Graph<'a> {
    model: &'a Model,
    board: &'a Board,
    links: Links,
    clues: Vec<(&'a Rc<Group>, Cluster<'a>)>,
    almost_locked: Vec<(CellSet, DigitSet)>,
    pub(super) nodes: Vec<Node>,
    /// The nodes of the claims that start with each candidate.
    buckets: Vec<Vec<usize>>,
}

/// The claims that follow from one, nearest first.
pub(super) struct Tree(pub(super) Vec<Branch>);

pub(super) struct Branch {
    pub(super) node: usize,
    pub(super) depth: usize,
    /// The branch that it follows from, and how.
    from: Option<(usize, Via)>,
}

impl<'a> Graph<'a> {
    pub(super) fn new(
        model: &'a Model,
        board: &'a Board,
        links: Links,
        groups: &'a [Rc<Group>],
    ) -> Self {
        let settled = |group: &'a Rc<Group>| {
            let mut cluster = Cluster::new(model, board, [&**group], CellSet::EMPTY)?;
            cluster.settle().ok().map(|()| (group, cluster))
        };
        let mut almost_locked = Vec::new();
        for (_, nonet) in model.nonets().filter(|_| links == Links::AlmostLockedSets) {
            gather_almost_locked(
                board,
                (CellSet::EMPTY, DigitSet::EMPTY),
                nonet.cells & board.open(),
                &mut almost_locked,
            );
        }
        let clues = groups.iter().filter_map(settled).collect();
        Self {
            model,
            board,
            links,
            clues,
            almost_locked,
            nodes: Vec::new(),
            buckets: vec![Vec::new(); MAX_SIZE * MAX_SIZE * model.size],
        }
    }

    pub(super) fn node(&mut self, claim: Claim) -> usize {
        let (slot, digit) = (
            claim.cells.first().map_or(0, Cell::slot),
            claim.digits.lowest().map_or(0, Digit::index),
        );
        let bucket = &mut self.buckets[slot * self.model.size + digit];
        bucket.iter().copied().find(|&node| self.nodes[node].claim == claim).unwrap_or_else(|| {
            bucket.push(self.nodes.len());
            self.nodes.push(Node { claim, out: claim.rules_out(self.model), edges: None });
            self.nodes.len() - 1
        })
    }

    /// Searches outwards from a claim, at most `depth` links, or until `stop` accepts a node.
    pub(super) fn explore(
        &mut self,
        start: Claim,
        depth: usize,
        stop: impl Fn(&Node) -> bool,
        budget: &mut Budget,
    ) -> Result<Tree, GaveUp> {
        let mut tree = vec![Branch { node: self.node(start), depth: 0, from: None }];
        let mut seen = vec![false; self.nodes.len()];
        seen[tree[0].node] = true;
        let mut next = 0;
        while let Some(&Branch { node, depth: reached, .. }) =
            tree.get(next).filter(|branch| branch.depth < depth)
        {
            let edges = self.edges(node, budget)?;
            budget.spend(u64::from(next % 16 == 0))?;
            seen.resize(self.nodes.len(), false);
            for (via, node) in
                edges.iter().filter(|(_, node)| !std::mem::replace(&mut seen[*node], true))
            {
                tree.push(Branch {
                    node: *node,
                    depth: reached + 1,
                    from: Some((next, via.clone())),
                });
                if stop(&self.nodes[*node]) {
                    return Ok(Tree(tree));
                }
            }
            next += 1;
        }
        Ok(Tree(tree))
    }

    /// The links from a tree's root to one of its branches.
    pub(super) fn path(&self, tree: &Tree, mut branch: usize) -> Vec<Link> {
        let mut links = Vec::new();
        while let Some((parent, via)) = &tree.0[branch].from {
            links.push(Link { via: via.clone(), claim: self.nodes[tree.0[branch].node].claim });
            branch = *parent;
        }
        links.reverse();
        links
    }

    fn edges(&mut self, node: usize, budget: &mut Budget) -> Result<Rc<[(Via, usize)]>, GaveUp> {
        if let Some(edges) = &self.nodes[node].edges {
            return Ok(edges.clone());
        }
        let Node { claim, out, .. } = self.nodes[node];
        let mut links = Vec::new();
        if self.nodes.len() < MOST_CLAIMS {
            self.add_nonet_links(claim, out, &mut links);
            if self.links > Links::OneDigit {
                self.add_square_links(claim, out, &mut links);
                budget.spend(self.add_clue_links(claim, out, &mut links))?;
            }
            self.add_almost_locked_links(out, &mut links);
        }
        budget.spend(2 + (links.len() / 4 + self.almost_locked.len() / 64) as u64)?;
        let edges: Rc<[_]> =
            links.into_iter().map(|link| (link.via, self.node(link.claim))).collect();
        self.nodes[node].edges = Some(edges.clone());
        Ok(edges)
    }

    /// Whether a digit somewhere in these squares would rule out any candidate.
    fn points(&self, cells: CellSet, digit: Digit) -> bool {
        cells.len() == 1
            || !cells.is_empty()
                && !self.model.seeing_all(cells, self.board.places(digit)).is_empty()
    }

    fn add_nonet_links(&self, from: Claim, out: Out, links: &mut Vec<Link>) {
        for digit in if self.links == Links::OneDigit { from.digits } else { self.model.digits } {
            let (digits, places) = (DigitSet::single(digit), self.board.places(digit));
            let gone = out.of_digit(digits) & places;
            for (index, nonet) in
                self.model.nonets().filter(|(_, nonet)| nonet.cells.intersects(gone))
            {
                let cells = (places & nonet.cells) - gone;
                let is_news = digits != from.digits || !from.cells.is_subset(cells);
                if is_news && self.points(cells, digit) {
                    links.push(Link { via: Via::Nonet(index), claim: Claim { cells, digits } });
                }
            }
        }
    }

    fn add_square_links(&self, from: Claim, out: Out, links: &mut Vec<Link>) {
        for cell in (out.cells() & self.board.open()) - from.cells {
            let left = self.board[cell] - out.of_square(cell);
            links.extend(
                left.only().map(|_| Link { via: Via::Square, claim: Claim::of(cell, left) }),
            );
        }
    }

    fn add_clue_links(&mut self, from: Claim, out: Out, links: &mut Vec<Link>) -> u64 {
        let board = self.board;
        let hit: CellSet = out
            .cells()
            .iter()
            .filter(|&cell| board[cell].intersects(out.of_square(cell)))
            .collect();
        let mut work = self.clues.len() as u64 / 128;
        for (group, cluster) in
            self.clues.iter_mut().filter(|(group, _)| group.cells.intersects(hit))
        {
            let settled = cluster.settled_without(|cell| out.of_square(cell));
            work += cluster.take_work();
            for (cell, left) in settled.iter().flat_map(|digits| cluster.read(digits)) {
                if left != board[cell] - out.of_square(cell) && Claim::of(cell, left) != from {
                    links.push(Link {
                        via: Via::Clue((*group).clone()),
                        claim: Claim::of(cell, left),
                    });
                }
            }
        }
        work
    }

    fn add_almost_locked_links(&self, out: Out, links: &mut Vec<Link>) {
        let Claim { cells: seen, digits: lost } = out.0[0];
        let Some(digit) = lost.only() else { return };
        let unseen = self.board.places(digit) - seen;
        for &(squares, all) in self
            .almost_locked
            .iter()
            .filter(|(squares, all)| all.contains(digit) && !squares.intersects(unseen))
        {
            for other in all - lost {
                let cells = self.board.places(other) & squares;
                if self.points(cells, other) {
                    let claim = Claim { cells, digits: DigitSet::single(other) };
                    links.push(Link { via: Via::AlmostLocked(squares, all), claim });
                }
            }
        }
    }
}

fn gather_almost_locked(
    board: &Board,
    chosen: (CellSet, DigitSet),
    mut pool: CellSet,
    found: &mut Vec<(CellSet, DigitSet)>,
) {
    for cell in pool {
        pool.remove(cell);
        let (cells, digits) = (chosen.0 | CellSet::single(cell), chosen.1 | board[cell]);
        if digits.len() > MOST_ALMOST_LOCKED + 1 {
            continue;
        }
        if cells.len() > 1 && digits.len() == cells.len() + 1 {
            found.push((cells, digits));
        }
        if cells.len() < MOST_ALMOST_LOCKED {
            gather_almost_locked(board, (cells, digits), pool, found);
        }
    }
}
