import { tidyCode } from '../api/codes.ts';
import type { Enrolled, Failure } from '../api/types.ts';
import type { SocketState } from '../host.ts';
import { LIMITS, TIMES } from '../limits.ts';
import {
  ENDED,
  failure,
  FULL,
  LOCKED,
  NEEDS_PASSCODE,
  NEW_CODE,
  OUTDATED,
  PUT_OUT,
  WITHDRAWN,
  WRONG_CODE,
  WRONG_KEY,
} from '../protocol/failures.ts';
import type { Hello } from '../protocol/messages.ts';
import { randomText } from '../random.ts';
import { ASSISTANT } from '../state/assistant.ts';
import type { ClassState } from '../state/class-state.ts';
import { readmit } from '../state/exclusion.ts';
import { PRESENTER, type Student } from '../state/students.ts';
import { TokenBucket } from '../token-bucket.ts';
import { SurgeDetector } from './surges.ts';

const REMEDY = 'If that is not your class arriving, choose Class, then Ask everyone to join again.';

const TOO_MANY_BROWSERS = failure(
  'full',
  'Your passcode has been used in too many browsers in this class. Go back to one of them.',
);

type Identity = Pick<SocketState, 'id' | 'alias'>;

export const whyOut = ({ out }: Student): Failure => (out === 'barred' ? PUT_OUT : NEW_CODE);

/** Decides who comes in, and under which id. */
export class Admissions {
  readonly #newIdentities = new TokenBucket(LIMITS.newIdentities);
  readonly #surges = new SurgeDetector();
  #turnedAway = 0;

  admit(classState: ClassState, hello: Hello, now: number): Identity | Failure {
    const { keys, manifest } = classState.host;
    if (hello.build !== undefined && hello.build !== manifest.build) return OUTDATED;
    if (classState.over) return ENDED;
    const { row, roster, students } = classState;
    switch (hello.as) {
      case 'screen':
        return keys.isScreenToken(row.lecture, hello.token) ? { id: 'screen' } : WRONG_KEY;
      case 'assistant':
        return keys.isAssistantToken(row.assistant, hello.token) ? { id: ASSISTANT } : WITHDRAWN;
      case 'deck':
      case 'console':
        return keys.isKey(hello.key) ? { id: PRESENTER } : WRONG_KEY;
      case 'student': {
        const enrolled = roster.holderOf(hello.pass);
        // A phone sends its pass all term. A class that is open to all records nobody new.
        const isRecorded = enrolled && (row.rosterOnly || students.byRosterId.has(enrolled.id));
        if (isRecorded) return this.#admitEnrolled(classState, enrolled, hello, now);
        const id = keys.studentId(row.id, hello.secret);
        return this.#admitStudent(classState, id, hello.code ?? '', now) ?? { id };
      }
    }
  }

  warnings(classState: ClassState): string[] {
    const full = `The class has been full. Attempts to join that it turned away: ${this.#turnedAway}.`;
    return [this.#crowdWarning(classState), this.#turnedAway > 0 && full].filter(
      (warning) => warning !== false,
    );
  }

  #crowdWarning({ students: { members, peak }, row, host }: ClassState): string | false {
    if (host.rehearsal) return false;
    if (members - peak > Math.max(100, peak / 4)) {
      return `${members} identities have joined, but at most ${peak} were here at once. ${REMEDY}`;
    }
    const surge = this.#surges.latest;
    if (!surge || surge.at < Math.max(row.clearedAt ?? 0, Date.now() - TIMES.noticeLasts)) return false;
    return `${surge.joined} new identities joined within one minute. ${REMEDY}`;
  }

  #admitEnrolled(
    classState: ClassState,
    enrolled: Enrolled,
    { secret, code = '' }: { secret: string; code?: string },
    now: number,
  ): Identity | Failure {
    const { students, row, host } = classState;
    const id = students.byRosterId.get(enrolled.id)?.id ?? randomText(20);
    const refusal = this.#admitStudent(classState, id, code, now, enrolled);
    if (refusal) return refusal;

    const student = students.byId.get(id) as Student;
    const alias = host.keys.studentId(`${row.id}:alias`, secret);
    if (!students.byId.has(alias)) {
      const browsers = (student.browsers ?? 0) + 1;
      if (browsers > LIMITS.browsersEach) return TOO_MANY_BROWSERS;
      students.save(Object.assign(student, { browsers, enrolled }));
      students.enrol(alias, { isAlias: true });
    }
    return { id, alias };
  }

  #admitStudent(
    classState: ClassState,
    id: string,
    code: string,
    now: number,
    enrolled?: Enrolled,
  ): Failure | undefined {
    const { students, row, position } = classState;
    const known = students.byId.get(id);
    // A member always gets back in, so no crowd of newcomers can shut the class out.
    if (known && !known.out) return undefined;
    if (known?.out === 'barred') return PUT_OUT;
    if (tidyCode(code) !== row.code) return known ? NEW_CODE : WRONG_CODE;
    // Before the lock, since a passcode may show that this is a member on another device.
    if (row.rosterOnly && !enrolled) return NEEDS_PASSCODE;
    if (row.locked) return LOCKED;
    if (known) return void readmit(classState, known);

    const full = students.here.size >= LIMITS.seats || students.members >= LIMITS.identities;
    if (full || !this.#newIdentities.spend(now)) {
      this.#turnedAway += 1;
      classState.changes.mark('desk');
      return FULL;
    }
    students.enrol(id, { enrolled });
    this.#surges.noteNewcomer(now, students.members, position.index > 0);
    position.coverForNewcomer();
    classState.noteActivity(now);
    return undefined;
  }
}
