import { activities, manifest } from 'lectern:course';
import type { Variables } from '../src/room/api/types.ts';
import { answer, type Call } from '../src/room/api/rpc.ts';
import { ENDED } from '../src/room/protocol/failures.ts';
import type { Host } from '../src/room/host.ts';
import { respondSafely, joinOrigins, json, HttpError } from '../src/room/api/http.ts';
import { SigningKeys } from '../src/room/api/keys.ts';
import { initialRows } from '../src/room/state/class-state.ts';
import { LIMITS, TIMES } from '../src/room/limits.ts';
import { closeWithReason } from '../src/room/sockets/client.ts';
import { PING, PONG } from '../src/room/protocol/messages.ts';
import { Room } from '../src/room/room.ts';
import { doubtful } from './word-filter.ts';
import { durableStore, type Storage } from './storage.ts';
import { RoomSocket, type Connection } from './room-socket.ts';

/** A class's Durable Object, as either host gives it. */
export interface RoomRuntime {
  variables: Variables;
  storage: Storage;
  connections(): Iterable<Connection>;
  /** When the host last answered this socket's ping by itself, if it can do that. */
  pingedAt?(connection: Connection): number | undefined;
}

/** Alarms fall on whole multiples of this, so that sockets which die together cost one alarm. */
const ALARM_GRAIN = 2000;
const OPEN = 1;

/** Hands a Durable Object's sockets and storage to a Room, which it wakes only when there is work for it. */
export class RoomHost {
  readonly #runtime: RoomRuntime;
  readonly #host: Host;
  readonly #sockets = new WeakMap<Connection, RoomSocket>();
  /** Sockets that have yet to say anything, oldest first. */
  readonly #silent = new Set<RoomSocket>();
  #room: Room | undefined;
  #waking: Promise<Room | undefined> | undefined;
  #alarmAt = Infinity;

  constructor(runtime: RoomRuntime) {
    const { variables, storage } = runtime;
    this.#runtime = runtime;
    this.#host = {
      manifest,
      activities,
      doubtful,
      store: durableStore(storage),
      keys: new SigningKeys(variables.PRESENTER_KEY),
      origins: joinOrigins(variables),
      rehearsal: Boolean(variables.REHEARSAL),
    };
  }

  async connect(connection: Connection): Promise<void> {
    const socket = this.#socketOf(connection);
    socket.remember(undefined);
    this.#silent.add(socket);
    if (this.#silent.size > LIMITS.silentSockets) {
      const [oldest = socket] = this.#silent;
      this.#silent.delete(oldest);
      oldest.close(1013, 'too many sockets');
    }
    await this.#sweepBy(socket.openedAt + TIMES.helloWithin);
  }

  receive(connection: Connection, data: unknown): Promise<void> | undefined {
    const room = this.#room;
    if (data === PING) return void this.#answerPing(this.#socketOf(connection));
    if (!room) return this.#receiveAsleep(connection, data);
    // A closed socket can go on sending. If it were seated again, no sweep would find it.
    if (connection.readyState !== OPEN) return undefined;
    const socket = this.#socketOf(connection);
    if (socket.seat) socket.heardAt = Date.now();
    else this.#silent.delete(socket);
    room.receive(socket, data);
    return undefined;
  }

  async leave(connection: Connection): Promise<void> {
    const socket = this.#socketOf(connection);
    this.#silent.delete(socket);
    if (!socket.seat) return this.#room?.leave(socket);
    const room = await this.#wake();
    // A room that wakes finds only open sockets, and so must be shown this one to see it leave.
    room?.restore(socket, socket.seat);
    room?.leave(socket);
  }

  /** Drops sockets that have died or never said hello. If there are none, the Room sleeps on. */
  async sweep(): Promise<void> {
    this.#alarmAt = Infinity;
    let next = Infinity;
    const dead: Connection[] = [];
    for (const connection of this.#runtime.connections()) {
      const { seat, openedAt, heardAt } = this.#socketOf(connection);
      const lastSign = Math.max(heardAt, this.#runtime.pingedAt?.(connection) ?? 0);
      const expiry = seat ? lastSign + TIMES.deadAfter : openedAt + TIMES.helloWithin;
      if (expiry <= Date.now()) dead.push(connection);
      else next = Math.min(next, expiry);
    }
    for (const connection of dead) {
      await this.leave(connection);
      this.#socketOf(connection).close(1001, 'silent');
    }
    await this.#sweepBy(next);
  }

  /** Answers the directory and the class's services. The gateway lets no other request through. */
  call(request: Pick<Request, 'json'>): Promise<Response> {
    return respondSafely(async () => {
      const call = await request.json<Call>();
      if (call.name === 'open') return json(await this.#host.store.write(initialRows(call.args[0])));
      if (call.name === 'erase') return json(await this.#erase());
      const room = await this.#wake();
      if (!room) throw new HttpError(410, ENDED);
      return json(await answer(room, call));
    });
  }

  #socketOf(connection: Connection): RoomSocket {
    let socket = this.#sockets.get(connection);
    if (!socket) this.#sockets.set(connection, (socket = new RoomSocket(connection)));
    return socket;
  }

  #answerPing(socket: RoomSocket): void {
    socket.heardAt = Date.now();
    socket.remember(socket.seat);
    socket.send(PONG);
  }

  async #receiveAsleep(connection: Connection, data: unknown): Promise<void> {
    try {
      if (await this.#wake()) return await this.receive(connection, data);
      await this.#erase();
    } catch (error) {
      console.error('The room could not open.', error);
      this.#socketOf(connection).close(1011, 'failed');
    }
  }

  async #wake(): Promise<Room | undefined> {
    return this.#room ?? (this.#waking ??= this.#load().finally(() => (this.#waking = undefined)));
  }

  async #load(): Promise<Room | undefined> {
    const rows = await this.#host.store.read();
    if (!rows.has('class')) return undefined;
    const room = new Room(this.#host, rows);
    const sockets = Array.from(this.#runtime.connections(), (connection) => this.#socketOf(connection));
    // The room goes by order of arrival, for its sample of names and a student's oldest tab. The host does not.
    for (const socket of sockets.sort((a, b) => a.openedAt - b.openedAt)) {
      if (socket.seat) room.restore(socket, socket.seat);
    }
    return (this.#room = room);
  }

  async #erase(): Promise<void> {
    this.#room?.stop();
    this.#room = undefined;
    for (const connection of this.#runtime.connections()) closeWithReason(this.#socketOf(connection), ENDED);
    this.#alarmAt = Infinity;
    await this.#host.store.erase();
  }

  async #sweepBy(time: number): Promise<void> {
    const at = Math.ceil(time / ALARM_GRAIN) * ALARM_GRAIN;
    if (at >= this.#alarmAt) return;
    this.#alarmAt = at;
    const { storage } = this.#runtime;
    const set = await storage.getAlarm();
    if (set === null || set > at || set <= Date.now()) await storage.setAlarm(at);
  }
}
