import type { Reporter } from '../problem.ts';
import { lineOf } from './nodes.ts';
import { sourceLine } from './passage.ts';
import type { SlideInFile } from './split.ts';

/** Reports each `import` and `export` block of an .mdx file. */
export function checkModules(slides: SlideInFile[], reporter: Reporter): void {
  for (const { line, parsed } of slides) {
    for (const passage of [parsed.body, ...parsed.reading]) {
      for (const module of passage.modules) {
        const cause = 'A lecture runs no code, so it cannot import or export.';
        reporter.error(line + sourceLine(passage, lineOf(module)), cause, insteadOf(module.value));
      }
    }
  }
}

/** How to get, without code, what an `import` or `export` was for. */
function insteadOf(statement: string): string {
  if (statement.startsWith('export')) {
    return 'Remove it, and write the value where it is used. A title or a date goes in the front matter.';
  }
  const [, name = 'Chart'] = /^import\s+\{?\s*([A-Z]\w*)/.exec(statement) ?? [];
  const [, path = ''] = /["']([^"']*)["']/.exec(statement) ?? [];
  const remove = 'Remove the line';
  if (/\.(?:png|jpe?g|gif|svg|webp|avif|mp4|webm)$/i.test(path))
    return `${remove}, and write ![What it shows](${path}).`;
  if (path.endsWith('.css')) return `${remove}, and name the file as "stylesheet" in course.yaml.`;
  if (path.endsWith('?raw')) return `${remove}, and write <Code src="${path.slice(0, -4)}" />.`;
  if (/\.mdx?$/.test(path)) return `${remove}, and copy that file’s text into this one.`;
  const kind = name.replace(/(?<=.)(?=[A-Z])/g, '-').toLowerCase();
  return `${remove}: built-in components need no import. For a <${name}> of your own, make a Preact component the default export of demos/${kind}/Screen.tsx.`;
}
