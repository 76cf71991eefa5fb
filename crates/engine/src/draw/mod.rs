//! A whole puzzle laid out as shapes, and as SVG.
