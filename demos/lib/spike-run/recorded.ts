import recording from './recording.json' with { type: 'json' };
import type { Run } from './report.ts';

/** A real run of the starter, made by `scripts/record-spike.ts`. */
export const RECORDED = recording as Run;
