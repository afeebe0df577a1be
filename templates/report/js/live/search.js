// Finding a value among sorted numbers, as NumPy's `searchsorted` does.

/** The first place from `start` up to `end` whose number is not below the value. */
export function placeAmong(sorted, value, start = 0, end = sorted.length) {
  let [low, high] = [start, end];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * The entry for a value in one of several step functions that are stored end to end. Each has an
 * entry for each of its cuts, one for what lies above them, and one for a gap.
 */
export function entryOf({ starts, cuts }, number, value) {
  const [start, end] = [starts[number], starts[number + 1]];
  return 2 * number + (Number.isNaN(value) ? end + 1 : placeAmong(cuts, value, start, end));
}
