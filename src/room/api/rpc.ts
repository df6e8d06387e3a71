import { ENDED } from '../protocol/failures.ts';
import type { Act } from '../protocol/messages.ts';
import type { Review } from '../protocol/payloads.ts';
import { randomText } from '../random.ts';
import type { Room } from '../room.ts';
import { setAccess, type Access } from '../sockets/access.ts';
import { act } from '../state/actions.ts';
import type { ClassDetails } from '../state/class-state.ts';
import { creditOf } from '../state/credit.ts';
import { askAllToRejoin } from '../state/exclusion.ts';
import {
  itemsOnShow,
  publishable,
  resultsOfClass,
  revealedQuestions,
  settleIfEnded,
  takeSnapshot,
  type ClassResults,
} from '../state/report.ts';
import { reviewOf } from '../state/review.ts';
import { PRESENTER } from '../state/students.ts';
import { annotationsOfClass } from './annotated-slides.ts';
import type { ClassAnnotations, Credit, Failure, Member, PublishedResult } from './types.ts';

export interface RoomStatus {
  activeAt: number;
  /** A presenter is connected now. */
  presenting: boolean;
  joined: number;
  /** The questions that the class has answered and seen revealed, each by its name in `Placement`. */
  revealed: string[];
}

/** What the directory and widgets' services may ask of a class's room. No page can. */
export interface Calls {
  open: (details: ClassDetails) => void;
  erase: () => void;
  /** With `rejoin`, everyone is out until they give the new code. */
  setCode: (code: string, rejoin?: boolean) => void;
  setAccess: (access: Access) => void;
  end: () => void;
  status: () => RoomStatus;
  kindsOnShow: () => string[];
  members: () => Member[];
  whoIsOut: () => string[];
  /** Stores the results, so that they outlast the rules that work them out. */
  snapshot: () => void;
  report: () => ClassResults;
  credit: () => Pick<Credit, 'questions' | 'students' | 'missing'>;
  review: (person: string) => Review;
  publishable: (items: string[]) => PublishedResult[];
  itemsOnShow: (ids: string[]) => string[];
  annotations: (upTo?: number) => ClassAnnotations;
  lastAnnotation: () => { order?: number };
  act: (action: Pick<Act, 'activity' | 'action' | 'input'>) => { refusal?: Failure };
  count: (kind: string, more: number) => number;
}

export type Call = { [Name in keyof Calls]: { name: Name; args: Parameters<Calls[Name]> } }[keyof Calls];

export type CallRoom = <Name extends keyof Calls>(
  classId: string,
  name: Name,
  ...args: Parameters<Calls[Name]>
) => Promise<ReturnType<Calls[Name]>>;

/** Answers the calls that need a Room. Opening and erasing one is up to its host. */
export async function answer(room: Room, call: Exclude<Call, { name: 'open' | 'erase' }>): Promise<unknown> {
  switch (call.name) {
    case 'setCode':
      return room.call(({ classState }) => {
        const [code, rejoin] = call.args;
        classState.update({ code });
        if (rejoin) askAllToRejoin(classState, Date.now());
        classState.changes.mark('class');
      });
    case 'setAccess':
      return setAccess(room, call.args[0]);
    case 'end':
      await room.call(({ classState }) => {
        classState.update({ ended: true });
        takeSnapshot(classState);
      });
      return room.call((connections) => {
        for (const socket of connections.clients.keys()) connections.dismiss(socket, ENDED, Date.now());
      });
    case 'status':
      return room.call(({ classState, presenting }): RoomStatus => {
        const { row, students } = classState;
        return {
          activeAt: row.activeAt,
          presenting,
          joined: students.joined,
          revealed: revealedQuestions(classState),
        };
      });
    case 'kindsOnShow':
      return room.call(({ classState: { position } }) => {
        const { popup } = position.stage();
        return [...new Set((popup ? [popup] : (position.slide?.widgets ?? [])).map(({ kind }) => kind))];
      });
    case 'members':
      return room.call(({ classState: { students } }): Member[] =>
        [...students.byId.values()]
          .filter(({ out, isAlias }) => !out && !isAlias)
          .map(({ id, name }) => ({ id, name, here: students.here.has(id) })),
      );
    case 'whoIsOut':
      return room.call(({ classState }) => [...classState.students.out]);
    case 'snapshot':
      return room.call(({ classState }) => takeSnapshot(classState));
    case 'report':
      return room.call(({ classState }) => {
        settleIfEnded(classState);
        return resultsOfClass(classState);
      });
    case 'credit':
      return room.call(({ classState }) => {
        settleIfEnded(classState);
        return creditOf(classState);
      });
    case 'review':
      return room.call(({ classState }) => reviewOf(classState, { id: call.args[0] }));
    case 'publishable':
      return room.call(({ classState }) => publishable(classState, call.args[0]));
    case 'itemsOnShow':
      return room.call(({ classState }) => itemsOnShow(classState, call.args[0]));
    case 'annotations':
      return room.call(({ classState }) => annotationsOfClass(classState, ...call.args));
    case 'lastAnnotation':
      return room.call(({ classState }) => ({ order: classState.annotations.all.at(-1)?.order }));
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
