import { act } from '../state/actions.ts';
import { TokenBucket } from '../token-bucket.ts';
import type { Failure } from '../api/types.ts';
import { runCommand } from '../state/commands.ts';
import { takeSnapshot } from '../state/report.ts';
import { Admissions, whyOut } from './admission.ts';
import { BROKEN, failure, FORBIDDEN, NO_ACTIVITY, NO_SLIDE, TOO_FAST } from '../protocol/failures.ts';
import { parseAnnotationTopic } from './annotation-feed.ts';
import { Broadcaster, type Reply } from './broadcaster.ts';
import { lookUp, type Host, type SocketState, type Socket } from '../host.ts';
import type { Rows } from '../state/storage.ts';
import { ClassState } from '../state/class-state.ts';
import { LIMITS } from '../limits.ts';
import { activityOf } from './channels.ts';
import { parseListTopic } from './lists.ts';
import { parseMessage, type Unreadable } from '../protocol/parse.ts';
import { Client, closeWithReason } from './client.ts';
import { encode, type ClientMessage, type Hello, type Relay } from '../protocol/messages.ts';
import { PRESENTER } from '../state/students.ts';

const HELLO_FIRST = failure('malformed', 'A socket must say hello first, and only once.');
const TOO_MANY_TABS = failure('full', 'This class is open in too many of your tabs. Use the newest.');

/** Lets sockets in and handles their messages. Replies wait here until the Room has stored what they are about. */
export class Connections {
  readonly classState: ClassState;
  readonly broadcaster: Broadcaster;
  readonly clients = new Map<Socket, Client>();
  replies: Reply[] = [];
  /** The presenter has done something, which nobody should wait to see. */
  urgent = false;
  readonly #admissions = new Admissions();
  /** A socket can go on sending after it is closed, and must not get a second guess that way. */
  readonly #gone: WeakSet<Socket>;
  readonly #buckets = new Map<string, TokenBucket>();
  /** Apart from the presenter's own, so that a busy pen never costs a click. */
  readonly #relayBucket = new TokenBucket(LIMITS.relayRate);

  constructor(host: Host, rows: Rows, gone: WeakSet<Socket>) {
    this.#gone = gone;
    this.classState = new ClassState(host, rows);
    this.broadcaster = new Broadcaster(this.classState, () => this.#admissions.warnings(this.classState));
  }

  get presenting(): boolean {
    return this.broadcaster.clientsOf(PRESENTER).size > 0;
  }

  /** Takes back a socket that was let in before the room slept. */
  restore(socket: Socket, seat: SocketState): void {
    if (this.clients.has(socket) || this.#gone.has(socket)) return;
    const client = this.#addClient(socket, seat);
    if (this.classState.students.out.has(client.id))
      return void this.classState.changes.putOut.add(client.id);
    this.broadcaster.listen(client);
    if (client.role === 'student') this.classState.students.here.add(client.id);
  }

  receive(socket: Socket, data: unknown, now: number): void {
    const client = this.clients.get(socket);
    if (client ? this.classState.students.out.has(client.id) : this.#gone.has(socket)) return;
    const longest =
      client?.role === 'presenter' ? LIMITS.presenterMessageLength : LIMITS.studentMessageLength;
    // The laptop's front stops these before they are read. On Cloudflare, this is the first chance.
    if (typeof data === 'string' && data.length > longest * LIMITS.bytesPerCharacter) {
      this.leave(socket, now);
      return socket.close(1009, 'too-large');
    }
    const message = parseMessage(data, longest);
    if (client) this.#handleMessage(client, message, now);
    else if (message.type === 'hello') this.#handleHello(socket, message, now);
    else this.dismiss(socket, message.type === 'unreadable' ? message : HELLO_FIRST, now);
  }

  leave(socket: Socket, now: number): void {
    this.#gone.add(socket);
    const client = this.clients.get(socket);
    if (!client) return;
    this.clients.delete(socket);
    this.broadcaster.remove(client);
    if (client.role === 'student' && this.broadcaster.clientsOf(client.id).size === 0) {
      this.classState.students.setHere(client.id, false, now);
    }
    // The class may now lie idle until it lapses, and by then its widgets may have left the course.
    if (this.clients.size === 0 && !this.classState.host.solo) takeSnapshot(this.classState);
  }

  /** Closes the sockets of students who have been put out. The Room calls this once that is stored. */
  dismissThoseOut(now: number): void {
    const { changes, students } = this.classState;
    for (const id of changes.putOut) {
      const student = students.byId.get(id);
      if (!student?.out) continue;
      for (const { socket } of [...this.broadcaster.clientsOf(id)])
        this.dismiss(socket, whyOut(student), now);
    }
    changes.putOut.clear();
  }

  dismiss(socket: Socket, why: Failure, now: number): void {
    this.leave(socket, now);
    closeWithReason(socket, why);
  }

  #addClient(socket: Socket, seat: SocketState): Client {
    const client = new Client(socket, seat);
    this.clients.set(socket, client);
    this.broadcaster.add(client);
    return client;
  }

  #handleHello(socket: Socket, hello: Hello, now: number): void {
    const admitted = this.#admissions.admit(this.classState, hello, now);
    if ('reason' in admitted) return this.dismiss(socket, admitted, now);
    const { id } = admitted;
    const client = this.#addClient(socket, { ...admitted, as: hello.as, watching: [] });
    const allowed = [...new Set(hello.watch)].filter((topic) => !this.#checkTopic(client, topic));
    client.seat.watching = allowed.slice(0, LIMITS.topicsWatched);
    if (client.role === 'presenter') this.classState.noteActivity(now);
    if (client.role === 'student') {
      this.classState.students.setHere(id, true, now);
      const [oldest, ...others] = this.broadcaster.clientsOf(id);
      if (oldest && others.length >= LIMITS.socketsEach) this.dismiss(oldest.socket, TOO_MANY_TABS, now);
    }
    this.replies.push({
      to: client,
      messages: () => {
        socket.remember(client.seat);
        return this.broadcaster.welcome(client, Date.now());
      },
    });
  }

  #handleMessage(client: Client, message: ClientMessage | Unreadable, now: number): void {
    if (message.type === 'relay' && client.role === 'presenter') return this.#relay(client, message, now);
    const id = 'id' in message ? message.id : undefined;
    const refusal = this.#withinRate(client, now) ? this.#dispatch(client, message, now) : TOO_FAST;
    if (client.flooding > LIMITS.refusalsBeforeClosing) {
      this.leave(client.socket, now);
      client.socket.close(1008, TOO_FAST.reason);
    } else if (refusal) {
      const text = encode({ type: 'refused', id, reason: refusal.reason, message: refusal.message });
      this.replies.push({ to: client, messages: () => [text] });
    } else if (id !== undefined) {
      this.replies.push({ to: client, messages: () => [encode({ type: 'ack', id })] });
      const isStaff = client.role === 'presenter' || client.role === 'assistant';
      this.urgent ||= isStaff && !this.#isPaced(message);
      this.classState.noteActivity(now);
    }
  }

  #isPaced(message: ClientMessage | Unreadable): boolean {
    if (message.type !== 'act') return false;
    const actions = this.classState.instances.get(message.activity)?.rules.actions ?? {};
    return lookUp(actions, message.action)?.paced === true;
  }

  /** One that is too fast, or that does not fit its activity's schema, is dropped. */
  #relay(client: Client, { type, activity, message }: Relay, now: number): void {
    if (!this.#relayBucket.spend(now)) return;
    const parsed = this.classState.instances.get(activity)?.rules.relay?.safeParse(message);
    if (parsed?.success) this.broadcaster.relay(client, { type, activity, message: parsed.data });
  }

  #dispatch(client: Client, message: ClientMessage | Unreadable, now: number): Failure | undefined {
    try {
      switch (message.type) {
        case 'act':
          return act(this.classState, client, message, now);
        case 'command':
          return runCommand(this.classState, client, message.command, now);
        case 'watch':
          return this.#watch(client, message.topic, message.on);
        case 'relay':
          return FORBIDDEN;
        case 'hello':
          return HELLO_FIRST;
        case 'unreadable':
          return message;
      }
    } catch (error) {
      console.error('An activity’s rules failed.', error);
      return BROKEN;
    }
  }

  #watch(client: Client, topic: string, on: boolean): Failure | undefined {
    const others = client.seat.watching.filter((other) => other !== topic);
    if (!on && others.length === client.seat.watching.length) return undefined;
    const refusal = on && this.#checkTopic(client, topic);
    if (refusal) return refusal;
    if (others.length >= LIMITS.topicsWatched)
      return failure('too-many', 'This page watches too much at once.');
    client.seat.watching = on ? [...others, topic] : others;
    this.replies.push({
      to: client,
      messages: () => {
        client.socket.remember(client.seat);
        return this.broadcaster.rewatch(client, topic);
      },
    });
    return undefined;
  }

  #checkTopic(client: Client, topic: string): Failure | undefined {
    if (topic === 'people') return undefined;
    const { seen } = this.classState.position;
    const slide = /^(?:slide|projected):(.*)/s.exec(topic)?.[1];
    const annotations = parseAnnotationTopic(topic);
    if (client.role === 'assistant' && (slide !== undefined || annotations)) return FORBIDDEN;
    if (slide !== undefined) return seen.has(slide) ? undefined : NO_SLIDE;
    if (annotations?.slide !== undefined && !seen.has(annotations.slide)) return NO_SLIDE;
    if (annotations && annotations.slide === undefined && client.role === 'student') return FORBIDDEN;
    const activity =
      (annotations ?? parseListTopic(this.classState, topic))?.activity ?? activityOf(topic) ?? '';
    return this.classState.instanceFor(client, activity) ? undefined : NO_ACTIVITY;
  }

  /** Counts for each person, however many tabs they have and whoever shares their address. */
  #withinRate(client: Client, now: number): boolean {
    if (this.classState.host.solo) return true;
    let bucket = this.#buckets.get(client.id);
    if (!bucket) {
      bucket = new TokenBucket(client.role === 'presenter' ? LIMITS.presenterRate : LIMITS.studentRate);
      this.#buckets.set(client.id, bucket);
    }
    const within = bucket.spend(now);
    client.flooding = within ? Math.max(0, client.flooding - 1) : client.flooding + 1;
    return within;
  }
}
