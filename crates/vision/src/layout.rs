//! Ways to part the grid into cages, and a search for those that best explain the walls and totals.

use crate::marks::{Totals, cost};
use crate::squares::{EDGES, SIZE, SQUARES};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// Layouts that cost this much more than the best are not worth trying.
const SLACK: f32 = 14.0;
const MOST_KEPT: usize = 8;
const MOST_STEPS: usize = 40;
/// The costs of a cage with no total, and of a total that is not in its cage's first square.
const UNTOTALLED: f32 = 13.0;
const MISPLACED: f32 = 1.5;
/// The chances that what looks like a total of one digit, and of two, is the player's notes.
const NOTES: [f32; 2] = [0.03, 0.001];

/// For each square, the first square of its cage.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Layout([u8; SQUARES]);

impl Layout {
    /// The areas that the likely walls enclose.
    pub fn within(walls: &[f32]) -> Self {
        Self::joining(|edge| walls[edge] < 0.5)
    }

    fn joining(is_open: impl Fn(usize) -> bool) -> Self {
        let mut layout = Self(std::array::from_fn(|square| square as u8));
        (0..EDGES.len()).filter(|&edge| is_open(edge)).for_each(|edge| layout.join(edge));
        layout
    }

    fn join(&mut self, edge: usize) {
        let [a, b] = EDGES[edge].map(|square| self.0[square]);
        let (kept, lost) = (a.min(b), a.max(b));
        self.0 = self.0.map(|cage| if cage == lost { kept } else { cage });
    }

    pub fn is_wall(&self, edge: usize) -> bool {
        self.0[EDGES[edge][0]] != self.0[EDGES[edge][1]]
    }

    pub fn cages(&self) -> Vec<Vec<usize>> {
        let mut cages = vec![Vec::new(); SQUARES];
        (0..SQUARES).for_each(|square| cages[usize::from(self.0[square])].push(square));
        cages.retain(|cage| !cage.is_empty());
        cages
    }

    /// With `square` taken out of its cage, and joined across `edge`.
    fn moving(&self, square: usize, edge: usize) -> Self {
        Self::joining(|other| {
            other == edge || !self.is_wall(other) && !EDGES[other].contains(&square)
        })
    }

    /// With the cage that holds `edge` cut in two through it, where walls are likeliest.
    fn cutting(&self, edge: usize, most_open_first: &[usize]) -> Self {
        let cage = self.0[EDGES[edge][0]];
        let is_inside = |other: usize| EDGES[other].iter().all(|&square| self.0[square] == cage);
        let mut parts =
            Self(std::array::from_fn(|s| if self.0[s] == cage { s as u8 } else { self.0[s] }));
        for &other in most_open_first.iter().filter(|&&other| is_inside(other)) {
            let mut joined = parts.clone();
            joined.join(other);
            if joined.is_wall(edge) {
                parts = joined;
            }
        }
        parts
    }
}

/// The totals that so many different digits can make.
pub fn possible_totals(squares: usize) -> RangeInclusive<usize> {
    squares * (squares + 1) / 2..=squares * (2 * SIZE + 1).saturating_sub(squares) / 2
}

/// Prices layouts by the evidence.
pub struct Pricing {
    /// For each edge, the cost that it is open, and that it is a wall.
    edges: Vec<[f32; 2]>,
    /// For each square and size of cage, how much more it costs to have a total than none.
    totals: Vec<[f32; SIZE + 1]>,
}

impl Pricing {
    pub fn new(walls: &[f32], totals: &[Totals]) -> Self {
        let extra = |totals: &Totals, size: usize| {
            let likeliest = totals[possible_totals(size)].iter().copied().fold(0.0, f32::max);
            let [short, long] =
                [&totals[1..10], &totals[10..]].map(|some| some.iter().sum::<f32>());
            cost(likeliest) - cost(totals[0] + NOTES[0] * short + NOTES[1] * long)
        };
        Self {
            edges: walls.iter().map(|&wall| [cost(1.0 - wall), cost(wall)]).collect(),
            totals: totals.iter().map(|t| std::array::from_fn(|size| extra(t, size))).collect(),
        }
    }

    /// The square that most likely shows the cage's total, and what that costs.
    pub fn head(&self, cage: &[usize]) -> (usize, f32) {
        let price = |square: usize| {
            self.totals[square][cage.len().min(SIZE)]
                + if square == cage[0] { 0.0 } else { MISPLACED }
        };
        let priced = cage.iter().map(|&square| (square, price(square)));
        priced.min_by(|a, b| a.1.total_cmp(&b.1)).expect("a cage has a square")
    }

    fn price_of_edges(&self, layout: &Layout) -> f32 {
        (0..EDGES.len()).map(|edge| self.edges[edge][usize::from(layout.is_wall(edge))]).sum()
    }

    /// The price if only these areas are cages. That some are not is paid for once.
    pub fn price_in_part<'a>(
        &self,
        layout: &Layout,
        cages: impl Iterator<Item = &'a [usize]>,
    ) -> f32 {
        self.price_of_edges(layout) + UNTOTALLED + cages.map(|cage| self.head(cage).1).sum::<f32>()
    }

    fn price(&self, layout: &Layout) -> f32 {
        let cage = |cage: Vec<usize>| match cage.len() {
            ..=SIZE => self.head(&cage).1,
            _ => UNTOTALLED,
        };
        self.price_of_edges(layout) + layout.cages().into_iter().map(cage).sum::<f32>()
    }

    /// The cheapest layouts, cheapest first, by a best-first search from `start`.
    pub fn cheapest(&self, start: Layout) -> Vec<(f32, Layout)> {
        let mut most_open_first: Vec<usize> = (0..EDGES.len()).collect();
        most_open_first.sort_by(|&a, &b| self.edges[a][0].total_cmp(&self.edges[b][0]));
        let mut seen = BTreeSet::from([start.clone()]);
        let mut waiting = vec![(self.price(&start), start)];
        let mut done: Vec<(f32, Layout)> = Vec::new();
        let mut least = f32::MAX;
        while let Some((price, layout)) = waiting.pop() {
            least = least.min(price);
            if price > least + SLACK || done.len() == MOST_STEPS {
                break;
            }
            for (edge, [a, b]) in EDGES.into_iter().enumerate() {
                let neighbours = if layout.is_wall(edge) {
                    let mut merged = layout.clone();
                    merged.join(edge);
                    vec![merged, layout.moving(a, edge), layout.moving(b, edge)]
                } else {
                    vec![layout.cutting(edge, &most_open_first)]
                };
                let fresh = neighbours.into_iter().filter(|next| seen.insert(next.clone()));
                waiting.extend(fresh.map(|next| (self.price(&next), next)));
            }
            waiting.retain(|(price, _)| *price <= least + SLACK);
            waiting.sort_by(|a, b| b.0.total_cmp(&a.0));
            done.push((price, layout));
        }
        done.retain(|(price, _)| *price <= least + SLACK);
        done.sort_by(|a, b| a.0.total_cmp(&b.0));
        done.truncate(MOST_KEPT);
        done
    }
}
