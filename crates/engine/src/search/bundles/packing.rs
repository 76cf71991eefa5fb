//! Laying sums out in bundles. A long sum is spread over two or four lanes.

use super::{Bundle, MOST_TIERS, Tier};
use crate::arrange::Arrange;
use crate::grid::Cell;
use crate::search::filters::{Clique, Linear};

/// Its digits, pushed up past each other, must stay within a lane.
const LARGEST_CLIQUE: usize = 7;
/// A bundle with fewer terms than this for each tier is slower than its sums on their own.
const FEWEST_TERMS_A_TIER: usize = 2;

struct Sum {
    filter: usize,
    /// The largest first.
    cliques: Vec<Clique>,
    targets: [u16; 2],
}

/// A sum's place in a bundle.
struct Layout<'a> {
    sum: &'a Sum,
    lanes: usize,
    tiers: usize,
}

/// Bundles for those of these filters that gain by it. Their digits must be 9 at most.
pub(in crate::search) fn pack<'a>(sums: impl Iterator<Item = (usize, &'a Linear)>) -> Vec<Bundle> {
    let sums: Vec<Sum> = sums.filter_map(|(filter, sum)| Sum::new(filter, sum)).collect();
    let plans = (3..=MOST_TIERS).filter_map(|tiers| plan(&sums, tiers));
    let cost = |plan: &Vec<Vec<Layout>>| plan.iter().map(|part| 1 + height(part)).sum::<usize>();
    let pays = |part: &&Vec<Layout>| {
        part.iter().map(|layout| layout.sum.len()).sum::<usize>()
            >= FEWEST_TERMS_A_TIER * height(part)
    };
    plans.min_by_key(cost).iter().flatten().filter(pays).map(|part| bundle(part)).collect()
}

/// The sums of each bundle, if every sum fits in so many tiers.
fn plan(sums: &[Sum], tiers: usize) -> Option<Vec<Vec<Layout<'_>>>> {
    let mut layouts: Vec<Layout> =
        sums.iter().map(|sum| sum.layout(tiers)).collect::<Option<_>>()?;
    // The widest come first, so that each starts at a multiple of its width.
    layouts.arrange_by_key(|layout| -((layout.lanes * 32 + layout.tiers) as i32));
    let (mut parts, mut lanes): (Vec<Vec<Layout>>, usize) = (Vec::new(), 0);
    for layout in layouts {
        parts.resize_with(lanes / 16 + 1, Vec::new);
        let part = &mut parts[lanes / 16];
        lanes += layout.lanes;
        part.push(layout);
    }
    Some(parts)
}

fn height(layouts: &[Layout]) -> usize {
    layouts.iter().map(|layout| layout.tiers).max().unwrap_or(0)
}

fn bundle(layouts: &[Layout]) -> Bundle {
    let mask = |holds: bool| if holds { u16::MAX } else { 0 };
    let blank =
        Tier { subtracted: [0; 16], starts_clique: [u16::MAX; 16], cells: [Cell::new(0, 15); 16] };
    let mut bundle = Bundle {
        tiers: vec![blank; height(layouts)],
        targets: [[0; 16]; 2],
        shared: [[0; 16]; 2],
        filters: Vec::new(),
    };
    for &Layout { sum, lanes, .. } in layouts {
        let first = bundle.filters.len();
        for lane in first..first + lanes {
            [bundle.targets[0][lane], bundle.targets[1][lane]] = sum.targets;
            [bundle.shared[0][lane], bundle.shared[1][lane]] = [mask(lanes > 1), mask(lanes > 2)];
            bundle.filters.push(sum.filter);
        }
        for (lane, start, (cells, subtracted)) in sum.spread(lanes) {
            for (index, &cell) in cells.iter().enumerate() {
                let tier = &mut bundle.tiers[start + index];
                tier.cells[first + lane] = cell;
                tier.subtracted[first + lane] = mask(*subtracted);
                tier.starts_clique[first + lane] = mask(index == 0);
            }
        }
    }
    bundle
}

impl Sum {
    fn new(filter: usize, linear: &Linear) -> Option<Self> {
        let (mut cliques, total) = linear.unweighted_cliques()?;
        cliques.arrange_by_key(|clique| -(clique.0.len() as i32));
        let least =
            |(cells, subtracted): &Clique| cells.len() as i32 * if *subtracted { -9 } else { 1 };
        let up = u16::try_from(total.checked_sub(cliques.iter().map(least).sum())?).ok()?;
        let down = (8 * linear.len() as u16).checked_sub(up)?;
        let sum = Self { filter, cliques, targets: [up, down] };
        (sum.cliques[0].0.len() <= LARGEST_CLIQUE && sum.layout(MOST_TIERS).is_some())
            .then_some(sum)
    }

    fn len(&self) -> usize {
        self.cliques.iter().map(|clique| clique.0.len()).sum()
    }

    /// In as few lanes as will do.
    fn layout(&self, most_tiers: usize) -> Option<Layout<'_>> {
        [1, 2, 4].into_iter().find_map(|lanes| {
            let tiers =
                self.spread(lanes).map(|(_, start, clique)| start + clique.0.len()).max()?;
            (tiers <= most_tiers).then_some(Layout { sum: self, lanes, tiers })
        })
    }

    /// Each clique after its lane and its first tier. It goes to the lane that is emptiest so far.
    fn spread(&self, lanes: usize) -> impl Iterator<Item = (usize, usize, &Clique)> {
        let mut heights = [0; 4];
        self.cliques.iter().map(move |clique| {
            let lane = (0..lanes).min_by_key(|&lane| heights[lane]).unwrap_or(0);
            heights[lane] += clique.0.len();
            (lane, heights[lane] - clique.0.len(), clique)
        })
    }
}
