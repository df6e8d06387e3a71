import type { Host } from '../host.ts';
import { TIMES } from '../limits.ts';
import type { ManifestLecture } from '../manifest.ts';
import { ENDED, failure } from '../protocol/failures.ts';
import type { Review } from '../protocol/payloads.ts';
import { randomText } from '../random.ts';
import type { ClassDetails } from '../state/class-state.ts';
import { checkVersion, readRows, STORAGE_VERSION, writeRow, type Rows } from '../state/storage.ts';
import type { Progress } from './answers.ts';
import { newJoinCode } from './codes.ts';
import { CourseAccess } from './course-access.ts';
import { HttpError } from './http.ts';
import type { SigningKeys } from './keys.ts';
import { Pairings } from './pairings.ts';
import { Publications } from './publications.ts';
import type { CallRoom, RoomStatus } from './rpc.ts';
import type {
  AssistedClass,
  ClassAnnotations,
  ClassSummary,
  Credit,
  Damage,
  ListedClass,
  Member,
  OpenClass,
  Publication,
  Report,
} from './types.ts';

type Outcome = Pick<RoomStatus, 'joined' | 'revealed'>;

export interface DirectoryEntry extends ClassDetails {
  version: number;
  /** The room was last used at this time or later. */
  activeAt: number;
  /** When a lecturer last resumed it. */
  openedAt?: number;
  endedAt?: number;
  /** The codes that it had before `code`, which links may still have. */
  formerCodes?: string[];
  /** Kept here once it has ended, so that its room need not wake to say. */
  outcome?: Outcome;
  damage?: Damage;
}

export interface DirectoryHost extends Pick<Host, 'manifest' | 'activities' | 'store' | 'rehearsal'> {
  keys: SigningKeys;
  callRoom: CallRoom;
}

const NO_SUCH_CLASS = failure('no-class', 'There is no such class. It may have been deleted.');
const LOST = failure('damaged', 'This class’s file is damaged, and has been set aside.');

/** The list of classes, with their codes. Each class's own data is in its room. */
export class Directory {
  readonly host: DirectoryHost;
  readonly pairings: Pairings;
  readonly access: CourseAccess;
  readonly publications: Publications;
  readonly #classes = new Map<string, DirectoryEntry>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(host: DirectoryHost, rows: Rows) {
    this.host = host;
    this.pairings = new Pairings(host.store, host.keys, rows);
    this.access = new CourseAccess(host.store, host.keys, rows);
    this.publications = new Publications(host, rows, (id) => this.#classes.get(id));
    for (const entry of readRows<DirectoryEntry>(rows, 'class')) {
      checkVersion(entry.version);
      this.#classes.set(entry.id, entry);
    }
  }

  /** Runs one change at a time. Each waits on rooms, and two that open a class at once must find the same one. */
  inTurn<Result>(change: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(change);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  /** The classes under way that match. One that has lain idle too long is ended here. */
  async underWay(matches: (entry: ClassDetails) => boolean): Promise<DirectoryEntry[]> {
    const isIdle = (activeAt: number): boolean => Date.now() - activeAt >= TIMES.idleClassEnds;
    const found = [...this.#classes.values()].filter((entry) => !entry.endedAt && matches(entry));
    for (const entry of found.filter(({ activeAt }) => isIdle(activeAt))) {
      const { activeAt } = await this.host.callRoom(entry.id, 'status');
      if (isIdle(activeAt)) await this.end(entry.id, activeAt);
      else entry.activeAt = activeAt;
    }
    return found.filter(({ endedAt }) => !endedAt);
  }

  /** Whether a class, under way or not, has had a code at any time. */
  hasHadCode(id: string, code: string): boolean {
    const entry = this.#classes.get(id);
    return entry !== undefined && [entry.code, ...(entry.formerCodes ?? [])].includes(code);
  }

  async find(lecture: string): Promise<OpenClass | undefined> {
    const [found] = await this.underWay((entry) => entry.lecture === lecture);
    return found && this.#opened(found.id);
  }

  async open({ id: lecture, title }: ManifestLecture): Promise<OpenClass> {
    const resumed = await this.find(lecture);
    if (resumed) {
      await this.#update(resumed.id, { openedAt: Date.now() });
      await this.#giveAccess(resumed.id);
      return this.#opened(resumed.id);
    }
    const details = { id: randomText(16), lecture, title, startedAt: Date.now(), code: this.#freeCode() };
    await this.host.callRoom(details.id, 'open', details);
    await this.#giveAccess(details.id);
    const entry = { ...details, version: STORAGE_VERSION, activeAt: details.startedAt };
    await writeRow(this.host.store, `class/${entry.id}`, entry);
    this.#classes.set(entry.id, entry);
    return this.#opened(entry.id);
  }

  async list(): Promise<ListedClass[]> {
    await this.underWay(() => true);
    const listed = [...this.#classes.values()].map(async (entry) => {
      const { id, startedAt, openedAt = startedAt, damage } = entry;
      return { ...this.#summary(id), joined: (await this.#outcomeOf(entry)).joined, openedAt, damage };
    });
    return (await Promise.all(listed)).sort((a, b) => b.startedAt - a.startedAt);
  }

  async report(id: string): Promise<Report> {
    return { ...this.#summary(id), ...(await this.host.callRoom(this.#readable(id), 'report')) };
  }

  snapshot(id: string): Promise<void> {
    return this.host.callRoom(this.#readable(id), 'snapshot');
  }

  async credit(id: string): Promise<Credit> {
    return { ...this.#summary(id), ...(await this.host.callRoom(this.#readable(id), 'credit')) };
  }

  review(id: string, person: string): Promise<Review> {
    return this.host.callRoom(this.#readable(id), 'review', person);
  }

  /** Passes a change in `access` on to the classes under way. */
  async shareAccess(): Promise<void> {
    for (const { id } of await this.underWay(() => true)) await this.#giveAccess(id);
  }

  members(id: string): Promise<Member[]> {
    return this.host.callRoom(this.#readable(id), 'members');
  }

  annotations(id: string): Promise<ClassAnnotations> {
    return this.host.callRoom(this.#readable(id), 'annotations');
  }

  async changeCode(id: string, rejoin: boolean): Promise<OpenClass> {
    if (this.#entry(id).endedAt) throw new HttpError(409, ENDED);
    const code = this.#freeCode();
    await this.host.callRoom(id, 'setCode', code, rejoin);
    const { code: former, formerCodes = [] } = this.#entry(id);
    await this.#update(id, { code, formerCodes: [...formerCodes, former] });
    return this.#opened(id);
  }

  async end(id: string, endedAt = Date.now()): Promise<ClassSummary> {
    const entry = this.#entry(id);
    if (!entry.endedAt) await this.#update(id, { endedAt });
    await this.#outcomeOf(entry);
    return this.#summary(id);
  }

  /** The entry goes last, so a deletion that fails half way can be asked for again. */
  async delete(id: string): Promise<void> {
    const { endedAt = Date.now() } = this.#entry(id);
    await this.#update(id, { endedAt, outcome: { joined: 0, revealed: [] } });
    await this.unpublish(id);
    await this.host.callRoom(id, 'erase');
    await writeRow(this.host.store, `class/${id}`, undefined);
    this.#classes.delete(id);
  }

  async publish(id: string, items: string[], withAnnotations: boolean): Promise<Publication> {
    return this.publications.publish(this.#entry(this.#readable(id)), items, withAnnotations);
  }

  unpublish(id: string): Promise<void> {
    return this.publications.withdraw(this.#entry(id));
  }

  async progressOf(lecture: string): Promise<Progress> {
    const classes = await this.#statuses((entry) => entry.lecture === lecture);
    const underWay = classes.filter(({ joined }) => joined > 0).map(({ revealed }) => revealed);
    return { ended: await this.#revealedByEnded(lecture), underWay };
  }

  /** By lecture, the questions that its ended classes have seen revealed. */
  async revealed(): Promise<Record<string, string[]>> {
    await this.underWay(() => true);
    const revealed: Record<string, string[]> = {};
    for (const lecture of new Set([...this.#classes.values()].map((entry) => entry.lecture))) {
      revealed[lecture] = await this.#revealedByEnded(lecture);
    }
    return revealed;
  }

  async current(): Promise<AssistedClass[]> {
    const classes = await this.#statuses(() => true);
    return classes.map(({ id, lecture, title, presenting }) => ({ id, lecture, title, presenting }));
  }

  async #giveAccess(id: string): Promise<void> {
    await this.host.callRoom(id, 'setAccess', await this.access.forRooms());
  }

  async #revealedByEnded(lecture: string): Promise<string[]> {
    const ended = [...this.#classes.values()].filter((entry) => entry.lecture === lecture && entry.endedAt);
    const outcomes = await Promise.all(ended.map((entry) => this.#outcomeOf(entry)));
    return [...new Set(outcomes.flatMap(({ revealed }) => revealed))];
  }

  /** The first time that this is asked of an ended class, its room closes, and its results become final. */
  async #outcomeOf(entry: DirectoryEntry): Promise<Outcome> {
    const { id } = entry;
    const { callRoom } = this.host;
    if (entry.outcome) return entry.outcome;
    if (entry.damage === 'lost') return { joined: 0, revealed: [] };
    if (!entry.endedAt) return callRoom(id, 'status');

    await callRoom(id, 'end');
    await this.publications.makeFinal(entry);
    const { joined, revealed } = await callRoom(id, 'status');
    await this.#update(id, { outcome: { joined, revealed } });
    return { joined, revealed };
  }

  async #statuses(matches: (entry: ClassDetails) => boolean): Promise<(RoomStatus & ClassDetails)[]> {
    const classes = await this.underWay(matches);
    return Promise.all(
      classes.map(async (entry) => ({ ...entry, ...(await this.host.callRoom(entry.id, 'status')) })),
    );
  }

  #entry(id: string): DirectoryEntry {
    const entry = this.#classes.get(id);
    if (!entry) throw new HttpError(404, NO_SUCH_CLASS);
    return entry;
  }

  /** Returns the id, if it names a class whose room can answer. */
  #readable(id: string): string {
    if (this.#entry(id).damage === 'lost') throw new HttpError(409, LOST);
    return id;
  }

  #summary(id: string): ClassSummary {
    const { lecture, title, startedAt, endedAt } = this.#entry(id);
    const published = this.publications.has({ id, lecture });
    return { id, lecture, title, startedAt, endedAt, published, rehearsal: this.host.rehearsal ?? false };
  }

  #opened(id: string): OpenClass {
    const { code, lecture } = this.#entry(id);
    const { assistantToken } = this.access;
    return { ...this.#summary(id), code, screenToken: this.host.keys.screenToken(lecture), assistantToken };
  }

  #freeCode(): string {
    const code = newJoinCode();
    return [...this.#classes.values()].some((entry) => entry.code === code) ? this.#freeCode() : code;
  }

  async #update(id: string, changes: Partial<DirectoryEntry>): Promise<void> {
    const entry = this.#entry(id);
    await writeRow(this.host.store, `class/${id}`, { ...entry, ...changes, version: STORAGE_VERSION });
    Object.assign(entry, changes);
  }
}
