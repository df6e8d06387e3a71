/** Carries parsed and rendered slides from one command to the next, so that it does only those that were edited. */
import { readCache, writeCache } from '../disk-cache.ts';

type Results = Map<string, unknown>;

/** Set only during `withSavedWork`. `now` has what this build has used, so what is no longer in the course is dropped. */
let work: { before: Results; now: Results } | undefined;

/** What the last command saved under a key, which must hold all that the value depends on. */
export function recall<Value>(key: string): Value | undefined {
  const value = work?.before.get(key);
  if (value !== undefined) work?.now.set(key, value);
  return value as Value | undefined;
}

/** The value must be plain data, and must not be changed afterwards. */
export function save(key: string, value: unknown): void {
  work?.now.set(key, value);
}

/** For a process that builds the course in `dir` once, and ends. */
export async function withSavedWork<Result>(dir: string, build: () => Promise<Result>): Promise<Result> {
  const name = `slides of ${dir}`;
  const [before, now]: [Results, Results] = [readCache<Results>(name) ?? new Map(), new Map()];
  work = { before, now };
  try {
    return await build();
  } finally {
    work = undefined;
    if (now.entries().some(([key, value]) => before.get(key) !== value)) writeCache(name, now);
  }
}
