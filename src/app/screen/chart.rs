//! SVG paths for charts, in a 1000 by 1000 box that the page stretches.

const SIZE: u64 = 1000;

/// A chart of `count` values side by side, each from 0 to `top`.
pub struct Chart {
    pub count: usize,
    pub top: u32,
}

impl Chart {
    /// A line through the middle of each value's column.
    pub fn line(&self, values: &[u32]) -> String {
        self.dots(values).replace("h0M", "L")
    }

    /// A stroke of no length for each value, which a round cap makes a dot.
    pub fn dots(&self, values: &[u32]) -> String {
        values
            .iter()
            .enumerate()
            .map(|(column, &value)| format!("M{} {}h0", self.x(column, 5), self.y(value)))
            .collect()
    }

    /// A line right across.
    pub fn level(&self, value: u32) -> String {
        format!("M0 {}h{SIZE}", self.y(value))
    }

    /// A bar for each column that `height` gives a value.
    pub fn bars(&self, height: impl Fn(usize) -> Option<u32>) -> String {
        let bar = |column| {
            Some(format!(
                "M{} {SIZE}V{}H{}V{SIZE}Z",
                self.x(column, 1),
                self.y(height(column)?),
                self.x(column, 9)
            ))
        };
        (0..self.count).filter_map(bar).collect()
    }

    fn x(&self, column: usize, tenths: u64) -> u64 {
        (column as u64 * 10 + tenths) * SIZE / (self.count.max(1) as u64 * 10)
    }

    /// From the top, in thousandths.
    pub fn y(&self, value: u32) -> u64 {
        SIZE.saturating_sub(u64::from(value) * SIZE / u64::from(self.top.max(1)))
    }
}
