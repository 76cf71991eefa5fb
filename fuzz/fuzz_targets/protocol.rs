//! Any request gets JSON back, within its budget, and an error exactly when its status says so.

#![no_main]

use fortyfive_engine::{Budget, api};

/// Enough for small puzzles to be solved and explained.
const WORK: u64 = 2_000;

libfuzzer_sys::fuzz_target!(|request: &str| {
    let reply = api::respond(request, &mut Budget::of_work(WORK));
    let body: serde_json::Value = serde_json::from_str(&reply.body).expect("a reply is JSON");
    assert_eq!(body.get("error").is_some(), reply.status != 200);
});
