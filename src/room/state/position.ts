import type { ManifestSlide, PlacedWidget } from '../manifest.ts';
import type { Covered, Stage } from '../protocol/payloads.ts';
import type { ActivityInstance } from './activity-instance.ts';
import type { ClassState } from './class-state.ts';
import { discountBarred } from './exclusion.ts';
import { layersOf } from './layers.ts';
import { readRow, type Rows } from './storage.ts';

export interface PositionRow {
  slide: string;
  /** The slide's place in the lecture, which is where the class goes if an edit removes that slide. */
  index: number;
  step: number;
  blackout: boolean;
  popup?: string;
  popupStep?: number;
  seen: string[];
}

/** The first click closes a vote or reveals an answer, and only the next takes the popup away. */
const POPUP_STEPS = 1;

const clamp = (value: number, most: number): number => Math.max(0, Math.min(value, most));
const ownStep = (widget: PlacedWidget, step: number): number => clamp(step - widget.firstStep, widget.steps);

/** Where the class is in its lecture, and where it has been. */
export class ClassPosition {
  readonly seen: Set<string>;
  readonly #classState: ClassState;
  readonly #row: PositionRow;

  constructor(classState: ClassState, rows: Rows) {
    const start = { slide: '', index: 0, step: 0, blackout: false, seen: [] };
    this.#classState = classState;
    this.#row = readRow<PositionRow>(rows, 'position') ?? start;
    this.seen = new Set(this.#row.seen);
  }

  /** Finds the class's place in the lecture as it is now. Called once, when the rest of the class is loaded. */
  resume(now: number): void {
    const { lecture, instances } = this.#classState;
    const index = lecture.slides.findIndex(({ id }) => id === this.#row.slide);
    const slide = lecture.slides[index];
    if (!slide) return this.goTo(clamp(this.#row.index, lecture.slides.length - 1), 0, now);
    Object.assign(this.#row, { index, step: clamp(this.#row.step, slide.steps) });
    for (const widget of slide.widgets) {
      const instance = instances.get(widget.id);
      if (!instance?.restarted) continue;
      // Otherwise a corrected question would open with its answer showing.
      this.#change({ step: Math.min(this.#row.step, widget.firstStep) });
      this.show(instance, now);
    }
  }

  get index(): number {
    return this.#row.index;
  }

  get slide(): ManifestSlide | undefined {
    return this.#classState.lecture.slides[this.#row.index];
  }

  /** The activities that are sent to everyone, without their asking. */
  get onStage(): ActivityInstance[] {
    const ids = [...(this.slide?.widgets ?? []).map(({ id }) => id), this.#row.popup ?? ''];
    return ids.flatMap((id) => this.#classState.instances.get(id) ?? []);
  }

  goTo(index: number, wantedStep: number, now: number): void {
    const { lecture, changes, instances } = this.#classState;
    const slide = lecture.slides[index];
    if (!slide) return;
    const arriving = slide.id !== this.#row.slide;
    const from = this.#row.step;
    const step = clamp(wantedStep, (arriving ? this.#coveredStep(slide) : undefined) ?? slide.steps);
    this.seen.add(slide.id);
    this.#change({ slide: slide.id, index, step, seen: [...this.seen] });
    if (arriving) {
      this.#change({ popup: undefined });
      changes.mark('slide', 'seen', 'desk');
      this.#coverUnanswered(lecture.slides.slice(index + 1));
      for (const instance of this.onStage) this.#bringOnStage(instance);
    }
    for (const widget of slide.widgets) {
      const instance = instances.get(widget.id);
      if (instance && (arriving || ownStep(widget, step) !== ownStep(widget, from)))
        this.show(instance, now, arriving);
    }
    if (!arriving && step === from) return;
    for (const layer of layersOf(this.#classState)) this.#runShown(layer, step, now, arriving);
  }

  /** A newcomer could look back at a question that was only leafed past, and find its answer there. */
  coverForNewcomer(): void {
    for (const instance of this.#classState.instances.values()) {
      if (instance.revealed && !this.onStage.includes(instance)) instance.coverIfUnanswered();
    }
  }

  /** Runs an activity's `shown` rule, if it is on stage. A faulty rule must not stop the lecture. */
  show(instance: ActivityInstance, now: number, arriving = true): void {
    if (!this.onStage.includes(instance)) return;
    const widget = this.slide?.widgets.find(({ id }) => id === instance.id);
    this.#runShown(
      instance,
      widget ? ownStep(widget, this.#row.step) : (this.#row.popupStep ?? 0),
      now,
      arriving,
    );
  }

  #runShown(instance: ActivityInstance, step: number, now: number, arriving: boolean): void {
    try {
      instance.show(step, { now, slide: this.#row.slide, arriving });
    } catch (error) {
      console.error(`The "shown" rule of ${instance.id} failed.`, error);
    }
  }

  setBlackout(blackout: boolean): void {
    this.#change({ blackout });
  }

  showPopup(popup: string, step: number, now: number): void {
    const arriving = popup !== this.#row.popup;
    this.#change({ popup, popupStep: clamp(step, POPUP_STEPS) });
    this.#classState.changes.mark('desk');
    const instance = this.#classState.instances.get(popup);
    if (!instance) return;
    if (arriving) this.#bringOnStage(instance);
    this.show(instance, now, arriving);
  }

  dismissPopup(): void {
    this.#change({ popup: undefined });
    this.#classState.changes.mark('desk');
  }

  stage(): Stage {
    const { slide, step, blackout, index } = this.#row;
    const { slides } = this.#classState.lecture;
    const nextWidgets = slides.slice(index + 1, index + 3).flatMap(({ widgets }) => widgets);
    const upcoming = [...new Set(nextWidgets.map(({ kind }) => kind))];
    return { slide, step, blackout, index, total: slides.length, upcoming, popup: this.#popup() };
  }

  covered(): Covered {
    const covered: Covered = {};
    for (const slide of this.#classState.lecture.slides) {
      const step = this.#coveredStep(slide);
      if (step !== undefined) covered[slide.id] = step;
    }
    return covered;
  }

  /** The step at which the slide's first unrevealed question is asked. */
  #coveredStep({ widgets }: ManifestSlide): number | undefined {
    const unrevealed = widgets.find(({ id }) => {
      const instance = this.#classState.instances.get(id);
      return instance?.rules.revealed !== undefined && !instance.revealed;
    });
    return unrevealed?.firstStep;
  }

  #coverUnanswered(slides: ManifestSlide[]): void {
    for (const { id } of slides.flatMap(({ widgets }) => widgets)) {
      this.#classState.instances.get(id)?.coverIfUnanswered();
    }
  }

  #bringOnStage(instance: ActivityInstance): void {
    this.#classState.changes.staged.add(instance);
    discountBarred(this.#classState, instance);
  }

  #popup(): Stage['popup'] {
    const popup = this.#classState.popups.get(this.#row.popup ?? '');
    if (!popup) return undefined;
    // No build has split these settings into public and secret, so an activity with secrets shares none.
    const hasSecrets = this.#classState.instances.get(popup.id)?.rules.revealed !== undefined;
    const settings = hasSecrets ? {} : popup.settings;
    return { ...popup, settings, firstStep: 0, steps: POPUP_STEPS, step: this.#row.popupStep ?? 0 };
  }

  #change(changes: Partial<PositionRow>): void {
    this.#classState.writes.put('position', Object.assign(this.#row, changes));
    this.#classState.changes.mark('stage');
  }
}
