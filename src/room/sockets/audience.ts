import type { Channel } from '../state/changes.ts';
import type { Throttle } from './throttle.ts';
import type { Client } from './client.ts';
import { frame } from '../protocol/messages.ts';

/** All the sockets of one kind of viewer. They get the same messages, so each change is encoded once. */
export class Audience {
  readonly clients = new Set<Client>();
  /** Channels that may have changed since they were last sent. */
  readonly stale = new Set<Channel>();
  readonly throttle: Throttle;
  readonly #watchers = new Map<Channel, Set<Client>>();
  /** Each channel's last message. `shared` says that every listener has it, so it need not be sent again. */
  readonly #latest = new Map<Channel, { text: string | undefined; shared: boolean }>();
  readonly #render: (channel: Channel) => string | undefined;

  constructor(throttle: Throttle, render: (channel: Channel) => string | undefined) {
    this.throttle = throttle;
    this.#render = render;
  }

  remove(client: Client): void {
    this.clients.delete(client);
    for (const watchers of this.#watchers.values()) watchers.delete(client);
  }

  setWatching(client: Client, channel: Channel, on: boolean): void {
    const watchers = this.#watchers.get(channel) ?? new Set();
    this.#watchers.set(channel, watchers);
    if (on) watchers.add(client);
    else watchers.delete(client);
  }

  watchersOf(channel: string): ReadonlySet<Client> | undefined {
    return this.#watchers.get(channel as Channel);
  }

  /** The channels that anyone has watched. */
  get watched(): Channel[] {
    return [...this.#watchers.keys()];
  }

  /** For a new socket: the message that the others last got. If that is stale, the next send updates them all. */
  latest(channel: Channel): string | undefined {
    const known = this.#latest.get(channel) ?? {
      text: this.#render(channel),
      shared: !this.stale.has(channel),
    };
    this.#latest.set(channel, known);
    return known.text;
  }

  /** Has a channel sent even if it is unchanged, because it has new listeners. */
  repeat(channel: Channel): void {
    this.#latest.delete(channel);
    this.stale.add(channel);
  }

  /** Sends what has changed: `pushed` channels to everyone in one frame, and others to their watchers. */
  send(pushed: readonly Channel[], now: number): void {
    const forAll = pushed.flatMap((channel) => this.#takeChange(channel, this.clients) ?? []);
    let sent = forAll.length > 0;
    if (sent) broadcast(this.clients, forAll);
    for (const channel of this.stale) {
      const watchers = this.#watchers.get(channel);
      const text = this.#takeChange(channel, watchers);
      if (!text || !watchers) continue;
      broadcast(watchers, [text]);
      sent = true;
    }
    this.throttle.caughtUp(now, sent);
  }

  #takeChange(channel: Channel, listeners: Set<Client> | undefined): string | undefined {
    if (!this.stale.delete(channel)) return undefined;
    const before = this.#latest.get(channel);
    this.#latest.delete(channel);
    if (!listeners?.size) return undefined;
    const text = this.#render(channel);
    this.#latest.set(channel, { text, shared: true });
    return before?.shared && before.text === text ? undefined : text;
  }
}

function broadcast(clients: Set<Client>, messages: string[]): void {
  const text = frame(messages);
  for (const { socket } of clients) socket.send(text);
}
