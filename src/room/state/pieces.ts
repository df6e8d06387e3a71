/** A value that may outgrow a row, stored as JSON in the rows NAME/0, NAME/1 and so on. */
import type { RowEdits, Rows } from './storage.ts';

/** In characters. */
const PIECE_LENGTH = 50_000;

export const piecesIn = (rows: Rows, name: string): Rows =>
  new Map([...rows].filter(([key]) => key.startsWith(`${name}/`)));

export function readPieces<Value>(rows: Rows, name: string): Value | undefined {
  let text = '';
  for (let piece = 0; rows.has(`${name}/${piece}`); piece++) {
    text += JSON.parse(rows.get(`${name}/${piece}`) ?? '');
  }
  return text ? (JSON.parse(text) as Value) : undefined;
}

/** The edits that put `value` in place of any that `rows` hold. A piece that is unchanged is not written. */
export function pieceEdits(rows: Rows, name: string, value: unknown): RowEdits {
  const text = JSON.stringify(value);
  const edits: RowEdits = new Map();
  for (let piece = 0; piece * PIECE_LENGTH < text.length || rows.has(`${name}/${piece}`); piece++) {
    const key = `${name}/${piece}`;
    const part = text.slice(piece * PIECE_LENGTH, (piece + 1) * PIECE_LENGTH) || undefined;
    if (JSON.stringify(part) !== rows.get(key)) edits.set(key, part);
  }
  return edits;
}
