import { services } from 'lectern:course';
import generated from 'lectern:variables';
import type * as Party from 'partykit/server';
import type { Variables } from '../src/room/api/types.ts';
import type { CallRoom } from '../src/room/api/rpc.ts';
import { respondSafely, NOT_FOUND, HttpError } from '../src/room/api/http.ts';
import { SigningKeys } from '../src/room/api/keys.ts';
import { Services } from '../src/room/api/services.ts';
import { BY_CODE } from '../src/room/protocol/messages.ts';
import { roomRpc } from './room-rpc.ts';
import { Gateway } from './gateway.ts';
import { RoomHost } from './room-host.ts';
import { hostDirectory } from './directory-host.ts';
import { ignoringErrors } from './room-socket.ts';

/** `partykit dev --var` wins over what the build made. */
const variablesOf = ({ env }: Pick<Party.Room, 'env'>): Variables => ({ ...generated, ...env });

// PartyKit has types of its own for a request, but at run time it is the usual one.
const usual = (request: Party.Request): Request => request as unknown as Request;

function gatewayOf(lobby: Party.FetchLobby): Gateway {
  return new Gateway(variablesOf(lobby), (path, init) =>
    stub(lobby, 'directory', 'directory').fetch(path, init),
  );
}

function stub({ parties }: Pick<Party.Context, 'parties'>, party: string, id: string): Party.Stub {
  const found = parties[party]?.get(id);
  if (!found) throw new Error(`partykit.json names no party "${party}".`);
  return found;
}

const roomsOf = (party: Party.Room): CallRoom =>
  roomRpc((classId, init) => stub(party.context, 'room', classId).fetch(init));

function room(party: Party.Room): Party.Server {
  const connections = (): Iterable<Party.Connection> => party.getConnections();
  const roomHost = new RoomHost({ variables: variablesOf(party), storage: party.storage, connections });
  async function leave(connection: Party.Connection): Promise<void> {
    ignoringErrors(connection).close();
    await roomHost.leave(connection);
  }
  return {
    onConnect: (connection) => roomHost.connect(connection),
    onMessage: (message, connection) => roomHost.receive(connection, message),
    onClose: leave,
    onError: leave,
    onAlarm: () => roomHost.sweep(),
    onRequest: (request) => roomHost.call(usual(request)),
  };
}

function directory(party: Party.Room): Party.Server {
  const respond = hostDirectory(variablesOf(party), party.storage, roomsOf(party));
  return {
    onRequest: (request) =>
      respond(new Request(request.url.replace('/parties/directory/directory', ''), usual(request))),
  };
}

function service(party: Party.Room): Party.Server {
  const running = new Services(services, new SigningKeys(variablesOf(party).PRESENTER_KEY), roomsOf(party));
  const sockets = new WeakMap<Party.Connection, ReturnType<Services['connect']>>();
  return {
    async onConnect(connection, { request }) {
      const socket = ignoringErrors(connection);
      await respondSafely(() => sockets.set(connection, running.connect(socket, usual(request))));
      if (!sockets.has(connection)) socket.close(1008);
    },
    onMessage: (message, connection) => sockets.get(connection)?.message(message),
    onClose: (connection) => sockets.get(connection)?.close(),
    onError: (connection) => sockets.get(connection)?.close(),
    onRequest: (request) => respondSafely(() => running.fetch(usual(request))),
  };
}

async function admit(request: Party.Request, lobby: Party.Lobby): Promise<Request | Response> {
  const party = /^\/parties\/(\w+)/.exec(new URL(request.url).pathname)?.[1];
  const gateway = gatewayOf(lobby);
  if (party === 'room' && lobby.id === BY_CODE)
    return gateway.roomByCode(usual(request), (id) =>
      stub(lobby, 'room', id).fetch({ headers: { Upgrade: 'websocket' } }),
    );
  if (party === 'room') return gateway.room(usual(request), lobby.id);
  if (party !== 'service') throw new HttpError(404, NOT_FOUND);
  await gateway.service(usual(request));
  return usual(request);
}

const PARTIES: Record<string, (party: Party.Room) => Party.Server> = { room, directory, service };

/** The same server for `npx partykit dev`. partykit.json names this class for each of its parties. */
export default class Lectern implements Party.Server {
  readonly options: Party.ServerOptions;
  readonly #party: Party.Server;

  constructor(party: Party.Room) {
    this.options = { hibernate: party.name === 'room' };
    this.#party = PARTIES[party.name]?.(party) ?? {};
  }

  static onFetch(request: Party.Request, lobby: Party.FetchLobby): Promise<Response> {
    return respondSafely(() => {
      if (!new URL(request.url).pathname.startsWith('/api/')) throw new HttpError(404, NOT_FOUND);
      return gatewayOf(lobby).api(usual(request));
    });
  }

  static onBeforeConnect(request: Party.Request, lobby: Party.Lobby): Promise<Request | Response> {
    return respondSafely(() => admit(request, lobby));
  }

  static onBeforeRequest(request: Party.Request, lobby: Party.Lobby): Promise<Request | Response> {
    return respondSafely(() => admit(request, lobby));
  }

  async onConnect(connection: Party.Connection, context: Party.ConnectionContext): Promise<void> {
    await this.#party.onConnect?.(connection, context);
  }

  async onMessage(message: string | ArrayBuffer, connection: Party.Connection): Promise<void> {
    await this.#party.onMessage?.(message, connection);
  }

  async onClose(connection: Party.Connection): Promise<void> {
    await this.#party.onClose?.(connection);
  }

  async onError(connection: Party.Connection, error: Error): Promise<void> {
    await this.#party.onError?.(connection, error);
  }

  async onAlarm(): Promise<void> {
    await this.#party.onAlarm?.();
  }

  async onRequest(request: Party.Request): Promise<Response> {
    return this.#party.onRequest?.(request) ?? new Response(null, { status: 404 });
  }
}
