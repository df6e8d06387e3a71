import type { Viewer } from '../activity.ts';
import { encode, frame, type AnnotationUpdate } from '../protocol/messages.ts';
import { asAnnotation } from '../state/annotations.ts';
import type { ClassState } from '../state/class-state.ts';
import type { Client } from './client.ts';
import { Throttle } from './throttle.ts';

/** `annotations:ACTIVITY` is all of an activity's, and `annotations:ACTIVITY/SLIDE` one slide's. */
export function parseAnnotationTopic(topic: string): { activity: string; slide?: string } | undefined {
  const [, activity, slide] = /^annotations:([^/]+)(?:\/(.+))?$/s.exec(topic) ?? [];
  return activity === undefined ? undefined : { activity, slide };
}

/** The message that gives a page everything under a topic, in place of what it had. */
export function wholeTopic({ annotations }: ClassState, topic: string): string | undefined {
  const wanted = parseAnnotationTopic(topic);
  if (!wanted) return undefined;
  const bySlide = new Map<string, AnnotationUpdate>();
  for (const row of annotations.all) {
    if (row.activity !== wanted.activity || row.slide !== (wanted.slide ?? row.slide)) continue;
    const update = bySlide.get(row.slide) ?? { slide: row.slide, put: [], remove: [] };
    update.put.push(asAnnotation(row));
    bySlide.set(row.slide, update);
  }
  return encode({ type: 'annotations', topic, whole: true, updates: [...bySlide.values()] });
}

/**
 * Sends one audience the changes to the annotations that it watches. Screens get them at once. Phones are paced
 * apart from their views, so that a stroke never makes a tally wait for its turn.
 */
export class AnnotationFeed {
  readonly #watchersOf: (topic: string) => ReadonlySet<Client> | undefined;
  readonly #throttle: Throttle | undefined;
  /** By topic. */
  readonly #unsent = new Map<string, AnnotationUpdate[]>();

  constructor(viewer: Viewer, watchersOf: (topic: string) => ReadonlySet<Client> | undefined) {
    this.#watchersOf = watchersOf;
    this.#throttle = viewer === 'student' ? new Throttle(viewer) : undefined;
  }

  add({ activity, ...update }: AnnotationUpdate & { activity: string }, now: number): void {
    for (const topic of [`annotations:${activity}`, `annotations:${activity}/${update.slide}`]) {
      if (!this.#watchersOf(topic)?.size) continue;
      this.#unsent.set(topic, [...(this.#unsent.get(topic) ?? []), update]);
      this.#throttle?.changed(now);
    }
  }

  /** Sends what is due, and returns the time at which more will be. */
  send(now: number): number {
    if (this.#unsent.size === 0) return Infinity;
    const topics = [...this.#unsent.keys()];
    const listeners = topics.reduce((sum, topic) => sum + (this.#watchersOf(topic)?.size ?? 0), 0);
    const due = this.#throttle?.dueAt(listeners, now) ?? now;
    if (now < due) return due;
    for (const [topic, updates] of this.#unsent) {
      const text = frame([encode({ type: 'annotations', topic, updates })]);
      for (const { socket } of this.#watchersOf(topic) ?? []) socket.send(text);
    }
    this.#unsent.clear();
    this.#throttle?.caughtUp(now, true);
    return Infinity;
  }
}
