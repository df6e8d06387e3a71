/** One way to do the task. The name is what the class votes for. */
export interface Approach {
  name: string;
  idea: string;
}

/** A side goes through the first four in order, and ends in one of the rest. */
export type Phase =
  'working' | 'setting-up' | 'starting' | 'running' | 'stopped' | 'failed' | 'timed-out' | 'interrupted';

export interface Diff {
  files: number;
  added: number;
  removed: number;
  patch: string;
  /** The patch is only the start of a longer one. */
  cut: boolean;
}

/** Where one agent's attempt stands. */
export interface SideReport extends Approach {
  branch: string;
  port: number;
  worktree: string;
  phase: Phase;
  /** What went wrong, if the phase says that something did. */
  problem?: string;
  /** The latest things that it did, oldest first. */
  log: string[];
  /** Up to three lines from the agent on its design and trade-offs. */
  account: string[];
  diff?: Diff;
  /** Where any work is that is not on its branch, a sentence for each place. */
  elsewhere?: string[];
  /** From the start until its app answered, or until it ended. */
  seconds: number;
  tokens?: number;
  /** Where the app is served again, in a form that a slide can show in a frame. */
  framePort?: number;
}

export interface SpikeReport {
  id: string;
  startedAt: number;
  task: string;
  source: 'typed' | 'class' | 'prepared';
  /** The model or the command that does the work. */
  agent: string;
  /** The agents follow a script, so their tokens are estimates. */
  scripted: boolean;
  /** What the brief asks of each agent. */
  asks: readonly string[];
  sides: SideReport[];
}
