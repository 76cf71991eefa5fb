//! `read` and `convert` for our share links alone, which bring in none of the other formats.

use super::request::Request;
use super::{Answer, ErrorKind, Reply, light};
use crate::formats::{self, Format};

pub(super) fn read(mut request: Request) -> Answer {
    let text: String = request.required("text")?;
    let reading = formats::read_intact_share_link(&text)
        .ok_or_else(|| Reply::bad_field("text", "is not a share link"))?;
    let mut found = light::Found::default();
    found.puzzles.push(Reply::of(&reading)?.body);
    Ok(found.reply(false))
}

pub(super) fn convert(mut request: Request) -> Answer {
    if request.required::<String>("to")? != Format::Link.id() {
        return Err(Reply::bad_field("to", "is not a share link"));
    }
    let written = formats::write_share_link(&request.puzzle()?);
    Reply::of(&written.map_err(|why| Reply::error(ErrorKind::Impossible, why))?)
}
