use crate::engine::position::Position;

/// Every whole number below this is an `f64`.
const WHOLE: f64 = (1u64 << 53) as f64;

/// A count of layouts, in which the ships of a squad are not told apart.
pub struct Tally {
    /// Whether nothing was sampled.
    pub exact: bool,
    pub total: f64,
    /// How many of the layouts use each spot.
    pub by_spot: Vec<f64>,
}

impl Tally {
    pub fn new(position: &Position, exact: bool) -> Tally {
        Tally {
            exact,
            total: 0.0,
            by_spot: vec![0.0; position.spots.len()],
        }
    }

    /// Whether nothing was sampled or rounded.
    pub fn is_exact(&self) -> bool {
        self.exact && self.total < WHOLE
    }

    /// The total with all ships told apart. It can outgrow every integer type, so it is worked out digit by digit.
    pub fn decimal(&self, position: &Position) -> String {
        let (mut leading, mut digits) = (self.total.max(1.0), Vec::new());
        while leading >= WHOLE {
            leading /= 10.0;
            digits.push(0);
        }
        let mut carry = leading as u64;
        push_digits(&mut digits, carry);
        for factor in position
            .squads
            .iter()
            .flat_map(|squad| 2..=u64::from(squad.count))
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

/// Lowest digit first.
fn push_digits(digits: &mut Vec<u8>, mut number: u64) {
    while number > 0 {
        digits.push((number % 10) as u8);
        number /= 10;
    }
}
