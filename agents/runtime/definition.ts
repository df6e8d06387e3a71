import type { Access } from './events.ts';

export const TOOL_NAMES = [
  'read',
  'grep',
  'find',
  'ls',
  'write',
  'edit',
  'shell',
  'fetch',
  'search',
  'agent',
] as const;
export type ToolName = (typeof TOOL_NAMES)[number];

export const EFFORTS = ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'] as const;

/** What an agent file says, and all that the runtime needs to start that agent. */
export interface AgentDefinition {
  name: string;
  /** What a parent reads when it chooses an agent. */
  description: string;
  prompt: string;
  tools: readonly ToolName[];
  /** A family or an exact id. Without one, the agent has its parent's model. */
  model?: string;
  /** The agents that it may start, if it has the `agent` tool. Without a list, any. */
  mayStart?: readonly string[];
  isolation?: 'worktree';
  /** The most model calls in one turn. */
  maxTurns?: number;
  effort?: (typeof EFFORTS)[number];
  background?: boolean;
  /** The most that it may have, whatever its parent has. */
  access?: Access;
  /** Leaves the project's instructions file out of its prompt. */
  skipInstructions?: boolean;
}
