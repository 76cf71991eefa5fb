//! Where cages meet. Publishers show it by inset outlines, by colours or by heavy lines, and the
//! way that agrees with the places of the totals is the one in use.

use crate::layout::Layout;
use crate::marks::Marks;
use crate::model::{Question, Side};
use crate::plane::quantile;
use crate::squares::{EDGES, SQUARES, box_of, corner};

const MANY_TOTALS: usize = 8;

/// For each edge, the probability that it parts two cages. A classic has none.
pub fn walls(marks: &Marks) -> Option<Vec<f32>> {
    let has_total = |square: usize| marks.totals[square][0] < 0.5;
    let totals = (0..SQUARES).filter(|&square| has_total(square)).count();
    let agreement = |walls: &[f32]| {
        let cages = Layout::within(walls).cages();
        let is_headed = |cage: &&Vec<usize>| {
            has_total(cage[0]) || cage.iter().filter(|&&s| has_total(s)).count() == 1
        };
        2.0 * cages.iter().filter(is_headed).count() as f32 / (cages.len() + totals) as f32
    };
    let coloured = by_colour(marks);
    let both = marks.outlined.iter().zip(&coloured).map(|(&one, &other)| together(one, other));
    let ways = [
        (both.collect(), 0.095),
        (marks.outlined.clone(), 0.1),
        (coloured, 0.0),
        (by_weight(marks), 0.0),
    ];
    let scored = ways.into_iter().map(|(walls, favour)| (agreement(&walls) + favour, walls));
    let (agreement, walls) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;

    // A classic's notes can look like totals, but seldom like those from 10 up.
    let is_long = |totals: &&[f32; 46]| totals[10..].iter().any(|&probability| probability > 0.8);
    let long_totals = marks.totals.iter().filter(is_long).count();
    let outlined = marks.outlined.iter().filter(|&&probability| probability > 0.9).count();
    let is_killer =
        long_totals >= MANY_TOTALS || long_totals >= 1 && (agreement > 0.6 || outlined >= 12);
    is_killer.then_some(walls)
}

/// The probability of what two independent witnesses each give one for.
fn together(one: f32, other: f32) -> f32 {
    one * other / (one * other + (1.0 - one) * (1.0 - other))
}

fn by_colour(marks: &Marks) -> Vec<f32> {
    let grounds = marks.straight.grounds();
    let differences = EDGES.map(|[a, b]| {
        let [red, green, blue] =
            [0, 1, 2].map(|i| ((grounds[a][i] + 20.0) / (grounds[b][i] + 20.0)).ln());
        // A shadow changes all three alike, so that counts for little.
        let light = (red + green + blue) / 3.0;
        let hue = (red - light).abs() + (green - light).abs() + (blue - light).abs();
        (hue + 0.15 * light.abs() + 0.015).ln()
    });
    high_or_low(&differences, 0.5)
}

fn by_weight(marks: &Marks) -> Vec<f32> {
    let weights = EDGES.map(|[first, second]| {
        let side = if second == first + 1 { Side::Left } else { Side::Top };
        let mut window = Question::Wall.window(corner(second), side);
        window.centre = window.centre + window.down * 0.1;
        window.down = window.down * 0.55;
        let ink = marks.sheet.ink(window, 20, 6);
        let on_line: f32 = ink.chunks(20).flat_map(|row| &row[6..14]).sum();
        (on_line.max(0.0) / 6.0 + 0.3).ln()
    });
    // The boxes' lines may be heavier of themselves, so they are compared only with each other.
    let is_on_box = |edge: usize| box_of(EDGES[edge][0]) != box_of(EDGES[edge][1]);
    let mut walls = vec![0.5; EDGES.len()];
    for on_box in [false, true] {
        let edges: Vec<usize> =
            (0..EDGES.len()).filter(|&edge| is_on_box(edge) == on_box).collect();
        let among: Vec<f32> = edges.iter().map(|&edge| weights[edge]).collect();
        edges.iter().zip(high_or_low(&among, 0.25)).for_each(|(&edge, wall)| walls[edge] = wall);
    }
    walls
}

/// Parts the values in two groups, and gives the probability of each that it is in the higher.
/// Groups less than `least_gap` apart give little certainty.
fn high_or_low(values: &[f32], least_gap: f32) -> Vec<f32> {
    let mut sorted = values.to_vec();
    let [mut low, mut high] = [0.1, 0.9].map(|share| quantile(&mut sorted, share));
    for _ in 0..6 {
        let middle = (low + high) / 2.0;
        let (mut lows, mut highs): (Vec<f32>, Vec<f32>) = values.iter().partition(|&&v| v < middle);
        // The higher group is wide where colours differ by varied amounts: its near end counts.
        (low, high) = (quantile(&mut lows, 0.5), quantile(&mut highs, 0.2));
    }
    let steepness = 12.0 / (high - low).max(least_gap);
    let logistic = |value: &f32| {
        1.0 / (1.0 + (((low + high) / 2.0 - value) * steepness).clamp(-7.0, 7.0).exp())
    };
    values.iter().map(logistic).collect()
}
