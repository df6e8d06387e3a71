import type { AgentDefinition } from '../definition.ts';
import type { Script, ScriptedCall } from '../scripted.ts';

/** A task on the sample repository, with the scripts that play it when there is no real model. */
export interface Scenario {
  task: string;
  scripts: Script[];
  /** By default, the main agent. */
  agent?: AgentDefinition;
  agents?: AgentDefinition[];
}

export const read = (path: string): ScriptedCall => ({ tool: 'read', input: { path } });
export const grep = (pattern: string, path: string): ScriptedCall => ({
  tool: 'grep',
  input: { pattern, path },
});
export const shell = (command: string): ScriptedCall => ({ tool: 'shell', input: { command } });
export const delegate = (agent: string, task: string): ScriptedCall => ({
  tool: 'agent',
  input: { agent, task },
});

export function edit(path: string, old: string, fresh: string): ScriptedCall {
  return { tool: 'edit', input: { path, old, new: fresh } };
}
