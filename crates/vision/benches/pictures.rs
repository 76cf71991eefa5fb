//! How well and how quickly drawn pictures are read, from a JPEG's bytes to the checked puzzle.
//!
//! `cargo bench -p fortyfive-vision`. Name a folder after `--` to keep the pictures that were
//! misread.

#[path = "../tests/press/mod.rs"]
mod press;

use press::camera::jpeg;
use press::specimen::Specimen;
use press::style::Cages;
use std::time::Instant;

const PICTURES: u64 = 24;

fn main() {
    let folder = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    println!(
        "| pictures | right | of those, with no warning | wrong with none | median | slowest |"
    );
    println!("| --- | --- | --- | --- | --- | --- |");
    for (is_killer, is_photo) in [(true, false), (true, true), (false, false), (false, true)] {
        let puzzles = if is_killer { "killers" } else { "classics" };
        let medium = if is_photo { "photos" } else { "screens" };
        let (mut right, mut quiet, mut silent, mut times) = (0, 0, 0, Vec::new());
        for number in 0..PICTURES {
            let seed = number + PICTURES * (2 * u64::from(is_killer) + u64::from(is_photo));
            let specimen = match is_killer {
                true => Specimen::killer(Cages::ALL[number as usize / 2 % Cages::ALL.len()], seed),
                false => Specimen::classic(seed),
            };
            let file = jpeg(if is_photo { specimen.photo() } else { specimen.screenshot() }, 80);
            let start = Instant::now();
            let scans = fortyfive_vision::read(&file).unwrap_or_default();
            times.push(start.elapsed().as_millis());
            let is_right = scans.first().is_some_and(|scan| specimen.is_read_by(scan));
            let is_quiet = scans.first().is_some_and(|scan| scan.warnings().is_empty());
            right += u32::from(is_right);
            quiet += u32::from(is_right && is_quiet);
            silent += u32::from(!is_right && is_quiet);
            if let Some(folder) = folder.as_ref().filter(|_| !is_right) {
                std::fs::write(format!("{folder}/{puzzles}-{medium}-{seed}.jpg"), file).unwrap();
            }
        }
        times.sort_unstable();
        let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
        println!(
            "| {puzzles}, {medium} | {right} of {PICTURES} | {quiet} | {silent} | {median} ms | \
             {slowest} ms |"
        );
    }
}
