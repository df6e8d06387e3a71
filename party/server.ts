import { DurableObject } from 'cloudflare:workers';
import { services } from 'lectern:course';
import { Server, type Connection, type WSMessage } from 'partyserver';
import type { Variables } from '../src/room/api/types.ts';
import type { CallRoom } from '../src/room/api/rpc.ts';
import { respondSafely, MALFORMED, NOT_FOUND, HttpError } from '../src/room/api/http.ts';
import { SigningKeys } from '../src/room/api/keys.ts';
import { BY_CODE, PING, PONG } from '../src/room/protocol/messages.ts';
import { Services } from '../src/room/api/services.ts';
import { serveAsset } from './assets.ts';
import { roomRpc } from './room-rpc.ts';
import { Gateway, socketRequest, wantsSocket } from './gateway.ts';
import { RoomHost } from './room-host.ts';
import { hostDirectory } from './directory-host.ts';
import { ignoringErrors } from './room-socket.ts';

interface Env extends Variables {
  Room: DurableObjectNamespace;
  Directory: DurableObjectNamespace;
  Service: DurableObjectNamespace;
  /** The built site, where Cloudflare serves it. */
  ASSETS?: Fetcher;
}

const roomsOf = (env: Env): CallRoom =>
  roomRpc((classId, init) => env.Room.getByName(classId).fetch('http://room/', init));

/** One for each class. It sleeps whenever the class is quiet, and its sockets stay open. */
export class Room extends Server<Env> {
  static override options = { hibernate: true };

  readonly #roomHost = new RoomHost({
    variables: this.env,
    storage: this.ctx.storage,
    connections: () => this.getConnections(),
    pingedAt: (socket) => this.ctx.getWebSocketAutoResponseTimestamp(socket as Connection)?.getTime(),
  });

  override onStart(): void {
    this.ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
  }

  // partyserver would send the stack of an error thrown here down the socket.
  override async onConnect(connection: Connection): Promise<void> {
    await respondSafely(() => this.#roomHost.connect(connection));
  }

  override onMessage(connection: Connection, message: WSMessage): Promise<void> | undefined {
    return this.#roomHost.receive(connection, message);
  }

  // partyserver reads a socket's attachment for every message, which one that it has wrapped can do without.
  override async webSocketMessage(socket: WebSocket, message: WSMessage): Promise<void> {
    if ('setState' in socket) return this.onMessage(socket as Connection, message);
    return super.webSocketMessage(socket, message);
  }

  override onClose(connection: Connection): Promise<void> {
    // partyserver does not answer a close that has no code.
    ignoringErrors(connection).close();
    return this.#roomHost.leave(connection);
  }

  // partyserver keeps quiet about a socket that is torn down, but its student has left all the same.
  override webSocketError(socket: WebSocket): Promise<void> {
    return this.webSocketClose(socket, 1006, '', false);
  }

  override onAlarm(): Promise<void> {
    return this.#roomHost.sweep();
  }

  override onRequest(request: Request): Promise<Response> {
    return this.#roomHost.call(request);
  }
}

/** The only one. It answers /api/. */
export class Directory extends DurableObject<Env> {
  readonly #respond = hostDirectory(this.env, this.ctx.storage, roomsOf(this.env));

  override fetch(request: Request): Promise<Response> {
    return this.#respond(request);
  }
}

/** One for each class that uses a widget's service. It stores nothing, and stays awake while it is in use. */
export class Service extends DurableObject<Env> {
  readonly #services = new Services(services, new SigningKeys(this.env.PRESENTER_KEY), roomsOf(this.env));

  override fetch(request: Request): Promise<Response> {
    return respondSafely(() => {
      if (!wantsSocket(request)) return this.#services.fetch(request);
      const { 0: theirs, 1: ours } = new WebSocketPair();
      ours.accept();
      const { message, close } = this.#services.connect(ignoringErrors(ours), request);
      ours.addEventListener('message', ({ data }) => message(data));
      ours.addEventListener('close', close);
      ours.addEventListener('error', close);
      return new Response(null, { status: 101, webSocket: theirs });
    });
  }
}

async function route(request: Request, env: Env): Promise<Response> {
  if (!URL.canParse(request.url)) throw new HttpError(400, MALFORMED);
  const gateway = new Gateway(env, (path, init) =>
    env.Directory.getByName('directory').fetch(`http://directory${path}`, init),
  );
  const [, first, party, classId = ''] = new URL(request.url).pathname.split('/');
  if (first === 'api') {
    const answer = await gateway.api(request);
    // A site may have files of its own under /api/.
    const file =
      answer.status === 404 && request.method === 'GET' ? await env.ASSETS?.fetch(request) : undefined;
    return file && file.status !== 404 ? file : answer;
  }
  if (first === 'parties' && party === 'room') {
    if (classId === BY_CODE)
      return gateway.roomByCode(request, (id) => env.Room.getByName(id).fetch(socketRequest(id)));
    const admitted = await gateway.room(request, classId);
    return admitted instanceof Request ? env.Room.getByName(classId).fetch(admitted) : admitted;
  }
  if (first === 'parties' && party === 'service') {
    return env.Service.getByName(await gateway.service(request)).fetch(request);
  }
  if (first === 'parties' || !env.ASSETS) throw new HttpError(404, NOT_FOUND);
  return serveAsset(request, env.ASSETS);
}

export default {
  fetch: (request, env) => respondSafely(() => route(request, env)),
} satisfies ExportedHandler<Env>;
