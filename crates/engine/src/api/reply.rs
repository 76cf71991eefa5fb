//! Replies, and the errors that become them.

use crate::budget::GaveUp;
use crate::deduce::DeduceError;
use crate::generate::DealError;
use crate::whole::needs_whole_engine;
use serde::Serialize;
use serde_json::json;
use std::fmt::Display;

/// The answer to a request.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// Its HTTP status.
    pub status: u16,
    /// One JSON object.
    pub body: String,
}

/// Why a request failed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// It is not JSON, or a field is missing or wrong.
    BadRequest,
    /// Its puzzle cannot be read.
    BadPuzzle,
    /// It has no answer.
    Impossible,
    /// The time or work allowed ran out.
    GaveUp,
    /// It is over [`MAX_REQUEST_BYTES`](super::MAX_REQUEST_BYTES), or its puzzle has too much to draw.
    TooLarge,
    /// The server's queue is full.
    Busy,
    /// A fault in the engine.
    Internal,
}

impl Reply {
    /// An error in the protocol's form, for a server's own refusals.
    pub fn error(kind: ErrorKind, message: impl Display) -> Self {
        let status = match kind {
            ErrorKind::BadRequest => 400,
            ErrorKind::TooLarge => 413,
            ErrorKind::BadPuzzle | ErrorKind::Impossible | ErrorKind::GaveUp => 422,
            ErrorKind::Internal => 500,
            ErrorKind::Busy => 503,
        };
        let body = json!({"error": {"kind": kind, "message": message.to_string()}});
        Self { status, body: body.to_string() }
    }

    /// The refusal of a request over [`MAX_REQUEST_BYTES`](super::MAX_REQUEST_BYTES).
    pub fn too_large() -> Self {
        Self::error(ErrorKind::TooLarge, "the request is over the limit of 4 MiB")
    }

    pub(super) fn bad_field(field: &str, cause: impl Display) -> Self {
        needs_whole_engine();
        Self::error(ErrorKind::BadRequest, format!("{field}: {cause}"))
    }

    /// A result in the protocol's form, or the error of one that cannot be written as JSON.
    pub fn of(result: &impl Serialize) -> Result<Self, Self> {
        let body = serde_json::to_string(result);
        body.map(Self::of_json).map_err(|why| Self::error(ErrorKind::Internal, why))
    }

    pub(super) fn of_json(body: String) -> Self {
        Self { status: 200, body }
    }
}

impl From<GaveUp> for Reply {
    fn from(error: GaveUp) -> Self {
        Self::error(ErrorKind::GaveUp, error)
    }
}

impl From<DeduceError> for Reply {
    fn from(error: DeduceError) -> Self {
        let gave_up = matches!(error, DeduceError::GaveUp);
        Self::error(if gave_up { ErrorKind::GaveUp } else { ErrorKind::Impossible }, error)
    }
}

impl From<DealError> for Reply {
    fn from(error: DealError) -> Self {
        let kind = match error {
            DealError::Invalid(_) => ErrorKind::BadRequest,
            DealError::Impossible(_) | DealError::NotFound(_) => ErrorKind::Impossible,
            DealError::GaveUp => ErrorKind::GaveUp,
        };
        Self::error(kind, error)
    }
}
