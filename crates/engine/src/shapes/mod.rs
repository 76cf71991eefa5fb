//! Neutral drawing data, which the page, SVG, PNG and PDF all render.
