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
  if (background) {
    tools.set('tell', tell);
    return tools;
  }
  if (!definition.tools.includes('agent')) return tools;
  tools.set('agent', agentTool(agent));

  // Only the agent at the top runs others in the background.
  if (parent) return tools;
  for (const [name, tool] of Object.entries(BACKGROUND_TOOLS)) tools.set(name, tool);
  // An agent that may start only certain agents must not get round that by spawning a preset.
  if (definition.mayStart) tools.delete('spawn');
  return tools;
}
