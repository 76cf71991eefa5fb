//! Dealing: the time of one board, over a series of them.

use criterion::{Criterion, SamplingMode};
use fortyfive_engine::Budget;
use fortyfive_engine::generate::{Request, catalog, deal};
use std::time::Duration;

/// Every variant at every grade that the catalog offers, under `deal/VARIANT/GRADE`.
pub fn every_variant(criterion: &mut Criterion) {
    for variant in catalog().variants {
        let mut group = criterion.benchmark_group(format!("deal/{}", variant.id));
        group.sampling_mode(SamplingMode::Flat).measurement_time(Duration::from_secs(1));
        for &grade in &variant.grades {
            let request = Request::new(1).rules(variant.rules.iter().copied()).grade(grade);
            let mut index = 0;
            group.bench_function(grade.id(), |bencher| {
                bencher.iter(|| {
                    index += 1;
                    deal(&request, index, &mut Budget::unlimited()).expect("the catalog offers it")
                });
            });
        }
    }
}
