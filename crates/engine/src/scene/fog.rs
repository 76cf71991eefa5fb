//! Fog of war, which right digits lift.

use crate::grid::{Place, Places};
use serde::{Deserialize, Serialize};

/// Fog hides the marks and givens of every square that is not lit.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Fog {
    /// The squares that are lit at the start.
    pub lit: Places,
    /// The squares outside the grid that it covers too.
    #[serde(skip_serializing_if = "Places::is_empty")]
    pub margin: Places,
    /// What lifts it. If absent, a right digit lights its own square and the eight round it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub triggers: Option<Vec<Trigger>>,
}

/// Fog that lifts once some squares are all right.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    /// The squares that must be right.
    pub cells: Places,
    /// The squares that are then lit.
    pub lifts: Places,
}

impl Fog {
    /// The squares under fog, of `grid` and its margin, when the player has written right digits
    /// in `right`. One written over a given lights only its own square. A given that is in sight
    /// counts as right, and no fog is left once every square does.
    pub fn hidden(&self, grid: Places, mut right: Places, givens: Places) -> Places {
        loop {
            let lit = self.lit_by(right, givens);
            let more = right | (givens & lit);
            if (grid - more).is_empty() {
                return Places::default();
            } else if more == right {
                return (grid | self.margin) - lit;
            }
            right = more;
        }
    }

    fn lit_by(&self, right: Places, givens: Places) -> Places {
        match &self.triggers {
            Some(triggers) => triggers
                .iter()
                .filter(|trigger| (trigger.cells - right).is_empty())
                .fold(self.lit, |lit, trigger| lit | trigger.lifts),
            None => (right - givens).iter().map(Self::lamp).fold(self.lit | right, |a, b| a | b),
        }
    }

    /// A square and the eight round it.
    pub(crate) fn lamp(place: Place) -> Places {
        (0..9).filter_map(|step| place.moved(step / 3 - 1, step % 3 - 1)).collect()
    }
}
