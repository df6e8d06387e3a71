import { signal, type Signal } from '@preact/signals';
import type { Ending } from '../lib/transports/bench.ts';
import { forEachLane, LANES, type LaneName, type Page, type Tab } from '../lib/transports/lane.ts';
import { OPEN_LANE } from '../lib/transports/lanes/index.ts';
import { rowsIn, type Row } from '../lib/transports/message.ts';
import type { Network } from '../lib/transports/network.ts';
import { addToLog, openTap, type LogEntry, type Tap } from '../lib/transports/tap.ts';
import { KEPT_MESSAGES } from '../lib/transports/topic.ts';
import type { Cost } from '../lib/transports/wire.ts';

const SCATTERED_POSTS = 10;
const SCATTERED_OVER_MS = 8000;

export interface LaneState {
  rows: Row[];
  log: LogEntry[];
  cut: boolean;
  cost?: Cost;
  lastDelay?: number;
  /** The delays that make up the mean. Those of messages that a cut held back are left out. */
  timed: { count: number; total: number };
  /** Messages sent before this moment do not count towards the mean. */
  steadySince: number;
}

const now = (): number => Math.floor(performance.now());

function freshLane(): LaneState {
  return { rows: [], log: [], cut: false, timed: { count: 0, total: 0 }, steadySince: now() };
}

/** The page's side of a bench. It posts and receives on one clock, so a delay is a plain subtraction. */
export class BenchSession {
  readonly lanes: Record<LaneName, Signal<LaneState>> = forEachLane(() => signal(freshLane()));
  readonly status = signal<'stopped' | 'connecting' | 'running' | Ending>('stopped');
  readonly interval = signal(2000);
  #tap?: Tap;
  #tabs?: Record<LaneName, Tab>;
  #scattered: ReturnType<typeof setTimeout>[] = [];

  /** Returns the way to stop. */
  start(network: Network): () => void {
    for (const lane of LANES) this.lanes[lane].value = freshLane();
    this.status.value = 'connecting';
    const tap = openTap(network, {
      ready: (costs) => {
        for (const lane of LANES) this.lanes[lane].value = { ...freshLane(), cost: costs[lane] };
        this.#tabs = forEachLane((lane) =>
          OPEN_LANE[lane](network, this.#pageOf(lane), () => this.interval.value),
        );
        this.status.value = 'running';
        return Object.values(this.#tabs);
      },
      traffic: (lane, traffic, cost) =>
        this.#change(lane, ({ log, steadySince }) => ({
          cost,
          log: addToLog(log, traffic),
          // After a cut or a new interval, a lane is back to normal once the server next answers it.
          steadySince: traffic.kind === 'response' ? Math.min(steadySince, now()) : steadySince,
        })),
      lost: () => this.#halt('connecting'),
      ended: (why) => this.#halt(why),
    });
    this.#tap = tap;
    return () => {
      tap.close();
      this.#halt('stopped');
    };
  }

  async post(lane: LaneName, text: string): Promise<boolean> {
    return (await this.#tabs?.[lane].post({ text, sent: now() })) ?? false;
  }

  /** Posts at random moments. A person's posts fall in step with the polls, which would skew the mean. */
  scatterPosts(): void {
    this.#scattered.forEach(clearTimeout);
    const moments = Array.from({ length: SCATTERED_POSTS }, () => Math.random() * SCATTERED_OVER_MS);
    this.#scattered = moments
      .sort((a, b) => a - b)
      .map((moment, index) =>
        setTimeout(() => {
          const lane = LANES.findLast((name) => !this.lanes[name].value.cut);
          if (lane) void this.post(lane, `Test ${index + 1} of ${SCATTERED_POSTS}`);
        }, moment),
      );
  }

  reload(): void {
    this.#tabs?.reload.reload?.();
  }

  setCut(lane: LaneName, cut: boolean): void {
    if (cut === this.lanes[lane].value.cut || !this.#tap?.send(`${cut ? 'cut' : 'mend'} ${lane}`)) return;
    this.#change(lane, () => ({ cut, steadySince: Infinity }));
  }

  setInterval(ms: number): void {
    this.interval.value = ms;
    this.#change('polling', () => ({ timed: freshLane().timed, steadySince: Infinity }));
  }

  #halt(status: BenchSession['status']['value']): void {
    this.#tabs = undefined;
    this.#scattered.forEach(clearTimeout);
    this.status.value = status;
    for (const lane of LANES)
      this.#change(lane, ({ cost }) => ({ cut: false, cost: cost && { ...cost, held: 0 } }));
  }

  #pageOf(lane: LaneName): Page {
    const opened = now();
    const show = (rows: Row[]): void =>
      this.#change(lane, (before) => {
        const known = before.rows.at(-1)?.id ?? 0;
        const stamps = rows.flatMap(({ id, sent }) => (id > known && sent && sent >= opened ? [sent] : []));
        let { lastDelay, timed } = before;
        for (const sent of stamps) {
          lastDelay = now() - sent;
          if (sent >= before.steadySince) timed = { count: timed.count + 1, total: timed.total + lastDelay };
        }
        return { rows: rows.slice(-KEPT_MESSAGES), lastDelay, timed };
      });
    return {
      append: (html) => show([...this.lanes[lane].value.rows, ...rowsIn(html)]),
      replace: (html) => show(rowsIn(html)),
    };
  }

  #change(lane: LaneName, change: (state: LaneState) => Partial<LaneState>): void {
    const state = this.lanes[lane].value;
    this.lanes[lane].value = { ...state, ...change(state) };
  }
}
