import { startGesture, startPinch, type Canvas, type Gesture, type Sample, type Tool } from './tools.ts';
import type { Spot } from './zoom.ts';

export interface Surface {
  tool: Tool;
  canvas: Canvas;
  spotOf: (event: { clientX: number; clientY: number }) => Spot;
}

/** A touch this soon after the stylus was seen is the hand that holds it. */
const PALM_WITHIN_MS = 600;
/** A second finger that lands later than this is no pinch, and must not cost the stroke. */
const PINCH_WITHIN_MS = 400;
const ERASER_BUTTON = 32;

/** Decides what each mouse, finger and stylus on the slide is doing. */
export class Contacts {
  readonly #surface: () => Surface;
  readonly #fingers = new Map<number, Spot>();
  #active: { pointerId: number; gesture: Gesture; since: number; isHover?: boolean } | undefined;
  #pinch: ((fingers: Spot[]) => void) | undefined;
  #stylusAt = -Infinity;

  constructor(surface: () => Surface) {
    this.#surface = surface;
  }

  down(event: PointerEvent): void {
    const { tool, canvas, spotOf } = this.#surface();
    const { pointerId, pointerType, timeStamp } = event;
    if (pointerType === 'mouse' && event.button !== 0) return;
    if (pointerType === 'pen') {
      this.#stylusAt = timeStamp;
      // Whatever fingers had begun was the hand coming to rest.
      if (this.#fingers.size > 0) this.stop(false);
    }
    if (pointerType === 'touch') {
      const isBusy =
        this.#active && !this.#active.isHover && timeStamp - this.#active.since > PINCH_WITHIN_MS;
      if (isBusy || this.#pinch || timeStamp - this.#stylusAt < PALM_WITHIN_MS) return;
      this.#fingers.set(pointerId, spotOf(event));
      if (this.#fingers.size === 2) {
        this.#end(false);
        this.#pinch = startPinch(canvas, [...this.#fingers.values()]);
        return;
      }
    }
    this.#begin(event.buttons & ERASER_BUTTON ? 'eraser' : tool, event);
  }

  move(event: PointerEvent): void {
    if (event.pointerType === 'pen') this.#stylusAt = event.timeStamp;
    if (this.#fingers.has(event.pointerId)) this.#fingers.set(event.pointerId, this.#surface().spotOf(event));
    this.#pinch?.([...this.#fingers.values()]);
    if (this.#active?.pointerId !== event.pointerId) return;
    // A page on plain http is not given the points between frames.
    const between = 'getCoalescedEvents' in event ? event.getCoalescedEvents() : [];
    this.#active.gesture.move((between.length > 0 ? between : [event]).map((each) => this.#sampleOf(each)));
  }

  /** A mouse or a stylus points without being pressed. */
  hover(event: PointerEvent): void {
    const points = this.#surface().tool === 'pointer' && event.pointerType !== 'touch';
    if (points && !this.#active) this.#begin('pointer', event, true);
  }

  leave(): void {
    if (this.#active?.isHover) this.#end(true);
  }

  up(event: PointerEvent): void {
    const wasFinger = this.#fingers.delete(event.pointerId);
    // The finger that is left must not start to draw.
    if (wasFinger && this.#pinch) return this.stop(false);
    if (this.#active?.pointerId !== event.pointerId) return;
    // A system cancels a touch that it takes for a palm.
    this.#end(event.type === 'pointerup' || !wasFinger);
  }

  stop(isKept: boolean): void {
    this.#end(isKept);
    this.#fingers.clear();
    this.#pinch = undefined;
  }

  #begin(tool: Tool, event: PointerEvent, isHover?: boolean): void {
    this.#end(true);
    const gesture = startGesture(tool, this.#surface().canvas);
    this.#active = { pointerId: event.pointerId, gesture, since: event.timeStamp, isHover };
    gesture.move([this.#sampleOf(event)]);
  }

  #end(isKept: boolean): void {
    const gesture = this.#active?.gesture;
    this.#active = undefined;
    gesture?.end(isKept);
  }

  /** Only a stylus knows how hard it is pressed. */
  #sampleOf(event: PointerEvent): Sample {
    const pressure = event.pointerType === 'pen' && event.pressure > 0 ? event.pressure : 0.5;
    return { spot: this.#surface().spotOf(event), pressure };
  }
}
