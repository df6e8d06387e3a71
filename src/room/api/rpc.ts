import { act } from '../state/actions.ts';
import type { Failure, RoundResult } from './types.ts';
import { ENDED } from '../protocol/failures.ts';
import type { ClassDetails } from '../state/class-state.ts';
import type { Act } from '../protocol/messages.ts';
import { randomText } from '../random.ts';
import { resultsOfClass, publishable, type ClassResults } from '../state/report.ts';
import type { Room } from '../room.ts';
import { PRESENTER } from '../state/students.ts';

export interface RoomStatus {
  activeAt: number;
  /** A presenter is connected now. */
  presenting: boolean;
  presenterAt: number;
  /** The activities whose secrets the class has been given. */
  revealed: string[];
}

/** What the directory and widgets' services may ask of a class's room. No page can. */
export interface Calls {
  open: (details: ClassDetails) => void;
  erase: () => void;
  setCode: (code: string) => void;
  end: () => void;
  status: () => RoomStatus;
  findings: () => ClassResults;
  publishable: (items: string[]) => RoundResult[];
  act: (action: Pick<Act, 'activity' | 'action' | 'input'>) => { refusal?: Failure };
  count: (kind: string, more: number) => number;
}

export type Call = { [Name in keyof Calls]: { name: Name; args: Parameters<Calls[Name]> } }[keyof Calls];

export type CallRoom = <Name extends keyof Calls>(
  classId: string,
  name: Name,
  ...args: Parameters<Calls[Name]>
) => Promise<ReturnType<Calls[Name]>>;

/** Answers the calls that need a Room. Opening and erasing one is up to its keeper. */
export async function answer(room: Room, call: Exclude<Call, { name: 'open' | 'erase' }>): Promise<unknown> {
  switch (call.name) {
    case 'setCode':
      return room.call(({ classState }) => {
        classState.update({ code: call.args[0] });
        classState.changes.mark('class');
      });
    case 'end':
      await room.call(({ classState }) => classState.update({ ended: true }));
      return room.call((connections) => {
        for (const socket of connections.clients.keys()) connections.dismiss(socket, ENDED, Date.now());
      });
    case 'status':
      return room.call(({ classState, presenting }): RoomStatus => {
        const { activeAt, presenterAt = 0 } = classState.row;
        const revealed = [...classState.instances.values()]
          .filter((instance) => instance.revealed)
          .map(({ id }) => id);
        return { activeAt, presenting, presenterAt, revealed };
      });
    case 'findings':
      return room.call(({ classState }) => resultsOfClass(classState));
    case 'publishable':
      return room.call(({ classState }) => publishable(classState, call.args[0]));
    case 'act':
      return room.call(({ classState }) => {
        const message: Act = { type: 'act', id: randomText(10), ...call.args[0] };
        const sender = { id: PRESENTER, role: 'presenter' } as const;
        return { refusal: classState.over ? ENDED : act(classState, sender, message, Date.now()) };
      });
    case 'count':
      return room.call(({ classState }) => classState.count(...call.args));
  }
}
