import type { IFileSystem } from 'just-bash';

/** Where an agent's folder appears, to its shell and its file tools alike. */
export const ROOT = '/project';

export interface CommandResult {
  output: string;
  exitCode: number;
}

/** A private copy of a workspace, so that one agent's edits cannot collide with another's. */
export interface Isolation {
  workspace: Workspace;
  /** Where it is, if it is on disk. */
  path?: string;
  /** Keeps what has changed so far, and says where it is. */
  save(message: string): Promise<string>;
  /** Removes the copy, unless it holds work that is kept nowhere else. */
  release(): Promise<void>;
}

/** An agent's folder, and its access to the machine and the network. In a browser page it has only the folder. */
export interface Workspace {
  /** Its root is the folder: no path leads out. */
  files: IFileSystem;
  isolate(name: string): Promise<Isolation>;
  /** A workspace for one of this one's folders. */
  within?: (path: string) => Promise<Workspace>;
  /** Runs a command on the real machine. */
  runOutside?: (command: string, signal: AbortSignal) => Promise<CommandResult>;
  /** Gets a page as text. `mayReach` is awaited before any local or private address, and throws to refuse. */
  fetch?: (url: string, mayReach: (url: URL) => Promise<void>, signal: AbortSignal) => Promise<string>;
}

/** Turns a path that a model wrote into one from the folder's root, or throws if it leads out. */
export function pathInside(written: string): string {
  const outside = new Error(`${written} is outside your folder. Give a path within it, such as src/app.js.`);
  const absolute = written.startsWith('/');
  if (absolute && !`${written}/`.startsWith(`${ROOT}/`)) throw outside;
  const steps: string[] = [];
  for (const step of written.slice(absolute ? ROOT.length : 0).split(/[\\/]/)) {
    if (step === '' || step === '.') continue;
    if (step === '..' && steps.length === 0) throw outside;
    if (step === '..') steps.pop();
    else steps.push(step);
  }
  return `/${steps.join('/')}`;
}

/** The project's instructions file, which every agent gets though it gets none of the conversation. */
export async function readInstructions({ files }: Workspace): Promise<string> {
  for (const path of ['/AGENTS.md', '/CLAUDE.md']) {
    if (await files.exists(path)) return files.readFile(path);
  }
  return '';
}
