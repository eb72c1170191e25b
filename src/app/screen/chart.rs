//! Writes the SVG paths of line and bar charts, in a box of 1000 by 1000 that the page stretches.

const SIZE: u64 = 1000;

/// The scale of a chart, which has a column for each value.
pub struct Chart {
    /// The number of columns.
    pub count: usize,
    /// The value at the top edge. The bottom edge is 0.
    pub top: u32,
}

impl Chart {
    /// Returns a stroke of no length in the middle of a column, which a round line cap turns into a dot.
    pub fn dot(&self, column: usize, value: u32) -> String {
        format!("M{} {}h0", self.x(column, 5), self.y(value))
    }

    /// Joins a run of [dots](Chart::dot) into a line.
    pub fn line_through(dots: &str) -> String {
        dots.replace("h0M", "L")
    }

    /// Returns an upright stroke between two values, in the middle of a column.
    pub fn span(&self, column: usize, from: u32, to: u32) -> String {
        format!("M{} {}V{}", self.x(column, 5), self.y(from), self.y(to))
    }

    /// Returns a horizontal line across the whole chart.
    pub fn level(&self, value: u32) -> String {
        format!("M0 {}h{SIZE}", self.y(value))
    }

    /// Returns a bar for each column for which `value_of` gives a value.
    pub fn bars(&self, value_of: impl Fn(usize) -> Option<u32>) -> String {
        let mut path = String::new();
        for column in 0..self.count {
            if let Some(value) = value_of(column) {
                let left = self.x(column, 1);
                let right = self.x(column, 9);
                path += &format!("M{left} {SIZE}V{}H{right}V{SIZE}Z", self.y(value));
            }
        }
        path
    }

    /// Returns the position that is this many tenths of the way across a column.
    fn x(&self, column: usize, tenths: u64) -> u64 {
        (column as u64 * 10 + tenths) * SIZE / (self.count.max(1) as u64 * 10)
    }

    /// Returns a value's distance from the top edge, in thousandths of the height.
    pub fn y(&self, value: u32) -> u64 {
        SIZE.saturating_sub(u64::from(value) * SIZE / u64::from(self.top.max(1)))
    }
}
