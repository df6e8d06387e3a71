import type { ItemStatus } from '../activity.ts';
import type { Enrolled } from '../api/types.ts';
import { readRows, type WriteBuffer, type Rows } from './storage.ts';
import { TIMES } from '../limits.ts';
import { friendlyName, PRESENTER_NAME } from './names.ts';
import type { Changes } from './changes.ts';

/** The one id of every deck, console and tool that holds the key. */
export const PRESENTER = 'presenter';

export interface Student {
  id: string;
  /** The name that the class sees. */
  name: string;
  /** The one that the room gave them, which they get back if their own is hidden. */
  given: string;
  chosen?: { text: string; at: number; status: ItemStatus };
  muted?: boolean;
  /** They may not come in: at all, or until they give the new join code. */
  out?: 'barred' | 'until-new-code';
  /** The slides on which they are lost, latest last. */
  lost?: string[];
  /** Set if they gave a passcode, with how many browsers they have given it in. */
  enrolled?: Enrolled;
  browsers?: number;
  /** See aliases.ts. An alias is never present, and is not counted as a student. */
  isAlias?: boolean;
}

interface Minute {
  at: number;
  count: number;
}

const NAMES_IN_SAMPLE = 60;

/** Who has ever joined, and who is here. */
export class Students {
  readonly byId = new Map<string, Student>();
  readonly byRosterId = new Map<string, Student>();
  /** In order of arrival. It comes from the sockets, and is never stored. */
  readonly here = new Set<string>();
  readonly out = new Set<string>();
  readonly attendance: Minute[];
  readonly lost = new Map<string, number>();
  /** The most who were ever here at once. */
  peak = 0;
  /** Everyone who has ever joined. */
  joined = 0;
  readonly #given = new Set<string>();
  readonly #writes: WriteBuffer;
  readonly #changes: Changes;

  constructor(rows: Rows, writes: WriteBuffer, changes: Changes) {
    this.#writes = writes;
    this.#changes = changes;
    for (const student of readRows<Student>(rows, 'student')) {
      this.#add(student);
      if (student.out) this.out.add(student.id);
      for (const slide of student.lost ?? []) this.#countLost(slide, 1);
    }
    this.attendance = readRows<Minute>(rows, 'minute').sort((a, b) => a.at - b.at);
    for (const { count } of this.attendance) this.peak = Math.max(this.peak, count);
  }

  /** How many have joined and are not out, whether or not they are here now. */
  get members(): number {
    return this.joined - this.out.size;
  }

  nameOf(id: string): string {
    return this.byId.get(id)?.name ?? PRESENTER_NAME;
  }

  enrol(id: string, fields: Pick<Student, 'enrolled' | 'isAlias'> = {}): void {
    const given = friendlyName(this.#given);
    const student = { id, name: given, given, ...fields };
    this.#add(student);
    this.#writes.put(`student/${id}`, student);
    this.#changes.mark('desk');
  }

  save(student: Student): void {
    this.#writes.put(`student/${student.id}`, student);
    this.#changes.people.add(student.id);
    this.#changes.mark('desk');
  }

  setOut(student: Student, out: Student['out']): void {
    student.out = out;
    if (out) this.out.add(student.id);
    else this.out.delete(student.id);
    this.save(student);
    this.#changes.moderated();
  }

  setHere(id: string, here: boolean, now: number): void {
    if (here === this.here.has(id)) return;
    if (here) this.here.add(id);
    else this.here.delete(id);
    this.#changes.mark('count', 'people');
    this.#noteAttendance(now);
  }

  setLost(student: Student, slide: string, lost: boolean): void {
    const before = student.lost ?? [];
    student.lost = [...before.filter((other) => other !== slide), ...(lost ? [slide] : [])];
    this.#countLost(slide, student.lost.length - before.length);
    this.save(student);
  }

  sample(): string[] {
    const latest = [...this.here].slice(-NAMES_IN_SAMPLE).reverse();
    return latest.map((id) => this.nameOf(id));
  }

  #add(student: Student): void {
    this.byId.set(student.id, student);
    this.#given.add(student.given);
    if (student.enrolled) this.byRosterId.set(student.enrolled.id, student);
    if (!student.isAlias) this.joined += 1;
  }

  #countLost(slide: string, change: number): void {
    this.lost.set(slide, (this.lost.get(slide) ?? 0) + change);
  }

  #noteAttendance(now: number): void {
    const minute = { at: now - (now % TIMES.minute), count: this.here.size };
    const last = this.attendance.at(-1);
    if (last?.at === minute.at) {
      if (last.count >= minute.count) return;
      this.attendance.pop();
    }
    this.attendance.push(minute);
    this.peak = Math.max(this.peak, minute.count);
    this.#writes.put(`minute/${minute.at}`, minute);
  }
}
