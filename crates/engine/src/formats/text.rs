//! Small tools for untidy text.

/// Trims white space, and the invisible marks that come along when text is copied.
pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

pub(super) fn is_space(mark: char) -> bool {
    mark.is_whitespace()
        || matches!(mark, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' | '\u{1a}')
}

/// Trims the quotes, brackets and reply marks that people put around a string.
pub(super) fn unquote(text: &str) -> &str {
    let is_quote = |mark| is_space(mark) || "\"'`‘’“”«»<>(),;".contains(mark);
    let text = text.trim_matches(is_quote);
    let text = strip_prefix(text, "[code]").unwrap_or(text);
    text.strip_suffix("[/code]")
        .or(text.strip_suffix("[/CODE]"))
        .unwrap_or(text)
        .trim_matches(is_quote)
}

pub(super) fn without_spaces(text: &str) -> String {
    text.chars().filter(|&mark| !is_space(mark)).collect()
}

/// What follows `prefix`, which may be in either letter case.
pub(super) fn strip_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// What follows the first `marker`, which is ASCII and may be in either letter case.
pub(super) fn after<'a>(text: &'a str, marker: &str) -> Option<&'a str> {
    // Searching for a mark that has no letter case is many times faster than trying every place.
    let rest_at = |start: usize| strip_prefix(text.get(start..)?, marker);
    match marker.char_indices().rfind(|(_, mark)| mark.is_ascii_punctuation()) {
        Some((offset, anchor)) => {
            text.match_indices(anchor).find_map(|(place, _)| rest_at(place.checked_sub(offset)?))
        }
        None => (0..text.len()).find_map(rest_at),
    }
}

/// Splits off the longest start whose characters are all wanted.
pub(super) fn split_while(text: &str, is_wanted: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|mark| !is_wanted(mark)).unwrap_or(text.len()))
}

/// Splits off the decimal number that starts the text, if one does and it fits.
pub(super) fn split_number(text: &str) -> Option<(u32, &str)> {
    let (digits, rest) = split_while(text, |mark| mark.is_ascii_digit());
    Some((digits.parse().ok()?, rest))
}

/// The text, if there is more to it than white space.
pub(super) fn non_blank(text: &str) -> Option<String> {
    Some(trim(text).to_owned()).filter(|text| !text.is_empty())
}

/// Drops the pair of single quotes that a shell was meant to take.
pub(super) fn unquote_once(text: &str) -> &str {
    let text = trim(text);
    text.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')).unwrap_or(text)
}

/// Whether `word` is one of `words`, which are parted by spaces.
pub(super) fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}
