//! Text for people at a terminal.

mod board;
mod puzzle;
mod solutions;
mod steps;

pub use board::{board, grid};
pub use puzzle::puzzle;
pub use solutions::{solution_grids, squares, verdict};
pub use steps::steps;

use anstyle::{AnsiColor, Style};

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const ACCENT: Style = AnsiColor::Cyan.on_default();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();
pub const ERROR: Style = AnsiColor::Red.on_default().bold();

/// Users' text on one line, with whatever a terminal would obey written out as an escape.
pub fn plain(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders_text = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match character {
            '\n' | '\t' => shown.push(' '),
            _ if character.is_control() || reorders_text => {
                shown.extend(character.escape_default())
            }
            _ => shown.push(character),
        }
    }
    shown
}

/// "1 solution", "12,345 solutions".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", indicatif::HumanCount(count), if count == 1 { "" } else { "s" })
}

/// The items with commas between them.
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_become_text_and_letters_stay() {
        assert_eq!(plain("Zoë\u{1b}[2J\r\u{9b}\u{202e}\nΩ"), r"Zoë\u{1b}[2J\r\u{9b}\u{202e} Ω");
    }
}
