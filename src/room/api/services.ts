import { TokenBucket } from '../token-bucket.ts';
import type { CallRoom } from './rpc.ts';
import { failure, PUT_OUT, TOO_FAST } from '../protocol/failures.ts';
import { lookUp } from '../host.ts';
import { NOT_FOUND, readBody, HttpError } from './http.ts';
import type { SigningKeys } from './keys.ts';
import { LIMITS, TIMES } from '../limits.ts';
import type { CourseModule } from '../manifest.ts';
import type { Caller, Service, ServiceHost, ServiceSocket } from '../service.ts';

export interface ServiceAddress {
  classId: string;
  kind: string;
  caller: Caller;
  /** As the service sees it: the path that follows its name, and no ticket. */
  url: URL;
}

/** Checks the ticket by its signature, so that no room has to wake. */
export function readServiceAddress(address: string, keys: SigningKeys): ServiceAddress {
  const url = new URL(address);
  const [classId = '', kind = '', ...path] = url.pathname.split('/').slice(3);
  const caller = keys.readTicket(classId, url.searchParams.get('ticket') ?? '');
  if (!caller) throw new HttpError(401, failure('wrong-ticket', 'Join the class to use this.'));
  url.pathname = `/${path.join('/')}`;
  url.searchParams.delete('ticket');
  return { classId, kind, caller, url };
}

/** One class's widget services, each made when it is first used. */
export class Services {
  readonly #makers: CourseModule['services'];
  readonly #keys: SigningKeys;
  readonly #callRoom: CallRoom;
  readonly #running = new Map<string, Service>();
  readonly #buckets = new Map<string, TokenBucket>();

  #out = { people: new Set<string>(), askedAt: -Infinity };

  constructor(makers: CourseModule['services'], keys: SigningKeys, callRoom: CallRoom) {
    this.#makers = makers;
    this.#keys = keys;
    this.#callRoom = callRoom;
  }

  async fetch(request: Request): Promise<Response> {
    const body = await readBody(request, LIMITS.requestLength);
    const { service, caller, url } = this.#admit(request.url);
    const { method, headers, signal } = request;
    return service.fetch(new Request(url, { method, headers, body, signal }), caller);
  }

  connect(
    socket: ServiceSocket,
    request: Pick<Request, 'url' | 'headers'>,
  ): { message(data: unknown): void; close(): void } {
    const { service, caller, url, classId } = this.#admit(request.url);
    let handlers = service.connect?.(socket, url, caller, request.headers);
    if (!handlers) throw new HttpError(404, NOT_FOUND);
    const close = (): void => {
      const closing = handlers;
      handlers = undefined;
      closing?.close();
      socket.close();
    };
    return {
      message: (data) => {
        const fit = typeof data === 'string' && data.length <= LIMITS.studentMessageLength;
        if (fit && this.#withinRate(caller) && !this.#isOut(classId, caller)) handlers?.message(data);
        else close();
      },
      close,
    };
  }

  #admit(address: string): ServiceAddress & { service: Service } {
    const found = readServiceAddress(address, this.#keys);
    if (this.#isOut(found.classId, found.caller)) throw new HttpError(403, PUT_OUT);
    if (!this.#withinRate(found.caller)) throw new HttpError(429, TOO_FAST);
    const service = this.#running.get(found.kind) ?? lookUp(this.#makers, found.kind)?.(this.#hostFor(found));
    if (!service) throw new HttpError(404, NOT_FOUND);
    this.#running.set(found.kind, service);
    return { ...found, service };
  }

  #hostFor({ classId, kind }: ServiceAddress): ServiceHost {
    return {
      act: async (activity, action, input) => {
        const { refusal } = await this.#callRoom(classId, 'act', { activity, action, input });
        if (refusal) throw new Error(refusal.message);
      },
      count: (more) => this.#callRoom(classId, 'count', kind, more),
    };
  }

  /** A ticket outlasts its holder's place in the class. No request waits for the room to say who has lost theirs. */
  #isOut(classId: string, { id }: Caller): boolean {
    if (Date.now() - this.#out.askedAt >= TIMES.whoIsOutLasts) {
      this.#out.askedAt = Date.now();
      this.#askWhoIsOut(classId).catch(console.error);
    }
    return this.#out.people.has(id);
  }

  async #askWhoIsOut(classId: string): Promise<void> {
    this.#out.people = new Set(await this.#callRoom(classId, 'whoIsOut'));
  }

  #withinRate({ id, role }: Caller): boolean {
    const rate = role === 'presenter' ? LIMITS.presenterRate : LIMITS.serviceRate;
    const bucket = this.#buckets.get(id) ?? new TokenBucket(rate);
    this.#buckets.set(id, bucket);
    return bucket.spend(Date.now());
  }
}
