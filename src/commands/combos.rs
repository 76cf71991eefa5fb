//! `fortyfive combos`

use crate::exit::{Failure, Outcome};
use crate::output::Output;
use crate::terminal::{FAINT, STRONG, counted, listed};
use clap::value_parser;
use fortyfive_engine::grid::{Digit, DigitSet, combinations};
use serde_json::json;

/// List the sets of different digits that can fill a cage
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  fortyfive combos 17 3
  fortyfive combos 22 4 --with 9 --without 1,2")]
pub struct Args {
    /// The cage's total
    total: u32,

    /// Its number of squares
    #[arg(value_parser = value_parser!(u8).range(1..=16))]
    size: u8,

    /// Keep only combinations that hold all these digits
    #[arg(long, value_name = "DIGITS")]
    with: Vec<String>,

    /// Keep only combinations that hold none of these digits
    #[arg(long, value_name = "DIGITS")]
    without: Vec<String>,

    /// The grid's highest digit; 10 to 16 are written A to G
    #[arg(long, value_name = "N", default_value_t = 9, value_parser = value_parser!(u8).range(4..=16))]
    digits: u8,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<Outcome, Failure> {
    let all = DigitSet::up_to(args.digits.into());
    if args.size > args.digits {
        let (size, digits) = (args.size, args.digits);
        let cause = format!("a cage of {size} squares would repeat one of the {digits} digits");
        return Err(Failure::Refused(cause));
    }
    let with = digits("--with", &args.with, all)?;
    let without = digits("--without", &args.without, all)?;
    let mut found = combinations(args.total, args.size.into(), all - without);
    found.retain(|combination| with.is_subset(*combination));

    let mut output = Output::default();
    if args.json {
        output.json(&json!({"total": args.total, "size": args.size, "combinations": found}));
    } else {
        let squares = counted(args.size.into(), "square");
        let count = counted(found.len() as u64, "combination");
        output.line(format!("{STRONG}{} in {squares}{STRONG:#}: {count}", args.total));
        show(&found, all, &mut output);
    }
    output.print()
}

fn digits(flag: &str, lists: &[String], all: DigitSet) -> Result<DigitSet, Failure> {
    let mut items = lists.iter().flat_map(|list| list.split([',', ' ']));
    if let Some(item) =
        items.find(|item| item.parse().is_ok_and(|n: usize| n > 9 && n <= all.len()))
    {
        let advice = "write 10 to 16 as A to G, and put commas between other digits";
        return Err(Failure::Refused(format!("{flag}: {item} is ambiguous; {advice}")));
    }
    let characters = lists.iter().flat_map(|list| list.chars());
    let digit = |character| {
        Digit::from_char(character).filter(|&digit| all.contains(digit)).ok_or_else(|| {
            Failure::Refused(format!("{flag}: {character:?} is not one of the digits {all}"))
        })
    };
    characters.filter(|character| !matches!(character, ',' | ' ')).map(digit).collect()
}

fn show(found: &[DigitSet], all: DigitSet, output: &mut Output) {
    for combination in found {
        output.line(format!("  {combination}"));
    }
    if found.len() < 2 {
        return;
    }
    let always = found.iter().fold(all, |common, &combination| common & combination);
    let never = found.iter().fold(all, |unused, &combination| unused - combination);
    for (label, digits) in [("Always", always), ("Never", never)] {
        if !digits.is_empty() {
            output.line(format!("{FAINT}{label}:{FAINT:#} {}", listed(digits)));
        }
    }
}
