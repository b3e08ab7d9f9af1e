/**
 * Leaves the size of the last search on the performance timeline, for profilers and the benchmark.
 * @param {number} evaluations
 * @param {number} seconds by the clock, with the pauses between slices
 */
export function markFinished(evaluations, seconds) {
  performance.clearMarks("search");
  performance.mark("search", { detail: { evaluations, seconds } });
}
