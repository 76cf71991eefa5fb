//! A scene's fields in the native format, and its validation.

use super::PuzzleError;
use super::spec::{field, list, optional};
use crate::grid::Geometry;
use crate::rules::custom::Bill;
use crate::rules::{Context, CustomRule};
use crate::scene::{Form, IS_BUILT_IN, Scene};
use serde::ser::SerializeMap;
use serde_json::Value;

pub(super) fn is_field(name: &str) -> bool {
    matches!(name, "drawing" | "fog" | "unread")
}

pub(super) fn read(scene: &mut Scene, name: &str, value: Value) -> Result<(), PuzzleError> {
    match name {
        _ if !IS_BUILT_IN => return Err(PuzzleError::new(name, "this build does not read it")),
        "fog" => scene.fog = field(name, value)?,
        "unread" => scene.unread = field::<Option<_>>(name, value)?.unwrap_or_default(),
        _ => {
            for (index, entry) in list(name, value)?.into_iter().enumerate() {
                scene.drawing.push(field(&format!("drawing[{index}]"), entry)?);
            }
        }
    }
    Ok(())
}

pub(super) fn write<M: SerializeMap>(scene: &Scene, map: &mut M) -> Result<(), M::Error> {
    if scene.is_empty() {
        return Ok(());
    }
    optional(map, "drawing", &Some(&scene.drawing).filter(|marks| !marks.is_empty()))?;
    optional(map, "fog", &scene.fog)?;
    optional(map, "unread", &Some(&scene.unread).filter(|unread| !unread.is_empty()))
}

/// Holds a scene to its limits, and links the clues in it to the puzzle's own rules.
pub(super) fn check(
    scene: &mut Scene,
    definitions: &[CustomRule],
    geometry: &Geometry,
) -> Result<(), PuzzleError> {
    if scene.is_empty() {
        return Ok(());
    }
    scene.check_limits().map_err(|(field, cause)| PuzzleError::new(field, cause))?;
    let (context, mut bill) = (Context::new(geometry, &[]), Bill::default());
    for (index, element) in scene.drawing.iter_mut().enumerate() {
        element.means.iter_mut().for_each(|clue| clue.link(definitions));
        if let Form::Clue { clue } = &mut element.form {
            clue.link(definitions);
            let admitted = clue.with_inner().try_for_each(|clue| bill.admit(clue, context));
            admitted.map_err(|cause| PuzzleError::new(format!("drawing[{index}].clue"), cause))?;
        }
    }
    Ok(())
}
