import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';
import { PACKAGE_ROOT } from '../src/package-root.ts';
import { runTool } from './tools.ts';

const TYPES = join(PACKAGE_ROOT, 'lib/types');

/** Writes the declarations of the package's exports. */
export async function writeTypes(): Promise<void> {
  rmSync(TYPES, { recursive: true, force: true });
  await runTool('tsc', ['-p', 'scripts/tsconfig.types.json'], 'pipe');

  // The agents' types mention the AI SDK's and the shell's. Those are not installed, so they are inlined.
  await build({
    cwd: TYPES,
    input: { agents: 'agents/runtime/index.d.ts', 'agents-node': 'agents/runtime/node/index.d.ts' },
    external: /^(node:|zod(\/|$))/,
    plugins: [dts({ dtsOnly: true, tsconfig: false })],
    output: { dir: TYPES },
  });
  rmSync(join(TYPES, 'agents'), { recursive: true });
}
