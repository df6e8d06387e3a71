import { build } from 'esbuild';
import { expect, test } from 'vitest';

const KINDS = ['defining', 'agent-tree', 'background-agents'];

test('the AI SDK and the shell load only when a run starts, and never on a phone', async () => {
  const { metafile } = await build({
    entryPoints: KINDS.flatMap((kind) => [`demos/${kind}/*.tsx`]),
    conditions: ['lectern-source'],
    outdir: 'unused',
    format: 'esm',
    bundle: true,
    splitting: true,
    write: false,
    metafile: true,
  });
  const reach = (output, kinds, seen = new Set()) => [
    ...Object.keys(output.inputs),
    ...output.imports
      .filter(({ kind, external }) => !external && kinds.includes(kind))
      .filter(({ path }) => !seen.has(path) && seen.add(path))
      .flatMap(({ path }) => reach(metafile.outputs[path], kinds, seen)),
  ];
  const heavy = (entry, ...kinds) => {
    const output = Object.values(metafile.outputs).find(({ entryPoint }) => entryPoint === entry);
    return reach(output, ['import-statement', ...kinds]).some((file) =>
      /^lib\/browser\/(ai|just-bash)\.js$|node_modules\/zod\//.test(file),
    );
  };
  expect(heavy('demos/agent-tree/Screen.tsx', 'dynamic-import')).toBe(true);
  for (const kind of KINDS) {
    expect(heavy(`demos/${kind}/Screen.tsx`)).toBe(false);
    expect(heavy(`demos/${kind}/Reader.tsx`)).toBe(false);
    expect(heavy(`demos/${kind}/${kind === 'defining' ? 'Screen' : 'Phone'}.tsx`, 'dynamic-import')).toBe(
      false,
    );
  }
});
