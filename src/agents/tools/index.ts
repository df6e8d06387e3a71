import type { AgentApi } from '../api.ts';
import { agentTool, ask, BACKGROUND_TOOLS, tell } from './delegation.ts';
import { edit, ls, read, write } from './files.ts';
import { fetch, shell } from './outside.ts';
import { find, grep } from './search.ts';
import type { AnyTool } from './tool.ts';

const WORKSPACE_TOOLS = { read, grep, find, ls, write, edit, shell, fetch };

/** The tools that an agent is offered, which are also the only ones that it can run. */
export function toolsOf(agent: AgentApi): Map<string, AnyTool> {
  const { definition, background, parent } = agent;
  const tools = new Map<string, AnyTool>(
    Object.entries(WORKSPACE_TOOLS).filter(([name]) => definition.tools.some((granted) => granted === name)),
  );
  tools.set('ask', ask);
  if (background) return tools.set('tell', tell);
  if (!definition.tools.includes('agent')) return tools;

  tools.set('agent', agentTool(agent));
  for (const [name, tool] of Object.entries(parent ? {} : BACKGROUND_TOOLS)) {
    // A preset is on no allowlist, so an agent that has one may not spawn.
    if (name !== 'spawn' || !definition.mayStart) tools.set(name, tool);
  }
  return tools;
}
