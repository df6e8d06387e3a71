import type { ServiceSocket, SocketHandlers } from 'lectern/activity';
import { Topic } from '../lib/transports/topic.ts';
import { turnAway, Wire } from '../lib/transports/wire.ts';
import {
  COUNTDOWN,
  MOST_POLLERS,
  MOST_SEATS,
  ONE_SECOND,
  RACE_LANES,
  TIME_ALLOWED_MS,
  type Heat,
  type RaceLane,
  type Standing,
  type ToPhone,
} from './heat.ts';
import { Stopwatch } from './stopwatch.ts';

export interface Seat {
  lane: RaceLane;
  wire: Wire;
  socket: ServiceSocket;
  stopwatch?: Stopwatch;
}

/** The class's topic. Only the race publishes to it: whatever a phone posts is turned down. */
class RaceTopic extends Topic {
  override receive(): boolean {
    return false;
  }
}

function tell(socket: ServiceSocket, message: ToPhone): void {
  socket.send(JSON.stringify(message));
}

/** Deals each phone a lane, and runs the heats. */
export class Track {
  readonly topic = new RaceTopic();
  readonly seats = new Map<string, Seat>();
  #heat?: Heat;
  #awaited = 0;
  #timer?: ReturnType<typeof setTimeout>;
  #changed: () => void;
  #finished: (heat: Heat) => void;

  constructor(changed: () => void, finished: (heat: Heat) => void) {
    this.#changed = changed;
    this.#finished = finished;
  }

  get underWay(): boolean {
    return this.#heat !== undefined && this.#heat.phase !== 'done';
  }

  get standing(): Standing {
    const seated = { polling: 0, sse: 0, websocket: 0, liveview: 0 };
    for (const { lane } of this.seats.values()) seated[lane]++;
    return { seated, heat: this.#heat };
  }

  /** A person has one seat, which goes to their newest tab. `had` is the lane that a returning phone had. */
  seat(person: string, socket: ServiceSocket, had: string | null): SocketHandlers {
    const earlier = this.seats.get(person);
    if (earlier) {
      tell(earlier.socket, { type: 'unseated', why: 'elsewhere' });
      this.#unseat(person, earlier);
      earlier.socket.close();
    }
    if (this.seats.size >= MOST_SEATS)
      return turnAway(socket, { type: 'unseated', why: 'full' } satisfies ToPhone);
    const lane = this.#deal(had);
    const seat: Seat = { lane, socket, wire: this.#wireFor(lane) };
    this.seats.set(person, seat);
    tell(socket, { type: 'dealt', lane });
    this.#changed();
    return { message: (text) => this.#receive(seat, text), close: () => this.#unseat(person, seat) };
  }

  /** Does nothing during a heat, so a deck and a console may both fire at one click. */
  fire(activity: string, interval: number): void {
    if (this.underWay) return;
    const lanes = RACE_LANES.map((lane) => ({ lane, phones: 0, times: [], requests: 0, bytes: 0, held: 0 }));
    this.#heat = { id: Date.now(), activity, lasted: 0, lanes, phase: 'countdown', count: COUNTDOWN };
    this.#awaited = this.topic.latestId + 1;
    for (const seat of this.seats.values()) seat.stopwatch = undefined;
    this.#countDown(this.#heat, COUNTDOWN, interval);
  }

  #deal(had: string | null): RaceLane {
    const { seated } = this.standing;
    const open = RACE_LANES.filter((lane) => lane !== 'polling' || seated.polling < MOST_POLLERS);
    return open.find((lane) => lane === had) ?? open.reduce((a, b) => (seated[b] < seated[a] ? b : a));
  }

  /** A wire whose traffic is charged to its lane while a heat is under way. */
  #wireFor(lane: RaceLane): Wire {
    let charged = { requests: 0, bytes: 0 };
    const wire = new Wire(() => {
      const result = this.underWay ? this.#resultOf(lane) : undefined;
      if (result) {
        result.requests += wire.cost.requests - charged.requests;
        result.bytes += wire.cost.bytes - charged.bytes;
        this.#changed();
      }
      charged = wire.cost;
    });
    return wire;
  }

  #resultOf(lane: RaceLane): Heat['lanes'][number] | undefined {
    return this.#heat?.lanes.find((result) => result.lane === lane);
  }

  #unseat(person: string, seat: Seat): void {
    if (this.seats.get(person) !== seat) return;
    this.seats.delete(person);
    seat.stopwatch = undefined;
    seat.wire.hangUp();
    this.#changed();
  }

  /** Each number doubles as a ping, and the first one starts the pollers. */
  #countDown(heat: Heat, count: number, interval: number): void {
    if (count === 0) return this.#publish(heat);
    heat.count = count;
    for (const seat of this.seats.values()) {
      (seat.stopwatch ??= new Stopwatch()).pinged(count, Date.now());
      tell(seat.socket, { type: 'count', count, interval, awaited: this.#awaited });
    }
    this.#timer = setTimeout(() => this.#countDown(heat, count - 1, interval), ONE_SECOND);
    this.#changed();
  }

  #publish(heat: Heat): void {
    heat.phase = 'running';
    for (const { lane, wire, stopwatch } of this.seats.values()) {
      const result = this.#resultOf(lane);
      if (!result || !stopwatch?.start(Date.now())) continue;
      result.phones++;
      result.held += wire.cost.held;
    }
    this.topic.publish({ text: 'Go!' });
    this.#timer = setTimeout(() => this.#finish(heat), TIME_ALLOWED_MS);
    this.#finishIfAllIn(heat);
  }

  #receive(seat: Seat, text: string): void {
    const heat = this.#heat;
    if (!heat || !this.underWay) return;
    const [verb, number] = text.split(' ', 2);
    if (verb === 'echo') seat.stopwatch?.echoed(Number(number), Date.now());
    if (verb !== 'landed' || Number(number) !== this.#awaited) return;
    const ms = seat.stopwatch?.stop(Date.now());
    if (ms === undefined) return;
    this.#resultOf(seat.lane)?.times.push(ms);
    tell(seat.socket, { type: 'timed', ms });
    this.#finishIfAllIn(heat);
  }

  #finishIfAllIn(heat: Heat): void {
    if (heat.lanes.every(({ phones, times }) => times.length === phones)) this.#finish(heat);
    else this.#changed();
  }

  #finish(heat: Heat): void {
    clearTimeout(this.#timer);
    heat.phase = 'done';
    heat.lasted = Date.now() - heat.id;
    for (const { socket } of this.seats.values()) tell(socket, { type: 'over' });
    this.#changed();
    this.#finished(heat);
  }
}
