//! Decodes lz-string. The `lz-str` crate would not stop at our limit, nor say why it failed.

use crate::formats::MAX_TEXT_BYTES;
use std::ops::Range;

/// Why data does not decode.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fault {
    CutShort,
    /// A code at this character names an entry that does not exist.
    Damaged(usize),
    TooLarge,
}

/// The six bits of a character, in the base64 alphabet or the one for addresses.
pub(super) fn sextet(mark: char) -> Option<u8> {
    match mark {
        'A'..='Z' => Some(mark as u8 - b'A'),
        'a'..='z' => Some(mark as u8 - b'a' + 26),
        '0'..='9' => Some(mark as u8 - b'0' + 52),
        '+' => Some(62),
        '/' | '-' => Some(63),
        _ => None,
    }
}

struct Bits<'a> {
    sextets: &'a [u8],
    used: usize,
}

impl Bits<'_> {
    fn take(&mut self, width: u32) -> Result<usize, Fault> {
        let mut number = 0;
        for place in 0..width {
            let sextet = self.sextets.get(self.used / 6).ok_or(Fault::CutShort)?;
            number |= usize::from(sextet >> (5 - self.used % 6) & 1) << place;
            self.used += 1;
        }
        Ok(number)
    }
}

/// The text, and how many of `sextets` it took.
pub(super) fn decode(sextets: &[u8]) -> Result<(String, usize), Fault> {
    let mut bits = Bits { sextets, used: 0 };
    let mut units: Vec<u16> = Vec::new();
    // Every entry is a stretch of the output, so none is copied. Codes 0 to 2 have no entry.
    let mut entries: Vec<Range<usize>> = vec![0..0; 3];
    let mut previous: Option<usize> = None;
    loop {
        let start = units.len();
        // The entry that the previous output is about to make already has its code.
        let highest_code = entries.len() - usize::from(previous.is_none());
        match bits.take(highest_code.ilog2() + 1)? {
            2 => break,
            announcement @ (0 | 1) => {
                units.push(bits.take(8 << announcement)? as u16);
                entries.push(start..start + 1);
            }
            code if code < entries.len() => units.extend_from_within(entries[code].clone()),
            code => {
                let previous = previous.filter(|_| code == entries.len());
                let previous = previous.ok_or(Fault::Damaged(bits.used / 6))?;
                units.extend_from_within(previous..start);
                units.push(units[previous]);
            }
        }
        entries.extend(previous.replace(start).map(|previous| previous..start + 1));
        if units.len() > MAX_TEXT_BYTES {
            return Err(Fault::TooLarge);
        }
    }
    let text = String::from_utf16_lossy(&units);
    if text.len() > MAX_TEXT_BYTES { Err(Fault::TooLarge) } else { Ok((text, bits.used / 6)) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    fn sextets(text: &str) -> Vec<u8> {
        lz_str::compress_to_encoded_uri_component(text).chars().filter_map(sextet).collect()
    }

    #[test]
    fn it_undoes_the_library() {
        let mut random = Random::new(1);
        let alphabet: Vec<char> = "aab{}\"é€😀 ".chars().collect();
        for length in (0..300).chain([5000]) {
            let letters = &alphabet[..=random.below(alphabet.len())];
            let text: String = (0..length).filter_map(|_| random.pick(letters)).collect();
            assert_eq!(decode(&sextets(&text)).unwrap().0, text);
        }
    }

    #[test]
    fn every_cut_is_noticed() {
        let whole = sextets("a text, a text, a text that repeats");
        let (_, used) = decode(&whole).unwrap();
        assert!((0..used).all(|length| decode(&whole[..length]) == Err(Fault::CutShort)));
    }
}
