import type { Actor } from './activity.ts';

export interface Caller {
  id: string;
  role: Actor;
}

export interface ServiceSocket {
  send(text: string): void;
  close(): void;
}

export interface SocketHandlers {
  message(text: string): void;
  close(): void;
}

/**
 * A widget's own HTTP and WebSocket endpoints, for traffic that an activity cannot carry. Each class gets
 * one instance, in memory and apart from its room, at `/parties/service/CLASS/WIDGET/…?ticket=…`.
 * Only people in the class hold a ticket. The request's path is what follows the widget's name.
 */
export interface Service {
  fetch(request: Request, caller: Caller): Response | Promise<Response>;
  /** Gets the handshake's headers. Returns nothing to turn the socket away. */
  connect?(socket: ServiceSocket, url: URL, caller: Caller, headers: Headers): SocketHandlers | undefined;
}

/** What a service may ask of its class's room. Each rejects unless the room has stored it. */
export interface ServiceHost {
  /** Takes a presenter's action on an activity, in its present round, whichever slide is showing. */
  act(activity: string, action: string, input: unknown): Promise<void>;
  /** Adds to a count that is stored with the class, one for each widget's service, and returns the total. */
  count(more: number): Promise<number>;
}

/** A service that runs in a page has no host. */
export type ServiceMaker = (host?: ServiceHost) => Service;

/**
 * Defines a widget's own endpoints. `create` is called once for each class that uses them.
 * A component gets their address from `link.serviceUrl(kind, path)`.
 *
 * @example A counter of visits, in `demos/visits/service.ts`
 * ```ts
 * export default defineService(() => {
 *   let visits = 0;
 *   return { fetch: () => Response.json({ visits: ++visits }) };
 * });
 * ```
 */
export function defineService(create: ServiceMaker): ServiceMaker {
  return create;
}
