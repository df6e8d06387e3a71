import { approval } from './approval.ts';
import type { ScenarioName } from './names.ts';
import { question } from './question.ts';
import type { Scenario } from './scenario.ts';
import { alone, scout } from './scouting.ts';
import { sixDeep, workers } from './workers.ts';

export const SCENARIOS: Record<ScenarioName, Scenario> = {
  scout,
  alone,
  workers,
  'six-deep': sixDeep,
  approval,
  question,
};
