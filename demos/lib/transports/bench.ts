import type { ServiceSocket, SocketHandlers } from 'lectern/activity';
import { forEachLane, laneNamed, type LaneName } from './lane.ts';
import { REQUEST_LANES, SOCKET_LANES } from './lanes/index.ts';
import { serveEvents } from './lanes/sse.ts';
import { Topic } from './topic.ts';
import { Wire, type Cost, type Handshake, type Traffic } from './wire.ts';

const LONGEST_REPORT = 600;

/** Why the server has closed a bench: its owner opened too many, or the class has had its share. */
export type Ending = 'replaced' | 'spent';

/** What the server tells the page that is watching a bench. */
export type TapReport =
  | { type: 'ready'; costs: Record<LaneName, Cost> }
  | { type: 'traffic'; lane: LaneName; traffic: Traffic; cost: Cost }
  | { type: 'ended'; why: Ending };

export type TapCommand = `${'cut' | 'mend' | 'drop'} ${LaneName}`;

export interface BenchOptions {
  /** How long a browser should wait before it reopens a stream. */
  retryMs?: number;
  /** If set, the server itself posts this often, for as long as anyone is listening. */
  tickMs?: number;
}

/**
 * One person's board, with a wire for each lane. A page cannot see an EventSource's bytes or headers, so
 * it learns of them from the server, through one more socket: the tap.
 */
export class Bench {
  #topic = new Topic();
  #tap?: ServiceSocket;
  #wires = forEachLane((lane) => new Wire((traffic) => this.#reportTraffic(lane, traffic)));
  /** A terminal has a wire of its own, which is neither shown nor cut with the page's. */
  #terminal = new Wire();
  #ticker?: ReturnType<typeof setInterval>;
  #options: BenchOptions;

  constructor(options: BenchOptions) {
    this.#options = options;
  }

  get inUse(): boolean {
    return this.#tap !== undefined || this.#terminal.cost.held > 0;
  }

  answer(lane: LaneName, request: Request): Promise<Response> | undefined {
    const serve = REQUEST_LANES[lane];
    return (
      serve && this.#wires[lane].answer(request, (read) => serve(this.#topic, read, this.#options.retryMs))
    );
  }

  accept(lane: LaneName, socket: ServiceSocket, handshake: Handshake): SocketHandlers | undefined {
    const serve = SOCKET_LANES[lane];
    return (
      serve &&
      this.#wires[lane].accept(socket, handshake, (metered) => serve(this.#topic, metered, handshake.url))
    );
  }

  answerTerminal(request: Request): Promise<Response> {
    this.#startTicking();
    return this.#terminal.answer(request, (read) => serveEvents(this.#topic, read, this.#options.retryMs));
  }

  acceptTap(tap: ServiceSocket): SocketHandlers {
    this.#closeTap();
    this.#tap = tap;
    this.#startTicking();
    this.#report({ type: 'ready', costs: forEachLane((lane) => this.#wires[lane].cost) });
    return {
      message: (command) => {
        const [verb, name] = command.split(' ', 2);
        const lane = laneNamed(name);
        if (!lane) return;
        if (verb === 'drop') this.#wires[lane].hangUp();
        else this.#wires[lane].setCut(verb === 'cut');
      },
      close: () => {
        if (this.#tap === tap) this.#closeTap();
      },
    };
  }

  end(why: Ending): void {
    this.#report({ type: 'ended', why });
    this.#closeTap();
    this.#terminal.hangUp();
  }

  /** The lanes go with the tap, because a server does not notice a closed stream until it next writes. */
  #closeTap(): void {
    const tap = this.#tap;
    this.#tap = undefined;
    tap?.close();
    for (const wire of Object.values(this.#wires)) {
      wire.hangUp();
      wire.setCut(false);
    }
  }

  #startTicking(): void {
    if (!this.#options.tickMs || this.#ticker) return;
    const tick = (): void => this.#topic.publish({ text: `tick ${this.#topic.latestId + 1}` });
    tick();
    this.#ticker = setInterval(() => {
      if (this.inUse) return tick();
      clearInterval(this.#ticker);
      this.#ticker = undefined;
    }, this.#options.tickMs);
  }

  #reportTraffic(lane: LaneName, { kind, text }: Traffic): void {
    const shown = text.length > LONGEST_REPORT ? `${text.slice(0, LONGEST_REPORT)}…` : text;
    this.#report({ type: 'traffic', lane, traffic: { kind, text: shown }, cost: this.#wires[lane].cost });
  }

  #report(report: TapReport): void {
    this.#tap?.send(JSON.stringify(report));
  }
}
