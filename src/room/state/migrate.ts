import type { ClassRow } from './class-state.ts';
import { digestAsked, type Placement } from './placements.ts';
import { roundKey, type ItemRow, type PartRow, type RoundRow } from './round.ts';
import { readRows, STORAGE_VERSION, type RowEdits, type Rows } from './storage.ts';
import { PRESENTER } from './students.ts';

/** The edits that bring a class stored in an earlier format up to this one. */
export function migrate(row: ClassRow, rows: Rows, placements: Map<string, Placement>): RowEdits {
  if (row.version === STORAGE_VERSION) return new Map();
  return new Map([...fromFormat1(rows, placements), ['class', { ...row, version: STORAGE_VERSION }]]);
}

function fromFormat1(rows: Rows, placements: Map<string, Placement>): RowEdits {
  const edits: RowEdits = new Map();
  const parts = readRows<PartRow>(rows, 'part');
  const answered = new Set(
    parts.filter(({ person }) => person !== PRESENTER).map(({ activity }) => activity),
  );
  const hiddenWords = new Map<string, string[]>();
  for (const old of readRows<RoundRow>(rows, 'round')) {
    // A word cloud kept its own list of hidden words, which is now the round's.
    const hiddenKeys = old.kind === 'word-cloud' ? (old.state.hidden as string[]) : undefined;
    if (hiddenKeys) hiddenWords.set(roundKey(old), hiddenKeys);
    // A reveal counted even if nobody had answered.
    const revealed = (old.revealed && answered.has(old.activity)) || undefined;
    edits.set(roundKey(old), {
      ...old,
      ...whatWasAsked(old, placements.get(old.activity)),
      hiddenKeys,
      revealed,
    });
  }
  for (const item of readRows<ItemRow>(rows, 'item')) {
    const isHidden = hiddenWords.get(roundKey(item))?.includes((item.value as { key: string }).key);
    if (isHidden) edits.set(`item/${item.id}`, { ...item, status: 'hidden' });
  }
  return edits;
}

/** Format 1 kept only the settings. If those still hold, the round is taken to ask what the lecture does now. */
function whatWasAsked(
  { kind, settings }: RoundRow,
  placement: Placement | undefined,
): Pick<RoundRow, 'asked' | 'question'> {
  if (placement?.kind !== kind) return { asked: digestAsked(kind, undefined, settings) };
  const asked = digestAsked(kind, placement.rules, settings ?? placement.settings);
  return { asked, question: asked === placement.asked ? placement.question : undefined };
}
