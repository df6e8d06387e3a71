import type { Viewer } from '../activity.ts';
import { AnnotationFeed, parseAnnotationTopic, wholeTopic } from './annotation-feed.ts';
import { Audience } from './audience.ts';
import { personIn } from '../state/aliases.ts';
import type { ClassState } from '../state/class-state.ts';
import {
  activityOf,
  channelMessage,
  meMessage,
  ownMessage,
  pushedTo,
  reviewMessage,
  slideMessage,
  tryEncode,
} from './channels.ts';
import type { Channel } from '../state/changes.ts';
import { Lists } from './lists.ts';
import { Throttle } from './throttle.ts';
import type { Client, RoomViewer } from './client.ts';
import { encode, frame, type Relay } from '../protocol/messages.ts';
import type { ActivityInstance } from '../state/activity-instance.ts';

/** A reply's messages are made only when it is sent, which is after the change that it reports is stored. */
export interface Reply {
  to: Client;
  messages: () => (string | undefined)[];
}

const channelOf = (topic: string): Channel => (topic.startsWith('slide:') ? 'seen' : (topic as Channel));

/** Sends changes to sockets: a person's own at once, and shared ones as each audience's throttle allows. */
export class Broadcaster {
  readonly #classState: ClassState;
  readonly #audiences: Record<RoomViewer, Audience>;
  readonly #annotationFeeds: Record<Viewer, AnnotationFeed>;
  readonly #lists: Lists;
  readonly #byPerson = new Map<string, Set<Client>>();
  /** The private slice last sent to each person, for activities with an `own` rule, so that it is not repeated. */
  readonly #slicesSent = new Map<ActivityInstance, Map<string, string>>();

  constructor(classState: ClassState, warnings: () => string[]) {
    const audience = (viewer: RoomViewer): Audience =>
      new Audience(new Throttle(viewer), (channel) =>
        tryEncode(
          () => this.#lists.message(channel) ?? channelMessage(classState, viewer, channel, warnings),
        ),
      );
    this.#classState = classState;
    this.#lists = new Lists(classState);
    this.#audiences = {
      screen: audience('screen'),
      presenter: audience('presenter'),
      assistant: audience('assistant'),
      student: audience('student'),
    };
    const feed = (viewer: Viewer): AnnotationFeed =>
      new AnnotationFeed(viewer, (topic) => this.#audiences[viewer].watchersOf(topic));
    this.#annotationFeeds = {
      screen: feed('screen'),
      presenter: feed('presenter'),
      student: feed('student'),
    };
  }

  clientsOf(person: string): ReadonlySet<Client> {
    return this.#byPerson.get(person) ?? new Set();
  }

  /** Registers a socket under its person. It gets no shared state until `listen` is called. */
  add(client: Client): void {
    for (const person of client.people) {
      this.#byPerson.set(person, (this.#byPerson.get(person) ?? new Set<Client>()).add(client));
    }
  }

  listen(client: Client): void {
    const audience = this.#audiences[client.viewer];
    audience.clients.add(client);
    for (const topic of client.seat.watching) audience.setWatching(client, channelOf(topic), true);
  }

  remove(client: Client): void {
    for (const person of client.people) {
      const clients = this.#byPerson.get(person);
      clients?.delete(client);
      if (clients?.size === 0) this.#byPerson.delete(person);
    }
    this.#audiences[client.viewer].remove(client);
  }

  /** Everything that a page needs to draw the class. */
  welcome(client: Client, now: number): (string | undefined)[] {
    this.listen(client);
    for (const [{ rules }, sent] of this.#slicesSent) sent.delete(personIn(rules, client));
    const topics = new Set([...pushedTo(this.#classState, client.viewer), ...client.seat.watching]);
    return [
      encode(meMessage(this.#classState, client)),
      ...[...topics].flatMap((topic) => this.#catchUp(client, topic)),
      tryEncode(() => reviewMessage(this.#classState, client)),
      encode({ type: 'welcome', now }),
    ];
  }

  /** Follows a change to what a socket watches, and returns what it has missed. */
  rewatch(client: Client, topic: string): (string | undefined)[] {
    const { watching } = client.seat;
    const channel = channelOf(topic);
    this.#audiences[client.viewer].setWatching(client, channel, watching.map(channelOf).includes(channel));
    return watching.includes(topic) ? this.#catchUp(client, topic) : [];
  }

  /** It says nothing of the class's state, so it need not wait for a write. */
  relay(from: Client, message: Relay): void {
    const text = frame([encode(message)]);
    for (const { clients } of [this.#audiences.screen, this.#audiences.presenter]) {
      for (const client of clients) if (client !== from) client.socket.send(text);
    }
  }

  /** For a socket that may have missed a change to the annotations that it watches. */
  repeatAnnotations({ socket, seat }: Client): void {
    const messages = seat.watching.flatMap((topic) => wholeTopic(this.#classState, topic) ?? []);
    if (messages.length > 0) socket.send(frame(messages));
  }

  /** Sends all that is due, and returns the time at which more will be. */
  deliver(replies: readonly Reply[], urgent: boolean, now: number): number {
    const { changes } = this.#classState;
    for (const audience of Object.values(this.#audiences)) {
      if (changes.channels.size > 0) audience.throttle.changed(now);
      for (const channel of changes.channels) audience.stale.add(channel);
      for (const instance of changes.staged) audience.repeat(`activity:${instance.id}`);
    }
    this.#markDerived();
    changes.channels.clear();
    const feeds = this.#annotationFeeds;
    for (const update of changes.annotations.splice(0)) {
      for (const feed of Object.values(feeds)) feed.add(update, now);
    }
    // The projector goes first: a hall's worth of frames takes a while to send.
    const presentersDue = Math.min(
      feeds.screen.send(now),
      feeds.presenter.send(now),
      this.#sendTo('screen', urgent, now),
      this.#sendTo('presenter', urgent, now),
      this.#sendTo('assistant', urgent, now),
    );
    this.#sendPersonal(replies);
    return Math.min(presentersDue, this.#sendTo('student', urgent, now), feeds.student.send(now));
  }

  /** Projected slides and lists are made from activities. One that turns out the same is not sent. */
  #markDerived(): void {
    if (![...this.#classState.changes.channels].some(activityOf)) return;
    this.#lists.forget();
    for (const { watched, stale } of Object.values(this.#audiences)) {
      for (const channel of watched) if (/^(projected|list):/.test(channel)) stale.add(channel);
    }
  }

  #sendTo(viewer: RoomViewer, urgent: boolean, now: number): number {
    const audience = this.#audiences[viewer];
    if (audience.stale.size === 0) return Infinity;
    const due = audience.throttle.dueAt(audience.clients.size, now);
    if (!urgent && now < due) return due;
    if (viewer === 'student') this.#sendEverySlice();
    audience.send(pushedTo(this.#classState, viewer), now);
    if (viewer === 'student') this.#sendVerdicts();
    return Infinity;
  }

  /** One frame for each socket, with its private state ahead of its acknowledgements. */
  #sendPersonal(replies: readonly Reply[]): void {
    const { people, slices, reviews } = this.#classState.changes;
    const frames = new Map<Client, string[]>();
    const add = (client: Client, text: string | undefined): void => {
      if (!text) return;
      const messages = frames.get(client) ?? [];
      messages.push(text);
      frames.set(client, messages);
    };
    for (const person of people) {
      for (const client of this.clientsOf(person)) add(client, encode(meMessage(this.#classState, client)));
    }
    for (const [instance, touched] of slices) {
      for (const person of touched) {
        const text = this.#changedSlice(instance, person);
        for (const client of this.clientsOf(person)) add(client, text);
      }
    }
    for (const person of reviews) {
      for (const client of this.clientsOf(person))
        add(
          client,
          tryEncode(() => reviewMessage(this.#classState, client)),
        );
    }
    reviews.clear();
    people.clear();
    slices.clear();
    for (const { to, messages } of replies) {
      if (this.clientsOf(to.id).has(to)) for (const text of messages()) add(to, text);
    }
    for (const [{ socket }, messages] of frames) socket.send(frame(messages));
  }

  /** This costs a frame for each participant, so it is throttled with the phones' shared state. */
  #sendEverySlice(): void {
    const { staged, restated } = this.#classState.changes;
    for (const instance of new Set([...staged, ...restated])) {
      for (const person of instance.current.parts.keys()) {
        const clients = this.#byPerson.get(person);
        if (!clients) continue;
        if (staged.has(instance)) this.#slicesSent.get(instance)?.delete(person);
        const text = this.#changedSlice(instance, person);
        if (text) for (const { socket } of clients) socket.send(frame([text]));
      }
    }
    staged.clear();
    restated.clear();
  }

  /** After the reveal itself, which nobody should wait for. */
  #sendVerdicts(): void {
    const { revealed } = this.#classState.changes;
    const rounds = [...revealed].flatMap((instance) => instance.rounds);
    revealed.clear();
    for (const person of new Set(rounds.flatMap(({ participants }) => [...participants]))) {
      for (const client of this.clientsOf(person)) {
        const text = tryEncode(() => reviewMessage(this.#classState, client));
        if (text) client.socket.send(frame([text]));
      }
    }
  }

  #changedSlice(instance: ActivityInstance, person: string): string | undefined {
    const text = tryEncode(() => ownMessage(instance, person));
    if (!text || !instance.rules.own) return text;
    const sent = this.#slicesSent.get(instance) ?? new Map<string, string>();
    if (sent.get(person) === text) return undefined;
    this.#slicesSent.set(instance, sent.set(person, text));
    return text;
  }

  #catchUp(client: Client, topic: string): (string | undefined)[] {
    const { instances, lecture } = this.#classState;
    if (parseAnnotationTopic(topic)) return [wholeTopic(this.#classState, topic)];
    const shared = this.#audiences[client.viewer].latest(channelOf(topic));
    const instance = instances.get(activityOf(topic) ?? '');
    if (instance) {
      const person = personIn(instance.rules, client);
      this.#slicesSent.get(instance)?.delete(person);
      return [tryEncode(() => ownMessage(instance, person)), shared];
    }
    const slide = topic.startsWith('slide:') && lecture.slides.find(({ id }) => topic === `slide:${id}`);
    return slide ? [encode(slideMessage(slide)), shared] : [shared];
  }
}
