import type { Sender } from '../state/actions.ts';
import type { Viewer } from '../activity.ts';
import type { Failure } from '../api/types.ts';
import type { SocketState, Socket } from '../host.ts';
import { encode, frame } from '../protocol/messages.ts';

const ROLES = { student: 'student', screen: 'screen', deck: 'presenter', console: 'presenter' } as const;
const VIEWERS = { student: 'student', screen: 'screen', deck: 'screen', console: 'presenter' } as const;

/** A socket that has been let in. */
export class Client implements Sender {
  readonly socket: Socket;
  readonly seat: SocketState;
  readonly id: string;
  readonly role: Sender['role'];
  readonly viewer: Viewer;
  /** Rises with each message that comes too fast, and falls with each that does not. */
  flooding = 0;

  constructor(socket: Socket, seat: SocketState) {
    this.socket = socket;
    this.seat = seat;
    this.id = seat.id;
    this.role = ROLES[seat.as];
    this.viewer = VIEWERS[seat.as];
  }
}

export function closeWithReason(socket: Omit<Socket, 'remember'>, { reason, message }: Failure): void {
  socket.send(frame([encode({ type: 'bye', reason, message })]));
  socket.close(1000, reason);
}
