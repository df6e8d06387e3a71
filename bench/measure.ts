/** The value below which `share` of the samples lie. */
export function percentile(samples: number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? NaN;
}

export const median = (samples: number[]): number => percentile(samples, 0.5);

/** How many milliseconds the work takes. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Takes turns between the contenders, so that a busy spell falls on all alike, and gives each one's samples. */
export async function samplesInTurns<Name extends string, Sample>(
  rounds: number,
  contenders: Record<Name, () => Promise<Sample>>,
): Promise<Record<Name, Sample[]>> {
  const runs = Object.entries<() => Promise<Sample>>(contenders).map(([name, run]) => ({
    name,
    run,
    samples: [] as Sample[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { run, samples } of runs) samples.push(await run());
  }
  return Object.fromEntries(runs.map(({ name, samples }) => [name, samples])) as Record<Name, Sample[]>;
}

/** Each contender's median, over samples taken in turns. */
export async function inTurns<Name extends string>(
  rounds: number,
  contenders: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number>> {
  const taken = Object.entries<number[]>(await samplesInTurns(rounds, contenders));
  return Object.fromEntries(taken.map(([name, samples]) => [name, median(samples)])) as Record<Name, number>;
}

export const duration = (ms: number): string =>
  ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(2)} s`;

export const ratio = (one: number, other: number): string => `${(one / other).toFixed(1)}×`;

/** Prints Markdown, ready for docs/performance.md. The first row is the heading. */
export function printTable(title: string, [heading = [], ...rows]: string[][]): void {
  const lines = [heading, heading.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`\n### ${title}\n\n${lines.join('\n')}`);
}

/** Prints a column of times for each size of input. Every column has the same names, which become the rows. */
export function printColumns(title: string, corner: string, columns: Map<string, Map<string, number>>): void {
  const all = [...columns.values()];
  const rows = [...(all[0]?.keys() ?? [])].map((name) => [
    name,
    ...all.map((times) => duration(times.get(name) ?? NaN)),
  ]);
  printTable(title, [[corner, ...columns.keys()], ...rows]);
}
