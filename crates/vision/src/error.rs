//! Why a picture gave no puzzle.

/// Why a picture could not be read. Each message says what to do about it.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    /// The file is past `MAX_BYTES`.
    #[error("the picture is larger than the limit of 32 MiB; crop it, or save it as a JPEG")]
    TooManyBytes,
    /// The picture is past [`MAX_PIXELS`](crate::MAX_PIXELS).
    #[error(
        "the picture is {width} by {height} pixels, more than the limit of 50 megapixels; crop it \
         or scale it down"
    )]
    TooManyPixels {
        /// Its width.
        width: u64,
        /// Its height.
        height: u64,
    },
    /// The picture is within the limits, but is stored in a way that takes too much memory to open.
    #[error(
        "the picture would take too much memory to open; scale it down, or take a screenshot of it"
    )]
    TooMuchMemory,
    /// The file is of some other kind, such as HEIC or GIF.
    #[error("this is not a PNG, JPEG or WebP picture; save it as one, or take a screenshot of it")]
    UnknownFormat,
    /// The file could not be decoded, for this reason.
    #[error("the picture is damaged ({0}); save or copy it again")]
    Damaged(String),
    /// Nothing in the picture looks like a grid.
    #[error(
        "no sudoku grid was found in the picture; take it from straight above, in good light, \
         with the grid filling most of the frame"
    )]
    NoGrid,
    /// A grid runs off the picture's edge.
    #[error("the grid is cut off at the picture's edge; take it again with the whole grid in view")]
    CutOff,
    /// The only grid is not 9 by 9.
    #[error(
        "the grid in the picture seems to have {rows} rows and {columns} columns, and only 9 by 9 \
         grids are read; if it is one, take it again, flat and with nothing over it"
    )]
    OtherSize {
        /// The rows that were seen.
        rows: usize,
        /// The columns that were seen.
        columns: usize,
    },
    /// There is a grid, but it is blank, or too little of it could be read.
    #[error("no puzzle could be read in the grid; take the picture closer, and in focus")]
    Illegible,
}
