//! Fast propagation and search. It explains nothing; `deduce` does that.
