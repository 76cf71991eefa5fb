//! Tests of layout and SVG.
