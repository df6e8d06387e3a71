import type { Ending, TapCommand, TapReport } from './bench.ts';
import type { LaneName, Tab } from './lane.ts';
import { keepOpen, type Network } from './network.ts';
import type { Cost, Traffic } from './wire.ts';

/** How much traffic a page keeps for each lane. */
export const LOG_LENGTH = 40;

export type LogEntry = Traffic & { times?: number };

const isSame = (a: Traffic | undefined, b: Traffic | undefined): boolean =>
  a?.kind === b?.kind && a?.text === b?.text;

const oneMore = (entry: LogEntry): LogEntry => ({ ...entry, times: (entry.times ?? 1) + 1 });

/** Repeats are counted, so that heartbeats and empty polls do not push everything else out of sight. */
export function addToLog(log: LogEntry[], traffic: Traffic): LogEntry[] {
  const [request, answer, last] = [log.at(-3), log.at(-2), log.at(-1)];
  if (last && isSame(last, traffic)) return [...log.slice(0, -1), oneMore(last)];
  if (request?.kind === 'request' && answer && isSame(request, last) && isSame(answer, traffic))
    return [...log.slice(0, -3), oneMore(request), oneMore(answer)];
  return [...log, traffic].slice(-LOG_LENGTH);
}

export interface TapListeners {
  /** The bench is there, so its lanes can be opened. This happens again after an outage. */
  ready(costs: Record<LaneName, Cost>): Tab[];
  traffic(lane: LaneName, traffic: Traffic, cost: Cost): void;
  lost(): void;
  ended(why: Ending): void;
}

export interface Tap {
  send(command: TapCommand): boolean;
  close(): void;
}

/** Makes every address on a network lead to one bench, with a new name. */
export function toNewBench(network: Network): Network {
  const bench = Math.random().toString(36).slice(2, 10);
  return { ...network, url: (path, query) => network.url(path, { ...query, bench }) };
}

/** The page's end of a bench's tap. Lanes are open only while it is. */
export function openTap({ url, WebSocket }: Network, listeners: TapListeners): Tap {
  let tabs: Tab[] = [];

  function closeTabs(): void {
    for (const tab of tabs.splice(0)) tab.close();
  }
  function close(): void {
    closeTabs();
    socket.close();
  }

  const socket = keepOpen(WebSocket, () => url('tap'), {
    message(text) {
      const report: TapReport = JSON.parse(text);
      if (report.type === 'ready') tabs = listeners.ready(report.costs);
      else if (report.type === 'traffic') listeners.traffic(report.lane, report.traffic, report.cost);
      else {
        close();
        listeners.ended(report.why);
      }
    },
    lost() {
      closeTabs();
      listeners.lost();
    },
  });
  return { send: socket.send, close };
}
