import type { ScenarioName } from 'lectern/agents';

/** One for each click, after the step that introduces the agents. */
export const STEPS: { scenario: ScenarioName; label: string; about: string; levels: number }[] = [
  {
    scenario: 'scout',
    label: 'A scout',
    about: 'A scout’s context fills with the log and the code. Only one line goes back.',
    levels: 2,
  },
  {
    scenario: 'alone',
    label: 'No subagents',
    about: 'The main agent does the same reading itself, and keeps all of it.',
    levels: 1,
  },
  {
    scenario: 'workers',
    label: 'Two workers',
    about: 'Two workers edit their own copies at once, each with a scout.',
    levels: 3,
  },
  {
    scenario: 'six-deep',
    label: 'Six deep',
    about: 'Workers may start workers, until the depth limit refuses a seventh level.',
    levels: 7,
  },
];

export const scenarioAt = (step: number): ScenarioName | undefined => STEPS[step - 1]?.scenario;
