import { join } from 'node:path';
import { execa } from 'execa';
import { PACKAGE_ROOT } from '../../src/package-root.ts';
import { onCleanUp } from './cleanup.ts';

export interface RunOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
  /** Typed on standard input. */
  input?: string;
  /** What to run in place of this checkout's command. */
  program?: [string, ...string[]];
}

/** The environment in which a command takes the time to be `now`. */
export function clockAt(now: number): Record<string, string> {
  const script = `const real = Date.now, ahead = ${now} - real(); Date.now = () => real() + ahead;`;
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(script)}` };
}

export function spawnLectern(args: string[], { program, ...options }: RunOptions = {}) {
  const [file, ...first] = program ?? [process.execPath, join(PACKAGE_ROOT, 'bin/lectern.js')];
  const child = execa(file, [...first, ...args], { input: '', ...options, reject: false });
  onCleanUp(async () => {
    child.kill();
    await child;
  });
  return child;
}

/** Runs a command to its end. A failure is a result, not an exception. */
export async function runLectern(args: string[], options?: RunOptions) {
  const { exitCode, stdout, stderr } = await spawnLectern(args, options);
  return { exitCode, stdout, stderr };
}
