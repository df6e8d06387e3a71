/** Reads the `import` and `export` lines of an .mdx file. They are run by Astro, and never here. */
import type { MdxjsEsm } from 'mdast-util-mdxjs-esm';
import { analyze } from 'periscopic';
import type { Statement } from '../model.ts';
import type { Reporter } from '../problem.ts';
import { lineOf } from './nodes.ts';
import { sourceLine } from './passage.ts';
import type { SlideInFile } from './split.ts';

/** The parser is asked about a file only if it has such a line. */
export const MAY_HOLD_MODULE = /^(?:import|export)\s/m;

type Node = NonNullable<NonNullable<MdxjsEsm['data']>['estree']>['body'][number];

/** The statements of a file, in order. Those in notes are only quoted there, and are not among them. */
export function statementsIn(slides: Iterable<SlideInFile>, reporter: Reporter): Statement[] {
  const statements: Statement[] = [];
  for (const { line, parsed } of slides) {
    for (const passage of [parsed.body, ...parsed.reading]) {
      for (const module of passage.modules) {
        statements.push(...readBlock(module, line + sourceLine(passage, lineOf(module)), reporter));
      }
    }
  }
  return statements.sort((a, b) => a.line - b.line);
}

function readBlock(block: MdxjsEsm, firstLine: number, reporter: Reporter): Statement[] {
  const nodes = block.data?.estree?.body;
  if (!nodes) {
    const remedy = 'Correct its JavaScript, and leave a blank line between it and the text below.';
    reporter.error(firstLine, 'This import or export cannot be read.', remedy);
    return [];
  }
  return nodes.flatMap((node): Statement[] => {
    const line = firstLine + (node.loc?.start.line ?? 1) - lineOf(block);
    const [start = 0, end = 0] = (node.range ?? []).map(
      (offset) => offset - (block.position?.start.offset ?? 0),
    );
    const source = block.value.slice(start, end);
    if (node.type === 'ImportDeclaration') {
      const names = node.specifiers.map(({ local }) => local.name);
      return [{ line, source, names, from: String(node.source.value) }];
    }
    const names = namesDeclaredBy(node);
    if (names.length > 0) return [{ line, source, names }];
    const remedy = 'Remove it. A lecture can export only what it defines, as in "export const limit = 3".';
    reporter.error(line, 'Nothing imports a lecture, so this export would have no effect.', remedy);
    return [];
  });
}

function namesDeclaredBy(node: Node): string[] {
  if (node.type !== 'ExportNamedDeclaration' || !node.declaration) return [];
  return [...analyze(node.declaration).scope.declarations.keys()];
}
