//! Pours blocks of text and pictures into columns and pages.

use crate::item::Item;

/// Items that stay together, from their own top left.
#[derive(Debug, Clone)]
pub(crate) struct Block {
    pub(crate) height: f32,
    pub(crate) items: Vec<Item>,
}

impl Block {
    pub(crate) fn new(height: f32, items: Vec<Item>) -> Self {
        Self { height, items }
    }

    /// Empty room, which is dropped at the top of a column.
    pub(crate) fn space(height: f32) -> Self {
        Self::new(height, Vec::new())
    }

    /// The blocks, one under another.
    pub(crate) fn stack(blocks: impl IntoIterator<Item = Self>) -> Self {
        let mut stack = Self::space(0.0);
        for block in blocks {
            let top = stack.height;
            stack.height += block.height;
            stack.items.push(block.at(0.0, top));
        }
        stack
    }

    pub(crate) fn at(self, x: f32, y: f32) -> Item {
        Item::Group { x, y, items: self.items }
    }
}

/// The columns of a page.
pub(crate) struct Columns {
    pub(crate) count: usize,
    /// From the left of one to the left of the next.
    pub(crate) pitch: f32,
    pub(crate) height: f32,
}

impl Columns {
    pub(crate) fn single(height: f32) -> Self {
        Self { count: 1, pitch: 0.0, height }
    }

    /// The pages that hold the blocks, under a heading that spans the first page.
    pub(crate) fn fill(&self, heading: Block, blocks: Vec<Block>) -> Vec<Vec<Item>> {
        let (mut top, mut y, mut column) = (heading.height, heading.height, 0);
        let (mut pages, mut page) = (Vec::new(), heading.items);
        for block in blocks {
            if y + block.height > self.height && y > 0.0 && !block.items.is_empty() {
                column = (column + 1) % self.count;
                if column == 0 {
                    pages.push(std::mem::take(&mut page));
                    top = 0.0;
                }
                y = top;
            }
            if y > top || !block.items.is_empty() {
                let height = block.height;
                page.push(block.at(column as f32 * self.pitch, y));
                y += height;
            }
        }
        pages.push(page);
        pages
    }
}
