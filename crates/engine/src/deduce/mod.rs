//! The steps a person would take, each returned as data: grades, hints and explanations.
