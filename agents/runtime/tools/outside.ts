import * as z from 'zod/mini';
import { permit } from '../access.ts';
import { defineTool } from './tool.ts';

export const shell = defineTool({
  description:
    'Runs a bash command in a sandbox that has the usual text tools, but no network and no programs such as ' +
    'git, node or npm. For those set `outside`, which needs the user’s approval.',
  input: z.object({ command: z.string(), outside: z.optional(z.boolean()) }),
  summary: ({ command, outside }) => (outside ? `${command} (outside the sandbox)` : command),
  async run({ command, outside = false }, { agent, signal }) {
    const { workspace } = agent;
    const runOutside = outside ? workspace.runOutside : undefined;
    if (outside && !runOutside) throw new Error('There is no machine outside the sandbox here.');
    await permit(agent, { text: `shell ${command}`, sandboxed: !outside }, signal);
    const { runInSandbox } = await import('./sandbox.ts');
    const { output, exitCode } = runOutside
      ? await runOutside(command, signal)
      : await runInSandbox(workspace, command, { signal });
    if (exitCode !== 0) throw new Error(`Exit code ${exitCode}.\n${output}`);
    return output;
  },
});

export const fetch = defineTool({
  description: 'Gets a web page as text.',
  input: z.object({ url: z.string() }),
  summary: ({ url }) => url,
  run({ url }, { agent, signal }) {
    if (!agent.workspace.fetch) throw new Error('There is no network here.');
    const mayReach = (local: URL): Promise<void> =>
      permit(agent, { text: `fetch ${local.href} (a local or private address)`, sandboxed: false }, signal);
    return agent.workspace.fetch(url, mayReach, signal);
  },
});
