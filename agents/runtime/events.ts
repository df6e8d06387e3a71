/** From least to most. A child never has more than its parent. */
export const ACCESS_LEVELS = ['read-only', 'auto', 'full'] as const;
export type Access = (typeof ACCESS_LEVELS)[number];

/** Tokens, and what they cost. `input` leaves out what was read from the cache or written to it. */
export interface Usage {
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
  /** In US dollars. */
  cost: number;
  /** How many replies `cost` leaves out, because their price or their tokens are not known. */
  unpriced: number;
}

/** How a turn ended. `partial` means that a limit stopped it. */
export interface Outcome {
  status: 'done' | 'partial' | 'failed' | 'interrupted';
  result: string;
}

/** Something that an agent waits to be told. */
export interface AgentRequest {
  id: string;
  kind: 'approval' | 'question';
  /** The question, or exactly what the agent would do. */
  text: string;
  /** Why it may not simply go ahead. */
  reason: string;
  /** The action stays in the sandbox. If it does not, only the user may allow it. */
  sandboxed: boolean;
}

/** Who speaks to an agent: the person at this machine, its parent, or someone across a network. */
export type Speaker = 'user' | 'parent' | 'remote';

export interface AgentInfo {
  name: string;
  task: string;
  parent?: string;
  /** The parent's tool call that started it. */
  call?: string;
  model: string;
  /** How many tokens its context can hold. */
  window: number;
  /** Its replies come from a script, so its tokens and cost are estimates. */
  scripted: boolean;
  access: Access;
  background: boolean;
}

export type EventData =
  | ({ type: 'started' } & AgentInfo)
  /** The agent has been given a worktree on disk. */
  | { type: 'isolated'; worktree: string }
  /** A piece of prose. `opens` marks the first of a reply. */
  | { type: 'text'; text: string; opens?: boolean }
  | { type: 'call'; call: string; tool: string; summary: string }
  | { type: 'result'; call: string; ok: boolean; output: string }
  /** `context` is the size of the agent's own window. A call to the vetting model has none. */
  | { type: 'usage'; usage: Usage; context?: number }
  /** The runtime's own remark, such as a retry. */
  | { type: 'notice'; text: string }
  /** A message to the agent. */
  | { type: 'told'; text: string; by: Speaker }
  /** A message from the agent to whoever started it. */
  | { type: 'message'; text: string }
  | { type: 'request'; request: AgentRequest }
  /** Without `by`, the request lapsed: nobody was there, or the turn was interrupted. */
  | { type: 'decided'; request: string; allow: boolean; by?: Speaker }
  /** A finished agent has begun another turn. */
  | { type: 'resumed' }
  | ({ type: 'finished' } & Outcome);

/** One entry in a run's stream. `seq` counts from 1 with no gaps. */
export type AgentEvent = EventData & { seq: number; at: number; agent: string };

/** What can be asked of an agent from outside, as data that can travel. */
export type Order =
  | { kind: 'message'; agent: string; text: string }
  | { kind: 'decide'; request: string; allow: boolean }
  | { kind: 'interrupt'; agent: string };
