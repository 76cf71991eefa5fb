//! `--help`, `--version` and shell completions.

mod support;

use support::run;

fn commands() -> Vec<String> {
    let help = run(&["--help"], "").stdout;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next().map(|name| (line, name)));
    let starts = names.filter(|(line, name)| !line.starts_with("   ") && *name != "help");
    starts.map(|(_, name)| name.to_owned()).collect()
}

#[test]
fn every_command_has_examples_and_completes() {
    let (commands, script) = (commands(), run(&["completions", "bash"], "").stdout);
    assert!(commands.len() > 5);
    for command in commands {
        assert!(run(&[&command, "--help"], "").stdout.contains("Examples:"), "{command}");
        assert!(script.contains(&format!("fortyfive,{command})")), "{command}");
    }
}

#[test]
fn the_version_is_the_package_s() {
    assert_eq!(
        run(&["--version"], "").stdout.trim(),
        concat!("fortyfive ", env!("CARGO_PKG_VERSION"))
    );
}
