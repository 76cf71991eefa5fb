//! The view of a flat page through a camera.

use crate::plane::Point;

/// A point of the picture that lies on a line of the lattice.
#[derive(Debug, Clone, Copy)]
pub struct Sighting {
    pub at: Point,
    /// 0 if the line has one x all along, and 1 if it has one y.
    pub axis: usize,
    /// That x or y, in squares.
    pub line: f32,
    pub weight: f32,
}

/// A projective map between the picture and the lattice.
#[derive(Debug, Clone, Copy)]
pub struct Homography {
    to_lattice: [[f64; 3]; 3],
    /// The picture is measured from here, in units of `scale`, to keep the fit well conditioned.
    origin: Point,
    scale: f32,
}

impl Homography {
    /// The least-squares fit, which is linear because each sighting fixes one lattice coordinate.
    pub fn fit(sightings: &[Sighting], origin: Point, scale: f32) -> Self {
        let mut normal = [[0.0_f64; 9]; 8];
        // A few sightings close together say little of the perspective.
        (normal[6][6], normal[7][7]) = (1.0, 1.0);
        for sighting in sightings {
            let at = (sighting.at - origin) * (1.0 / scale);
            let [x, y, line, weight] = [at.x, at.y, sighting.line, sighting.weight].map(f64::from);
            let mut row = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, -line * x, -line * y, line];
            row[3 * sighting.axis..][..3].copy_from_slice(&[x, y, 1.0]);
            for (sums, factor) in normal.iter_mut().zip(row) {
                sums.iter_mut().zip(row).for_each(|(sum, term)| *sum += weight * factor * term);
            }
        }
        // The matrix is positive definite, so elimination needs no pivoting.
        for pivot in 0..8 {
            let row = normal[pivot].map(|term| term / normal[pivot][pivot]);
            for other in &mut normal {
                let factor = other[pivot];
                other.iter_mut().zip(row).for_each(|(term, part)| *term -= factor * part);
            }
            normal[pivot] = row;
        }
        let [a, b, c, d, e, f, g, h] = normal.map(|row| row[8]);
        Self { to_lattice: [[a, b, c], [d, e, f], [g, h, 1.0]], origin, scale }
    }

    pub fn on_lattice(&self, at: Point) -> [f32; 2] {
        let at = (at - self.origin) * (1.0 / self.scale);
        let [x, y, depth] =
            self.to_lattice.map(|[a, b, c]| a * f64::from(at.x) + b * f64::from(at.y) + c);
        [(x / depth) as f32, (y / depth) as f32]
    }

    pub fn in_picture(&self, place: [f32; 2]) -> Point {
        // The point lies on two lines, one for each coordinate.
        let [[a, b, c], [d, e, f]] = [0, 1].map(|axis| {
            let (row, depth) = (self.to_lattice[axis], self.to_lattice[2]);
            [0, 1, 2].map(|term| row[term] - f64::from(place[axis]) * depth[term])
        });
        let area = a * e - b * d;
        let at = Point::new(((b * f - c * e) / area) as f32, ((c * d - a * f) / area) as f32);
        self.origin + at * self.scale
    }
}
