//! One sort for items of every type.

/// Sorts by a number, and keeps equal items in their order.
///
/// `sort_by_key` would compile some kilobytes of sorting code for each call. This sorts only pairs of a key and an
/// index, so all callers share that code, and the page's download is smaller.
pub fn sort_by_number<T>(items: &mut [T], key: impl FnMut(&T) -> u64) {
    items.sort_by_cached_key(key);
}
