import type { Sender } from '../state/actions.ts';
import type { Viewer } from '../activity.ts';
import type { Failure } from '../api/types.ts';
import type { SocketState, Socket } from '../host.ts';
import { encode, frame } from '../protocol/messages.ts';

/** Activities know three viewers. The room has one more, who sees only the board and what is to be moderated. */
export type RoomViewer = Viewer | 'assistant';

const OWN = { student: 'student', screen: 'screen', assistant: 'assistant' } as const;
const ROLES = { ...OWN, deck: 'presenter', console: 'presenter' } as const;
const VIEWERS = { ...OWN, deck: 'screen', console: 'presenter' } as const;

/** A socket that has been let in. */
export class Client implements Sender {
  readonly socket: Socket;
  readonly seat: SocketState;
  readonly id: string;
  readonly role: Sender['role'];
  readonly alias: string | undefined;
  readonly viewer: RoomViewer;
  /** Rises with each message that comes too fast, and falls with each that does not. */
  flooding = 0;

  constructor(socket: Socket, seat: SocketState) {
    this.socket = socket;
    this.seat = seat;
    this.id = seat.id;
    this.alias = seat.alias;
    this.role = ROLES[seat.as];
    this.viewer = VIEWERS[seat.as];
  }

  /** The ids under which it is sent private state. */
  get people(): string[] {
    return this.alias ? [this.id, this.alias] : [this.id];
  }
}

export function closeWithReason(socket: Omit<Socket, 'remember'>, { reason, message }: Failure): void {
  socket.send(frame([encode({ type: 'bye', reason, message })]));
  socket.close(1000, reason);
}
