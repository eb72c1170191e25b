export const round = (/** @type {number} */ value) => Math.round(value * 10) / 10;

export const kilobytes = (/** @type {number} */ bytes) => round(bytes / 1000);

/** @param {number[]} values */
export const median = (values) => round(values.toSorted((a, b) => a - b)[values.length >> 1]);
