import { globSync } from 'node:fs';
import { cpus, loadavg, totalmem } from 'node:os';
import { basename, dirname } from 'node:path';
import { cleanUp } from '../tests/support/cleanup.ts';

/** Each `NAME.bench.ts` default-exports one of these, and prints its own table. */
type Benchmark = () => Promise<void>;

const files = globSync('*/*.bench.ts', { cwd: import.meta.dirname }).sort();
const nameOf = (file: string): string => basename(file, '.bench.ts');
const asked = process.argv.slice(2);
const answersTo = (file: string, name: string): boolean => [nameOf(file), dirname(file)].includes(name);
const unknown = asked.filter((name) => !files.some((file) => answersTo(file, name)));
if (unknown.length > 0) {
  console.error(
    `There is no benchmark "${unknown[0]}".\nChoose from: features, hall, site, ${files.map(nameOf).join(', ')}.`,
  );
  process.exit(1);
}

const memory = Math.round(totalmem() / 2 ** 30);
console.log(
  `${cpus().length} × ${cpus()[0]?.model}, ${memory} GiB, Node ${process.version}, load ${loadavg()[0]}`,
);
for (const file of files) {
  if (asked.length > 0 && !asked.some((name) => answersTo(file, name))) continue;
  const { default: run } = (await import(`./${file}`)) as { default: Benchmark };
  try {
    await run();
  } finally {
    await cleanUp();
  }
}
