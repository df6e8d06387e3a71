/** Turns what Astro throws into a problem with a file, a line and a remedy. */
import { existsSync, readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { nameWithin } from '../lecture/files.ts';
import type { Problem } from '../lecture/problem.ts';
import type { FragmentModules } from './vite-plugin.ts';

const NEEDS_RENDERER = /Unable to render|renderer|import "p?react|\.(?:svelte|vue)\b/;

/** The remedy for what a component threw, or for why it would not compile. */
export function remedyFor(message: string): string {
  return NEEDS_RENDERER.test(message)
    ? 'Mend the component. One written for React, Preact, Svelte or Vue also needs its renderer: "npx astro add react".'
    : 'Mend the component, or what this line gives it.';
}

/** The first lines of a message, without the picture of the code that often follows them. */
export function summaryOf(message: string): string {
  const [words = ''] = stripVTControlCharacters(message)
    .replace(/^(?:Build|Transform) failed with.*\s+/, '')
    .replace(/^\[[A-Z_]+\] /, '')
    .replace(/(?<=^Could not resolve '[^']+') in .*/, '')
    .split(/\n\s*(?:\n|[╭│]|at |This is most likely)/);
  return words.replace(/\s+/g, ' ').trim().replace(/\.$/, '');
}

interface BuildError extends Error {
  id?: string;
  loc?: { file?: string; line?: number };
  /** The bundler throws all of a build's errors as one. */
  errors?: BuildError[];
}

/**
 * A compiler gives the line as it was typed. The bundler, which finds bad imports, counts the lines of what the file
 * was compiled to, so its line is found again from the name that its message quotes.
 */
function lineIn(path: string | undefined, { message, loc }: BuildError): number | undefined {
  const name = /(?:UNRESOLVED_IMPORT|MISSING_EXPORT)\][^'"]*['"]([^'"]+)['"]/.exec(
    stripVTControlCharacters(message),
  )?.[1];
  if (!path || !name || !existsSync(path)) return loc?.line;
  const index = readFileSync(path, 'utf8')
    .split('\n')
    .findIndex((line) => /\b(?:import|from)\b/.test(line) && line.includes(name));
  return index < 0 ? undefined : index + 1;
}

/** The problems behind a failed build. One in a file that a lecture imports is given at that lecture's line. */
export function problemsOf(thrown: unknown, dir: string, modules: FragmentModules): Problem[] {
  if (modules.problems.length > 0) return modules.problems;
  const whole = (thrown instanceof Error ? thrown : new Error(String(thrown))) as BuildError;
  return (whole.errors ?? [whole]).map((error): Problem => {
    const { message, id, loc } = error;
    const path =
      (loc?.file ?? id)?.replace(/\?.*/, '') ??
      modules.imported.keys().find((each) => message.includes(each));
    const file = path ? nameWithin(dir, path) : 'astro.config.mjs';
    const line = lineIn(path, error);
    const origin = path && modules.imported.get(path);
    if (origin) {
      const cause = `${file}${line ? `:${line}` : ''} cannot be compiled: ${summaryOf(message)}.`;
      return { severity: 'error', ...origin, cause, remedy: remedyFor(`${file} ${message}`) };
    }
    const cause = `Astro could not build the site: ${summaryOf(message)}.`;
    return {
      severity: 'error',
      file,
      line: line ?? 1,
      cause,
      remedy: 'Run "npx astro build" to see more.',
    };
  });
}
