import { TokenBucket } from '../token-bucket.ts';
import type { Failure } from '../api/types.ts';
import { tidyCode } from '../api/codes.ts';
import { ENDED, FULL, LOCKED, OUTDATED, WRONG_CODE, WRONG_KEY } from '../protocol/failures.ts';
import type { ClassState } from '../state/class-state.ts';
import { LIMITS, TIMES } from '../limits.ts';
import type { Hello } from '../protocol/messages.ts';
import { PRESENTER } from '../state/students.ts';

const RUSH = 1000;
const REMEDY = 'If that is not your class arriving, lock it or change the join code.';

/** Decides who comes in, and under which id. */
export class Admissions {
  readonly #newIdentities = new TokenBucket(LIMITS.newIdentities);
  #minute = { from: 0, joined: 0 };
  #rush = 0;
  #turnedAway = 0;

  admit(classState: ClassState, hello: Hello, now: number): string | Failure {
    const { keys, manifest } = classState.host;
    if (hello.build !== undefined && hello.build !== manifest.build) return OUTDATED;
    if (classState.over) return ENDED;
    if (hello.as === 'screen')
      return keys.isScreenToken(classState.row.lecture, hello.token) ? 'screen' : WRONG_KEY;
    if (hello.as !== 'student') return keys.isKey(hello.key) ? PRESENTER : WRONG_KEY;
    const id = keys.studentId(classState.row.id, hello.secret);
    // Someone who has been in always gets back in, so no crowd of newcomers can shut the class out.
    if (classState.students.byId.has(id)) return id;
    return this.#enrol(classState, id, hello.code ?? '', now) ?? id;
  }

  warnings({ students }: ClassState): string[] {
    const joined = students.byId.size;
    const churning = joined - students.peak > Math.max(100, students.peak / 4);
    return [
      this.#rush >= RUSH && `${this.#rush} new identities joined within one minute. ${REMEDY}`,
      churning &&
        `${joined} identities have joined, but at most ${students.peak} were here at once. ${REMEDY}`,
      this.#turnedAway > 0 &&
        `The class has been full. Attempts to join that it turned away: ${this.#turnedAway}.`,
    ].filter((warning) => warning !== false);
  }

  #enrol(classState: ClassState, id: string, code: string, now: number): Failure | undefined {
    const { students, row } = classState;
    if (tidyCode(code) !== row.code) return WRONG_CODE;
    if (row.locked) return LOCKED;
    const full = students.here.size >= LIMITS.seats || students.byId.size >= LIMITS.identities;
    if (full || !this.#newIdentities.spend(now)) {
      this.#turnedAway += 1;
      classState.changes.mark('desk');
      return FULL;
    }
    if (now - this.#minute.from > TIMES.minute) this.#minute = { from: now, joined: 0 };
    this.#minute.joined += 1;
    this.#rush = Math.max(this.#rush, this.#minute.joined);
    students.enrol(id);
    classState.stamp('activeAt', now);
    return undefined;
  }
}
