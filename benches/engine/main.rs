//! Benchmarks of the engine, a module a topic: `cargo bench`, or `cargo bench -- solve/classic`.

mod analyse;
mod book;
mod deal;
mod puzzles;
mod solve;

use criterion::{Criterion, criterion_group, criterion_main};
use std::time::Duration;

fn brief() -> Criterion {
    Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(3))
}

criterion_group! {
    name = benches;
    config = brief();
    targets =
        book::killers,
        solve::classics,
        solve::killers,
        solve::variants,
        analyse::candidates,
        deal::every_variant,
}
criterion_main!(benches);
