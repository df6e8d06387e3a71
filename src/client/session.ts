import { batch, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Failure } from '../room/api/types.ts';
import type {
  ClassInfo,
  Command,
  Covered,
  PresenterView,
  Me,
  Presence,
  Review,
  Stage,
} from '../room/protocol/payloads.ts';
import type { PhoneSlide } from '../room/manifest.ts';
import {
  decode,
  LONGEST_PRESENTER_MESSAGE,
  LONGEST_STUDENT_MESSAGE,
  PROTOCOL,
  type Act,
  type ClientMessage,
  type Proof,
  type ServerMessage,
} from '../room/protocol/messages.ts';
import { randomText } from '../room/random.ts';
import { Feeds, signalFor } from './feeds.ts';
import type { ActivityFeed, Link, Outcome, Topic } from './link.ts';
import { Outbox } from './outbox.ts';

/** How a session reaches its room. */
export interface Transport {
  /** `isAnswered` says that the room will acknowledge or refuse it. */
  send(text: string, isAnswered: boolean): void;
  close(): void;
  /** Nothing when solo. */
  origin?: string;
}

const OFFLINE = { ok: false, reason: 'offline', message: 'You are offline. Try again in a moment.' } as const;
const CLOSED = { reason: 'closed', message: 'This page has left the class.' };
const TOO_LARGE = { reason: 'too-large', message: 'That is too long to send.' };
const BACKLOG = {
  reason: 'too-many',
  message: 'Too much is waiting to be sent. Wait until you are back online.',
};

/** The page's half of the protocol, the same whether the room is across a socket or in the page. */
export class Session implements Link {
  readonly mode: Link['mode'];
  readonly status = signal<Link['status']['value']>('connecting');
  readonly stalled = signal(false);
  readonly farewell = signal<Failure>();
  readonly me = signal<Me>();
  readonly classInfo = signal<ClassInfo>();
  readonly stage = signal<Stage>();
  readonly seen = signal<string[]>([]);
  readonly covered = signal<Covered>();
  readonly presence = signal<Presence>({ count: 0, names: [] });
  readonly desk = signal<PresenterView>();
  readonly review = signal<Review>();
  readonly outbox = new Outbox();
  readonly unanswered = this.outbox.signal;
  readonly listeners: Link['listeners'] = new Set();
  readonly #transport: Transport;
  readonly #feeds = new Feeds(this.outbox);
  readonly #slides = new Map<string, Signal<PhoneSlide | undefined>>();
  readonly #watchers = new Map<Topic, number>();
  readonly #awaited = new Map<string, (outcome: Outcome) => void>();
  /** Hello has been sent on the present socket. */
  #open = false;
  #clockOffset = 0;

  constructor(transport: Transport) {
    this.mode = transport.origin ? 'live' : 'solo';
    this.#transport = transport;
  }

  // The Link's methods are arrows, so that a page can pass one on by itself.
  slide = (id: string): ReadonlySignal<PhoneSlide | undefined> => signalFor(this.#slides, id);

  activity = (id: string): ReadonlySignal<ActivityFeed | undefined> => signalFor(this.#feeds.signals, id);

  now = (): number => Date.now() + this.#clockOffset;

  watch = (topic: Topic): (() => void) => {
    let watching = true;
    this.#countWatcher(topic, 1);
    return () => {
      if (watching) this.#countWatcher(topic, -1);
      watching = false;
    };
  };

  act = (activity: string, action: string, input: unknown): Promise<Outcome> => {
    const { round, wording } = this.#feeds.roundOf(activity) ?? {};
    const message: Act = { type: 'act', id: randomText(10), activity, round, wording, action, input };
    const refusal = this.#whyUnsendable(message);
    if (refusal) {
      this.#feeds.update(activity, { refusal: refusal.message });
      return Promise.resolve({ ok: false, ...refusal });
    }
    this.outbox.add(message);
    this.#feeds.update(activity, { refusal: undefined });
    return this.#ask(message);
  };

  command = (command: Command): Promise<Outcome> => {
    if (this.status.peek() !== 'online') return Promise.resolve(OFFLINE);
    return this.#ask({ type: 'command', id: randomText(10), command });
  };

  serviceUrl = (kind: string, path: string): URL | undefined => {
    const [me, info] = [this.me.value, this.classInfo.value];
    if (!this.#transport.origin || !me || !info) return undefined;
    const url = new URL(
      `/parties/service/${info.id}/${kind}/${path.replace(/^\//, '')}`,
      this.#transport.origin,
    );
    url.searchParams.set('ticket', me.ticket);
    return url;
  };

  send = (message: ClientMessage): void => {
    if (this.#open) this.#transport.send(JSON.stringify(message), 'id' in message);
  };

  close = (): void => this.end();

  /** Introduces the page on a new socket. */
  greet(proof: Proof, build?: string): void {
    this.#open = true;
    this.send({ type: 'hello', protocol: PROTOCOL, build, watch: [...this.#watchers.keys()], ...proof });
  }

  /** Carries on with a socket on which the page has said hello by itself, asking to watch nothing. */
  takeOver(): void {
    this.#open = true;
    for (const topic of this.#watchers.keys()) this.send({ type: 'watch', topic, on: true });
  }

  /** `age` is the milliseconds since it arrived, by which a time in it is out of date. */
  hear(text: string, age = 0): void {
    batch(() => {
      for (const message of decode(text)) if (this.status.peek() !== 'closed') this.#take(message, age);
    });
  }

  /** The socket is gone. Actions wait for the next one, and commands fail. */
  drop(): void {
    this.#open = false;
    if (this.status.peek() === 'closed') return;
    this.status.value = 'offline';
    const actions = new Set(this.outbox.actions.map(({ id }) => id));
    for (const id of this.#awaited.keys()) if (!actions.has(id)) this.#resolve(id, OFFLINE);
  }

  end(farewell?: Failure): void {
    if (this.status.peek() === 'closed') return;
    this.#open = false;
    batch(() => {
      this.farewell.value = farewell;
      this.status.value = 'closed';
    });
    this.#transport.close();
    // Actions stay in storage: after a reload, a page that was only outdated sends them.
    for (const id of this.#awaited.keys()) this.#resolve(id, { ok: false, ...(farewell ?? CLOSED) });
  }

  #take(message: ServerMessage, age: number): void {
    for (const listener of this.listeners) listener(message);
    switch (message.type) {
      case 'welcome':
        this.#clockOffset = Math.round(message.now + age) - Date.now();
        for (const action of this.outbox.actions) this.send(action);
        this.status.value = 'online';
        break;
      case 'me':
        this.me.value = message.me;
        break;
      case 'class':
        this.classInfo.value = message.info;
        break;
      case 'stage':
        this.stage.value = message.stage;
        break;
      case 'slide':
        signalFor(this.#slides, message.slide.id).value = message.slide;
        break;
      case 'seen':
        this.seen.value = message.slides;
        break;
      case 'covered':
        this.covered.value = message.covered;
        break;
      case 'removals':
        for (const [activity, removals] of Object.entries(message.removals)) {
          // A watched activity's new view is on its way.
          if (!this.#watchers.has(`activity:${activity}`)) this.#feeds.dropIfBehind(activity, removals);
        }
        break;
      case 'count':
        this.presence.value = { ...this.presence.peek(), count: message.count };
        break;
      case 'names':
        this.presence.value = { ...this.presence.peek(), names: message.names };
        break;
      case 'desk':
        this.desk.value = message.desk;
        break;
      case 'review':
        this.review.value = message.review;
        break;
      case 'view':
        return this.#feeds.update(message.activity, { shared: message });
      case 'own':
        return this.#feeds.update(message.activity, { personal: message });
      case 'ack':
        return this.#settle(message.id, { ok: true });
      case 'refused':
        return this.#settle(message.id ?? '', {
          ok: false,
          reason: message.reason,
          message: message.message,
        });
      case 'bye':
        return this.end({ reason: message.reason, message: message.message });
    }
  }

  #whyUnsendable(message: Act): Failure | undefined {
    if (this.status.peek() === 'closed') return this.farewell.peek() ?? CLOSED;
    if (this.outbox.full) return BACKLOG;
    // The room would close the socket, and the outbox would send it again on each new one.
    const longest =
      this.me.peek()?.role === 'presenter' ? LONGEST_PRESENTER_MESSAGE : LONGEST_STUDENT_MESSAGE;
    return JSON.stringify(message).length > longest ? TOO_LARGE : undefined;
  }

  #ask(message: Extract<ClientMessage, { id: string }>): Promise<Outcome> {
    return new Promise((resolve) => {
      this.#awaited.set(message.id, resolve);
      if (this.status.peek() === 'online') this.send(message);
    });
  }

  #settle(id: string, outcome: Outcome): void {
    const action = this.outbox.take(id);
    if (action) this.#feeds.update(action.activity, { refusal: outcome.ok ? undefined : outcome.message });
    this.#resolve(id, outcome);
  }

  #resolve(id: string, outcome: Outcome): void {
    this.#awaited.get(id)?.(outcome);
    this.#awaited.delete(id);
  }

  #countWatcher(topic: Topic, change: 1 | -1): void {
    const before = this.#watchers.get(topic) ?? 0;
    if (before + change === 0) this.#watchers.delete(topic);
    else this.#watchers.set(topic, before + change);
    if (before === 0 || before + change === 0) this.send({ type: 'watch', topic, on: change > 0 });
    // A student is sent names only while watching, and one of those kept could be hidden meanwhile.
    if (topic === 'people' && !this.#watchers.has(topic) && this.me.peek()?.role === 'student') {
      this.presence.value = { ...this.presence.peek(), names: [] };
    }
  }
}
