import { join } from 'node:path';
import { modelsFromEnvironment } from '../../runtime/node/providers.ts';
import { PACKAGE_ROOT } from '../../../src/package-root.ts';
import { parseApproaches, parseTask, USUAL_APPROACHES } from '../../spike/brief.ts';
import { spikesFolder } from '../../spike/spike-folder.ts';
import { openProject, usualStart } from '../../spike/project.ts';
import type { Plan } from '../../spike/spike.ts';
import { scriptedWorker } from '../../spike/starter-scripts.ts';
import { PREPARED_APPROACHES, PREPARED_TASK, STARTER_START } from '../../spike/starter.ts';
import { commandWorker, runtimeWorker, type Worker } from '../../spike/workers.ts';
import type { Flags } from './flags.ts';

/** Milliseconds for each scripted word: slow enough to follow on a slide. */
const WATCHABLE_PACE = 50;

const GET_AN_AGENT =
  'Set ANTHROPIC_API_KEY, or give your own agent, as in --agent "claude -p --permission-mode acceptEdits".';

type Where = Pick<Plan, 'project' | 'start'>;

/** The real agent that the flags and the environment give, if they give one. */
function realWorker(flags: Flags): Worker | undefined {
  if (flags.agent) return commandWorker(flags.agent);
  const models = modelsFromEnvironment(process.env, flags.model);
  if (models) return runtimeWorker(models);
  if (flags.model) throw new Error(`No provider is set up for the model "${flags.model}".\n${GET_AN_AGENT}`);
  if (flags.repo) throw new Error(`There is no agent to work on that project.\n${GET_AN_AGENT}`);
  return undefined;
}

function onStarter({ start = STARTER_START }: Flags): Where {
  return { project: { template: join(PACKAGE_ROOT, 'agents/starter') }, start };
}

async function onProject(flags: Flags): Promise<Where> {
  const project = await openProject(flags.repo ?? '.');
  const start = flags.start ?? (await usualStart(project));
  if (start) return { project, start };
  throw new Error(
    'The project has no "start" or "dev" script in a committed package.json.\n' +
      `Say how it starts, as in --start 'python3 -m http.server "$PORT" --bind "$HOST"'.`,
  );
}

/** Works out what to run, and changes nothing. `classPick` is asked only when the task is the class's. */
export async function planFrom(
  typed: string | undefined,
  flags: Flags,
  classPick: () => Promise<string>,
): Promise<Plan> {
  const { setup, timeout, port: firstPort } = flags;
  const given = flags.approach && parseApproaches(flags.approach);
  const task = typed === undefined ? undefined : parseTask(typed);
  const shared = {
    setup,
    timeout,
    firstPort,
    parentFolder: spikesFolder(),
    host: flags.share ? '0.0.0.0' : '127.0.0.1',
  };
  const prepared = { task: PREPARED_TASK, source: 'prepared', approaches: PREPARED_APPROACHES } as const;

  // A bare --starter is the lecturer's way out of trouble, so it depends on no key and no network.
  const wantsScript = flags.starter && !task && !given && !flags.agent && !flags.model;
  const worker = wantsScript ? undefined : realWorker(flags);
  if (!worker) {
    if (!wantsScript) {
      console.error(`No model is set, so scripted agents will do the prepared task on the starter board.`);
      console.error(`For a task of your own: ${GET_AN_AGENT}\n`);
    }
    const scripted = scriptedWorker(flags.json ? 0 : WATCHABLE_PACE);
    // Commands meant for the user's project would not suit the starter.
    const commands = flags.starter
      ? onStarter(flags)
      : { ...onStarter({ ...flags, start: undefined }), setup: undefined };
    return { ...shared, ...prepared, ...commands, worker: scripted };
  }

  // Text from the class reaches a real project only if the lecturer names one.
  const where = flags.starter || (!task && !flags.repo) ? onStarter(flags) : await onProject(flags);
  const plan = { ...shared, ...where, worker, approaches: given ?? USUAL_APPROACHES };
  if (task) return { ...plan, task, source: 'typed' };
  if (flags.starter) return { ...plan, ...prepared, approaches: given ?? PREPARED_APPROACHES };
  return { ...plan, task: parseTask(await classPick()), source: 'class' };
}
