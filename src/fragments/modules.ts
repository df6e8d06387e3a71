/** Writes a lecture's code as modules for Astro. They exist only in memory, under names beside the lecture's. */
import { hash } from 'node:crypto';
import { join } from 'node:path';
import type { LectureJob } from './job.ts';

/** One thing that a fragment page loads and renders. If it throws, the lecture's `line` is to blame. */
export interface Part {
  line: number;
  /** What to call it in a message. */
  name: string;
  id: string;
  source: string;
}

/** Vite's ids have forward slashes on every system. */
export const toViteId = (path: string): string => path.replaceAll('\\', '/');

/** A part for each import, one for all the exports, and then one for each fragment. */
export function partsOf(dir: string, { file, statements, frontMatter, fragments }: LectureJob): Part[] {
  const header = frontMatter ? `---\n${JSON.stringify(frontMatter)}\n---\n` : '';
  function part(line: number, name: string, blocks: string[]): Part {
    const source = `${header}${blocks.join('\n\n')}\n`;
    // The name changes with the source, so Vite never has a stale copy.
    const id = `${toViteId(join(dir, file))}.${hash('sha256', source).slice(0, 12)}.mdx`;
    return { line, name, id, source };
  }

  const imports = statements.filter(({ from }) => from !== undefined);
  const exports = statements.filter(({ from }) => from === undefined);
  const parts = imports.map(({ line, from, source }) => part(line, `The import of ${from}`, [source]));
  const inScope = imports.map(({ source }) => source);
  if (exports[0]) {
    // Fragments share this module, so each export is worked out once.
    const shared = part(
      exports[0].line,
      'An export',
      statements.map(({ source }) => source),
    );
    parts.push(shared);
    inScope.push(
      `import { ${exports.flatMap(({ names }) => names).join(', ')} } from ${JSON.stringify(shared.id)};`,
    );
  }
  for (const { line, source } of fragments) {
    const tag = /^<[^\s>]+/.exec(source)?.[0];
    // Astro renders a component and those inside it as one, so the line is that of the outermost.
    const within = /<[A-Z]/.test(source.slice(1)) ? ', or a component inside it,' : '';
    parts.push(part(line, (tag ? `${tag}>` : 'This expression') + within, [...inScope, source]));
  }
  return parts;
}

/** The module that a fragment page imports. Each part is loaded by itself, so that each can fail by itself. */
export function listOf(parts: Part[]): string {
  return `export default [${parts.map(({ id }) => `() => import(${JSON.stringify(id)})`).join(', ')}];`;
}
