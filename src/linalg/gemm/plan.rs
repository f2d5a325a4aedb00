//! The router: which kernel a product gets, what is packed, and how it is cut into tasks.

use super::kernels::{Factor, General, Kernels};
use super::operands::Product;
use super::tile::TILE_ROWS;
use super::tiny;

/// Terms that a tile adds up in registers before it goes back to C.
const DEPTH: usize = 256;
/// The same, where few rows of A meet a large B: B is then read once, a few rows at a time.
const STREAMING_DEPTH: usize = 16;
/// The size of a block of B, which stays in the second-level cache while A passes by.
const BLOCK_BYTES: usize = 192 << 10;
/// An operand that spans no more than this is read where it lies.
const NEAR_BYTES: usize = 32 << 10;
/// The most rows of A that one task packs.
const PACKED_ROWS: usize = 180 * TILE_ROWS;
/// Rows of A that are packed at a time, just before their first use.
pub(super) const PACKING_ROWS: usize = 16 * TILE_ROWS;
/// Terms of a dot product that are added up in registers.
pub(super) const DOT_DEPTH: usize = 2048;
/// Work, in bytes of B multiplied by one element of A, that is worth a thread of its own.
const THREAD_WORK: usize = 4 << 20;
/// Reading an operand costs about as much as multiplying it by this many rows.
const READING_ROWS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Route {
    /// A matrix by a matrix: tiles of C held in registers.
    General,
    /// Few rows of A, and columns of B that are contiguous: a dot product for each element.
    Dots,
    /// One row of A, and rows of B that are contiguous: a weighted sum of those rows.
    WeightedRows,
    /// No side is long enough for planning and packing to pay.
    Tiny,
}

pub(super) struct Plan {
    pub route: Route,
    pub workers: usize,
    transposed: bool,
    task_rows: usize,
    task_columns: usize,
    row_parts: usize,
    column_parts: usize,
    pub block_depth: usize,
    pub block_columns: usize,
    /// The room for packed A, which is 0 if A is read where it lies.
    pub a_elements: usize,
    pub packs_b: bool,
    /// The room for packed B. A ragged edge is packed even if the rest is not.
    pub b_elements: usize,
}

fn work<T>(product: &Product<T>) -> usize {
    let (few, many) = (product.rows.min(product.columns), product.rows.max(product.columns));
    ((few + READING_ROWS) * size_of::<T>()).saturating_mul(many).saturating_mul(product.depth + READING_ROWS)
}

/// Into how many slices the terms are cut, where C is too small to be shared out among threads.
pub(super) fn depth_slices<T>(product: &Product<T>) -> usize {
    let longer_side = product.rows.max(product.columns);
    if longer_side > 256 || product.depth < 1024 {
        return 1;
    }
    let room = (4 << 20) / (product.rows * product.columns * size_of::<T>());
    let slices = (product.depth / longer_side.max(128) / 4).min(work(product) / THREAD_WORK).min(room);
    1 << slices.clamp(1, 64).ilog2()
}

/// The route, and whether it takes the product transposed.
#[inline]
fn route<T: Factor>(product: &Product<T>) -> (Route, bool) {
    if tiny::suits(product) {
        return (Route::Tiny, false);
    }
    let flip = product.rows > product.columns || (product.rows == product.columns && product.b.row != 1);
    let wide = if flip { product.transposed() } else { *product };
    let few_rows = if wide.b.column == 1 { 15 } else { 4 };
    if wide.rows <= 4 && wide.b.row == 1 && wide.depth >= 16 * wide.rows {
        (Route::Dots, flip)
    } else if wide.rows == 1 && wide.b.column == 1 && wide.columns >= 16 {
        (Route::WeightedRows, flip)
    } else if wide.rows == 1 || (wide.rows <= few_rows && wide.columns >= 64 && wide.depth >= 4 * wide.rows.max(4)) {
        // Full vectors along the long side are worth storing C one element at a time.
        (Route::General, flip)
    } else {
        (Route::General, product.c.column != 1 && product.c.row == 1)
    }
}

impl Plan {
    #[inline]
    fn uncut<T>(product: &Product<T>, count: usize, threads: usize) -> Self {
        Self {
            route: Route::General,
            workers: (work(product).saturating_mul(count) / THREAD_WORK).clamp(1, threads),
            transposed: false,
            task_rows: product.rows,
            task_columns: product.columns,
            row_parts: 1,
            column_parts: 1,
            block_depth: product.depth,
            block_columns: product.columns,
            a_elements: 0,
            packs_b: false,
            b_elements: 0,
        }
    }

    /// `matrixmultiply` rounds differently at the edge of what it is given, so here the shape alone decides the cuts.
    pub(super) fn for_library<T: Copy>(product: &Product<T>, count: usize, threads: usize) -> Self {
        let (mut task, mut parts) = (*product, count);
        // Each cut packs an operand again, so the more tasks there are, the longer a side must be for another.
        while work(&task) >= 2 * THREAD_WORK && task.rows.max(task.columns) >= (32 * parts).clamp(64, 512) {
            let longer = if task.rows >= task.columns { &mut task.rows } else { &mut task.columns };
            (*longer, parts) = (longer.div_ceil(2).next_multiple_of(16), parts * 2);
        }
        Self {
            task_rows: task.rows,
            task_columns: task.columns,
            row_parts: product.rows.div_ceil(task.rows),
            column_parts: product.columns.div_ceil(task.columns),
            ..Self::uncut(product, count, threads)
        }
    }

    #[inline]
    pub(super) fn new<T: Factor>(kernels: &Kernels<T>, product: &Product<T>, count: usize, threads: usize) -> Self {
        let (route, transposed) = route(product);
        let product = if transposed { product.transposed() } else { *product };
        if route == Route::General && matches!(kernels.general, General::Library(_)) {
            return Self { transposed, ..Self::for_library(&product, count, threads) };
        }
        let Product { rows, depth, a, b, c, .. } = product;
        let mut plan = Self { route, transposed, ..Self::uncut(&product, count, threads) };
        let is_near = |step: isize| step.unsigned_abs().saturating_mul(depth.min(DEPTH)) <= NEAR_BYTES / size_of::<T>();
        let packs_a = route == Route::General && !is_near(a.column) && rows > 1;
        if plan.workers > 1 || (packs_a && rows > PACKED_ROWS) {
            plan.cut(kernels, &product, count, packs_a);
        }
        match route {
            Route::Dots if a.column != 1 => plan.a_elements = rows * depth.min(DOT_DEPTH),
            Route::Dots | Route::WeightedRows | Route::Tiny => {}
            Route::General => {
                let streams = rows <= TILE_ROWS && b.column == 1 && c.column == 1 && !is_near(b.row);
                plan.packs_b = b.column != 1 || !(streams || is_near(b.row));
                plan.block_depth = if streams { STREAMING_DEPTH } else { even_share(depth, DEPTH, 1) };
                let fitting = BLOCK_BYTES / size_of::<T>() / if streams { DEPTH / 8 } else { plan.block_depth.max(32) };
                plan.block_columns = even_share(plan.task_columns, fitting, kernels.panel);
                plan.b_elements = plan.block_depth * if plan.packs_b { plan.block_columns } else { kernels.panel };
                if packs_a {
                    let kept = if plan.block_columns < plan.task_columns { PACKED_ROWS } else { PACKING_ROWS };
                    plan.a_elements = plan.block_depth * plan.task_rows.next_multiple_of(TILE_ROWS).min(kept);
                }
            }
        }
        plan
    }

    /// Cuts C into a grid. Each cut across the rows packs B again, and each across the columns A.
    fn cut<T>(&mut self, kernels: &Kernels<T>, product: &Product<T>, count: usize, packs_a: bool) {
        let Product { rows, columns, .. } = *product;
        // Spare tasks let the others make up for a thread that starts late or runs slowly.
        let spare = if self.workers > 1 && work(product) >= 16 * self.workers * THREAD_WORK { 2 } else { 1 };
        let wanted = (self.workers * spare).div_ceil(count.min(self.workers * spare));
        let least_row_parts = if packs_a { rows.div_ceil(PACKED_ROWS) } else { 1 };
        let most_row_parts = if self.route == Route::General { rows.div_ceil(TILE_ROWS) } else { 1 };
        let grid = |row_parts: usize| {
            let task_rows = rows.div_ceil(row_parts).next_multiple_of(TILE_ROWS);
            (task_rows, columns.div_ceil(wanted.div_ceil(row_parts)).next_multiple_of(kernels.panel))
        };
        let time = |&(task_rows, task_columns): &(usize, usize)| {
            let tasks = rows.div_ceil(task_rows) * columns.div_ceil(task_columns);
            let reading = task_columns * 2 + task_rows * if packs_a { 3 } else { 1 };
            let rounds = (tasks.max(wanted) * count).div_ceil(self.workers);
            (task_rows * task_columns + reading * READING_ROWS).saturating_mul(rounds)
        };
        let choices = least_row_parts..=wanted.min(most_row_parts).max(least_row_parts);
        (self.task_rows, self.task_columns) = choices.map(grid).min_by_key(time).unwrap_or((rows, columns));
        (self.row_parts, self.column_parts) = (rows.div_ceil(self.task_rows), columns.div_ceil(self.task_columns));
    }

    /// The tasks of one product.
    pub(super) fn parts(&self) -> usize {
        self.row_parts * self.column_parts
    }

    /// The working memory of one worker.
    pub(super) fn packed_elements(&self) -> usize {
        self.a_elements + self.b_elements
    }

    /// The work of one task, oriented for the route.
    #[inline]
    pub(super) fn task<T: Copy>(&self, task: usize, member: &dyn Fn(usize) -> Product<T>) -> Product<T> {
        let oriented = |index| if self.transposed { member(index).transposed() } else { member(index) };
        if self.parts() == 1 {
            return oriented(task);
        }
        let (row, column) = (task / self.column_parts % self.row_parts, task % self.column_parts);
        let product = oriented(task / self.parts());
        product.part(row * self.task_rows, self.task_rows, column * self.task_columns, self.task_columns)
    }
}

/// The size, a multiple of the power of two `unit`, of the fewest equal pieces of `total` that are about `limit` or less.
#[inline]
fn even_share(total: usize, limit: usize, unit: usize) -> usize {
    let share = if total <= limit { total } else { total.div_ceil(total.div_ceil(limit)) };
    (share.max(1) + unit - 1) & !(unit - 1)
}
