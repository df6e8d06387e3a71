import type { Report } from '../api/types.ts';
import type { RowEdits, Rows } from './storage.ts';

/** Results as they were once worked out. They are kept because the rules that made them may leave the course. */
export interface Snapshot extends Pick<Report, 'results' | 'lost'> {
  /** The kinds of activity whose rules were there to ask. */
  kinds: string[];
  /** The class had ended and nothing was missing, so it is never worked out again. */
  final: boolean;
}

/** A busy board's results outgrow a row, so their JSON is stored in pieces of this many characters. */
const PIECE_LENGTH = 50_000;

const keyOf = (piece: number): string => `snapshot/${piece}`;

export function readSnapshot(rows: Rows): Snapshot | undefined {
  let text = '';
  for (let piece = 0; rows.has(keyOf(piece)); piece++) text += JSON.parse(rows.get(keyOf(piece)) ?? '');
  return text ? (JSON.parse(text) as Snapshot) : undefined;
}

/** The edits that put `snapshot` in place of any that `rows` hold. */
export function snapshotRows(snapshot: Snapshot, rows: Rows): RowEdits {
  const text = JSON.stringify(snapshot);
  const edits: RowEdits = new Map();
  for (let piece = 0; piece * PIECE_LENGTH < text.length || rows.has(keyOf(piece)); piece++) {
    const part = text.slice(piece * PIECE_LENGTH, (piece + 1) * PIECE_LENGTH) || undefined;
    if (JSON.stringify(part) !== rows.get(keyOf(piece))) edits.set(keyOf(piece), part);
  }
  return edits;
}
