import type { Mark } from '../activity.ts';
import type { Report, RoundResult } from '../api/types.ts';
import { pieceEdits, readPieces } from './pieces.ts';
import type { RowEdits, Rows } from './storage.ts';

export interface StoredResult extends RoundResult {
  /** By id on the roster, the answers of those who gave a passcode. No report or publication may carry these. */
  marks?: [student: string, mark: Mark][];
}

/** Results as they were once worked out. They are kept because the rules that made them may leave the course. */
export interface Snapshot extends Pick<Report, 'lost'> {
  results: StoredResult[];
  /** The kinds of activity whose rules were there to ask. */
  kinds: string[];
  /** The class had ended and nothing was missing, so it is never worked out again. */
  final: boolean;
}

export const readSnapshot = (rows: Rows): Snapshot | undefined => readPieces(rows, 'snapshot');

/** The edits that put `snapshot` in place of any that `rows` hold. */
export const snapshotEdits = (snapshot: Snapshot, rows: Rows): RowEdits =>
  pieceEdits(rows, 'snapshot', snapshot);
