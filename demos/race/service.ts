import { defineService, type ServiceSocket, type SocketHandlers } from 'lectern/activity';
import { REQUEST_LANES, SOCKET_LANES } from '../lib/transports/lanes/index.ts';
import { INTERVALS, type Heat } from './heat.ts';
import { Track, type Seat } from './track.ts';

const SCREEN_PACE_MS = 100;
/** Presenters' screens and other screens are counted apart, so the projector always has a place. */
const MOST_WATCHERS = 16;

export default defineService((host) => {
  const watchers = { presenter: new Set<ServiceSocket>(), student: new Set<ServiceSocket>() };
  let pending: ReturnType<typeof setTimeout> | undefined;

  const track = new Track(tellWatchers, record);

  /** Three hundred reports make a few updates, not three hundred. */
  function tellWatchers(): void {
    pending ??= setTimeout(() => {
      pending = undefined;
      const standing = JSON.stringify(track.standing);
      for (const watcher of [...watchers.presenter, ...watchers.student]) watcher.send(standing);
    }, SCREEN_PACE_MS);
  }

  /** The service forgets a heat when the hall goes quiet, so it hands the result to the class. */
  function record({ activity, id, lasted, lanes }: Heat): void {
    if (lanes.every(({ phones }) => phones === 0)) return;
    host
      ?.act(activity, 'record', { id, lasted, lanes })
      .catch((error: unknown) => console.error('The race’s result could not be stored.', error));
  }

  function watch(socket: ServiceSocket, group: Set<ServiceSocket>): SocketHandlers | undefined {
    if (group.size >= MOST_WATCHERS) return undefined;
    group.add(socket);
    socket.send(JSON.stringify(track.standing));
    return { message() {}, close: () => group.delete(socket) };
  }

  /** A phone may use only the lane that it was dealt. */
  function seatFor(url: URL, person: string): Seat | undefined {
    const seat = track.seats.get(person);
    return url.pathname === `/${seat?.lane}` ? seat : undefined;
  }

  function fire(url: URL): Response {
    const interval = Number(url.searchParams.get('interval'));
    if (!(interval >= INTERVALS.least && interval <= INTERVALS.most)) {
      return new Response(`The interval must be from ${INTERVALS.least} to ${INTERVALS.most} ms.`, {
        status: 400,
      });
    }
    track.fire(url.searchParams.get('activity') ?? '', interval);
    return new Response(null, { status: 204 });
  }

  return {
    fetch(request, caller) {
      const url = new URL(request.url);
      if (url.pathname === '/fire' && request.method === 'POST') {
        return caller.role === 'presenter'
          ? fire(url)
          : new Response('Only the presenter fires the race.', { status: 403 });
      }
      const seat = seatFor(url, caller.id);
      const serve = seat && REQUEST_LANES[seat.lane];
      if (!serve) return new Response('You were not dealt this lane.', { status: 404 });
      return seat.wire.answer(request, (read) => serve(track.topic, read));
    },

    connect(socket, url, caller, headers) {
      if (url.pathname === '/watch') return watch(socket, watchers[caller.role]);
      if (url.pathname === '/seat') return track.seat(caller.id, socket, url.searchParams.get('had'));
      const seat = seatFor(url, caller.id);
      const serve = seat && SOCKET_LANES[seat.lane];
      return (
        serve && seat.wire.accept(socket, { url, headers }, (metered) => serve(track.topic, metered, url))
      );
    },
  };
});
