export const DEFAULT_MAX_DEPTH = 6;
export const DEFAULT_BUDGET = 2_000_000;
export const MOST_IN_BACKGROUND = 12;
export const MOST_AT_WORK = 64;
export const DEFAULT_MAX_TURNS = 50;
export const MOST_REPEATS = 4;
/** In characters, of a tool's output or the project's instructions. */
export const LONGEST_OUTPUT = 40_000;
