import { describeEvent, isAtWork, messageOf, type Runtime } from '../../runtime/index.ts';
import { startControlServer } from './control-server.ts';
import { drawTree, printable } from './draw.ts';
import { printLeftWorktrees, worktreesLeftBy } from './left-worktrees.ts';
import { prepare, type RunFlags } from './prepare.ts';
import { findRunWidget, present } from './present.ts';
import { Terminal } from './terminal.ts';

/** A background run that has finished waits this long for a message, with its context intact. */
const IDLE_TIMEOUT_MS = 15 * 60_000;

/** What a background process tells the command that started it. */
export type StartupMessage = { id: string; model: string; notes: string[] } | { error: string };

/** Resolves once nothing has been at work for so long. */
function idleFor(runtime: Runtime, ms: number): Promise<void> {
  return new Promise((resolve) => {
    let timer: NodeJS.Timeout | undefined;
    runtime.subscribe(() => {
      clearTimeout(timer);
      if (!runtime.list().some(isAtWork)) timer = setTimeout(resolve, ms).unref();
    });
  });
}

function printProgress(runtime: Runtime, json: boolean): void {
  runtime.subscribe((event) => {
    if (json) console.log(JSON.stringify(event));
    else if (['started', 'call', 'request', 'decided'].includes(event.type))
      console.error(printable(describeEvent(event, false)));
  });
}

/** Carries out a run in this process, in a terminal or detached from one. */
export async function run(task: string, flags: RunFlags): Promise<void> {
  const { detached = false, json = false, expand = false } = flags;
  const interactive = !detached && !json && process.stdin.isTTY && process.stdout.isTTY;
  if ((flags.url || flags.data) && !flags.present)
    throw new Error('--url and --data say where a class is.\nAdd --present to show it this run.');
  const runWidget = flags.present ? await findRunWidget(flags) : undefined;
  const { runtime, begin, notes } = await prepare(task, flags, {
    unattended: !interactive && !detached && !runWidget,
    watched: interactive || runWidget !== undefined,
    secrets: runWidget ? [runWidget.key] : [],
  });
  if (runWidget) notes.push(`The class sees this run on the slide "${runWidget.slide}".`);
  if (!detached) for (const note of notes) console.error(printable(note));

  const { promise: stopped, resolve: stop } = Promise.withResolvers<undefined>();
  const halt = (): void => stop(undefined);
  const terminal = interactive ? new Terminal(runtime, expand, halt) : undefined;
  if (!terminal && !detached) printProgress(runtime, json);
  const idle = idleFor(runtime, detached ? IDLE_TIMEOUT_MS : 0);
  // Node would otherwise exit while the run only waits, for a decision or for a message.
  const keepAlive = setInterval(() => undefined, IDLE_TIMEOUT_MS);
  const controlServer = await startControlServer(runtime, detached, begin, halt).catch(
    async (error: unknown) => {
      await terminal?.close();
      throw error;
    },
  );
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, halt);
  // A closed pipe or window ends the run in good order, so that its worktrees are saved and removed.
  for (const output of [process.stdout, process.stderr]) output.on('error', halt);
  const stopPresenting = runWidget && present(runWidget, runtime, terminal);
  if (detached) sendToParent({ id: controlServer.id, model: runtime.list()[0]?.model ?? '', notes });

  await Promise.race([idle, stopped]);
  await terminal?.close();
  await runtime.close().catch((error: unknown) => console.error(messageOf(error)));
  await stopPresenting?.();
  controlServer.close();
  clearInterval(keepAlive);

  const tree = runtime.list();
  if (!json) {
    console.log(drawTree(tree, process.stdout.columns ?? 120, terminal?.expanded ?? expand).join('\n'));
    await printLeftWorktrees(worktreesLeftBy({ tree }));
  }
  console.error(`Read it again with "lectern agents transcript ${controlServer.id}".`);
  process.exitCode = tree[0]?.status === 'done' ? 0 : 1;
}

export function sendToParent(startup: StartupMessage): void {
  process.send?.(startup);
}
