//! Bytes in any usual encoding, with any line ends, to UTF-8 with `\n`.

/// Windows-1252 from 0x80 to 0x9F. The rest of it is Latin-1.
const WINDOWS_1252: &str = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    /// UTF-16 or UTF-32.
    Wide {
        width: usize,
        big_endian: bool,
    },
}

/// Decodes a stream, a chunk at a time.
#[derive(Default)]
pub(super) struct Decoder {
    encoding: Option<Encoding>,
    /// Bytes that wait for the rest of their character, or for the encoding to be known.
    held: Vec<u8>,
    high_surrogate: Option<u32>,
    after_return: bool,
}

impl Decoder {
    /// Appends what `chunk` decodes to. An empty chunk ends the stream.
    pub(super) fn decode(&mut self, chunk: &[u8], text: &mut Vec<u8>) {
        if let Some(Encoding::Utf8) = self.encoding {
            return self.append(chunk, text);
        }
        let mut bytes = std::mem::take(&mut self.held);
        bytes.extend_from_slice(chunk);
        if self.encoding.is_none() && (bytes.len() >= 4 || chunk.is_empty()) {
            let (encoding, mark) = detect(&bytes);
            self.encoding = Some(encoding);
            bytes.drain(..mark);
        }
        match self.encoding {
            None => self.held = bytes,
            Some(Encoding::Utf8) => self.append(&bytes, text),
            Some(Encoding::Wide { width, big_endian }) => {
                self.held = bytes.split_off(bytes.len() / width * width);
                let units = bytes.chunks(width).map(|unit| number(unit, big_endian));
                let narrow: String = units.filter_map(|unit| self.character(unit)).collect();
                self.append(narrow.as_bytes(), text);
            }
        }
    }

    fn character(&mut self, unit: u32) -> Option<char> {
        let code = match (self.high_surrogate.take(), unit) {
            (_, 0xD800..0xDC00) => {
                self.high_surrogate = Some(unit);
                return None;
            }
            (Some(high), 0xDC00..0xE000) => 0x10000 + ((high & 0x3FF) << 10 | unit & 0x3FF),
            _ => unit,
        };
        Some(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER))
    }

    fn append(&mut self, bytes: &[u8], text: &mut Vec<u8>) {
        if !self.after_return && !bytes.contains(&b'\r') {
            return text.extend_from_slice(bytes);
        }
        for piece in bytes.split_inclusive(|&byte| byte == b'\r') {
            let piece = piece.strip_prefix(b"\n").filter(|_| self.after_return).unwrap_or(piece);
            let line = piece.strip_suffix(b"\r");
            self.after_return = line.is_some();
            text.extend_from_slice(line.unwrap_or(piece));
            text.extend(line.map(|_| b'\n'));
        }
    }
}

/// The encoding, and the length of its byte-order mark.
fn detect(start: &[u8]) -> (Encoding, usize) {
    let wide = |width, big_endian| Encoding::Wide { width, big_endian };
    match start {
        [0xEF, 0xBB, 0xBF, ..] => (Encoding::Utf8, 3),
        [0xFF, 0xFE, 0, 0, ..] => (wide(4, false), 4),
        [0, 0, 0xFE, 0xFF, ..] => (wide(4, true), 4),
        [0xFF, 0xFE, ..] => (wide(2, false), 2),
        [0xFE, 0xFF, ..] => (wide(2, true), 2),
        [1..=255, 0, 1..=255, 0, ..] => (wide(2, false), 0),
        [0, 1..=255, 0, 1..=255, ..] => (wide(2, true), 0),
        _ => (Encoding::Utf8, 0),
    }
}

fn number(unit: &[u8], big_endian: bool) -> u32 {
    let push = |number: u32, &byte: &u8| number << 8 | u32::from(byte);
    if big_endian { unit.iter().fold(0, push) } else { unit.iter().rfold(0, push) }
}

/// Reads UTF-8, and as Windows-1252 any bytes that are not.
pub(super) fn to_text(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&byte| {
            WINDOWS_1252.chars().nth(usize::from(byte & 0x7F)).unwrap_or(char::from(byte))
        }));
    }
    text
}
