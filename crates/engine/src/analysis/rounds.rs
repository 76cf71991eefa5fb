//! Work for questions of which most are easy and a few may be very hard.

use crate::budget::{Budget, GaveUp};

/// Ever larger amounts of work, from about two milliseconds.
pub(super) fn allowances() -> impl Iterator<Item = u64> {
    std::iter::successors(Some(2000_u64), |work| Some(work.saturating_mul(4)))
}

/// Runs `settle` on every question, in rounds of growing work, so that no hard one holds up the
/// easy ones behind it.
pub(super) fn settle_all<Question: Copy>(
    mut open: Vec<Question>,
    budget: &mut Budget,
    mut settle: impl FnMut(Question, &mut Budget) -> Result<(), GaveUp>,
) -> Result<(), GaveUp> {
    for allowance in allowances() {
        if open.is_empty() {
            break;
        }
        for question in std::mem::take(&mut open) {
            if budget.within(allowance, |budget| settle(question, budget))?.is_none() {
                open.push(question);
            }
        }
    }
    Ok(())
}
