import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';

const GRACE_MS = 2000;
const KEPT_CHARACTERS = 16_000;

/**
 * Runs the command in "$1" beside a watcher, which waits on a pipe from this process. The pipe closes
 * however this process ends, even by `kill -9`, and the watcher then kills the command's process group.
 */
const WATCHED = `(trap '' TERM; read -r _ <&3; kill -s KILL 0) >/dev/null 2>&1 & exec sh -c "$1" 3<&-`;

export interface Launch {
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** Its standard input. Text from other people travels here, never in the command. */
  input?: string;
  signal: AbortSignal;
  onLine?: (line: string) => void;
}

export interface Ending {
  /** Nothing if a signal ended it. */
  code: number | null;
  /** The end of its standard output, and of both outputs together. */
  stdout: string;
  output: string;
}

/** Runs a shell command until it ends or `signal` stops it. Whatever it started ends with it. */
export async function runCommand(command: string, launch: Launch): Promise<Ending> {
  const { cwd, env, input, signal, onLine } = launch;
  signal.throwIfAborted();
  const child =
    process.platform === 'win32'
      ? spawn(command, { cwd, env, shell: true })
      : spawn('sh', ['-c', WATCHED, 'sh', command], {
          cwd,
          env,
          detached: true,
          stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
        });

  const ending: Ending = { code: null, stdout: '', output: '' };
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      ending.output = (ending.output + text).slice(-KEPT_CHARACTERS);
      if (stream === child.stdout) ending.stdout = (ending.stdout + text).slice(-KEPT_CHARACTERS);
    });
    if (onLine) createInterface(stream).on('line', onLine);
  }
  // A command is free to exit without reading its input.
  child.stdin.on('error', () => undefined).end(input);

  const closed = new Promise((resolve) => child.on('close', resolve));
  const exited = new Promise<number | null>((resolve, reject) =>
    child.on('exit', resolve).on('error', reject),
  );
  let stopping: Promise<void> | undefined;
  const stop = (): void => void (stopping = child.pid ? stopTree(child.pid, exited) : undefined);
  signal.addEventListener('abort', stop);
  try {
    ending.code = await exited;
    await stopping;
  } finally {
    signal.removeEventListener('abort', stop);
    child.stdio[3]?.destroy();
  }
  await atMost(GRACE_MS, closed);
  for (const stream of child.stdio) stream?.destroy();
  signal.throwIfAborted();
  return ending;
}

function atMost(milliseconds: number, event: Promise<unknown>): Promise<unknown> {
  return Promise.race([event, sleep(milliseconds, undefined, { ref: false })]);
}

async function stopTree(pid: number, exited: Promise<unknown>): Promise<void> {
  if (process.platform === 'win32') {
    await execa('taskkill', ['/pid', String(pid), '/T', '/F'], { reject: false });
    return;
  }
  const groups = await groupsUnder(pid);
  signalAll(groups, 'SIGTERM');
  await atMost(GRACE_MS, exited);
  signalAll(groups, 'SIGKILL');
}

/** Coding agents give each command a process group of its own, which a signal to theirs would miss. */
async function groupsUnder(root: number): Promise<Set<number>> {
  const { stdout = '' } = await execa('ps', ['-A', '-o', 'pid=,ppid=,pgid='], { reject: false });
  const rows = stdout.split('\n').map((row) => row.trim().split(/\s+/).map(Number));
  const children = Map.groupBy(rows, ([, parent]) => parent);
  const family = new Set([root]);
  const groups = new Set([root]);
  for (const parent of family) {
    for (const [pid = root, , group = root] of children.get(parent) ?? []) {
      family.add(pid);
      groups.add(group);
    }
  }
  return groups;
}

function signalAll(groups: Set<number>, signal: NodeJS.Signals): void {
  for (const group of groups) {
    try {
      process.kill(-group, signal);
    } catch {
      // That group has ended already.
    }
  }
}
