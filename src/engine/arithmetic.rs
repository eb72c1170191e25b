//! Arithmetic that gives the same result natively and in WebAssembly.

/// Raises `base` to a whole power. Unlike `powi`, it gives the same result on every platform.
#[inline(always)]
pub fn power(base: f64, exponent: usize) -> f64 {
    let mut result = 1.0;
    for _ in 0..exponent {
        result *= base;
    }
    result
}

/// Returns the natural logarithm to within 0.001. Unlike `ln`, it gives the same result on every platform.
#[inline(always)]
pub fn logarithm(number: f64) -> f64 {
    let bits = number.to_bits();
    let exponent = (bits >> 52) as i32 - 1023;
    let fraction = f64::from_bits(bits << 12 >> 12 | 1f64.to_bits()) - 1.0;
    (f64::from(exponent) + fraction + fraction * (1.0 - fraction) * (0.4228 - 0.156 * fraction))
        * std::f64::consts::LN_2
}

/// Scales chances in proportion until they add up to `total`. One that reaches 1 stays there.
pub fn scale_chances(chances: &mut [f64], total: f64) {
    loop {
        let mut left = total;
        let mut sum = 0.0;
        for chance in chances.iter_mut() {
            if *chance >= 1.0 {
                *chance = 1.0;
                left -= 1.0;
            } else {
                sum += *chance;
            }
        }
        let mut overflowed = false;
        for chance in chances
            .iter_mut()
            .filter(|chance| **chance > 0.0 && **chance < 1.0)
        {
            *chance *= left / sum;
            overflowed |= *chance > 1.0;
        }
        if !overflowed {
            return;
        }
    }
}
