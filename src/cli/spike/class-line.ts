import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../agents/text.ts';
import type { Link } from '../../client/link.ts';
import { connectLive } from '../../client/live.ts';
import type { ClassSummary } from '../../room/api/types.ts';
import type { ManifestLecture, PlacedWidget } from '../../room/manifest.ts';
import { callApi, findRunningClass } from '../../server/index.ts';
import { INTERESTS, type Interest } from './bulletin.ts';

const LOOK_EVERY_MS = 2000;
const TURN_MS = 100;
const LAST_WORD_MS = 3000;
/** A slide takes a longer silence to mean that this command has died. */
const HEARTBEAT_MS = 15_000;
/** The least time between reports. An outcome is larger, and goes to phones that are voting. */
const PACE_MS: Record<Interest, number> = { progress: 300, outcome: 1000 };

/** Refusals that sending again cannot mend. */
const FINAL = ['refused', 'invalid', 'unknown', 'too-large'];

/** A widget that wants reports, and how far it has been told. */
interface Listener {
  id: string;
  interest: Interest;
  version: number;
  toldAt: number;
  busy: boolean;
}

interface Connection {
  identity: string;
  link: Link;
  listeners: Listener[];
  /** The activity in which the class picks the task. */
  floor?: string;
}

/**
 * The command's line to the class, if there is one. It only ever sends the latest report, so a room that
 * was away, restarted or opened late catches up in one message. Nothing that it hears starts anything.
 */
export class ClassLine {
  readonly #where: { data?: string; url?: string };
  readonly #timers: NodeJS.Timeout[] = [];
  #connection: Connection | undefined;
  #bulletin: ((interest: Interest) => object) | undefined;
  #version = 0;
  #looking = false;
  #closed = false;
  #complaint = '';

  constructor(where: { data?: string; url?: string }) {
    this.#where = where;
  }

  get connected(): boolean {
    return this.#connection !== undefined;
  }

  /** Looks for the class now, and from then on. */
  async open(): Promise<void> {
    this.#timers.push(
      setInterval(() => void this.#look(), LOOK_EVERY_MS),
      setInterval(() => this.#tell(), TURN_MS),
    );
    await Promise.race([this.#look(), sleep(LAST_WORD_MS, undefined, { ref: false })]);
  }

  /** Waits until the lecturer has picked one of the class's proposals. */
  async pick(signal: AbortSignal): Promise<string> {
    if (!this.#connection?.floor) {
      const cause = this.#connection
        ? 'this lecture takes no proposals for one'
        : 'no class with a spike’s slides is running here';
      throw new Error(
        `No task was given, and ${cause}.\nType one, as in: lectern spike "Show who is typing". Or try --starter.`,
      );
    }
    for (let told = false; ; await sleep(TURN_MS, undefined, { signal })) {
      const view = this.#view<{ picked?: { text?: unknown } }>(this.#connection?.floor);
      if (typeof view?.picked?.text === 'string') return view.picked.text;
      if (view && !told) console.error('Waiting for you to pick one of the class’s proposals…');
      told ||= view !== undefined;
    }
  }

  follow(bulletin: (interest: Interest) => object): void {
    this.#bulletin = bulletin;
    this.changed();
  }

  changed(): void {
    this.#version += 1;
  }

  /** Which side of this spike the class kept, once its vote has closed. */
  kept(spike: string): number | undefined {
    const outcome = this.#connection?.listeners.find(({ interest }) => interest === 'outcome');
    const view = this.#view<{ run?: { id: string }; kept?: number }>(outcome?.id);
    return view?.run?.id === spike ? view.kept : undefined;
  }

  /** Gives the last report a moment to arrive. */
  async close(): Promise<void> {
    const behind = (): boolean =>
      this.#connection?.listeners.some(({ version }) => version < this.#version) ?? false;
    for (const end = Date.now() + LAST_WORD_MS; behind() && Date.now() < end;) await sleep(TURN_MS);
    this.#closed = true;
    this.#timers.forEach(clearInterval);
    this.#connection?.link.close();
  }

  #view<View>(id: string | undefined): View | undefined {
    return id ? (this.#connection?.link.activity(id).value?.view as View | undefined) : undefined;
  }

  async #look(): Promise<void> {
    if (this.#looking || this.#connection?.link.status.value === 'online') return;
    this.#looking = true;
    try {
      await this.#connect();
    } catch (error) {
      this.#complain(`The class cannot be reached, so the slides will catch up later. ${messageOf(error)}`);
    } finally {
      this.#looking = false;
    }
  }

  async #connect(): Promise<void> {
    const found = await findRunningClass(this.#where);
    if (!found) return;
    const { origin, key, lecture } = found;
    // Connecting as presenter would open a new class if the lecturer had ended this one.
    const classes = await callApi<ClassSummary[]>(found, 'GET', '/api/classes');
    const open = classes.find((each) => each.lecture === lecture && each.endedAt === undefined);
    const identity = `${origin} ${key} ${open?.id}`;
    if (!open) return;
    // That link is finding its own way back.
    if (identity === this.#connection?.identity && this.#connection.link.status.value !== 'closed') return;

    const { slides } = await callApi<ManifestLecture>(
      found,
      'GET',
      `/api/lectures/${encodeURIComponent(lecture)}`,
    );
    const widgets = slides.flatMap((slide) => slide.widgets).filter(wantsReports);
    this.#connection?.link.close();
    this.#connection = undefined;
    if (this.#closed || widgets.length === 0) return;
    const link = connectLive({ origin, credentials: { as: 'console', lecture, key } });
    const listeners = widgets.map(({ id, settings }) => {
      return { id, interest: settings.spike as Interest, version: 0, toldAt: 0, busy: false };
    });
    const floor = widgets.map(({ settings }) => settings.from).find((id) => typeof id === 'string');
    for (const id of [...widgets.map((widget) => widget.id), floor]) if (id) link.watch(`activity:${id}`);
    this.#connection = { identity, link, listeners, floor };
    console.error(`Reporting to the class on ${lecture}.`);
  }

  #tell(): void {
    const { link, listeners = [] } = this.#connection ?? {};
    if (!this.#bulletin || link?.status.value !== 'online') return;
    for (const listener of listeners) {
      const wait = listener.version < this.#version ? PACE_MS[listener.interest] : HEARTBEAT_MS;
      if (listener.busy || Date.now() - listener.toldAt < wait) continue;
      const version = this.#version;
      Object.assign(listener, { busy: true, toldAt: Date.now() });
      void link.act(listener.id, 'report', this.#bulletin(listener.interest)).then((outcome) => {
        listener.busy = false;
        // A report that crossed with a reset is simply sent again.
        if (!outcome.ok && !FINAL.includes(outcome.reason)) return;
        listener.version = version;
        if (!outcome.ok) this.#complain(`The slides will not show this spike. ${outcome.message}`);
      });
    }
  }

  #complain(message: string): void {
    if (message !== this.#complaint && !this.#closed) console.error(message);
    this.#complaint = message;
  }
}

function wantsReports({ settings }: PlacedWidget): boolean {
  return INTERESTS.some((interest) => interest === settings.spike);
}
