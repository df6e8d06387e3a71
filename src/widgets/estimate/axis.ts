/** The scale of an estimate's histogram. */

/** `from` and `to` are the middles of the first and last bins. On a `log` axis they and `step` are powers of ten. */
export interface Axis {
  log: boolean;
  from: number;
  to: number;
  /** Between two labels. */
  step: number;
  bins: number;
}

const MOST_STEPS = 5;
const FEWEST_TO_TRIM = 5;
const TRIMMED_SHARE = 0.05;
/** Answers that differ by more than this factor are compared by their orders of magnitude. */
const LOG_RATIO = 100;

/** The least of 1, 2, 5, 10, 20 and so on that is as large as `size`. */
function roundStep(size: number): number {
  const power = 10 ** Math.floor(Math.log10(size));
  return power * ([1, 2, 5].find((factor) => factor * power >= size * 0.999) ?? 10);
}

/** Holds the right answer and the bulk of the class, so that one wild guess cannot squeeze the rest into a single bar. */
export function axisFor(values: number[], right: { value: number; within: number }): Axis {
  const sorted = [...values].sort((a, b) => a - b);
  const trimmed = sorted.length < FEWEST_TO_TRIM ? 0 : Math.ceil(sorted.length * TRIMMED_SHARE);
  const least = Math.min(sorted[trimmed] ?? right.value, right.value);
  const most = Math.max(sorted.at(-1 - trimmed) ?? right.value, right.value);
  const log = least > 0 && most / least > LOG_RATIO;
  const scale = (value: number): number => (log ? Math.log10(value) : value);

  const band = [right.value - right.within, right.value + right.within].filter((edge) => !log || edge > 0);
  const bulk = [least, most, ...band].map(scale);
  let [low, high] = [Math.min(...bulk), Math.max(...bulk)];
  // Those that were trimmed come back if they are near.
  const reach = high - low || Math.abs(low) || 1;
  const near = sorted.map(scale).filter((at) => at >= low - reach && at <= high + reach);
  [low, high] = [Math.min(low, near[0] ?? low), Math.max(high, near.at(-1) ?? high)];
  if (high - low <= Math.abs(low) * 1e-9 || high - low < 1e-200) {
    const margin = Math.abs(low) > 1e-100 ? Math.abs(low) / 10 : 1;
    [low, high] = [low - margin, high + margin];
  }

  const step = log ? Math.ceil((high - low) / MOST_STEPS) : roundStep((high - low) / MOST_STEPS);
  const [first, last] = [Math.floor(low / step + 1e-9), Math.ceil(high / step - 1e-9)];
  const steps = last - first;
  return { log, from: first * step, to: last * step, step, bins: steps * (steps > 4 ? 5 : 10) + 1 };
}

/** Where a value lies, from 0 at the outer edge of the first bin to 1 at that of the last. It may lie beyond either. */
export function positionOn({ log, from, to, bins }: Axis, value: number): number {
  const at = log ? Math.log10(Math.max(0, value)) : value;
  return (((at - from) / (to - from)) * (bins - 1) + 0.5) / bins;
}

export function ticksOf({ log, from, to, step }: Axis): number[] {
  const first = Math.round(from / step);
  const ticks = Array.from(
    { length: Math.round((to - from) / step) + 1 },
    (_, index) => (first + index) * step,
  );
  return log ? ticks.map((power) => 10 ** power) : ticks;
}
