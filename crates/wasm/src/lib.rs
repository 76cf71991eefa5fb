//! The engine's JSON protocol as a WebAssembly module.
