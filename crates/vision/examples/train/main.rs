//! Trains the classifiers on pictures that it draws, and writes `weights/`.
//!
//! ```sh
//! cargo run --release -p fortyfive-vision --example train -- /usr/share/fonts [digit total wall]
//! ```
//!
//! `fonts.txt` names the fonts that it needs, and their Debian packages.

mod learner;
mod lessons;
#[path = "../../tests/press/mod.rs"]
mod press;

use fastrand::Rng;
use fortyfive_vision::model::{Question, Shape};
use learner::Learner;
use lessons::Lesson;
use press::glyphs::{Font, Fonts};
use std::path::{Path, PathBuf};
use std::{env, fs, thread};

const SEED: u64 = 45;
const LESSONS: usize = 32_000;
const BATCH: usize = 32;
const PEAK_RATE: f32 = 0.0018;
/// Each classifier's name, question and count of batches.
const COURSES: [(&str, Question, usize); 3] = [
    ("wall", Question::Wall, 36_000),
    ("digit", Question::Digit, 38_000),
    ("total", Question::Total, 64_000),
];

fn main() {
    let mut arguments = env::args().skip(1);
    let fonts = fonts(Path::new(&arguments.next().expect("name the folder that holds the fonts")));
    let wanted: Vec<String> = arguments.collect();
    let half = |seed: u64| {
        let rng = &mut Rng::with_seed(seed);
        (0..LESSONS / 2).map(|_| Lesson::new(&fonts, rng)).collect::<Vec<_>>()
    };
    let lessons: &[Lesson] = &thread::scope(|scope| {
        let halves = [SEED, SEED + 1].map(|seed| scope.spawn(move || half(seed)));
        halves.into_iter().flat_map(|half| half.join().unwrap()).collect::<Vec<_>>()
    });
    thread::scope(|scope| {
        for (name, question, batches) in COURSES {
            if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
                let file = format!("{}/weights/{name}.bin", env!("CARGO_MANIFEST_DIR"));
                scope.spawn(move || fs::write(file, train(question, batches, lessons)).unwrap());
            }
        }
    });
}

fn train(question: Question, batches: usize, lessons: &[Lesson]) -> Vec<u8> {
    let rng = &mut Rng::with_seed(SEED);
    let mut learner = Learner::new(question, rng);
    let Shape { width, height, .. } = learner.network.layers[0].from;
    let (stage, mut wrong) = (batches / 10, 0);
    for batch in 1..=batches {
        let (mut patches, mut labels) = (Vec::new(), Vec::new());
        while labels.len() < BATCH {
            let lesson = &lessons[rng.usize(..lessons.len())];
            if let Some((window, label)) = lesson.example(question, rng) {
                patches.extend(lesson.sheet.patch(window, width, height));
                labels.push(label);
            }
        }
        let progress = batch as f32 / batches as f32;
        let rate = PEAK_RATE * (progress * 30.0).min(1.0).min(1.4 * (1.0 - progress));
        wrong += learner.learn(patches, &labels, rate);
        if batch % stage == 0 {
            let percent = 100.0 * std::mem::take(&mut wrong) as f32 / (stage * BATCH) as f32;
            println!("{question:?}: {batch} batches, {percent:.2}% wrong");
        }
    }
    learner.network.to_bytes()
}

fn fonts(folder: &Path) -> Fonts {
    let files = files_under(folder);
    let mut fonts = Fonts { printed: Vec::new(), handwritten: Vec::new() };
    for line in include_str!("fonts.txt").lines().filter(|line| !line.starts_with('#')) {
        let words: Vec<&str> = line.split_whitespace().collect();
        let list = if words[0] == "hand" { &mut fonts.handwritten } else { &mut fonts.printed };
        for name in &words[2..] {
            let file = files.iter().find(|file| file.ends_with(name));
            let file = file.unwrap_or_else(|| panic!("{name} is missing: install {}", words[1]));
            list.push(Font::new(&fs::read(file).unwrap()));
        }
    }
    fonts
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}
