import { spawn, type ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { WITH_WATCHDOG } from './watchdog.ts';

/** How long to wait for output after a command has exited. A daemon that it started may never close it. */
const LAST_OUTPUT_MS = 2000;
const KEPT_CHARACTERS = 32_000;

export interface CommandOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** Its standard input. Text from other people travels here, never in the command. */
  input?: string;
  /** Stops it, after which `runCommand` throws the signal’s reason. */
  signal: AbortSignal;
  /** Stops it too, but its output so far is returned. */
  deadline?: AbortSignal;
  onLine?: (line: string) => void;
}

export interface CommandExit {
  /** Null if a signal ended it. */
  code: number | null;
  /** The end of its standard output. */
  stdout: string;
  /** The end of both outputs together. */
  output: string;
  /** There was more before `output`. */
  cut: boolean;
}

interface Running {
  child: ChildProcess;
  /** Ends the command and whatever it started. */
  stop: () => void;
}

function start(command: string, { cwd, env, input }: CommandOptions): Running {
  // Given a pipe, even an empty one, tools such as ripgrep read that instead of the folder.
  const stdin = input === undefined ? 'ignore' : 'pipe';
  if (process.platform === 'win32') {
    const child = spawn(command, { cwd, env, shell: true, stdio: [stdin, 'pipe', 'pipe'] });
    const stop = (): void => {
      if (child.exitCode !== null) return;
      void execa('taskkill', ['/pid', String(child.pid), '/T', '/F'], { reject: false });
    };
    return { child, stop };
  }
  const child = spawn('sh', ['-c', WITH_WATCHDOG, 'sh', command], {
    cwd,
    env,
    detached: true,
    stdio: [stdin, 'pipe', 'pipe', 'pipe'],
  });
  const toWatchdog = child.stdio[3] as Writable;
  // The watchdog may have been killed already, along with the command.
  toWatchdog.on('error', () => undefined);
  return { child, stop: () => toWatchdog.end() };
}

/**
 * Runs a shell command until it ends or `signal` stops it. Whatever it started ends with it, and it ends
 * with this process.
 */
export async function runCommand(command: string, options: CommandOptions): Promise<CommandExit> {
  const { input, signal, deadline, onLine } = options;
  signal.throwIfAborted();
  const { child, stop } = start(command, options);

  const exit: CommandExit = { code: null, stdout: '', output: '', cut: false };
  for (const stream of [child.stdout, child.stderr] as Readable[]) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      if (exit.output.length + text.length > KEPT_CHARACTERS) exit.cut = true;
      exit.output = (exit.output + text).slice(-KEPT_CHARACTERS);
      if (stream === child.stdout) exit.stdout = (exit.stdout + text).slice(-KEPT_CHARACTERS);
    });
    if (onLine) createInterface(stream).on('line', onLine);
  }
  // A command is free to exit without reading its input.
  child.stdin?.on('error', () => undefined).end(input);

  const closed = new Promise((resolve) => child.on('close', resolve));
  const exited = new Promise<number | null>((resolve, reject) => {
    child.on('exit', resolve);
    child.on('error', reject);
  });
  signal.addEventListener('abort', stop);
  deadline?.addEventListener('abort', stop);
  try {
    exit.code = await exited;
  } finally {
    signal.removeEventListener('abort', stop);
    deadline?.removeEventListener('abort', stop);
    stop();
  }
  await Promise.race([closed, sleep(LAST_OUTPUT_MS, undefined, { ref: false })]);
  for (const stream of child.stdio) stream?.destroy();
  signal.throwIfAborted();
  return exit;
}
