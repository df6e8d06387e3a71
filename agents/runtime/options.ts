import type { AgentDefinition } from './definition.ts';
import type { Access } from './events.ts';
import type { Models } from './models.ts';
import type { Preset } from './presets.ts';
import type { Workspace } from './workspace.ts';

export interface RuntimeOptions {
  models: Models;
  workspace: Workspace;
  /** These join the built-in agents, and replace any of the same name. */
  agents?: readonly AgentDefinition[];
  presets?: readonly Preset[];
  /** The most that any agent may have. `full` is for when the user has asked for it. */
  access?: Access;
  /** How many levels of subagent there may be under the main agent. */
  maxDepth?: number;
  /** Tokens for the whole run, cached ones included. */
  budget?: number;
  /** Masked in every event, and in all that a model is sent. */
  secrets?: readonly string[];
  /** Nobody is there to decide, so each request is refused at once. */
  unattended?: boolean;
  random?: () => number;
}

export interface Start {
  task: string;
  /** A definition or its name. By default, the main agent. */
  agent?: AgentDefinition | string;
  model?: string;
  access?: Access;
  workspace?: Workspace;
  background?: boolean;
  /** Gives it a worktree, whatever its definition says. */
  isolated?: boolean;
}

export interface Spawn extends Omit<Start, 'agent' | 'background'> {
  preset: string;
}
