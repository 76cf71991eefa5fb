//! What several rules share.

pub(super) mod catalog;
pub(super) mod classes;
pub(super) mod json;
pub(super) mod lowering;
pub(super) mod manual;
pub(crate) mod negative;
pub(super) mod pairs;
pub(super) mod side;
pub(crate) mod squares;
