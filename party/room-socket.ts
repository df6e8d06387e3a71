import type { SocketState, Socket } from '../src/room/host.ts';

/** What stays with a socket while its room sleeps. */
interface Attachment {
  openedAt: number;
  heardAt: number;
  seat?: SocketState;
}

/** A socket as either host gives it. */
export interface Connection {
  send(text: string): void;
  close(code?: number, reason?: string): void;
  readonly readyState: number;
  readonly state: unknown;
  setState(state: Attachment): unknown;
}

type Ends = Pick<Connection, 'send' | 'close'>;

/** A socket may close at any moment, and the host then throws. Its close event does the tidying. */
export function ignoringErrors(connection: Ends): Ends {
  return {
    send(text) {
      try {
        connection.send(text);
      } catch {
        return;
      }
    },
    close(code = 1000, reason = '') {
      try {
        connection.close(code, reason);
      } catch {
        return;
      }
    },
  };
}

/** A room's socket. Its attachment is read once and written only when its seat changes. */
export class RoomSocket implements Socket {
  readonly send: Socket['send'];
  readonly close: Socket['close'];
  readonly openedAt: number;
  heardAt: number;
  seat: SocketState | undefined;
  readonly #connection: Connection;

  constructor(connection: Connection) {
    const kept = connection.state as Attachment | null;
    this.#connection = connection;
    this.openedAt = kept?.openedAt ?? Date.now();
    this.heardAt = kept?.heardAt ?? Date.now();
    this.seat = kept?.seat;
    ({ send: this.send, close: this.close } = ignoringErrors(connection));
  }

  remember(seat: SocketState | undefined): void {
    this.seat = seat;
    try {
      this.#connection.setState({ openedAt: this.openedAt, heardAt: this.heardAt, seat });
    } catch (error) {
      // The room is in the middle of its replies, and the others must still get theirs.
      console.error('A socket’s seat could not be kept, so it was closed.', error);
      this.close(1011, 'failed');
    }
  }
}
