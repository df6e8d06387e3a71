import type { Sender } from './actions.ts';
import { lookUp, type Host } from '../host.ts';
import { checkVersion, WriteBuffer, readRow, readRows, STORAGE_VERSION, type Rows } from './storage.ts';
import { TIMES } from '../limits.ts';
import type { ManifestLecture, PlacedWidget } from '../manifest.ts';
import { Changes } from './changes.ts';
import { ClassPosition } from './position.ts';
import { Students } from './students.ts';
import { StoredRound, type ItemRow, type PartRow, type RoundRow } from './round.ts';
import { ActivityInstance } from './activity-instance.ts';

export interface ClassDetails {
  id: string;
  lecture: string;
  title: string;
  startedAt: number;
  code: string;
}

export interface ClassRow extends ClassDetails {
  version: number;
  /** When someone last did something, and when a presenter was last connected, each to within a minute. */
  activeAt: number;
  presenterAt?: number;
  ended?: boolean;
  locked?: boolean;
  approveFirst?: boolean;
  origin?: string;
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
  readonly position: ClassPosition;
  readonly instances = new Map<string, ActivityInstance>();
  /** By activity id, including activities that the lecture no longer has. */
  readonly rounds = new Map<string, StoredRound[]>();
  readonly popups = new Map<string, Popup>();
  readonly #counts = new Map<string, number>();

  constructor(host: Host, rows: Rows) {
    const row = readRow<ClassRow>(rows, 'class');
    if (!row) throw new Error('No class is stored here.');
    checkVersion(row.version);
    this.host = host;
    this.row = row;
    // A lecture may be gone from the course while its classes are still wanted for their reports.
    const gone = { id: row.lecture, title: row.title, answersFrom: 0, slides: [], standing: [], secrets: {} };
    this.lecture = lookUp(host.manifest.lectures, row.lecture) ?? gone;
    this.students = new Students(rows, this.writes, this.changes);
    this.#loadRounds(rows);
    for (const slide of this.lecture.slides) {
      for (const widget of slide.widgets) this.#place(widget, slide.title, slide.id);
    }
    for (const widget of this.lecture.standing) {
      const named = widget.id.replace(/^./, (first) => first.toUpperCase());
      this.#place(widget, this.instances.get(widget.id)?.placement.title ?? named);
    }
    for (const popup of readRows<Popup>(rows, 'popup')) this.#placePopup(popup);
    for (const { kind, total } of readRows<CountRow>(rows, 'count')) this.#counts.set(kind, total);
    this.position = new ClassPosition(this, rows);
  }

  get over(): boolean {
    return this.row.ended === true || this.lecture.slides.length === 0;
  }

  /** Students are not told whether an activity that they have yet to reach exists. */
  instanceFor({ role }: Pick<Sender, 'role'>, id: string): ActivityInstance | undefined {
    const instance = this.instances.get(id);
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

  /** Notes a time without spending a write on each message. */
  stamp(field: 'activeAt' | 'presenterAt', now: number): void {
    if (now - (this.row[field] ?? 0) >= TIMES.minute) this.update({ [field]: now });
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
    this.#placePopup(popup);
    return popup;
  }

  #placePopup(popup: Popup): void {
    this.popups.set(popup.id, popup);
    this.#place(popup, popup.title);
  }

  #place(widget: Pick<PlacedWidget, 'id' | 'kind' | 'settings'>, title: string, slide?: string): void {
    const { id, kind } = widget;
    const rules = lookUp(this.host.activities, kind);
    if (!rules) return;
    // A page that runs solo may lack the secrets, and then the settings cannot pass their schema.
    const given = { ...widget.settings, ...lookUp(this.lecture.secrets, id) };
    const settings: unknown = rules.settings.safeParse(given).data ?? given;
    const placement = { id, kind, title, rules, settings, slide };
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
    const home = (row: PartRow | ItemRow): StoredRound | undefined =>
      this.rounds.get(row.activity)?.find(({ round }) => round === row.round);
    for (const part of readRows<PartRow>(rows, 'part')) home(part)?.loadPart(part);
    for (const item of readRows<ItemRow>(rows, 'item').sort((a, b) => a.order - b.order)) {
      home(item)?.loadItem({ ...item, name: this.students.nameOf(item.by) });
    }
  }
}
