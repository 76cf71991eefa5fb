//! A book of 200 killers, on one thread.

use criterion::{Criterion, SamplingMode};
use fortyfive_engine::Budget;
use fortyfive_engine::deduce::Grade;
use fortyfive_engine::generate::{Request, deal};
use fortyfive_print::{Book, Entry, Style};

fn dealt_book() -> Book {
    let mut book = Book::default();
    let budget = &mut Budget::unlimited();
    for (grade, count) in [(Grade::Easy, 67), (Grade::Medium, 67), (Grade::Hard, 66)] {
        for index in 0..count {
            let puzzle = deal(&Request::new(7).grade(grade), index, budget).unwrap();
            book.add(Entry::graded(puzzle, budget).unwrap());
        }
    }
    book
}

pub fn killers(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("book");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    let mut bytes = None;
    group.bench_function("200-killers", |bencher| {
        bencher.iter(|| bytes = Some(dealt_book().print(&Style::default()).unwrap().bytes.len()));
    });
    if let Some(bytes) = bytes {
        println!("book/200-killers        size:   {bytes} bytes");
    }
}
