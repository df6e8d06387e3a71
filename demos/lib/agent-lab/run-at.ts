import type { ScenarioName } from 'lectern/agents';
import type { SharedRun } from './shared-run.ts';

/** The room's run, if it belongs at this step. */
export function runAt(scenario: ScenarioName | undefined, run: SharedRun | undefined): SharedRun | undefined {
  return run && (run.source === scenario || run.source === 'terminal') ? run : undefined;
}
