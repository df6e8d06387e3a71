import { lookUp, type Host } from '../host.ts';
import { TIMES } from '../limits.ts';
import type { ManifestLecture } from '../manifest.ts';
import type { Sender } from './actions.ts';
import { ActivityInstance } from './activity-instance.ts';
import { Annotations } from './annotations.ts';
import { isOpenToAssistant } from './assistant.ts';
import { Changes } from './changes.ts';
import { ClassRoster } from './class-roster.ts';
import { followEdit } from './follow-edit.ts';
import type { SlideRecord } from './match-slides.ts';
import { migrate } from './migrate.ts';
import { piecesIn } from './pieces.ts';
import { place, placementsIn, type Placement } from './placements.ts';
import { ClassPosition } from './position.ts';
import { StoredRound, type ItemRow, type PartRow, type RoundRow } from './round.ts';
import { checkVersion, readRow, readRows, STORAGE_VERSION, WriteBuffer, type Rows } from './storage.ts';
import { Students } from './students.ts';

export interface ClassDetails {
  id: string;
  lecture: string;
  title: string;
  startedAt: number;
  code: string;
}

export interface ClassRow extends ClassDetails {
  version: number;
  /** When someone last did something, to within a minute. */
  activeAt: number;
  ended?: boolean;
  locked?: boolean;
  approveFirst?: boolean;
  /** A newcomer must give a passcode. */
  rosterOnly?: boolean;
  /** What the assistant's token is made from. */
  assistant?: string;
  origin?: string;
  /** When everyone was last asked to join again. */
  clearedAt?: number;
}

export interface Popup {
  id: string;
  kind: string;
  title: string;
  settings: Record<string, unknown>;
}

interface CountRow {
  kind: string;
  total: number;
}

export function initialRows(details: ClassDetails): Rows {
  const row: ClassRow = { ...details, version: STORAGE_VERSION, activeAt: details.startedAt };
  return new Map([['class', JSON.stringify(row)]]);
}

/** Everything that a class knows, rebuilt from its stored rows. It knows nothing of sockets. */
export class ClassState {
  readonly writes = new WriteBuffer();
  readonly changes = new Changes();
  readonly host: Host;
  readonly row: ClassRow;
  readonly lecture: ManifestLecture;
  readonly students: Students;
  readonly roster: ClassRoster;
  readonly position: ClassPosition;
  readonly annotations: Annotations;
  /** The lecture's activities as it has them today, and then the popups of a class under way. */
  readonly placements: Map<string, Placement>;
  readonly instances = new Map<string, ActivityInstance>();
  /** By activity id, including activities that the lecture no longer has. */
  readonly rounds = new Map<string, StoredRound[]>();
  readonly popups = new Map<string, Popup>();
  /** The slides as the class last had them, and any that it saw before an edit took them out. */
  readonly slides: SlideRecord[];
  /** The rows of the last snapshot of its results. */
  snapshot: Rows;
  readonly #counts = new Map<string, number>();

  constructor(host: Host, stored: Rows) {
    const row = readRow<ClassRow>(stored, 'class');
    if (!row) throw new Error('No class is stored here.');
    checkVersion(row.version);
    this.host = host;
    this.row = { ...row, version: STORAGE_VERSION };
    // A lecture may be gone from the course while its classes are still wanted for their reports.
    const gone = { id: row.lecture, title: row.title, revision: '', slides: [], standing: [], secrets: {} };
    this.lecture = lookUp(host.manifest.lectures, row.lecture) ?? gone;

    const placements = placementsIn(this.lecture, host.activities);
    this.placements = placements;
    let rows = this.writes.apply(stored, migrate(row, stored, placements));
    // An ended class stays as it was, whatever becomes of its lecture.
    if (!this.over) rows = this.writes.apply(rows, followEdit(rows, this.lecture, placements));

    this.slides = readRow<SlideRecord[]>(rows, 'slides') ?? [];
    this.snapshot = piecesIn(rows, 'snapshot');
    this.roster = new ClassRoster(rows, this.writes);
    this.students = new Students(rows, this.writes, this.changes);
    this.#loadRounds(rows);
    this.annotations = new Annotations(this, rows);
    for (const { kind, total } of readRows<CountRow>(rows, 'count')) this.#counts.set(kind, total);
    if (!this.over) {
      for (const placement of placements.values()) this.#start(placement);
      for (const popup of readRows<Popup>(rows, 'popup')) this.#startPopup(popup);
    }
    this.position = new ClassPosition(this, rows);
    if (!this.over) this.position.resume(Date.now());
  }

  get over(): boolean {
    return this.row.ended === true || this.lecture.slides.length === 0;
  }

  /** Students are not told whether an activity that they have yet to reach exists. */
  instanceFor({ role }: Pick<Sender, 'role'>, id: string): ActivityInstance | undefined {
    const instance = this.instances.get(id);
    if (role === 'assistant') return instance && isOpenToAssistant(this, instance) ? instance : undefined;
    const slide = instance?.placement.slide;
    const open = role !== 'student' || slide === undefined || this.host.solo || this.position.seen.has(slide);
    return open ? instance : undefined;
  }

  needsApproval(text: string): boolean {
    return this.row.approveFirst === true || (this.host.doubtful?.(text) ?? false);
  }

  update(changes: Partial<ClassRow>): void {
    this.writes.put('class', Object.assign(this.row, changes));
  }

  /** Notes that the class is in use, without spending a write on each message. */
  noteActivity(now: number): void {
    if (now - this.row.activeAt >= TIMES.minute) this.update({ activeAt: now });
  }

  /** Adds to the count that a widget's service keeps here, and returns the total. */
  count(kind: string, more: number): number {
    const total = (this.#counts.get(kind) ?? 0) + more;
    this.#counts.set(kind, total);
    if (more) this.writes.put(`count/${kind}`, { kind, total } satisfies CountRow);
    return total;
  }

  addPopup(fields: Omit<Popup, 'id'>): Popup {
    let number = this.popups.size + 1;
    while (this.rounds.has(`popup-${number}`)) number += 1;
    const popup = { ...fields, id: `popup-${number}` };
    this.writes.put(`popup/${popup.id}`, popup);
    this.#startPopup(popup);
    return popup;
  }

  #startPopup(popup: Popup): void {
    this.popups.set(popup.id, popup);
    const rules = lookUp(this.host.activities, popup.kind);
    if (!rules) return;
    const placement = place(popup, rules, { title: popup.title });
    this.placements.set(popup.id, placement);
    this.#start(placement);
  }

  #start(placement: Placement): void {
    const { id } = placement;
    try {
      this.instances.set(id, new ActivityInstance(placement, this.#roundsOf(id), this.writes, this.changes));
    } catch (error) {
      console.error(`The class goes on without ${id}. Every field of its state needs a default.`, error);
    }
  }

  #roundsOf(activity: string): StoredRound[] {
    const rounds = this.rounds.get(activity) ?? [];
    this.rounds.set(activity, rounds);
    return rounds;
  }

  #loadRounds(rows: Rows): void {
    for (const row of readRows<RoundRow>(rows, 'round').sort((a, b) => a.round - b.round)) {
      this.#roundsOf(row.activity).push(new StoredRound(row, this.writes));
    }
    const roundOf = (row: PartRow | ItemRow): StoredRound | undefined =>
      this.rounds.get(row.activity)?.find(({ round }) => round === row.round);
    for (const part of readRows<PartRow>(rows, 'part')) roundOf(part)?.loadPart(part);
    for (const item of readRows<ItemRow>(rows, 'item').sort((a, b) => a.order - b.order)) {
      roundOf(item)?.loadItem({ ...item, name: this.students.nameOf(item.by) });
    }
  }
}
