//! What the static site's small module leaves to the whole engine.
//!
//! Both modules are built from the same code. Where the small one reaches [`needs_whole_engine`] it
//! traps, and the page puts the request to the whole engine. So it gives the same reply or none,
//! and the linker drops whatever can be reached only past such a call.

/// False only in the small module.
pub(crate) const IS_WHOLE: bool = !cfg!(all(feature = "play-only", target_family = "wasm"));

/// Marks code that a game from the site's first load can do without.
#[inline(always)]
pub(crate) fn needs_whole_engine() {
    if !IS_WHOLE {
        std::process::abort();
    }
}
