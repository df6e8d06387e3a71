import { Connections } from './sockets/connections.ts';
import type { Host, SocketState, Socket } from './host.ts';
import { CLASS_CHANNELS } from './state/changes.ts';
import type { Rows } from './state/storage.ts';
import { TIMES } from './limits.ts';

/**
 * One class. Its one rule: nothing is said while memory is ahead of storage. Messages change the class in
 * memory, their rows are written as a group, and only then do acknowledgements and views go out.
 */
export class Room {
  readonly #host: Host;
  #connections: Connections;
  /** Events that arrive during a write, or from inside a send, wait here for their turn. */
  #inbox: (() => void)[] = [];
  /** `busy` covers both handling events and waiting for a write. */
  #status: 'idle' | 'busy' | 'stopped' = 'idle';
  #waiting: { resolve: () => void; reject: (error: unknown) => void }[] = [];
  readonly #gone = new WeakSet<Socket>();
  #writeTimer: ReturnType<typeof setTimeout> | undefined;
  #sendTimer: ReturnType<typeof setTimeout> | undefined;
  #sendAt = Infinity;

  constructor(host: Host, rows: Rows) {
    this.#host = host;
    this.#connections = new Connections(host, rows, this.#gone);
  }

  /** Takes back a socket that was let in before the room slept. */
  restore(socket: Socket, seat: SocketState): void {
    this.#connections.restore(socket, seat);
  }

  receive(socket: Socket, data: unknown): void {
    this.#enqueue(() => this.#connections.receive(socket, data, Date.now()));
  }

  leave(socket: Socket): void {
    this.#enqueue(() => this.#connections.leave(socket, Date.now()));
  }

  /** Runs something in its turn, and gives its result once all that it saw or changed is stored. */
  call<Result>(use: (connections: Connections) => Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#enqueue(() => {
        try {
          const result = use(this.#connections);
          this.#waiting.push({ resolve: () => resolve(result), reject });
        } catch (error) {
          reject(error);
        }
      });
    });
  }

  /** Stops for good, without another write. */
  stop(): void {
    this.#status = 'stopped';
    clearTimeout(this.#writeTimer);
    clearTimeout(this.#sendTimer);
    for (const { reject } of this.#waiting.splice(0)) reject(new Error('The room has stopped.'));
  }

  #enqueue(event: () => void): void {
    this.#inbox.push(event);
    this.#work();
  }

  /** Handles the inbox. Changed rows wait a moment for others to join them, unless `writeNow` is set. */
  #work(writeNow = false): void {
    if (this.#status !== 'idle') return;
    this.#status = 'busy';
    let writing: Promise<void> | undefined;
    try {
      do {
        for (const event of this.#inbox.splice(0)) event();
        writing = this.#writeOrSend(writeNow);
      } while (!writing && this.#inbox.length > 0);
    } finally {
      if (writing) void this.#afterWrite(writing);
      else this.#becomeIdle();
    }
  }

  /** Returns the write, if one is now under way. */
  #writeOrSend(writeNow: boolean): Promise<void> | undefined {
    const { classState, urgent } = this.#connections;
    if (!classState.writes.clean && (writeNow || urgent || this.#host.solo)) {
      // A store in memory has finished by the time that it returns.
      const writing = this.#write();
      if (writing) return writing;
    }
    if (classState.writes.clean) this.#flush();
    if (!classState.writes.clean) this.#writeTimer ??= setTimeout(() => this.#work(true), TIMES.groupWrites);
    return undefined;
  }

  #becomeIdle(): void {
    if (this.#status === 'busy') this.#status = 'idle';
  }

  #write(): Promise<void> | undefined {
    clearTimeout(this.#writeTimer);
    this.#writeTimer = undefined;
    return this.#host.store.write(this.#connections.classState.writes.take());
  }

  async #afterWrite(writing: Promise<void>): Promise<void> {
    try {
      await writing;
      if (this.#status !== 'stopped') this.#flush();
    } catch (error) {
      await this.#recover(error);
    }
    this.#becomeIdle();
    this.#work();
  }

  #flush(): void {
    const connections = this.#connections;
    const { replies, urgent } = connections;
    connections.replies = [];
    connections.urgent = false;
    const now = Date.now();
    connections.dismissThoseOut(now);
    const next = connections.broadcaster.deliver(replies, urgent || this.#host.solo === true, now);
    for (const { resolve } of this.#waiting.splice(0)) resolve();
    if (next === this.#sendAt) return;
    // With nothing left to send no timer is left running, and so the host can put the room to sleep.
    clearTimeout(this.#sendTimer);
    this.#sendAt = next;
    if (next === Infinity) return;
    this.#sendTimer = setTimeout(() => {
      this.#sendAt = Infinity;
      this.#work(true);
    }, next - now);
  }

  /** Forgets what was not stored. Pages that were owed an answer reconnect, and send their actions again. */
  async #recover(error: unknown): Promise<void> {
    console.error('The room could not store its changes, and acknowledges none of them.', error);
    const failed = this.#connections;
    for (const { reject } of this.#waiting.splice(0)) reject(error);
    for (const { to } of failed.replies) {
      this.#gone.add(to.socket);
      to.socket.close(1011, 'not stored');
    }
    this.#connections = new Connections(this.#host, await this.#reread(), this.#gone);
    const { classState, clients, broadcaster } = this.#connections;
    for (const { socket, seat } of failed.clients.values()) this.restore(socket, seat);
    // Changes that were stored earlier may still have been waiting for their turn to be sent.
    classState.changes.mark(...CLASS_CHANNELS);
    for (const instance of classState.instances.values()) classState.changes.staged.add(instance);
    for (const client of clients.values()) broadcaster.repeatAnnotations(client);
  }

  async #reread(): Promise<Rows> {
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, TIMES.restAfterFailure));
      try {
        return await this.#host.store.read();
      } catch (error) {
        console.error('The room could not read its storage, and will try again.', error);
      }
    }
  }
}
