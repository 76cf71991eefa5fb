//! Gets the puzzle of a short SudokuPad link. Nothing else here asks the network for anything.

use fortyfive_engine::formats::{MAX_TEXT_BYTES, SUDOKUPAD_ADDRESS};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

const LONGEST_WAIT: Duration = Duration::from_secs(10);
/// Names a stand-in for SudokuPad, such as a mirror or a test's server.
const ADDRESS_VARIABLE: &str = "FORTYFIVE_SUDOKUPAD";

static IS_ALLOWED: AtomicBool = AtomicBool::new(false);

/// Says that the user asked for `--fetch`.
pub fn allow() {
    IS_ALLOWED.store(true, Ordering::Relaxed);
}

/// The text that SudokuPad serves at `path`, or why there is none.
pub fn puzzle_text(path: &str) -> Result<String, String> {
    let host = std::env::var(ADDRESS_VARIABLE).unwrap_or_else(|_| SUDOKUPAD_ADDRESS.into());
    let address = format!("{host}{path}");
    let cause = match IS_ALLOWED.load(Ordering::Relaxed).then(|| get(&address)) {
        None => "this is a short SudokuPad link, which holds no puzzle; --fetch asks sudokupad.app for it".into(),
        Some(Ok(text)) => return Ok(text),
        Some(Err(ureq::Error::StatusCode(404))) => format!("{host} has no such puzzle"),
        Some(Err(ureq::Error::Timeout(_))) => format!("{host} did not answer within 10 s"),
        Some(Err(ureq::Error::BodyExceedsLimit(_))) => format!("{host} sent over 4 MiB"),
        Some(Err(error)) => format!("{host} gave no puzzle ({error})"),
    };
    Err(format!(
        "{cause}. You can also open {address} in a browser and paste the text shown there, or ask \
         the setter for the long link"
    ))
}

fn get(address: &str) -> Result<String, ureq::Error> {
    // A redirect could lead to another host, so none is followed.
    let config = ureq::Agent::config_builder().timeout_global(Some(LONGEST_WAIT)).max_redirects(0);
    let mut response = config.build().new_agent().get(address).call()?;
    if !response.status().is_success() {
        return Err(ureq::Error::StatusCode(response.status().as_u16()));
    }
    response.body_mut().with_config().limit(MAX_TEXT_BYTES as u64).read_to_string()
}
