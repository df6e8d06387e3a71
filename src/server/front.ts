import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type Server,
  type ServerResponse,
} from 'node:http';
import type { Socket } from 'node:net';
import { isForCourse } from './course-routes.ts';
import { isForRoom, relayRequest, relaySocket } from './proxy.ts';

/** The system then probes a silent connection, and drops it if the phone has gone. */
const PROBE_AFTER_MS = 15_000;

export interface FrontOptions {
  serveFile: RequestListener;
  /** Whether `serveFile` has anything at this address. */
  hasFile(url: string): boolean;
  /** Answers `/api/course`. Without it, the room does. */
  serveCourse?(request: IncomingMessage, response: ServerResponse): Promise<void>;
  roomPort(): Promise<number>;
  /** Called once the presenter has changed a class, and before they are told so. */
  onClassChange(): Promise<void>;
}

export interface Front {
  server: Server;
  close(): void;
}

/** The one port that a hall connects to. Files are served here, and the room's traffic goes on to workerd. */
export function createFront({
  serveFile,
  hasFile,
  serveCourse,
  roomPort,
  onClassChange,
}: FrontOptions): Front {
  const sockets = new Set<Socket>();

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isForRoom(request)) return serveFile(request, response);
    if (serveCourse && isForCourse(request)) return serveCourse(request, response);
    const changesClass = request.method !== 'GET' && request.url?.startsWith('/api/classes');
    relayRequest(request, response, await roomPort(), {
      onSuccess: changesClass ? onClassChange : undefined,
      // A site may have files under /api/. The room is asked first, so that none can stand in for a route.
      onMissing: hasFile(request.url ?? '') ? () => serveFile(request, response) : undefined,
    });
  }

  async function upgrade(request: IncomingMessage, early: Buffer): Promise<void> {
    relaySocket(request, early, await roomPort());
  }

  const server = createServer({
    keepAlive: true,
    keepAliveInitialDelay: PROBE_AFTER_MS,
    shouldUpgradeCallback: (request) =>
      isForRoom(request) && request.headers.upgrade?.toLowerCase() === 'websocket',
  });
  // Whatever goes wrong with one request ends that request, and never the class.
  server.on('request', (request, response) => answer(request, response).catch(() => response.destroy()));
  server.on('upgrade', (request, socket, early) => {
    socket.on('error', () => socket.destroy());
    upgrade(request, early).catch(() => socket.destroy());
  });
  server.on('connection', (socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });

  return {
    server,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
