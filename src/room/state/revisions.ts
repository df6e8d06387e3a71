/** Remembers how each edit renamed the slides, for a message that names a slide as an earlier revision did. */
import { readRow, type RowEdits, type Rows } from './storage.ts';

export interface RevisionsRow {
  current: string;
  /** Oldest first, each with the slides whose ids changed when the next revision replaced it. */
  earlier: { revision: string; renames: [from: string, to: string][] }[];
}

const REVISIONS_REMEMBERED = 20;

export function noteRevision(rows: Rows, revision: string, renames = new Map<string, string>()): RowEdits {
  const { current, earlier = [] } = readRow<RevisionsRow>(rows, 'revisions') ?? {};
  const changed = [...renames].filter(([from, to]) => from !== to);
  if (current === revision && changed.length === 0) return new Map();
  const replaced = current === undefined ? [] : [{ revision: current, renames: changed }];
  const row = { current: revision, earlier: [...earlier, ...replaced].slice(-REVISIONS_REMEMBERED) };
  return new Map([['revisions', row]]);
}

/** The id that a slide has today. */
export function presentSlideId(row: RevisionsRow | undefined, slide: string, revision?: string): string {
  if (!row || revision === row.current) return slide;
  const first = row.earlier.findLastIndex((each) => each.revision === revision);
  if (first < 0) return slide;
  let id = slide;
  for (const { renames } of row.earlier.slice(first)) id = new Map(renames).get(id) ?? id;
  return id;
}
