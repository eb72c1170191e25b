//! SVG paths for charts, in a 1000 by 1000 box that the page stretches.

const SIZE: u64 = 1000;

/// A chart of `count` values side by side, each from 0 to `top`.
pub struct Chart {
    pub count: usize,
    pub top: u32,
}

impl Chart {
    /// A line from nothing through the end of each value's column.
    pub fn line(&self, values: &[u32]) -> String {
        let point = |(column, &value)| format!("L{} {}", self.x(column + 1, 0), self.y(value));
        values.iter().enumerate().map(point).fold(format!("M0 {SIZE}"), |path, point| path + &point)
    }

    /// A bar for each column that `height` gives a value.
    pub fn bars(&self, height: impl Fn(usize) -> Option<u32>) -> String {
        let bar = |column| {
            Some(format!("M{} {SIZE}V{}H{}V{SIZE}Z", self.x(column, 1), self.y(height(column)?), self.x(column, 9)))
        };
        (0..self.count).filter_map(bar).collect()
    }

    fn x(&self, column: usize, tenths: u64) -> u64 {
        (column as u64 * 10 + tenths) * SIZE / (self.count.max(1) as u64 * 10)
    }

    fn y(&self, value: u32) -> u64 {
        SIZE.saturating_sub(u64::from(value) * SIZE / u64::from(self.top.max(1)))
    }
}
