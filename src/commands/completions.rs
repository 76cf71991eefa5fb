//! `fortyfive completions`

use super::Cli;
use crate::exit::{Failure, Outcome};
use crate::output::Output;
use clap::CommandFactory;

/// Print a script that completes these commands in your shell
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  source <(fortyfive completions bash)
  fortyfive completions zsh > ~/.zfunc/_fortyfive
  fortyfive completions fish > ~/.config/fish/completions/fortyfive.fish")]
pub struct Args {
    /// The shell to complete in
    shell: clap_complete::Shell,
}

pub fn run(args: Args) -> Result<Outcome, Failure> {
    // Into memory first: clap_complete panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "fortyfive", &mut script);
    let mut output = Output::default();
    output.line(String::from_utf8_lossy(&script).trim_end());
    output.print()
}
