//! A picture's readings in the engine's JSON protocol, for the page.

use crate::{PictureError, Scan};
use fortyfive_engine::api::{ErrorKind, Reply};
use serde::Serialize;

#[derive(Serialize)]
struct Grids {
    grids: Vec<PicturedGrid>,
}

#[derive(Serialize)]
struct PicturedGrid {
    #[serde(flatten)]
    scan: Scan,
    picture: String,
}

/// Answers a PNG, JPEG or WebP file. Whatever the bytes, the reply is JSON: its grids or an error.
pub fn respond(file: &[u8]) -> Reply {
    let pictured = |scan: Scan| {
        let jpeg = data_encoding::BASE64.encode(&scan.picture.to_jpeg());
        PicturedGrid { scan, picture: format!("data:image/jpeg;base64,{jpeg}") }
    };
    let (Ok(reply) | Err(reply)) = crate::read(file)
        .map_err(Reply::from)
        .and_then(|scans| Reply::of(&Grids { grids: scans.into_iter().map(pictured).collect() }));
    reply
}

impl From<PictureError> for Reply {
    fn from(error: PictureError) -> Self {
        use PictureError::{TooManyBytes, TooManyPixels, TooMuchMemory};
        match error {
            TooManyBytes | TooManyPixels { .. } | TooMuchMemory => {
                Self::error(ErrorKind::TooLarge, error)
            }
            _ => Self::error(ErrorKind::BadPuzzle, error),
        }
    }
}
