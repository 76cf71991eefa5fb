//! Sorting that costs WebAssembly little room.
//!
//! The standard sorts are compiled afresh for every caller, about 2 KB each once compressed. These
//! are the standard ones natively, and share one copy in WebAssembly, with the same results.

use std::cmp::Ordering;

const SHARED: bool = cfg!(target_family = "wasm");

pub(crate) trait Arrange<T> {
    /// As `sort_by`: stable.
    fn arrange_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    /// As `sort_by_key`: stable.
    fn arrange_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.arrange_by(|one, other| key(one).cmp(&key(other)));
    }

    /// As `sort_unstable`, for items that are alike in every way when they are equal.
    fn arrange(&mut self)
    where
        T: Ord;
}

impl<T> Arrange<T> for [T] {
    fn arrange_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering) {
        if SHARED { sort_shared(self, compare) } else { self.sort_by(compare) }
    }

    fn arrange(&mut self)
    where
        T: Ord,
    {
        if SHARED { sort_shared(self, T::cmp) } else { self.sort_unstable() }
    }
}

fn sort_shared<T>(items: &mut [T], mut compare: impl FnMut(&T, &T) -> Ordering) {
    let swaps = sorting_swaps(items.len(), &mut |one, other| compare(&items[one], &items[other]));
    for (place, source) in swaps.into_iter().enumerate() {
        items.swap(place, source);
    }
}

/// For each place in turn, the place to swap it with, so that `length` items end up in order.
#[inline(never)]
fn sorting_swaps(length: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..length).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    for place in 0..length {
        // An item that began at an earlier place has been swapped onwards.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shared_sort_is_the_standard_stable_one() {
        for length in 0..=6 {
            for code in 0..4_usize.pow(length) {
                let mut items: Vec<_> = (0..length).map(|at| (code >> (2 * at) & 3, at)).collect();
                let mut expected = items.clone();
                expected.sort_by_key(|&(key, _)| key);
                sort_shared(&mut items, |one, other| one.0.cmp(&other.0));
                assert_eq!(items, expected);
            }
        }
    }
}
