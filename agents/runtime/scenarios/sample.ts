/** A day's traffic. The two requests that collide are buried in it. */
function serverLog(): string {
  const lines: string[] = [];
  for (let minute = 0; minute < 480; minute++) {
    const time = `Tue ${String(8 + Math.floor(minute / 60)).padStart(2, '0')}:${String(minute % 60).padStart(2, '0')}`;
    const room = 'ABC'[minute % 3];
    lines.push(
      `${time}:07.120 GET /rooms/${room}/bookings 200 student=${1000 + ((minute * 37) % 400)} ${3 + (minute % 5)}ms`,
    );
    if (minute !== 131) continue;
    lines.push(`${time}:41.202 POST /rooms/B/bookings 201 student=1204 slot=14:00 38ms`);
    lines.push(`${time}:41.219 POST /rooms/B/bookings 201 student=1377 slot=14:00 41ms`);
  }
  return `${lines.join('\n')}\n`;
}

/** The repository that the scenarios work on: a small app for booking study rooms, with one race in it. */
export function sampleRepository(): Record<string, string> {
  return {
    'AGENTS.md': 'Study rooms: a booking app. Plain JavaScript modules, with no dependencies.\n',
    'package.json':
      '{ "name": "study-rooms", "type": "module", "scripts": { "start": "node src/server.js" } }\n',
    'logs/server.log': serverLog(),
    'exports/last-term.csv': 'room,slot,student\nA,09:00,1021\nB,11:00,1310\nC,15:00,1188\n',
    'src/server.js': `import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { route } from './routes.js';

createServer(async (request, response) => {
  try {
    const body = request.method === 'GET' ? {} : await json(request);
    const [status, answer] = await route(request.method, request.url, body);
    response.writeHead(status).end(JSON.stringify(answer));
  } catch (error) {
    response.writeHead(400).end(JSON.stringify({ error: error.message }));
  }
}).listen(3000, '127.0.0.1');
`,
    'src/routes.js': `import { book } from './bookings.js';
import { bookingsIn } from './store.js';

export async function route(method, path, body) {
  const room = /^\\/rooms\\/(\\w+)\\/bookings$/.exec(path)?.[1];
  if (!room) return [404, { error: 'No such page' }];
  if (method === 'GET') return [200, await bookingsIn(room)];
  if (method === 'POST') return [201, await book(room, body.slot, body.student)];
  return [405, { error: 'No such method' }];
}
`,
    'src/bookings.js': `import { bookingsIn, insert } from './store.js';

export async function book(room, slot, student) {
  const existing = await bookingsIn(room);
  if (existing.some((booking) => booking.slot === slot)) throw new Error('That slot is taken');
  return insert({ room, slot, student });
}
`,
    'src/store.js': `import { setTimeout as roundTrip } from 'node:timers/promises';
import { checkRoom } from './rooms.js';

const rows = [];

export async function bookingsIn(room) {
  await roundTrip(15);
  return rows.filter((row) => row.room === room);
}

export async function insert(booking) {
  checkRoom(booking);
  await roundTrip(20);
  rows.push(booking);
  return booking;
}
`,
    'src/rooms.js': `import { checkSlot } from './time.js';

const CLOSING_HOUR = { A: 22, B: 22, C: 17 };

export function checkRoom({ room, slot }) {
  if (!Object.hasOwn(CLOSING_HOUR, room)) throw new Error('No such room');
  checkSlot(slot, CLOSING_HOUR[room]);
}
`,
    'src/time.js': `const OPENING_HOUR = 8;

export function checkSlot(slot, closingHour) {
  const hour = Number(/^(\\d\\d):00$/.exec(slot)?.[1]);
  if (!(hour >= OPENING_HOUR && hour < closingHour)) throw new Error('The room is shut then');
}
`,
  };
}
