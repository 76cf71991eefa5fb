//! Logic that several rules share.

pub(crate) mod classes;
pub(super) mod json;
pub(crate) mod lowering;
pub(crate) mod negative;
pub(crate) mod pairs;
pub(crate) mod ranks;
pub(crate) mod squares;
