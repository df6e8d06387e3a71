import type { Command, Covered, Stage } from '../../room/protocol/payloads.ts';

export type Direction = 1 | -1;
export type Place = Pick<Stage, 'slide' | 'step'>;
export type Position = Pick<Stage, 'slide' | 'step' | 'blackout'>;

type State =
  /** The room has yet to say where the class is. A click is relative to that, so it waits. */
  | { name: 'waiting'; clicks: Direction[]; jumped: boolean }
  /** This page is where the room is. */
  | { name: 'following' }
  /** Moves are on their way, and what the room says is out of date until it has answered them all. */
  | { name: 'sending'; unanswered: number; ours: Place[] }
  /** There is no room to ask. `ours` is everywhere that the class can be if nobody else has moved it. */
  | { name: 'offline'; ours: Place[] | 'anywhere' };

export interface PositionOptions {
  slides(): readonly { id: string; steps: number }[];
  /** Whether moves made without the room are sent when it is back. A deck's are, and a console's are not. */
  keepsOfflineMoves: boolean;
  onChange?(position: Position): void;
}

export const samePlace = (a: Place, b: Place): boolean => a.slide === b.slide && a.step === b.step;

/** A deck's or a console's position in the lecture, and the one rule for keeping it in step with the room's. */
export class PositionMachine {
  position: Position = { slide: '', step: 0, blackout: false };
  covered: Covered = {};
  /** Sends a command to the room. It resolves once the room has answered, or cannot. */
  send: (command: Command) => Promise<unknown> = async () => {};
  readonly #options: PositionOptions;
  #state: State = { name: 'offline', ours: [] };
  #room: (Position & Pick<Stage, 'popup'>) | undefined;

  constructor(options: PositionOptions) {
    this.#options = options;
  }

  /** One click of the clicker. It moves a step, in a vote made up on the spot if one covers the slide. */
  click(direction: Direction): void {
    const state = this.#state;
    if (state.name === 'waiting' && !state.jumped) return void state.clicks.push(direction);
    const isConnected = state.name === 'following' || state.name === 'sending';
    const room = this.#room;
    if (isConnected && room?.popup && room.slide === this.position.slide) {
      return this.#clickPopup(room, room.popup, direction);
    }
    const slides = this.#options.slides();
    const { slide, step } = this.position;
    const index = slides.findIndex(({ id }) => id === slide);
    const neighbour = slides[index + direction];
    const next = step + direction;
    if (next >= 0 && next <= (slides[index]?.steps ?? 0)) this.goTo({ slide, step: next });
    else if (neighbour) this.goTo({ slide: neighbour.id, step: direction === 1 ? 0 : neighbour.steps });
    this.setBlackout(false);
  }

  /** Moves the class. A slide is never entered with an answer showing that has not been shown before. */
  goTo({ slide, step }: Place): void {
    const lastCovered = Object.hasOwn(this.covered, slide) ? this.covered[slide] : undefined;
    if (lastCovered !== undefined && step > lastCovered) {
      if (slide === this.position.slide) this.covered = { ...this.covered, [slide]: Infinity };
      else step = lastCovered;
    }
    if (!this.show({ slide, step })) return;
    if (this.#state.name === 'waiting') this.#state = { name: 'waiting', clicks: [], jumped: true };
    this.#tellRoom({ name: 'goto', slide, step: this.position.step });
  }

  setBlackout(on: boolean): void {
    if (on === this.position.blackout) return;
    this.show({ ...this.position, blackout: on });
    this.#tellRoom({ name: 'blackout', on });
  }

  /** Moves this page alone. Returns whether it has such a slide. */
  show({ slide, step, blackout = this.position.blackout }: Place & Partial<Position>): boolean {
    const found = this.#options.slides().find(({ id }) => id === slide);
    if (!found) return false;
    this.position = { slide, step: Math.max(0, Math.min(step, found.steps)), blackout };
    this.#options.onChange?.(this.position);
    return true;
  }

  /** A class may be under way, so clicks wait until the room answers, or is given up on. */
  awaitRoom(): void {
    this.#state = { name: 'waiting', clicks: [], jumped: false };
  }

  roomSays(room: Position & Pick<Stage, 'popup'>): void {
    const state = this.#state;
    this.#room = room;
    if (state.name === 'sending') return;
    this.#state = { name: 'following' };

    if (state.name === 'waiting' && state.jumped) this.#bringRoomHere(room);
    else if (state.name === 'offline' && this.#nobodyElseMoved(state.ours, room)) this.#bringRoomHere(room);
    else this.#follow(room);
    if (state.name === 'waiting') for (const direction of state.clicks) this.click(direction);
  }

  stopWaiting(): void {
    if (this.#state.name === 'waiting') this.roomLost();
  }

  roomLost(): void {
    const state = this.#state;
    if (state.name === 'offline') return;
    if (state.name === 'waiting' && state.jumped) this.#state = { name: 'offline', ours: 'anywhere' };
    else this.#state = { name: 'offline', ours: state.name === 'sending' ? state.ours : [this.position] };
    if (state.name === 'waiting') for (const direction of state.clicks) this.click(direction);
  }

  /** The class is over. The next one starts at its own beginning, wherever this page is by then. */
  classEnded(): void {
    this.roomLost();
    this.#state = { name: 'offline', ours: [] };
  }

  /** A click back never takes it away. The room's answer is assumed, so that a quick second click counts. */
  #clickPopup(room: Position, popup: NonNullable<Stage['popup']>, direction: Direction): void {
    const step = popup.step + direction;
    if (step < 0) return;
    const isOver = step > popup.steps;
    this.#room = { ...room, popup: isOver ? undefined : { ...popup, step } };
    this.#tellRoom(isOver ? { name: 'dismiss' } : { name: 'popup', id: popup.id, step });
  }

  #nobodyElseMoved(ours: Place[] | 'anywhere', room: Place): boolean {
    if (!this.#options.keepsOfflineMoves) return false;
    return ours === 'anywhere' || ours.some((place) => samePlace(place, room));
  }

  #follow(room: Position): void {
    if (!samePlace(room, this.position) || room.blackout !== this.position.blackout) this.show(room);
  }

  #bringRoomHere(room: Position): void {
    const { slide, step, blackout } = this.position;
    if (!samePlace(room, this.position)) this.#tellRoom({ name: 'goto', slide, step });
    if (room.blackout !== blackout) this.#tellRoom({ name: 'blackout', on: blackout });
  }

  #tellRoom(command: Command): void {
    if (this.#state.name === 'following' && this.#room) {
      this.#state = { name: 'sending', unanswered: 0, ours: [this.#room] };
    }
    const state = this.#state;
    if (state.name !== 'sending') return;
    state.unanswered += 1;
    state.ours.push(this.position);
    // The room sends its new position ahead of its answer.
    void this.send(command).then(() => {
      state.unanswered -= 1;
      if (this.#state !== state || state.unanswered > 0 || !this.#room) return;
      this.#state = { name: 'following' };
      this.#follow(this.#room);
    });
  }
}
