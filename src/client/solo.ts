import type { AnyActivity } from '../room/activity.ts';
import type { Keys, SocketState, Socket } from '../room/host.ts';
import { memoryStore } from '../room/state/storage.ts';
import { initialRows } from '../room/state/class-state.ts';
import type { ManifestLecture } from '../room/manifest.ts';
import { randomText } from '../room/random.ts';
import { Room } from '../room/room.ts';
import type { Link } from './link.ts';
import { Session } from './session.ts';

export interface SoloClass {
  /** Each student who joins is someone new. The link is online as soon as it is returned. */
  join(as: SocketState['as']): Link;
}

const CODE = 'SOLO';

// Whoever is in the page is already in the room, so there is nothing to prove.
const NO_KEYS: Keys = {
  isKey: () => true,
  isScreenToken: () => true,
  isAssistantToken: () => false,
  studentId: (_classId, secret) => secret,
  ticket: () => '',
};

/** Runs a class in this page, with the same Room and the same protocol as a server's. */
export function openSolo(lecture: ManifestLecture, activities: Record<string, AnyActivity>): SoloClass {
  const { id, title } = lecture;
  const rows = new Map(initialRows({ id: 'solo', lecture: id, title, startedAt: Date.now(), code: CODE }));
  const manifest = { build: '', lectures: { [id]: lecture } };
  const room = new Room({ manifest, activities, store: memoryStore(rows), keys: NO_KEYS, solo: true }, rows);
  return {
    join(as) {
      const session = new Session({
        send: (text) => room.receive(socket, text),
        close: () => room.leave(socket),
      });
      const socket: Socket = { send: (text) => session.hear(text), close: session.close, remember: () => {} };
      if (as === 'student') session.greet({ as, secret: randomText(16), code: CODE });
      else session.greet(as === 'deck' || as === 'console' ? { as, key: '' } : { as, token: '' });
      return session;
    },
  };
}
