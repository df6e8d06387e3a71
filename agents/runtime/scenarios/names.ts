export const SCENARIO_NAMES = ['scout', 'alone', 'workers', 'six-deep', 'approval', 'question'] as const;
export type ScenarioName = (typeof SCENARIO_NAMES)[number];

/** The one message that the scripted children in the background can act on. */
export const PREPARED_MESSAGE = 'How many files are there now?';

/** The one answer that the scripted child of `question` can act on. */
export const PREPARED_ANSWER = 'Only logs/';
