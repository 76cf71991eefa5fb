//! The requests with which a person says what a drawing's marks mean.

use super::request::Request;
use super::{Answer, Reply};
use crate::recognition;
use serde_json::json;

pub(super) fn marks(mut request: Request) -> Answer {
    Reply::of(&json!({"groups": recognition::marks(&request.puzzle()?)}))
}

pub(super) fn interpret(mut request: Request) -> Answer {
    let (group, meaning) = (request.required("group")?, request.required::<String>("meaning")?);
    let puzzle = recognition::interpret(&request.puzzle()?, group, &meaning)
        .map_err(|why| Reply::bad_field(&why.field, why.cause))?;
    Reply::of(&json!({"puzzle": puzzle}))
}
