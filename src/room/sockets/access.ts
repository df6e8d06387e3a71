import type { Room } from '../room.ts';
import { ASSISTANT } from '../state/assistant.ts';
import type { PassHolder } from '../state/class-roster.ts';
import { WITHDRAWN } from '../protocol/failures.ts';

/** Who may come in besides the presenter. The directory gives it to every class under way. */
export interface Access {
  roster: PassHolder[];
  /** The assistant's token is made from this. */
  assistant: string;
}

/** Stores who may come in, and then closes the sockets of those who no longer may. */
export async function setAccess(room: Room, { roster, assistant }: Access): Promise<void> {
  const { revoked, isWithdrawn } = await room.call(({ classState }) => {
    const { row, changes } = classState;
    if (row.ended) return { revoked: [], isWithdrawn: false };
    const [had, has] = [classState.roster.size > 0, roster.length > 0];
    const isWithdrawn = row.assistant !== assistant;
    if (had !== has) classState.update({ rosterOnly: has });
    if (isWithdrawn) classState.update({ assistant });
    changes.mark('class', 'desk');
    return { revoked: classState.roster.replace(roster), isWithdrawn };
  });

  await room.call((connections) => {
    const { broadcaster, classState } = connections;
    const assistants = isWithdrawn ? [...broadcaster.clientsOf(ASSISTANT)] : [];
    for (const { socket } of assistants) connections.dismiss(socket, WITHDRAWN, Date.now());

    const people = revoked.flatMap((id) => classState.students.byRosterId.get(id) ?? []);
    for (const { socket } of people.flatMap(({ id }) => [...broadcaster.clientsOf(id)])) {
      // The page connects again by itself, and is then told what it needs.
      connections.leave(socket, Date.now());
      socket.close(1012, 'passcode');
    }
  });
}
