export const SCENARIO_NAMES = ['scout', 'alone', 'workers', 'six-deep', 'approval'] as const;
export type ScenarioName = (typeof SCENARIO_NAMES)[number];

/** The one message that the scripted child of `approval` can act on. */
export const PREPARED_MESSAGE = 'How many files are there now?';
