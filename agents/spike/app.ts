import { get } from 'node:http';
import { dirname, posix, win32 } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { withoutSecrets } from '../runtime/node/environment.ts';
import type { CommandExit } from '../runtime/node/processes.ts';
import { lastLines } from './text.ts';

const ASK_EVERY_MS = 100;

function withUpperCaseNames(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).map(([name, value]) => [name.toUpperCase(), value]));
}

/** An agent wrote the app, so it gets no keys, and cannot reach the user's SSH or GPG agent. */
export function appEnvironment(
  host: string,
  port: number,
  env = process.env,
  platform = process.platform,
): NodeJS.ProcessEnv {
  const isWindows = platform === 'win32';
  const { delimiter } = isWindows ? win32 : posix;
  // Windows ignores the case of names, and spells one `Path`. A copy of its environment does not ignore it.
  const inherited = isWindows ? withUpperCaseNames(env) : env;
  const { SSH_AUTH_SOCK, GPG_AGENT_INFO, PATH, ...rest } = withoutSecrets(inherited);
  return { ...rest, PATH: [PATH, dirname(process.execPath)].join(delimiter), HOST: host, PORT: String(port) };
}

/** The line of a failed command's output that is likeliest to say why. */
export function describeExit({ code, output }: CommandExit): string {
  const lines = lastLines(output, 200);
  const reason = lines.find((line) => /^\w*(error|exception)\b.*:/i.test(line)) ?? lines.at(-1) ?? '';
  return `(${code === null ? 'killed' : `exit code ${code}`}). ${reason}`.trim();
}

// Not `fetch`, which refuses some ordinary ports, such as 4045.
export function statusAt(port: number, signal: AbortSignal): Promise<number | undefined> {
  return new Promise((resolve) => {
    get({ host: '127.0.0.1', port, signal, agent: false }, (response) => {
      resolve(response.statusCode);
      response.destroy();
    }).on('error', () => resolve(undefined));
  });
}

/** Waits until the app's first page answers without a server error. */
export async function untilAnswered(port: number, seconds: number, stop: AbortSignal): Promise<void> {
  const timeLimit = AbortSignal.timeout(Math.ceil(seconds * 1000));
  let status: number | undefined;
  while (!timeLimit.aborted) {
    status = (await statusAt(port, AbortSignal.any([stop, timeLimit]))) ?? status;
    if (status && status < 500) return;
    await sleep(ASK_EVERY_MS);
    stop.throwIfAborted();
  }
  throw new Error(
    status
      ? `The app answers with an error (status ${status}).`
      : `The app did not answer on port ${port} within ${seconds} s. It must listen on HOST and PORT.`,
  );
}
