import { digestOf } from '../digest.ts';
import type { ManifestLecture } from '../manifest.ts';
import { annotationKey, type AnnotationRow } from './annotations.ts';
import { matchSlides, type SlideRecord } from './match-slides.ts';
import { bodyOf, type Placement } from './placements.ts';
import type { PositionRow } from './position.ts';
import { noteRevision } from './revisions.ts';
import { partKey, roundKey, type ItemRow, type PartRow, type RoundRow } from './round.ts';
import { readSnapshot, snapshotEdits } from './snapshot.ts';
import { readRow, readRows, type RowEdits, type Rows } from './storage.ts';
import type { Student } from './students.ts';

/** From old ids to new ones. */
type Renames = Map<string, string>;

/**
 * A class's rows name slides and activities by id, and an edit to the lecture can change those ids.
 * This returns the edits that keep each row with the slide that it was about.
 */
export function followEdit(
  rows: Rows,
  lecture: ManifestLecture,
  placements: Map<string, Placement>,
): RowEdits {
  const after = recordsOf(lecture, placements);
  const before = readRow<SlideRecord[]>(rows, 'slides');
  if (!before) return new Map([['slides', after], ...noteRevision(rows, lecture.revision)]);
  if (digestOf(before.filter(({ removed }) => !removed)) === digestOf(after))
    return noteRevision(rows, lecture.revision);

  const matches = matchSlides(before, after);
  const stored = new Set(readRows<RoundRow>(rows, 'round').map(({ activity }) => activity));
  const inUse = new Set([...after.map(({ id }) => id), ...placements.keys()]);
  const everUsed = new Set([...inUse, ...stored, ...before.map(({ id }) => id)]);

  /** An id for what is no longer in the lecture. No author can write one with a tilde. */
  function retire(id: string): string {
    if (!inUse.has(id)) return id;
    let number = 1;
    while (everUsed.has(`${id}~${number}`)) number += 1;
    everUsed.add(`${id}~${number}`);
    return `${id}~${number}`;
  }

  const slides: Renames = new Map();
  const activities: Renames = new Map();
  for (const old of before) {
    const match = matches.get(old);
    const id = match?.id ?? retire(old.id);
    slides.set(old.id, id);
    for (const aside of stored) {
      if (aside.startsWith(`${old.id}:`)) activities.set(aside, id + aside.slice(old.id.length));
    }
    if (!old.namesActivity) continue;
    if (!match || match.namesActivity) activities.set(old.id, id);
    else if (placements.get(old.id)?.slide !== match.id) activities.set(old.id, retire(old.id));
  }
  // Rounds left by a widget that was deleted earlier give way to those that move to its id.
  for (const id of [...activities.values()]) {
    if (stored.has(id) && !activities.has(id)) activities.set(id, retire(id));
  }

  const position = readRow<PositionRow>(rows, 'position');
  const annotations = readRows<AnnotationRow>(rows, 'annotation');
  const used = new Set([...(position?.seen ?? []), ...annotations.map(({ slide }) => slide)]);
  const removed = before
    .filter((old) => !matches.has(old) && used.has(old.id))
    .map((old) => ({ ...old, id: slides.get(old.id), removed: true }));
  return new Map<string, unknown>([
    ['slides', [...after, ...removed]],
    ['position', position && movePosition(position, before, after, slides)],
    ...renameLostSlides(rows, slides),
    ...renameActivities(rows, activities),
    ...moveAnnotations(annotations, slides, activities),
    ...noteRevision(rows, lecture.revision, slides),
  ]);
}

export function recordsOf({ slides }: ManifestLecture, placements: Map<string, Placement>): SlideRecord[] {
  return slides.map((slide) => ({
    id: slide.id,
    title: slide.title,
    body: digestOf([bodyOf(slide), slide.widgets.map(({ id, kind }) => placements.get(id)?.asked ?? kind)]),
    namesActivity: placements.get(slide.id)?.slide === slide.id || undefined,
  }));
}

function movePosition(
  position: PositionRow,
  before: SlideRecord[],
  after: SlideRecord[],
  renames: Renames,
): PositionRow {
  const renamed = (id: string): string => renames.get(id) ?? id;
  const places = new Map(after.map(({ id }, index) => [id, index]));
  // If its slide is gone, the class goes to the one that now follows the nearest earlier slide.
  const earlier = before.slice(0, position.index).map(({ id }) => places.get(renamed(id)));
  const index = (earlier.findLast((place) => place !== undefined) ?? -1) + 1;
  return { ...position, index, slide: renamed(position.slide), seen: position.seen.map(renamed) };
}

function renameLostSlides(rows: Rows, renames: Renames): RowEdits {
  const edits: RowEdits = new Map();
  for (const student of readRows<Student>(rows, 'student')) {
    const lost = student.lost?.map((id) => renames.get(id) ?? id);
    if (lost?.join() !== student.lost?.join()) edits.set(`student/${student.id}`, { ...student, lost });
  }
  return edits;
}

function moveAnnotations(annotations: AnnotationRow[], slides: Renames, activities: Renames): RowEdits {
  const [deleted, written]: [RowEdits, RowEdits] = [new Map(), new Map()];
  for (const old of annotations) {
    const slide = slides.get(old.slide) ?? old.slide;
    const activity = activities.get(old.activity) ?? old.activity;
    if (slide === old.slide && activity === old.activity) continue;
    deleted.set(annotationKey(old), undefined);
    written.set(annotationKey({ ...old, activity }), { ...old, slide, activity });
  }
  return new Map([...deleted, ...written]);
}

function renameActivities(rows: Rows, renames: Renames): RowEdits {
  const [deleted, written]: [RowEdits, RowEdits] = [new Map(), new Map()];
  const renamed = <Row extends { activity: string }>(row: Row): Row => ({
    ...row,
    activity: renames.get(row.activity) ?? row.activity,
  });
  function move<Row extends { activity: string }>(kind: string, keyOf: (row: Row) => string): void {
    for (const old of readRows<Row>(rows, kind)) {
      const row = renamed(old);
      if (row.activity === old.activity) continue;
      deleted.set(keyOf(old), undefined);
      written.set(keyOf(row), row);
    }
  }
  move<RoundRow>('round', roundKey);
  move<PartRow>('part', partKey);
  move<ItemRow>('item', ({ id }) => `item/${id}`);

  const snapshot = written.size > 0 ? readSnapshot(rows) : undefined;
  const report = snapshot && snapshotEdits({ ...snapshot, results: snapshot.results.map(renamed) }, rows);
  // One activity may move to a key that another has just left, so what is written comes last.
  return new Map([...deleted, ...written, ...(report ?? [])]);
}
