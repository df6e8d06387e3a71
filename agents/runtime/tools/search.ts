import picomatch from 'picomatch';
import * as z from 'zod/mini';
import { pathInside } from '../workspace.ts';
import { defineTool, type CallContext } from './tool.ts';

const NO_MATCH = 'Nothing matches.';
const ANY_CASE = /^\(\?i\)/;
const folder = z.optional(z.string());

/** The sandbox's ripgrep heeds .gitignore, and no pattern can make it hang. */
async function ripgrep(flags: string[], path: string, { agent, signal }: CallContext): Promise<string> {
  const inside = pathInside(path);
  await agent.workspace.files.stat(inside);
  // A name that starts with a dash would be taken for a flag.
  const target = inside.slice(1).replace(/^-/, './-') || '.';
  const args = ['--hidden', '--glob', '!node_modules', ...flags, target];
  const { runInSandbox } = await import('./sandbox.ts');
  const { output, exitCode } = await runInSandbox(agent.workspace, 'rg', { args, signal });
  if (exitCode > 1) throw new Error(output);
  return output;
}

export const grep = defineTool({
  description: 'Finds the lines that match a regular expression, in a file or a folder.',
  input: z.object({ pattern: z.string(), path: folder }),
  summary: ({ pattern, path }) => (path ? `${pattern} in ${path}` : pattern),
  async run({ pattern, path = '.' }, context) {
    // The sandbox's ripgrep guesses at case unless told, and matches nothing after a (?i).
    const casing = ANY_CASE.test(pattern) ? '--ignore-case' : '--case-sensitive';
    const flags = [casing, '--line-number', '--with-filename', '--regexp', pattern.replace(ANY_CASE, '')];
    return (await ripgrep(flags, path, context)) || NO_MATCH;
  },
});

export const find = defineTool({
  description: 'Finds files by a glob, such as *.js or src/**/*.css.',
  input: z.object({ glob: z.string(), path: folder }),
  summary: ({ glob, path }) => (path ? `${glob} in ${path}` : glob),
  async run({ glob, path = '.' }, context) {
    // The sandbox's own globs know no braces, and take ** to mean at least one folder.
    const whole = glob.startsWith('/') ? pathInside(glob).slice(1) : `**/${glob.replace(/^\.\//, '')}`;
    const matches = picomatch(whole, { dot: true });
    const files = (await ripgrep(['--files'], path, context)).split('\n');
    return files.filter((file) => matches(file)).join('\n') || NO_MATCH;
  },
});
