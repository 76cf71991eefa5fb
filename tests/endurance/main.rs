//! The commands at their limits, in long batches, and when their surroundings fail.
//!
//! These need `ulimit`, `/proc` and `/dev/full`, so they run on Linux alone.

#![cfg(target_os = "linux")]

mod batches;
mod escapes;
mod failures;
mod limits;
mod process;
#[path = "../support/mod.rs"]
mod support;
