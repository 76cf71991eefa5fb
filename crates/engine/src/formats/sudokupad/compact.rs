//! SCL's compact form: JSON with short keys, single quotes and gaps for empty objects.

use serde_json::Value;

const LONG_KEYS: [(&str, &str); 24] = [
    ("c1", "borderColor"),
    ("ce", "cells"),
    ("ca", "cages"),
    ("re", "regions"),
    ("v", "value"),
    ("l", "lines"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("cs", "cellSize"),
    ("t", "title"),
    ("vd", "videos"),
    ("wp", "wayPoints"),
    ("ct", "center"),
    ("c", "color"),
    ("c2", "backgroundColor"),
    ("w", "width"),
    ("h", "height"),
    ("r", "rounded"),
    ("th", "thickness"),
    ("hl", "headLength"),
    ("te", "text"),
    ("fs", "fontSize"),
    ("d2", "d"),
];

/// Rewrites the compact form as JSON. What is not valid in one stays invalid in the other.
pub(in crate::formats) fn expand(text: &str) -> String {
    let mut json = String::with_capacity(2 * text.len());
    let mut rest = text.trim();
    let mut in_list: Vec<bool> = Vec::new();
    while let Some(mark) = rest.chars().next() {
        let length = match mark {
            '\'' | '"' => copy_string(rest, mark, &mut json),
            ',' | ']' | '[' | '{' | '}' | ':' => {
                let is_gap = json.ends_with(',') || mark == ',' && json.ends_with('[');
                if is_gap && matches!(mark, ',' | ']') && in_list.last() == Some(&true) {
                    json.push_str("{}");
                }
                match mark {
                    '[' | '{' => in_list.push(mark == '['),
                    ']' | '}' => drop(in_list.pop()),
                    _ => {}
                }
                json.push(mark);
                1
            }
            _ if mark.is_whitespace() => mark.len_utf8(),
            _ => copy_word(rest, &mut json),
        };
        rest = &rest[length..];
    }
    json
}

/// Copies the string that starts `text`, and gives its length there.
fn copy_string(text: &str, quote: char, json: &mut String) -> usize {
    json.push('"');
    let mut marks = text.char_indices().skip(1);
    while let Some((place, mark)) = marks.next() {
        match mark {
            _ if mark == quote => {
                json.push('"');
                return place + 1;
            }
            '\\' => match marks.next() {
                Some((_, '\'')) => json.push('\''),
                escaped => json.extend(['\\', escaped.map_or('\\', |(_, mark)| mark)]),
            },
            '"' => json.push_str("\\\""),
            '\n' => json.push_str("\\n"),
            _ => json.push(mark),
        }
    }
    text.len()
}

/// Copies a key, number, truth value or colour, and gives its length in `text`.
fn copy_word(text: &str, json: &mut String) -> usize {
    let length = text.find([',', ':', '[', ']', '{', '}', '\'', '"']).unwrap_or(text.len());
    let word = text[..length].trim();
    let is_key = text[length..].starts_with(':');
    let is_code = word.len() > 5 && word.bytes().all(|byte| byte.is_ascii_hexdigit());
    match word {
        "t" if !is_key => json.push_str("true"),
        "f" if !is_key => json.push_str("false"),
        // A colour such as 123e45, or an answer of 81 digits, would lose its digits as a number.
        _ if !is_key && !is_code && serde_json::from_str::<Value>(word).is_ok() => {
            json.push_str(word)
        }
        _ => json.push_str(&Value::from(word).to_string()),
    }
    length
}

/// Spells out the short keys that we read.
pub(in crate::formats) fn with_long_keys(value: Value) -> Value {
    let long = |key: String| {
        LONG_KEYS.iter().find(|(short, _)| *short == key).map_or(key, |(_, long)| (*long).into())
    };
    match value {
        Value::Array(items) => items.into_iter().map(with_long_keys).collect(),
        Value::Object(fields) => {
            fields.into_iter().map(|(key, value)| (long(key), with_long_keys(value))).collect()
        }
        _ => value,
    }
}
