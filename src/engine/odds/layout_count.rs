//! The result that every counter gives: how many layouts there are, and how many use each candidate.

use crate::engine::position::Position;

/// An `f64` holds every whole number below this exactly.
const MAX_EXACT: f64 = (1u64 << 53) as f64;

/// A count of layouts, in which the ships of a group are not told apart.
pub struct LayoutCount {
    /// Whether nothing was sampled.
    pub exact: bool,
    pub total: f64,
    /// The number of layouts that use each candidate.
    pub by_candidate: Vec<f64>,
}

impl LayoutCount {
    /// Returns a count of zero.
    pub fn new(position: &Position, exact: bool) -> LayoutCount {
        LayoutCount {
            exact,
            total: 0.0,
            by_candidate: vec![0.0; position.candidates.len()],
        }
    }

    /// Returns whether nothing was sampled or rounded.
    pub fn is_exact(&self) -> bool {
        self.exact && self.total < MAX_EXACT
    }

    /// Returns each candidate's share of the layouts.
    pub fn candidate_chances(&self) -> Vec<f64> {
        self.by_candidate
            .iter()
            .map(|ways| ways / self.total)
            .collect()
    }

    /// Writes the total with all ships told apart. That can outgrow every integer type, so it is multiplied digit by
    /// digit.
    pub fn decimal(&self, position: &Position) -> String {
        let mut leading = self.total.max(1.0);
        let mut digits = Vec::new();
        while leading >= MAX_EXACT {
            leading /= 10.0;
            digits.push(0);
        }
        let mut carry = leading as u64;
        push_digits(&mut digits, carry);
        for factor in position
            .groups
            .iter()
            .flat_map(|group| 2..=u64::from(group.count))
        {
            carry = 0;
            for digit in &mut digits {
                carry += u64::from(*digit) * factor;
                *digit = (carry % 10) as u8;
                carry /= 10;
            }
            push_digits(&mut digits, carry);
        }
        digits
            .iter()
            .rev()
            .map(|&digit| char::from(b'0' + digit))
            .collect()
    }
}

/// Appends the decimal digits of `number`, lowest first.
fn push_digits(digits: &mut Vec<u8>, mut number: u64) {
    while number > 0 {
        digits.push((number % 10) as u8);
        number /= 10;
    }
}
