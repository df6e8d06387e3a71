import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../runtime/text.ts';
import type { Link } from '../../../src/client/link.ts';
import { connectLive } from '../../../src/client/live.ts';
import type { PlacedWidget } from '../../../src/room/manifest.ts';
import { classesUnderWay, fetchLecture, findRunningClass } from '../../../src/server/index.ts';
import { REPORT_KINDS, type ReportKind } from './class-report.ts';

const RECONNECT_MS = 2000;
const TICK_MS = 100;
const TIMEOUT_MS = 3000;
/** A slide takes a longer silence to mean that this command has died. */
const HEARTBEAT_MS = 15_000;
/** The least time between reports. An outcome is larger, and goes to phones that are voting. */
const MIN_INTERVAL_MS: Record<ReportKind, number> = { progress: 300, outcome: 1000 };

/** Refusals that sending again cannot mend. */
const PERMANENT_REFUSALS = ['refused', 'invalid', 'unknown', 'too-large'];

/** A widget that wants reports. */
interface Subscriber {
  id: string;
  kind: ReportKind;
  /** The latest version of the report that it has been sent. */
  version: number;
  sentAt: number;
  busy: boolean;
}

interface Session {
  identity: string;
  link: Link;
  subscribers: Subscriber[];
  /** The activity in which the class picks the task. */
  proposalsId?: string;
}

/**
 * The command's connection to the class, if there is one. It only ever sends the latest report, so a room that
 * was away, restarted or opened late catches up in one message. No message from the room starts a process.
 */
export class ClassConnection {
  readonly #where: { data?: string; url?: string };
  readonly #timers: NodeJS.Timeout[] = [];
  #session: Session | undefined;
  #getReport: ((kind: ReportKind) => object) | undefined;
  #version = 0;
  #connecting = false;
  #closed = false;
  #lastWarning = '';

  constructor(where: { data?: string; url?: string }) {
    this.#where = where;
  }

  get connected(): boolean {
    return this.#session !== undefined;
  }

  /** Looks for the class now, and from then on. */
  async open(): Promise<void> {
    this.#timers.push(
      setInterval(() => void this.#ensureConnected(), RECONNECT_MS),
      setInterval(() => this.#sendReports(), TICK_MS),
    );
    await Promise.race([this.#ensureConnected(), sleep(TIMEOUT_MS, undefined, { ref: false })]);
  }

  /** Waits until the lecturer has picked one of the class's proposals. */
  async pick(signal: AbortSignal): Promise<string> {
    if (!this.#session?.proposalsId) {
      const cause = this.#session
        ? 'this lecture takes no proposals for one'
        : 'no class with a spike’s slides is running here';
      throw new Error(
        `No task was given, and ${cause}.\nType one, as in: lectern spike "Show who is typing". Or try --starter.`,
      );
    }
    let announced = false;
    for (;;) {
      const view = this.#view<{ picked?: { text?: unknown } }>(this.#session?.proposalsId);
      if (typeof view?.picked?.text === 'string') return view.picked.text;
      if (view && !announced) {
        console.error('Waiting for you to pick one of the class’s proposals…');
        announced = true;
      }
      await sleep(TICK_MS, undefined, { signal });
    }
  }

  startReporting(getReport: (kind: ReportKind) => object): void {
    this.#getReport = getReport;
    this.changed();
  }

  changed(): void {
    this.#version += 1;
  }

  /** Which side of this spike the class kept, once its vote has closed. */
  kept(spike: string): number | undefined {
    const outcome = this.#session?.subscribers.find(({ kind }) => kind === 'outcome');
    const view = this.#view<{ run?: { id: string }; kept?: number }>(outcome?.id);
    return view?.run?.id === spike ? view.kept : undefined;
  }

  /** Gives the last report a moment to arrive. */
  async close(): Promise<void> {
    const behind = (): boolean =>
      this.#session?.subscribers.some(({ version }) => version < this.#version) ?? false;
    const deadline = Date.now() + TIMEOUT_MS;
    while (behind() && Date.now() < deadline) await sleep(TICK_MS);
    this.#closed = true;
    this.#timers.forEach(clearInterval);
    this.#session?.link.close();
  }

  #view<View>(id: string | undefined): View | undefined {
    return id ? (this.#session?.link.activity(id).value?.view as View | undefined) : undefined;
  }

  async #ensureConnected(): Promise<void> {
    if (this.#connecting || this.#session?.link.status.value === 'online') return;
    this.#connecting = true;
    try {
      await this.#connect();
    } catch (error) {
      this.#warn(`The class cannot be reached, so the slides will catch up later. ${messageOf(error)}`);
    } finally {
      this.#connecting = false;
    }
  }

  async #connect(): Promise<void> {
    const found = await findRunningClass(this.#where);
    if (!found) return;
    const { origin, key, lecture } = found;
    // Connecting as presenter would open a new class if the lecturer had ended this one.
    const open = (await classesUnderWay(found)).find((each) => each.lecture === lecture);
    if (!open) return;
    const identity = `${origin} ${key} ${open.id}`;
    // It is still the same class, and the link reconnects to it by itself.
    if (identity === this.#session?.identity && this.#session.link.status.value !== 'closed') return;

    const { slides } = await fetchLecture(found, lecture);
    const widgets = slides.flatMap((slide) => slide.widgets).filter(wantsReports);
    this.#session?.link.close();
    this.#session = undefined;
    if (this.#closed || widgets.length === 0) return;
    const link = connectLive({ origin, credentials: { as: 'console', lecture, key } });
    const subscribers = widgets.map(({ id, settings }) => {
      return { id, kind: settings.spike as ReportKind, version: 0, sentAt: 0, busy: false };
    });
    const proposalsId = widgets.map(({ settings }) => settings.from).find((id) => typeof id === 'string');
    for (const { id } of widgets) link.watch(`activity:${id}`);
    if (proposalsId) link.watch(`activity:${proposalsId}`);
    this.#session = { identity, link, subscribers, proposalsId };
    console.error(`Reporting to the class on ${lecture}.`);
  }

  #sendReports(): void {
    const { link, subscribers = [] } = this.#session ?? {};
    if (!this.#getReport || link?.status.value !== 'online') return;
    for (const subscriber of subscribers) {
      const wait = subscriber.version < this.#version ? MIN_INTERVAL_MS[subscriber.kind] : HEARTBEAT_MS;
      if (subscriber.busy || Date.now() - subscriber.sentAt < wait) continue;
      const version = this.#version;
      subscriber.busy = true;
      subscriber.sentAt = Date.now();
      void link.act(subscriber.id, 'report', this.#getReport(subscriber.kind)).then((outcome) => {
        subscriber.busy = false;
        // Any other failure, such as a reset of the activity, leaves the report to be sent again.
        if (!outcome.ok && !PERMANENT_REFUSALS.includes(outcome.reason)) return;
        subscriber.version = version;
        if (!outcome.ok) this.#warn(`The slides will not show this spike. ${outcome.message}`);
      });
    }
  }

  #warn(message: string): void {
    if (message !== this.#lastWarning && !this.#closed) console.error(message);
    this.#lastWarning = message;
  }
}

function wantsReports({ settings }: PlacedWidget): boolean {
  return REPORT_KINDS.some((kind) => kind === settings.spike);
}
