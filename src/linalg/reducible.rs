//! The order of rows and columns that makes a matrix block upper triangular.
//!
//! The eigenvalues are those of the diagonal blocks, and the iteration never mixes two blocks. So a triangular matrix
//! in any order, or the graph of a tree, gets exact values where rounding would scatter a repeated one far.

use super::stack::{for_each_index, zeros};
use crate::Result;
use std::ops::Range;
use tadpole_faer::Dense;

/// The strongly connected parts of the graph that has an edge from `j` to `i` where `a[i, j]` is not zero.
pub(super) struct Blocks {
    /// The row and column of the matrix that comes at each place.
    pub order: Vec<usize>,
    /// The places of each block.
    pub ranges: Vec<Range<usize>>,
}

impl Blocks {
    /// Tarjan's search, which finishes a part only after every part that it reaches.
    pub fn of(a: &Dense) -> Self {
        const UNSEEN: usize = usize::MAX;
        const PLACED: usize = usize::MAX - 1;
        let n = a.rows();
        let mut blocks = Self { order: Vec::with_capacity(n), ranges: Vec::new() };
        // For a node that waits for its part, the earliest position in `waiting` that it is known to reach.
        let (mut earliest, mut waiting) = (vec![UNSEEN; n], Vec::new());
        // Each node of the path, its position in `waiting`, and the next row of its column to look at.
        let mut path: Vec<(usize, usize, usize)> = Vec::new();
        for root in 0..n {
            if earliest[root] == UNSEEN {
                path.push((root, 0, 0));
            }
            while let Some((node, position, next)) = path.pop() {
                if earliest[node] == UNSEEN {
                    earliest[node] = position;
                    waiting.push(node);
                }
                let mut unseen = None;
                for row in (next..n).filter(|&row| a[(row, node)] != 0.0) {
                    if earliest[row] == UNSEEN {
                        unseen = Some(row);
                        break;
                    }
                    earliest[node] = earliest[node].min(earliest[row]);
                }
                if let Some(row) = unseen {
                    path.extend([(node, position, row), (row, waiting.len(), 0)]);
                } else if earliest[node] == position {
                    let start = blocks.order.len();
                    blocks.order.extend(waiting.drain(position..));
                    blocks.order[start..].sort_unstable();
                    blocks.order[start..].iter().for_each(|&member| earliest[member] = PLACED);
                    blocks.ranges.push(start..blocks.order.len());
                }
            }
        }
        blocks
    }

    /// `a` with its rows and columns in this order.
    pub fn arrange(&self, a: Dense) -> Result<Dense> {
        if self.order.is_sorted() {
            return Ok(a);
        }
        let mut arranged = zeros(a.rows(), a.rows())?;
        for_each_index(a.rows(), a.rows(), |i, j| arranged[(i, j)] = a[(self.order[i], self.order[j])]);
        Ok(arranged)
    }
}
