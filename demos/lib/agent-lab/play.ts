// This file brings the AI SDK and the shell with it, so it is only ever loaded with import().
import {
  memoryWorkspace,
  Runtime,
  sampleRepository,
  SCENARIOS,
  scriptedModels,
  type ScenarioName,
} from 'lectern/agents';

/** Starts a scenario on a fresh copy of the sample repository. */
export async function play(name: ScenarioName, pace: number): Promise<Runtime> {
  const { task, scripts, agent, agents } = SCENARIOS[name];
  const runtime = new Runtime({
    models: scriptedModels(scripts, { pace }),
    workspace: await memoryWorkspace(sampleRepository()),
    agents,
  });
  runtime.start({ task, agent });
  return runtime;
}

export async function playToEnd(name: ScenarioName): Promise<Runtime> {
  const runtime = await play(name, 0);
  await runtime.settled('main');
  return runtime;
}
