//! The JSON protocol between the page and the engine, the same over HTTP and in WebAssembly.
//!
//! ```
//! use fortyfive_engine::{Budget, api};
//!
//! let request = r#"{"op": "combos", "total": 8, "size": 3}"#;
//! let reply = api::respond(request, &mut Budget::unlimited());
//! assert_eq!(reply.body, r#"{"combinations":["125","134"]}"#);
//! ```

mod heavy;
mod light;
mod reply;
mod request;

pub use reply::{ErrorKind, Reply};

use crate::budget::{Budget, GaveUp};
use request::Request;
use serde::Deserialize;

/// The most bytes that a request may have.
pub const MAX_REQUEST_BYTES: usize = crate::formats::MAX_TEXT_BYTES;

/// A handler's reply, or the error that cut it short.
type Answer = Result<Reply, Reply>;

enum Handler {
    /// Never searches.
    Light(fn(Request) -> Answer),
    Heavy(fn(Request, &mut Budget) -> Answer),
}

const OPERATIONS: &[(&str, Handler)] = &[
    ("catalog", Handler::Light(light::catalog)),
    ("read", Handler::Light(light::read)),
    ("describe", Handler::Light(light::describe)),
    ("check", Handler::Light(light::check)),
    ("combos", Handler::Light(light::combos)),
    ("forty-five", Handler::Light(light::forty_five)),
    ("convert", Handler::Light(light::convert)),
    ("deal", Handler::Heavy(heavy::deal)),
    ("solve", Handler::Heavy(heavy::solve)),
    ("count", Handler::Heavy(heavy::count)),
    ("candidates", Handler::Heavy(heavy::candidates)),
    ("grade", Handler::Heavy(heavy::grade)),
    ("explain", Handler::Heavy(heavy::explain)),
    ("hint", Handler::Heavy(heavy::hint)),
    ("analyse", Handler::Heavy(heavy::analyse)),
];

/// Answers one request. Whatever the text, the reply is JSON: a result or an error.
pub fn respond(request: &str, budget: &mut Budget) -> Reply {
    answer(request, budget).unwrap_or_else(|error| error)
}

/// Whether a request may search for long, so that a server should queue it.
pub fn is_heavy(request: &str) -> bool {
    #[derive(Deserialize)]
    struct Head {
        op: String,
    }
    // `respond` forgives comments that fail here, so doubt means heavy.
    serde_json::from_str(request)
        .map_or(true, |Head { op }| matches!(handler(&op), Ok(Handler::Heavy(_))))
}

fn answer(text: &str, budget: &mut Budget) -> Answer {
    let mut request = Request::parse(text)?;
    match handler(&request.required::<String>("op")?)? {
        Handler::Light(answer) => answer(request),
        Handler::Heavy(answer) => {
            let work = request.optional("work")?.unwrap_or(u64::MAX);
            budget.within(work, |budget| Ok(answer(request, budget)))?.ok_or(GaveUp)?
        }
    }
}

fn handler(op: &str) -> Result<&'static Handler, Reply> {
    let found = OPERATIONS.iter().find(|(name, _)| *name == op).map(|(_, handler)| handler);
    found.ok_or_else(|| {
        let known: Vec<&str> = OPERATIONS.iter().map(|&(name, _)| name).collect();
        Reply::bad_field("op", format!("{op:?} is not one of {}", known.join(", ")))
    })
}
