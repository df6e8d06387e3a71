/**
 * The least that a server could do: one Node process with bare `ws` and SQLite. It groups writes, answers once
 * they are on disk and keeps Lectern's paces, but has no identities, checks, limits or presence.
 */
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { DatabaseSync } from 'node:sqlite';
import { WebSocketServer, type WebSocket } from 'ws';
import { TIMES } from '../../../src/room/limits.ts';
import type { PhoneSlide } from '../../../src/room/manifest.ts';
import { Throttle } from '../../../src/room/sockets/throttle.ts';
import { PING, PONG, type ClientMessage } from '../../../src/room/protocol/messages.ts';
import { Ballot } from './ballot.ts';

/** What Lectern would send, so that the floor sends the same. */
export interface Material {
  slides?: PhoneSlide[];
  /** By path. A body is in base64, and compressed if Lectern's was. */
  files?: Record<string, string>;
}

const { slides = [], files = {} } = JSON.parse(readFileSync('material.json', 'utf8')) as Material;
const bodies = new Map(Object.entries(files).map(([path, body]) => [path, Buffer.from(body, 'base64')]));
const ballot = new Ballot();

class Listeners {
  readonly sockets = new Set<WebSocket>();
  readonly #pace: Throttle;
  #timer: NodeJS.Timeout | undefined;

  constructor(pace: Throttle) {
    this.#pace = pace;
  }

  send(messages: object[]): void {
    const bytes = Buffer.from(JSON.stringify(messages));
    for (const socket of this.sockets) socket.send(bytes, { binary: false });
  }

  tallyChanged(): void {
    this.#pace.changed(Date.now());
    this.#sendWhenDue();
  }

  #sendWhenDue(): void {
    clearTimeout(this.#timer);
    const now = Date.now();
    const wait = this.#pace.dueAt(this.sockets.size, now) - now;
    if (wait > 0) {
      this.#timer = setTimeout(() => (unstored.length > 0 ? store() : this.#sendWhenDue()), wait);
    } else {
      this.#pace.caughtUp(now, true);
      this.send([ballot.view()]);
    }
  }
}

const screens = new Listeners(new Throttle('screen'));
const phones = new Listeners(new Throttle('student'));

const database = new DatabaseSync('floor.sqlite');
database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
database.exec('CREATE TABLE rows (key TEXT PRIMARY KEY, value TEXT) WITHOUT ROWID');
const put = database.prepare('INSERT OR REPLACE INTO rows VALUES (?, ?)');

const unstored: { socket: WebSocket; id: string; option: number }[] = [];
let writeTimer: NodeJS.Timeout | undefined;
const acknowledge = (socket: WebSocket, id: string): void =>
  socket.send(JSON.stringify([{ type: 'ack', id }]));

function store(): void {
  clearTimeout(writeTimer);
  writeTimer = undefined;
  const votes = unstored.splice(0);
  database.exec('BEGIN');
  for (const { id, option } of votes) put.run(id, option);
  database.exec('COMMIT');
  screens.tallyChanged();
  for (const { socket, id } of votes) acknowledge(socket, id);
  phones.tallyChanged();
}

function hear(socket: WebSocket, message: ClientMessage): void {
  if (message.type === 'hello') {
    (message.as === 'student' ? phones : screens).sockets.add(socket);
    socket.send(JSON.stringify(ballot.welcome()));
  } else if (message.type === 'act') {
    unstored.push({ socket, id: message.id, option: ballot.cast(message) });
    writeTimer ??= setTimeout(store, TIMES.groupWrites);
  } else if (message.type === 'command') {
    const { command } = message;
    if (command.name === 'reset') ballot.reset();
    put.run(command.name, JSON.stringify(command));
    const slide = command.name === 'goto' && slides.find(({ id }) => id === command.slide);
    const news = slide
      ? [
          { type: 'slide', slide },
          { type: 'stage', stage: { slide: slide.id, step: 0 } },
        ]
      : [ballot.view()];
    for (const audience of [screens, phones]) audience.send(news);
    acknowledge(socket, message.id);
  }
}

const server = createServer(({ url = '' }, response) => response.end(bodies.get(url)));
new WebSocketServer({ server }).on('connection', (socket) => {
  socket.on('message', (data) => {
    const text = String(data);
    if (text === PING) socket.send(PONG);
    else hear(socket, JSON.parse(text) as ClientMessage);
  });
  socket.on('close', () => screens.sockets.delete(socket) || phones.sockets.delete(socket));
  socket.on('error', () => undefined);
});
server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }, () =>
  console.log((server.address() as AddressInfo).port),
);
