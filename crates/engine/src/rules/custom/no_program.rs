//! Stands in for the compiler in a build without the `custom-rules` feature.

use super::logic::Logic;
use super::reading::{Cost, Reading};
use super::{Fault, NOT_BUILT_IN, Work};
use crate::primitives::Primitive;

pub(super) enum Program {}

impl Program {
    pub(super) fn parse(_: &Logic, _: bool, _: bool, _: &mut Work) -> Result<Self, Fault> {
        Err(Fault::in_field("logic", NOT_BUILT_IN))
    }

    pub(super) fn holds(&self, _: &Reading, _: &[u32], _: &mut Work) -> Result<bool, Fault> {
        match *self {}
    }

    pub(super) fn label_of(&self, _: &Reading, _: &[u32], _: &mut Work) -> Option<u32> {
        match *self {}
    }

    pub(super) fn cost(&self, _: &Reading, _: usize) -> Result<Cost, Fault> {
        match *self {}
    }

    pub(super) fn lower(&self, _: &Reading, _: &mut Vec<Primitive>) -> Result<(), Fault> {
        match *self {}
    }
}
