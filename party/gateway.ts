import type { Admission, Variables } from '../src/room/api/types.ts';
import { ENDED, failure } from '../src/room/protocol/failures.ts';
import {
  bearerOf,
  CALLER_ADDRESS,
  fromOurPage,
  NOT_FOUND,
  readBody,
  HttpError,
} from '../src/room/api/http.ts';
import { SigningKeys } from '../src/room/api/keys.ts';
import { LIMITS } from '../src/room/limits.ts';
import { closeWithReason } from '../src/room/sockets/client.ts';
import { BY_CODE, roomPath } from '../src/room/protocol/messages.ts';
import { readServiceAddress } from '../src/room/api/services.ts';

type AskDirectory = (path: string, init?: RequestInit) => Promise<Response>;
type OpenSocket = (classId: string) => Promise<Response>;

/** Milliseconds for which a class is taken to be under way, so that a hall joining asks the directory once. */
const TRUSTED_FOR = 5000;
const CLASS_ID = /^[a-z0-9]{16}$/;
const SUBPROTOCOLS = 'Sec-WebSocket-Protocol';
const confirmedAt = new Map<string, number>();
let toldOfBadOrigin = false;

export const wantsSocket = (request: Request): boolean =>
  request.headers.get('Upgrade')?.toLowerCase() === 'websocket';

/** Nothing of the caller's goes on: the hosts keep a socket's address in its attachment, which is small. */
export const socketRequest = (classId: string): Request =>
  new Request(`http://room${roomPath(classId)}`, { headers: { Upgrade: 'websocket' } });

/** Cloudflare and the laptop's front both set this header, and neither lets a client set it. */
const callerOf = (request: Request): Record<string, string> => ({
  [CALLER_ADDRESS]: request.headers.get('CF-Connecting-IP') ?? '',
});

/** What stands between a request and the Durable Objects. None is made for a class that is not under way. */
export class Gateway {
  readonly #variables: Variables;
  readonly #ask: AskDirectory;

  constructor(variables: Variables, ask: AskDirectory) {
    this.#variables = variables;
    this.#ask = ask;
  }

  async api(request: Request): Promise<Response> {
    const { pathname } = new URL(request.url);
    const isRoster =
      pathname === '/api/roster' && new SigningKeys(this.#variables.PRESENTER_KEY).isKey(bearerOf(request));
    const body = await readBody(request, isRoster ? LIMITS.rosterLength : LIMITS.requestLength);
    this.#checkOrigin(request);
    const headers = { Authorization: request.headers.get('Authorization') ?? '', ...callerOf(request) };
    return this.#ask(pathname, { method: request.method, headers, body });
  }

  /** Returns the request for the room, or else the answer. */
  async room(request: Request, classId: string): Promise<Request | Response> {
    if (!wantsSocket(request) || !CLASS_ID.test(classId)) throw new HttpError(404, NOT_FOUND);
    this.#checkOrigin(request);
    if (await this.#underWay(classId)) return socketRequest(classId);
    // A page cannot read why a socket was refused, so this one is opened just to say why.
    const { 0: theirs, 1: ours } = new WebSocketPair();
    ours.accept();
    closeWithReason(ours, ENDED);
    return new Response(null, { status: 101, webSocket: theirs });
  }

  /** Answers a socket that names its class by the join code. Its hello is checked like any other. */
  async roomByCode(request: Request, open: OpenSocket): Promise<Response> {
    const [protocol, code] = request.headers.get(SUBPROTOCOLS)?.split(',') ?? [];
    if (!wantsSocket(request) || protocol !== BY_CODE) throw new HttpError(404, NOT_FOUND);
    this.#checkOrigin(request);
    const init = { method: 'POST', headers: callerOf(request), body: JSON.stringify({ code }) };
    const answer = await this.#ask('/gateway/join', init);
    if (!answer.ok) return answer;
    const { webSocket } = await open((await answer.json<Admission>()).class);
    return new Response(null, { status: 101, webSocket, headers: { [SUBPROTOCOLS]: BY_CODE } });
  }

  /** Returns the id of the class whose services the request may use. */
  async service(request: Request): Promise<string> {
    this.#checkOrigin(request);
    const { classId } = readServiceAddress(request.url, new SigningKeys(this.#variables.PRESENTER_KEY));
    if (!(await this.#underWay(classId))) throw new HttpError(410, ENDED);
    return classId;
  }

  #checkOrigin(request: Request): void {
    const onlyReads = request.method === 'GET' && !wantsSocket(request);
    if (onlyReads || fromOurPage(request, this.#variables)) return;
    const remedy = 'Behind a proxy, pass the Host header on or start Lectern with --public-url.';
    // The page can only say that it is offline, so the lecturer is told, once.
    if (!toldOfBadOrigin) console.error(`A page from another address was turned away.\n${remedy}`);
    toldOfBadOrigin = true;
    throw new HttpError(403, failure('bad-origin', `That page is not from this server. ${remedy}`));
  }

  async #underWay(classId: string): Promise<boolean> {
    if (Date.now() - (confirmedAt.get(classId) ?? 0) < TRUSTED_FOR) return true;
    const response = await this.#ask(`/gateway/classes/${classId}`);
    if (!response.ok) throw new Error('The directory failed to answer.');
    const underWay = await response.json<boolean>();
    if (underWay) confirmedAt.set(classId, Date.now());
    else confirmedAt.delete(classId);
    return underWay;
  }
}
