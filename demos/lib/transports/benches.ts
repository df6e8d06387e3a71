import type { Caller, Service, ServiceHost } from 'lectern/activity';
import { Bench, type BenchOptions, type TapReport } from './bench.ts';
import { laneNamed } from './lane.ts';
import { classShare } from './share.ts';
import { turnAway } from './wire.ts';

const BENCHES_EACH = 3;
export const MOST_BENCHES = 1000;

const BENCH_NAME = /^\w{1,16}$/;

/** A service that gives each caller boards of their own, and limits what they can make it hold. */
export function serveBenches(host?: ServiceHost, options: BenchOptions = {}): Service {
  /** Oldest first. */
  const benches = new Map<string, { owner: string; bench: Bench }>();
  const withinShare = classShare(host);

  const keyOf = (url: URL, caller: Caller): string => `${caller.id} ${url.searchParams.get('bench')}`;
  const find = (url: URL, caller: Caller): Bench | undefined => benches.get(keyOf(url, caller))?.bench;

  /** Counts a request, and says whether it is within the share. */
  function allow(url: URL, caller: Caller): boolean {
    if (caller.role === 'presenter' || withinShare()) return true;
    find(url, caller)?.end('spent');
    return false;
  }

  /** Closes a bench if a limit calls for it, an idle one for choice. Says whether there is now room. */
  function makeRoom(caller: Caller): boolean {
    const all = [...benches];
    const own = all.filter(([, { owner }]) => owner === caller.id);
    const tooMany = own.length >= BENCHES_EACH;
    if (!tooMany && all.length < MOST_BENCHES) return true;
    const leaving = (tooMany ? own : all).find(([, { bench }]) => !bench.inUse) ?? own[0];
    if (!leaving) return caller.role === 'presenter';
    const [key, { bench }] = leaving;
    bench.end('replaced');
    return benches.delete(key);
  }

  function findOrMake(url: URL, caller: Caller): Bench | undefined {
    const named = BENCH_NAME.test(url.searchParams.get('bench') ?? '');
    if (named && !find(url, caller) && makeRoom(caller)) {
      benches.set(keyOf(url, caller), { owner: caller.id, bench: new Bench(options) });
    }
    return find(url, caller);
  }

  return {
    fetch(request, caller) {
      const url = new URL(request.url);
      if (!allow(url, caller)) {
        return new Response('This class has used its share of requests. Try the simulated bench.\n', {
          status: 429,
        });
      }
      const lane = laneNamed(url.pathname.slice(1));
      const response =
        url.pathname === '/stream'
          ? findOrMake(url, caller)?.answerTerminal(request)
          : lane && find(url, caller)?.answer(lane, request);
      return response ?? new Response('There is no such bench or lane. Reload the page.\n', { status: 404 });
    },

    connect(socket, url, caller, headers) {
      const allowed = allow(url, caller);
      if (url.pathname !== '/tap') {
        const lane = laneNamed(url.pathname.slice(1));
        return allowed && lane ? find(url, caller)?.accept(lane, socket, { url, headers }) : undefined;
      }
      const bench = allowed ? findOrMake(url, caller) : undefined;
      if (bench) return bench.acceptTap(socket);
      return turnAway(socket, { type: 'ended', why: 'spent' } satisfies TapReport);
    },
  };
}
