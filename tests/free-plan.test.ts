import { expect, onTestFinished, test, vi } from 'vitest';
import board from '../src/widgets/board/activity.ts';
import vote from '../src/widgets/vote/activity.ts';
import { setAccess } from '../src/room/sockets/access.ts';
import { memoryStore } from '../src/room/state/storage.ts';
import { SigningKeys } from '../src/room/api/keys.ts';
import { initialRows } from '../src/room/state/class-state.ts';
import { PROTOCOL } from '../src/room/protocol/messages.ts';
import { Room } from '../src/room/room.ts';

// The class that docs/hosting.md prices. Every student joins afresh for each of the ten parts.
const STUDENTS = 300;
const PARTS = 10;
const CLICKS_IN_PART = 20;
const PART_MS = 12 * 60_000;
const PARTS_WITH_A_POST = 3;
const UPVOTES_IN_PART = 2;

const placed = (id, kind, settings) => ({ id, kind, settings, firstStep: 0, steps: 0 });
const slides = Array.from({ length: PARTS }, (_, part) => ({
  id: `part${part}`,
  html: '',
  steps: CLICKS_IN_PART,
  widgets: [placed(`vote${part}`, 'vote', { options: [{ text: 'Yes' }, { text: 'No' }] })],
}));
const lecture = { id: 'one', slides, standing: [placed('board', 'board', {})], secrets: {} };

test.each([
  { roster: false, kept: 4600 },
  { roster: true, kept: 4900 },
])('a busy two-hour class of 300 costs what the manual says: %j', async ({ roster, kept }) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const counted = { sockets: 0, messages: 0, written: 0, refused: 0 };
  const rows = new Map(
    initialRows({ id: 'class', lecture: 'one', title: '', startedAt: Date.now(), code: 'CODE' }),
  );
  const memory = memoryStore(rows);
  const store = { ...memory, write: (changes) => ((counted.written += changes.size), memory.write(changes)) };
  const manifest = { build: '', lectures: { one: lecture } };
  const room = new Room({ manifest, activities: { vote, board }, store, keys: new SigningKeys('key') }, rows);

  // Messages are spaced out, so that no two share a write.
  function send(socket, message) {
    room.receive(socket, JSON.stringify({ id: `m${++counted.messages}`, ...message }));
    vi.advanceTimersByTime(20);
  }

  function connect(proof) {
    const hear = (frame) => (counted.refused += /"type":"(refused|bye)"/.test(frame));
    const socket = { send: hear, close() {}, remember() {} };
    counted.sockets += 1;
    send(socket, { type: 'hello', protocol: PROTOCOL, ...proof });
    return socket;
  }

  const passOf = (student) => (roster ? String(student).padStart(26, 'p') : undefined);
  const holders = Array.from({ length: roster ? STUDENTS : 0 }, (_, n) => ({
    id: `u${1_000_000 + n}`,
    name: `Student ${n}`,
    pass: passOf(n),
  }));
  await Promise.all([setAccess(room, { roster: holders, assistant: 'a' }), vi.advanceTimersByTimeAsync(20)]);

  const deck = connect({ as: 'deck', key: 'key' });
  for (let part = 0; part < PARTS; part++) {
    const endsAt = Date.now() + PART_MS;
    for (let step = 0; step < CLICKS_IN_PART; step++) {
      send(deck, { type: 'command', command: { name: 'goto', slide: `part${part}`, step } });
    }
    const posts = [...rows.keys()].flatMap((key) => (key.startsWith('item/') ? [key.slice(5)] : []));
    for (let student = 0; student < STUDENTS; student++) {
      const phone = connect({
        as: 'student',
        secret: String(student).padStart(26, 's'),
        code: 'CODE',
        pass: passOf(student),
      });
      const act = (activity, action, input) => send(phone, { type: 'act', activity, action, input });
      act(`vote${part}`, 'vote', { option: student % 2 });
      if (part < PARTS_WITH_A_POST) act('board', 'post', { text: `Post ${part} from ${student}` });
      for (let n = 0; part > 0 && n < UPVOTES_IN_PART; n++) {
        act('board', 'upvote', { id: posts[(student + part * UPVOTES_IN_PART + n) % STUDENTS], on: true });
      }
      room.leave(phone);
    }
    vi.advanceTimersByTime(endsAt - Date.now());
  }

  expect(counted).toMatchObject({ sockets: 3001, messages: 12_501, refused: 0 });
  expect(counted.written).toBeLessThan(16_500);
  expect(rows.size).toBeLessThan(kept);
});
