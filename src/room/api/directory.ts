import type { Answers, ClassSummary, OpenClass, Pairing, Publication, Report } from './types.ts';
import type { CallRoom, RoomStatus } from './rpc.ts';
import { newJoinCode, newPairingCode, tidyCode } from './codes.ts';
import { ENDED, failure } from '../protocol/failures.ts';
import { HttpError } from './http.ts';
import { checkVersion, readRows, STORAGE_VERSION, type Rows, type Store } from '../state/storage.ts';
import type { SigningKeys } from './keys.ts';
import type { ClassDetails } from '../state/class-state.ts';
import { TIMES } from '../limits.ts';
import type { Manifest, ManifestLecture } from '../manifest.ts';
import { randomText } from '../random.ts';

interface Entry extends ClassDetails {
  version: number;
  /** The room was last used at this time or later. */
  activeAt: number;
  endedAt?: number;
}

interface Published {
  lecture: string;
  publication: Publication;
}

/** A pairing is worth nothing once the key that made it has changed. */
interface PairingRow extends Pairing {
  madeWith: string;
}

export interface DirectoryHost {
  manifest: Manifest;
  keys: SigningKeys;
  store: Store;
  callRoom: CallRoom;
  rehearsal?: boolean;
}

/** The list of classes, with their codes and publications. Each class's own data is in its room. */
export class Directory {
  readonly host: DirectoryHost;
  readonly #classes = new Map<string, Entry>();
  readonly #published = new Map<string, Publication>();
  #pairings: PairingRow[];
  #turn: Promise<unknown> = Promise.resolve();

  constructor(host: DirectoryHost, rows: Rows) {
    this.host = host;
    for (const entry of readRows<Entry>(rows, 'class')) {
      checkVersion(entry.version);
      this.#classes.set(entry.id, entry);
    }
    for (const row of readRows<Published>(rows, 'published'))
      this.#published.set(row.lecture, row.publication);
    this.#pairings = readRows<PairingRow>(rows, 'pairing');
  }

  /** Changes wait on rooms, so they take turns: two decks that open at once must find one class. */
  inTurn<Result>(change: () => Promise<Result>): Promise<Result> {
    const result = this.#turn.then(change);
    this.#turn = result.catch(() => undefined);
    return result;
  }

  /** The classes under way that match. One that has lain idle too long is ended here. */
  async underWay(matches: (entry: ClassDetails) => boolean): Promise<ClassDetails[]> {
    const idle = ({ activeAt }: { activeAt: number }): boolean =>
      Date.now() - activeAt >= TIMES.idleClassEnds;
    const found = [...this.#classes.values()].filter((entry) => !entry.endedAt && matches(entry));
    for (const entry of found.filter(idle)) {
      const { activeAt } = await this.host.callRoom(entry.id, 'status');
      if (idle({ activeAt })) await this.end(entry.id, activeAt);
      else entry.activeAt = activeAt;
    }
    return found.filter(({ endedAt }) => !endedAt);
  }

  async open({ id: lecture, title }: ManifestLecture): Promise<OpenClass> {
    const [resumed] = await this.underWay((entry) => entry.lecture === lecture);
    if (resumed) return this.#opened(resumed.id);
    const details = { id: randomText(16), lecture, title, startedAt: Date.now(), code: this.#freeCode() };
    await this.host.callRoom(details.id, 'open', details);
    const entry = { ...details, version: STORAGE_VERSION, activeAt: details.startedAt };
    await this.#write(`class/${entry.id}`, entry);
    this.#classes.set(entry.id, entry);
    return this.#opened(entry.id);
  }

  async list(): Promise<ClassSummary[]> {
    await this.underWay(() => true);
    return [...this.#classes.keys()].map((id) => this.#summary(id)).sort((a, b) => b.startedAt - a.startedAt);
  }

  async report(id: string): Promise<Report> {
    return { ...this.#summary(id), ...(await this.host.callRoom(id, 'findings')) };
  }

  async changeCode(id: string): Promise<OpenClass> {
    if (this.#entry(id).endedAt) throw new HttpError(409, ENDED);
    const code = this.#freeCode();
    await this.host.callRoom(id, 'setCode', code);
    await this.#update(id, { code });
    return this.#opened(id);
  }

  async end(id: string, endedAt = Date.now()): Promise<ClassSummary> {
    if (!this.#entry(id).endedAt) await this.#update(id, { endedAt });
    await this.host.callRoom(id, 'end');
    return this.#summary(id);
  }

  /** The entry goes last, so a deletion that fails half way can be asked for again. */
  async delete(id: string): Promise<void> {
    await this.#update(id, { endedAt: this.#entry(id).endedAt ?? Date.now() });
    await this.unpublish(id);
    await this.host.callRoom(id, 'erase');
    await this.#write(`class/${id}`, undefined);
    this.#classes.delete(id);
  }

  /** A reading page shows one class, so this replaces any other publication of its lecture. */
  async publish(id: string, items: string[]): Promise<Publication> {
    const { lecture, startedAt } = this.#entry(id);
    const publication = { class: id, startedAt, results: await this.host.callRoom(id, 'publishable', items) };
    await this.#write(`published/${lecture}`, { lecture, publication });
    this.#published.set(lecture, publication);
    return publication;
  }

  async unpublish(id: string): Promise<void> {
    const { lecture, published } = this.#summary(id);
    if (!published) return;
    await this.#write(`published/${lecture}`, undefined);
    this.#published.delete(lecture);
  }

  published(): Record<string, Publication> {
    return Object.fromEntries(this.#published);
  }

  async presentedNow(): Promise<string[]> {
    const classes = await this.#statuses(() => true);
    return classes.filter(({ presenting }) => presenting).map(({ title }) => title);
  }

  async answers({ id, answersFrom, secrets }: ManifestLecture): Promise<Answers> {
    if (Date.now() < answersFrom) return {};
    const live = (await this.#statuses(({ lecture }) => lecture === id)).filter(
      ({ presenting, presenterAt }) => presenting || Date.now() - presenterAt < TIMES.presenterLingers,
    );
    const released = ([widget]: [string, unknown]): boolean =>
      live.every((one) => one.revealed.includes(widget));
    return Object.fromEntries(Object.entries(secrets).filter(released));
  }

  async offerPairing(): Promise<Pairing> {
    for (const old of this.#pairings) if (old.expiresAt <= Date.now()) await this.#dropPairing(old);
    const pairing = { code: newPairingCode(), expiresAt: Date.now() + TIMES.pairingLasts };
    const row = { ...pairing, madeWith: this.#keyMark() };
    await this.#write(`pairing/${row.code}`, row);
    this.#pairings.push(row);
    return pairing;
  }

  async usePairing(typed: string): Promise<boolean> {
    const pairing = this.#pairings.find(({ code }) => code === tidyCode(typed));
    if (!pairing) return false;
    await this.#dropPairing(pairing);
    return pairing.expiresAt > Date.now() && pairing.madeWith === this.#keyMark();
  }

  #keyMark(): string {
    return this.host.keys.screenToken('').slice(0, 8);
  }

  async #dropPairing(pairing: Pairing): Promise<void> {
    this.#pairings = this.#pairings.filter((other) => other !== pairing);
    await this.#write(`pairing/${pairing.code}`, undefined);
  }

  async #statuses(matches: (entry: ClassDetails) => boolean): Promise<(RoomStatus & { title: string })[]> {
    const classes = await this.underWay(matches);
    return Promise.all(
      classes.map(async ({ id, title }) => ({ ...(await this.host.callRoom(id, 'status')), title })),
    );
  }

  #entry(id: string): Entry {
    const entry = this.#classes.get(id);
    if (!entry)
      throw new HttpError(404, failure('no-class', 'There is no such class. It may have been deleted.'));
    return entry;
  }

  #summary(id: string): ClassSummary {
    const { lecture, title, startedAt, endedAt } = this.#entry(id);
    const published = this.#published.get(lecture)?.class === id;
    return { id, lecture, title, startedAt, endedAt, published, rehearsal: this.host.rehearsal ?? false };
  }

  #opened(id: string): OpenClass {
    const { code, lecture } = this.#entry(id);
    return { ...this.#summary(id), code, screenToken: this.host.keys.screenToken(lecture) };
  }

  #freeCode(): string {
    const code = newJoinCode();
    return [...this.#classes.values()].some((entry) => entry.code === code) ? this.#freeCode() : code;
  }

  async #update(id: string, changes: Partial<Entry>): Promise<void> {
    const entry = this.#entry(id);
    await this.#write(`class/${id}`, { ...entry, ...changes });
    Object.assign(entry, changes);
  }

  async #write(key: string, row: unknown): Promise<void> {
    await this.host.store.write(new Map([[key, JSON.stringify(row)]]));
  }
}
