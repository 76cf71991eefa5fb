//! Tests of the toolkits as a whole.

mod graded;
