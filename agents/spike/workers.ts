import { billOf, Runtime, tokensIn, type AgentDefinition, type Models } from '../runtime/index.ts';
import { diskWorkspace, secretsIn } from '../runtime/node/index.ts';
import { runCommand } from '../runtime/node/processes.ts';
import { changedFiles } from '../runtime/node/unsaved-work.ts';
import { lastLines } from './text.ts';

const POLL_MS = 2000;
/** A shell's exit code when there is no such command. */
const NOT_FOUND = 127;

export interface Job {
  brief: string;
  folder: string;
  signal: AbortSignal;
  log: (line: string) => void;
  countTokens: (total: number) => void;
}

/** Whatever does the work in a worktree. `run` returns its last message, or throws. */
export interface Worker {
  name: string;
  scripted: boolean;
  run: (job: Job) => Promise<string>;
}

const BUILDER: AgentDefinition = {
  name: 'builder',
  description: 'Builds one side of a spike.',
  prompt:
    'You build a quick, working version of a feature. Read the code that it touches, then make the change in ' +
    'the project’s own style. You cannot run the project, so reread what you have written before you finish.',
  // No way out to the network: the task may be a stranger's text.
  tools: ['read', 'grep', 'find', 'ls', 'write', 'edit', 'shell'],
};

/** Lectern's own runtime, confined to the worktree. */
export function runtimeWorker(models: Models): Worker {
  return {
    name: models.main.scripted ? 'scripted agents' : models.main.id,
    scripted: models.main.scripted ?? false,
    async run({ brief, folder, signal, log, countTokens }) {
      signal.throwIfAborted();
      const workspace = diskWorkspace(folder);
      const runtime = new Runtime({ models, workspace, secrets: secretsIn(), unattended: true });
      let prose = '';
      runtime.subscribe((event) => {
        if (event.type === 'text') prose += event.text;
        if (event.type === 'notice') log(event.text);
        if (event.type === 'usage') countTokens(tokensIn(billOf(runtime.list())));
        if (event.type !== 'call') return;
        log(prose);
        log(`${event.tool} ${event.summary}`);
        prose = '';
      });
      const stop = (): void => void runtime.close();
      signal.addEventListener('abort', stop);
      try {
        const { status, result } = await runtime.run({ task: brief, agent: BUILDER });
        signal.throwIfAborted();
        if (status !== 'done') throw new Error(`The agent did not finish. ${result}`);
        return result;
      } finally {
        signal.removeEventListener('abort', stop);
        await runtime.close();
      }
    },
  };
}

/** Such as `KEY="a b" MODE=fast` before a command. */
const LEADING_VARIABLES = /^(\s*\w+=("[^"]*"|'[^']*'|\S)*)+/;
/** The first plain word, without any folders before it. */
const PROGRAM = /(?:^|[\s/])([\w.-]+)(?=\s|$)/;

function programOf(command: string): string {
  return PROGRAM.exec(command.replace(LEADING_VARIABLES, ''))?.[1] ?? 'a command';
}

/** The user's own command, such as `claude -p`. It keeps the environment, since it needs its own key. */
export function commandWorker(command: string): Worker {
  return {
    // Only the program is named on the slide: the rest of the command may hold a key.
    name: programOf(command),
    scripted: false,
    async run({ brief, folder, signal, log }) {
      // Such commands often print nothing until they end, so their progress is read from the folder.
      const seen = new Set<string>();
      const poller = setInterval(async () => {
        const fresh = (await changedFiles(folder).catch(() => [])).filter((file) => !seen.has(file));
        for (const file of fresh) seen.add(file);
        if (fresh.length > 0) log(`changed ${fresh.join(', ')}`);
      }, POLL_MS);
      const options = { cwd: folder, env: process.env, input: brief, signal, onLine: log };
      const { code, stdout, output } = await runCommand(command, options).finally(() =>
        clearInterval(poller),
      );
      if (code === 0) return stdout;
      const hint = code === NOT_FOUND ? '. It runs in the worktree, so give a script’s full path.' : '';
      throw new Error(
        `The agent’s command failed (${code ?? 'killed'}). ${lastLines(output, 2).join(' ')}${hint}`,
      );
    },
  };
}
