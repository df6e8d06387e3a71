import { tidyCode } from '../api/codes.ts';
import type { Failure } from '../api/types.ts';
import { LIMITS, TIMES } from '../limits.ts';
import {
  ENDED,
  FULL,
  LOCKED,
  NEW_CODE,
  OUTDATED,
  PUT_OUT,
  WRONG_CODE,
  WRONG_KEY,
} from '../protocol/failures.ts';
import type { Hello } from '../protocol/messages.ts';
import type { ClassState } from '../state/class-state.ts';
import { readmit } from '../state/exclusion.ts';
import { PRESENTER, type Student } from '../state/students.ts';
import { TokenBucket } from '../token-bucket.ts';
import { SurgeDetector } from './surges.ts';

const REMEDY = 'If that is not your class arriving, choose Class, then Ask everyone to join again.';

export const whyOut = ({ out }: Student): Failure => (out === 'barred' ? PUT_OUT : NEW_CODE);

/** Decides who comes in, and under which id. */
export class Admissions {
  readonly #newIdentities = new TokenBucket(LIMITS.newIdentities);
  readonly #surges = new SurgeDetector();
  #turnedAway = 0;

  admit(classState: ClassState, hello: Hello, now: number): string | Failure {
    const { keys, manifest } = classState.host;
    if (hello.build !== undefined && hello.build !== manifest.build) return OUTDATED;
    if (classState.over) return ENDED;
    if (hello.as === 'screen')
      return keys.isScreenToken(classState.row.lecture, hello.token) ? 'screen' : WRONG_KEY;
    if (hello.as !== 'student') return keys.isKey(hello.key) ? PRESENTER : WRONG_KEY;
    const id = keys.studentId(classState.row.id, hello.secret);
    return this.#admitStudent(classState, id, hello.code ?? '', now) ?? id;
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

  #admitStudent(classState: ClassState, id: string, code: string, now: number): Failure | undefined {
    const { students, row, position } = classState;
    const known = students.byId.get(id);
    // A member always gets back in, so no crowd of newcomers can shut the class out.
    if (known && !known.out) return undefined;
    if (known?.out === 'barred') return PUT_OUT;
    if (tidyCode(code) !== row.code) return known ? NEW_CODE : WRONG_CODE;
    if (row.locked) return LOCKED;
    if (known) return void readmit(classState, known);

    const full = students.here.size >= LIMITS.seats || students.members >= LIMITS.identities;
    if (full || !this.#newIdentities.spend(now)) {
      this.#turnedAway += 1;
      classState.changes.mark('desk');
      return FULL;
    }
    students.enrol(id);
    this.#surges.noteNewcomer(now, students.members, position.index > 0);
    position.coverForNewcomer();
    classState.noteActivity(now);
    return undefined;
  }
}
