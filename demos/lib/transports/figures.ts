/** Stands in for a figure that has not been measured. */
export const UNMEASURED = '–';

export function showTime(ms: number | undefined): string {
  if (ms === undefined) return UNMEASURED;
  return Math.round(ms) < 1000 ? `${Math.round(ms)} ms` : `${Number((ms / 1000).toPrecision(3))} s`;
}

export function showBytes(bytes: number | undefined): string {
  if (bytes === undefined) return UNMEASURED;
  return bytes < 1000 ? `${bytes} B` : `${(bytes / 1000).toFixed(bytes < 100_000 ? 1 : 0)} kB`;
}
