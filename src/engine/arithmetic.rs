//! Arithmetic that gives the same result natively and in WebAssembly.

/// Unlike `powi`, the same on every platform.
#[inline(always)]
pub fn power(base: f64, exponent: usize) -> f64 {
    let mut result = 1.0;
    for _ in 0..exponent {
        result *= base;
    }
    result
}

/// The natural logarithm to within 0.001. Unlike `ln`, it is the same on every platform.
#[inline(always)]
pub fn logarithm(number: f64) -> f64 {
    let bits = number.to_bits();
    let (exponent, fraction) = ((bits >> 52) as i32 - 1023, f64::from_bits(bits << 12 >> 12 | 1f64.to_bits()) - 1.0);
    (f64::from(exponent) + fraction + fraction * (1.0 - fraction) * (0.4228 - 0.156 * fraction))
        * std::f64::consts::LN_2
}
