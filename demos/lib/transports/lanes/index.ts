import type { ServiceSocket, SocketHandlers } from 'lectern/activity';
import type { LaneName, Page, Tab } from '../lane.ts';
import type { Network } from '../network.ts';
import type { Topic } from '../topic.ts';
import { openLiveView, serveLiveView } from './liveview.ts';
import { openPolling, servePolling } from './polling.ts';
import { openReload, serveReload } from './reload.ts';
import { openEvents, serveEvents } from './sse.ts';
import { openSocket, serveSocket } from './websocket.ts';

type ServeRequest = (topic: Topic, request: Request, retryMs?: number) => Promise<Response>;
type ServeSocket = (topic: Topic, socket: ServiceSocket, url: URL) => SocketHandlers;
type Open = (network: Network, page: Page, interval: () => number) => Tab;

export const REQUEST_LANES: Partial<Record<LaneName, ServeRequest>> = {
  reload: serveReload,
  polling: servePolling,
  sse: serveEvents,
};

export const SOCKET_LANES: Partial<Record<LaneName, ServeSocket>> = {
  websocket: serveSocket,
  liveview: serveLiveView,
};

export const OPEN_LANE: Record<LaneName, Open> = {
  reload: openReload,
  polling: openPolling,
  sse: openEvents,
  websocket: openSocket,
  liveview: openLiveView,
};
