//! The request of a form in which a setter writes a rule.

use super::request::Request;
use super::{Answer, Reply};
use crate::grid::{MAX_SIZE, MIN_SIZE};
use crate::rules::CustomRule;
use crate::rules::custom::{Examples, Fault, Trial, Work};
use serde_json::json;

/// A faulty rule is what such a form mostly holds, so that is an answer and not an error.
pub(super) fn define(mut request: Request) -> Answer {
    let definition = request.required("definition")?;
    let trial = Trial {
        size: request.optional("size")?.unwrap_or(9),
        length: request.optional("length")?,
        label: request.optional("label")?,
        digits: request.optional("digits")?,
    };
    if !(MIN_SIZE..=MAX_SIZE).contains(&trial.size) {
        return Err(Reply::bad_field("size", "must be from 4 to 16"));
    }
    if trial.digits.iter().flatten().any(|&digit| !(1..=trial.size as u32).contains(&digit)) {
        return Err(Reply::bad_field("digits", format!("must be from 1 to {}", trial.size)));
    }
    let tried = CustomRule::read(definition, &mut Work::default())
        .and_then(|rule| Ok((Examples::of(&rule, &trial)?, rule)));
    Reply::of(&match tried {
        Ok((examples, rule)) => json!({"definition": rule, "examples": examples}),
        Err(fault) => {
            let Fault { field, place, cause } = &fault;
            let at = place.as_ref().map(|(at, _)| at);
            json!({"fault": {"field": field, "at": at, "cause": cause, "message": fault.to_string()}})
        }
    })
}
