import { mkdir, mkdtemp, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { Runtime, sampleRepository, SCENARIO_NAMES, SCENARIOS, scriptedModels } from '../../runtime/index.ts';
import type { Access, AgentDefinition, Models, ScenarioName } from '../../runtime/index.ts';
import {
  commitAll,
  diskWorkspace,
  findAgentFiles,
  git,
  modelsFromEnvironment,
  secretsIn,
} from '../../runtime/node/index.ts';
import { describeRemark } from './check.ts';

export interface RunFlags {
  scenario?: ScenarioName;
  agent?: string;
  preset?: string;
  model?: string;
  access: Access;
  cwd: string;
  worktree?: boolean;
  maxDepth: number;
  budget: number;
  background?: boolean;
  detached?: boolean;
  present?: string | true;
  course: string;
  data?: string;
  url?: string;
  expand?: boolean;
  json?: boolean;
}

export interface Prepared {
  runtime: Runtime;
  /** Starts the agent at the top. */
  begin: () => void;
  /** What the user should know before it starts. */
  notes: string[];
}

const HOW_TO_GET_A_MODEL = 'Set ANTHROPIC_API_KEY, or OPENAI_BASE_URL and OPENAI_MODEL';

async function checkOutSample(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'lectern-sample-'));
  for (const [path, content] of Object.entries(sampleRepository())) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
  await git(folder, 'init');
  await commitAll(folder, 'Book study rooms');
  return folder;
}

async function agentsOf(
  folder: string,
  chosen: string | undefined,
  notes: string[],
): Promise<AgentDefinition[]> {
  if (!(await stat(folder).catch(() => undefined))?.isDirectory()) {
    throw new Error(`${folder} is not a folder.\nGive --cwd the project to work in.`);
  }
  const files = await findAgentFiles(folder);
  for (const { file, agent, remarks } of files) {
    const worthSaying = remarks.filter(
      ({ severity }) => severity === 'error' || (chosen && agent?.name === chosen),
    );
    notes.push(...worthSaying.map((remark) => describeRemark(file, remark)));
  }
  return files.flatMap(({ agent }) => agent ?? []);
}

/** Turns the flags into a runtime: a real model on the user's folder, or a scenario on the sample. */
export async function prepare(
  typed: string,
  flags: RunFlags,
  setting: { unattended: boolean; watched: boolean; secrets: string[] },
): Promise<Prepared> {
  if (typed && flags.scenario)
    throw new Error('A scenario has its own task.\nGive a task or --scenario, not both.');
  // A preset's model is chosen apart from the main one, whose family it avoids.
  const real = modelsFromEnvironment(process.env, flags.preset ? undefined : flags.model);
  const scripted = !real || (!typed && !flags.model);
  const name = typed
    ? SCENARIO_NAMES.find((each) => !real && SCENARIOS[each].task === typed)
    : (flags.scenario ?? 'scout');
  if (!real && (!name || flags.model || flags.agent || flags.preset)) {
    throw new Error(
      `No model is set up, and the scripted model has no script for this task.\n${HOW_TO_GET_A_MODEL}; or use --scenario ${SCENARIO_NAMES.join('|')}.`,
    );
  }
  if (!typed && (flags.agent || flags.preset))
    throw new Error('There is no task.\nGive one, in quotes, after "run".');

  const scenario = name && SCENARIOS[name];
  const models: Models =
    real && !scripted ? real : scriptedModels(scenario?.scripts ?? [], { pace: setting.watched ? 60 : 0 });
  const folder = scenario ? await checkOutSample() : resolve(flags.cwd);
  const notes = scenario ? [`Scenario "${name}", on a sample repository in ${folder}`] : [];
  const runtime = new Runtime({
    models,
    workspace: diskWorkspace(folder),
    agents: scenario ? scenario.agents : await agentsOf(folder, flags.agent, notes),
    access: flags.access,
    maxDepth: flags.maxDepth,
    budget: flags.budget,
    secrets: [...secretsIn(), ...setting.secrets],
    unattended: setting.unattended,
  });

  const start = { task: scenario?.task ?? typed, model: flags.model, isolated: flags.worktree };
  const { preset, agent = scenario?.agent } = flags;
  return {
    runtime,
    notes,
    begin: () => (preset ? runtime.spawn({ ...start, preset }) : runtime.start({ ...start, agent })),
  };
}
