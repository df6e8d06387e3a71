import type { Annotation, AnnotationChange } from '../annotation.ts';
import type { Failure } from '../api/types.ts';
import { digestOf } from '../digest.ts';
import { LIMITS } from '../limits.ts';
import { failure, NO_SLIDE } from '../protocol/failures.ts';
import type { ActivityInstance } from './activity-instance.ts';
import { backdropOf, type Backdrop } from './backdrop.ts';
import type { ClassState } from './class-state.ts';
import { presentSlideId, type RevisionsRow } from './revisions.ts';
import { readRow, readRows, storable, type Rows } from './storage.ts';

export interface AnnotationRow extends Annotation {
  activity: string;
  kind: string;
  slide: string;
  /** The time at which it was stored, raised if need be so that no two have the same. */
  order: number;
  /** The questions that were on its slide, whose answers it may give away. */
  questions?: string[];
  /** The digest of its slide's `Backdrop`, which many share. */
  backdrop?: string;
}

export const annotationKey = ({ activity, key }: Pick<AnnotationRow, 'activity' | 'key'>): string =>
  `annotation/${activity}/${key}`;

export const asAnnotation = ({ key, page, value }: AnnotationRow): Annotation => ({ key, page, value });

const TOO_MANY = failure('too-many', 'This class cannot keep any more on its slides. Erase something first.');

const lengthOf = (annotations: Annotation[]): number =>
  annotations.reduce((sum, { value }) => sum + JSON.stringify(value).length, 0);

/** What the presenter has put on a class's slides. Each annotation is a row, and belongs to no round. */
export class Annotations {
  readonly #classState: ClassState;
  /** By storage key, oldest first. */
  readonly #rows = new Map<string, AnnotationRow>();
  /** How many each slide has, by activity. */
  readonly #counts = new Map<string, Map<string, number>>();
  readonly #backdrops: Map<string, Backdrop>;
  readonly #revisions: RevisionsRow | undefined;
  #length = 0;
  #lastOrder = 0;

  constructor(classState: ClassState, rows: Rows) {
    this.#classState = classState;
    this.#revisions = readRow<RevisionsRow>(rows, 'revisions');
    this.#backdrops = new Map(readRows<Backdrop>(rows, 'backdrop').map((row) => [digestOf(row), row]));
    const stored = readRows<AnnotationRow>(rows, 'annotation').sort((a, b) => a.order - b.order);
    for (const row of stored) this.#add(row);
  }

  get all(): AnnotationRow[] {
    return [...this.#rows.values()];
  }

  slidesOf(activity: string): string[] {
    return [...(this.#counts.get(activity)?.keys() ?? [])];
  }

  backdropUnder({ backdrop = '' }: AnnotationRow): Backdrop | undefined {
    return this.#backdrops.get(backdrop);
  }

  /** Checks a change, and returns the step that makes it, which cannot fail. */
  prepare(instance: ActivityInstance, change: AnnotationChange, now: number): Failure | (() => void) {
    const { id: activity, rules, placement } = instance;
    const { slides, writes, changes } = this.#classState;
    const slide = presentSlideId(this.#revisions, change.slide, change.revision);
    if (!slides.some(({ id }) => id === slide)) return NO_SLIDE;

    const rowOf = (key: string): AnnotationRow | undefined =>
      this.#rows.get(annotationKey({ activity, key }));
    const removed = new Set(
      change.remove.flatMap((key) => rowOf(key) ?? []).filter((row) => row.slide === slide),
    );
    const fresh = new Map<string, Annotation>();
    for (const { key, page, value } of change.put) {
      const row = rowOf(key);
      if (!row || removed.has(row)) fresh.set(key, { key, page, value: storable(rules.annotation, value) });
    }
    const put = [...fresh.values()];
    const count = this.#rows.size - removed.size + put.length;
    const length = this.#length - lengthOf([...removed]) + lengthOf(put);
    if (count > LIMITS.annotations || length > LIMITS.annotationsLength) return TOO_MANY;

    return () => {
      const backdrop = put.some(({ page }) => page === 0) ? this.#keepBackdrop(slide) : undefined;
      const place = { activity, kind: placement.kind, slide, questions: this.#questionsOn(slide), backdrop };
      for (const row of removed) {
        this.#remove(row);
        writes.delete(annotationKey(row));
      }
      for (const annotation of put) {
        const row = { ...annotation, ...place, order: Math.max(now, this.#lastOrder + 1) };
        this.#add(row);
        writes.put(annotationKey(row), row);
      }
      changes.annotations.push({ activity, slide, put, remove: [...removed].map(({ key }) => key) });
    };
  }

  #keepBackdrop(slide: string): string | undefined {
    const backdrop = backdropOf(this.#classState, slide);
    if (!backdrop) return undefined;
    const digest = digestOf(backdrop);
    if (!this.#backdrops.has(digest)) this.#classState.writes.put(`backdrop/${digest}`, backdrop);
    this.#backdrops.set(digest, backdrop);
    return digest;
  }

  #questionsOn(slide: string): string[] | undefined {
    const placements = [...this.#classState.instances.values()].map(({ placement }) => placement);
    const questions = placements.flatMap((each) => (each.slide === slide && each.question) || []);
    return questions.length > 0 ? questions : undefined;
  }

  #add(row: AnnotationRow): void {
    this.#rows.set(annotationKey(row), row);
    this.#lastOrder = row.order;
    this.#count(row, 1);
  }

  #remove(row: AnnotationRow): void {
    this.#rows.delete(annotationKey(row));
    this.#count(row, -1);
  }

  #count(row: AnnotationRow, change: 1 | -1): void {
    const counts = this.#counts.get(row.activity) ?? new Map<string, number>();
    const count = (counts.get(row.slide) ?? 0) + change;
    if (count > 0) counts.set(row.slide, count);
    else counts.delete(row.slide);
    this.#counts.set(row.activity, counts);
    this.#length += change * lengthOf([row]);
  }
}
