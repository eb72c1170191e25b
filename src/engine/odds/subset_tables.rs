//! Subset convolution, over tables that hold a count for each subset of a few ships. A subset's bits are its index.

/// The counts for the subsets of three ships. A table for more ships is several blocks.
type Block = [f64; 8];

/// A list of tables of one size, each known by its number.
///
/// They are read through slices, because indexing a `Vec` is a function call in a build that is optimised for size.
pub struct SubsetTables {
    /// The number of blocks in a table.
    size: usize,
    blocks: Vec<Block>,
}

impl SubsetTables {
    /// Returns an empty list, for tables of the subsets of `all`.
    pub fn new(all: usize) -> SubsetTables {
        SubsetTables {
            size: all / 8 + 1,
            blocks: Vec::new(),
        }
    }

    /// Adds tables of zeros, and returns the number of the first.
    pub fn grow(&mut self, count: usize) -> usize {
        let first = self.blocks.len() / self.size;
        self.blocks.resize((first + count) * self.size, [0.0; 8]);
        first
    }

    /// Returns one table's count for one subset.
    #[inline(always)]
    pub fn at(&mut self, table: usize, set: usize) -> &mut f64 {
        &mut self.blocks.as_mut_slice()[table * self.size + set / 8][set % 8]
    }

    /// Sets the first `count` tables to zero.
    pub fn clear(&mut self, count: usize) {
        self.blocks[..count * self.size].fill([0.0; 8]);
    }

    /// Returns the ways to share the ships in `all` between two separate parts of the board.
    #[inline(always)]
    pub fn convolution_at(&self, one: usize, other: usize, all: usize) -> f64 {
        let counts = self.blocks.as_flattened();
        let one = one * self.size * 8;
        let other = other * self.size * 8;
        let mut ways = 0.0;
        let mut set = 0;
        while set <= all {
            ways += counts[one + set] * counts[other + all - set];
            set += 1;
        }
        ways
    }

    /// Does what [`SubsetTables::add_convolution`] does, but replaces what `both` held.
    #[inline(always)]
    pub fn set_convolution(&mut self, both: usize, one: usize, other: usize) {
        if self.size == 1 {
            return self.convolve_blocks(both, 0.0, one, other);
        }
        self.blocks[both * self.size..][..self.size].fill([0.0; 8]);
        self.add_convolution(both, one, other);
    }

    /// Adds to `sum` the ways to share each subset between two separate parts of the board.
    #[inline(always)]
    pub fn add_convolution(&mut self, sum: usize, one: usize, other: usize) {
        if self.size == 1 {
            return self.convolve_blocks(sum, 1.0, one, other);
        }
        for set in 0..self.size {
            for part in (0..=set).filter(|part| part & set == *part) {
                self.convolve_blocks(
                    sum * self.size + set,
                    1.0,
                    one * self.size + part,
                    other * self.size + set - part,
                );
            }
        }
    }

    /// Multiplies the block `sum` by `kept`, and adds the convolution of two blocks. It is unrolled, because counting
    /// the empty board spends most of its time here.
    fn convolve_blocks(&mut self, sum: usize, kept: f64, one: usize, other: usize) {
        let blocks = self.blocks.as_mut_slice();
        let [a0, a1, a2, a3, a4, a5, a6, a7] = blocks[one];
        let [b0, b1, b2, b3, b4, b5, b6, b7] = blocks[other];
        let sum = &mut blocks[sum];
        sum[0] = sum[0] * kept + a0 * b0;
        sum[1] = sum[1] * kept + a0 * b1 + a1 * b0;
        sum[2] = sum[2] * kept + a0 * b2 + a2 * b0;
        sum[3] = sum[3] * kept + (a0 * b3 + a1 * b2) + (a2 * b1 + a3 * b0);
        sum[4] = sum[4] * kept + a0 * b4 + a4 * b0;
        sum[5] = sum[5] * kept + (a0 * b5 + a1 * b4) + (a4 * b1 + a5 * b0);
        sum[6] = sum[6] * kept + (a0 * b6 + a2 * b4) + (a4 * b2 + a6 * b0);
        sum[7] = sum[7] * kept
            + (a0 * b7 + a1 * b6 + a2 * b5 + a3 * b4)
            + (a4 * b3 + a5 * b2 + a6 * b1 + a7 * b0);
    }
}
