import type { Stage } from '../protocol/payloads.ts';
import { readRow, type Rows } from './storage.ts';
import type { ClassState } from './class-state.ts';
import type { ManifestSlide, PlacedWidget } from '../manifest.ts';
import type { ActivityInstance } from './activity-instance.ts';

interface PositionRow {
  slide: string;
  /** Where to go if an edit removes the slide. */
  index: number;
  step: number;
  blackout: boolean;
  popup?: string;
  seen: string[];
}

const clamp = (value: number, most: number): number => Math.max(0, Math.min(value, most));
const ownStep = (widget: PlacedWidget, step: number): number => clamp(step - widget.firstStep, widget.steps);

/** Where the class is in its lecture, and where it has been. */
export class ClassPosition {
  readonly seen: Set<string>;
  readonly #classState: ClassState;
  readonly #row: PositionRow;

  constructor(classState: ClassState, rows: Rows) {
    const start = { slide: '', index: 0, step: 0, blackout: false, seen: [] };
    const row = readRow<PositionRow>(rows, 'position') ?? start;
    this.#classState = classState;
    this.#row = row;
    this.seen = new Set(row.seen);
    if (classState.over) return;
    const { slides } = classState.lecture;
    const index = slides.findIndex(({ id }) => id === row.slide);
    if (index < 0) this.goTo(clamp(row.index, slides.length - 1), 0, Date.now());
    else Object.assign(row, { index, step: clamp(row.step, slides[index]?.steps ?? 0) });
  }

  get slide(): ManifestSlide | undefined {
    return this.#classState.lecture.slides[this.#row.index];
  }

  /** The activities that everyone is told about unasked. */
  get onStage(): ActivityInstance[] {
    const ids = [...(this.slide?.widgets ?? []).map(({ id }) => id), this.#row.popup ?? ''];
    return ids.flatMap((id) => this.#classState.instances.get(id) ?? []);
  }

  goTo(index: number, wantedStep: number, now: number): void {
    const slide = this.#classState.lecture.slides[index];
    if (!slide) return;
    const { changes, instances } = this.#classState;
    const arriving = slide.id !== this.#row.slide;
    const from = this.#row.step;
    const step = clamp(wantedStep, slide.steps);
    this.seen.add(slide.id);
    this.#change({ slide: slide.id, index, step, seen: [...this.seen] });
    if (arriving) {
      this.#change({ popup: undefined });
      changes.mark('slide', 'seen', 'desk');
      for (const instance of this.onStage) changes.staged.add(instance);
    }
    for (const widget of slide.widgets) {
      const instance = instances.get(widget.id);
      if (instance && (arriving || ownStep(widget, step) !== ownStep(widget, from))) this.show(instance, now);
    }
  }

  /** Runs an activity's `shown` rule, if it is on stage. A faulty rule must not stop the lecture. */
  show(instance: ActivityInstance, now: number): void {
    if (!this.onStage.includes(instance)) return;
    const widget = this.slide?.widgets.find(({ id }) => id === instance.id);
    try {
      instance.show(widget ? ownStep(widget, this.#row.step) : 0, now);
    } catch (error) {
      console.error(`The "shown" rule of ${instance.id} failed.`, error);
    }
  }

  setBlackout(blackout: boolean): void {
    this.#change({ blackout });
  }

  setPopup(popup: string | undefined, now: number): void {
    this.#change({ popup });
    this.#classState.changes.mark('desk');
    const instance = this.#classState.instances.get(popup ?? '');
    if (!instance) return;
    this.#classState.changes.staged.add(instance);
    this.show(instance, now);
  }

  stage(): Stage {
    const { slide, step, blackout, index } = this.#row;
    const { slides } = this.#classState.lecture;
    const kinds = slides
      .slice(index + 1, index + 3)
      .flatMap(({ widgets }) => widgets.map(({ kind }) => kind));
    const upcoming = [...new Set(kinds)];
    return { slide, step, blackout, index, total: slides.length, upcoming, popup: this.#popup() };
  }

  #popup(): Stage['popup'] {
    const popup = this.#classState.popups.get(this.#row.popup ?? '');
    if (!popup) return undefined;
    // No build has split these settings into public and secret, so an activity with secrets shares none.
    const secretive = this.#classState.instances.get(popup.id)?.rules.revealed !== undefined;
    return { ...popup, settings: secretive ? {} : popup.settings, firstStep: 0, steps: 0 };
  }

  #change(changes: Partial<PositionRow>): void {
    this.#classState.writes.put('position', Object.assign(this.#row, changes));
    this.#classState.changes.mark('stage');
  }
}
