import { signal } from '@preact/signals';
import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import ink from './activity.ts';
import { Contacts } from './contacts.ts';
import { framingAt } from './framing.ts';
import { touches } from './geometry.ts';
import { Motion } from './motion.ts';
import { decodePoints, encodePoints, MOST_POINTS, rounded } from './stroke.ts';
import { Unsent } from './unsent.ts';
import { pointAt, zoomBy } from './zoom.ts';

test('points come back as they were, and the longest stroke fits its schema', () => {
  const place = fc.double({ min: -4000, max: 4000, noNaN: true });
  const point = fc.tuple(place, place, fc.double({ min: 0, max: 1, noNaN: true }));
  fc.assert(
    fc.property(fc.array(point), (points) => {
      expect(JSON.stringify(decodePoints(encodePoints(points)))).toBe(JSON.stringify(points.map(rounded)));
    }),
  );
  const scribble = Array.from({ length: MOST_POINTS }, (_, n) =>
    n % 2 ? [4000, 4000, 1] : [-4000, -4000, 0],
  );
  expect(ink.annotation.safeParse({ colour: 'red', size: 5, points: encodePoints(scribble) }).success).toBe(
    true,
  );
});

test('a quick eraser takes the line that it crosses, and a dot that it passes', () => {
  const stroke = (...points) => ({ size: 4, points: encodePoints(points) });
  const sweep = [[0, 100, 0], [500, 100, 0], 10];
  expect(touches(stroke([250, 0, 0], [250, 300, 0]), ...sweep)).toBe(true);
  expect(touches(stroke([250, 111, 0]), ...sweep)).toBe(true);
  expect(touches(stroke([250, 113, 0], [250, 300, 0]), ...sweep)).toBe(false);
});

test('zoom leaves what is under the mouse there, and never shows past the slide', () => {
  const zoom = zoomBy(null, 2, [0.25, 0.75]);
  expect(pointAt([0.25, 0.75], zoom)).toEqual([320, 540]);
  expect(pointAt([0, 0], zoomBy(null, 3, [-1, -1]))).toEqual([0, 0]);
  expect(zoomBy(zoom, 0.4, [0, 0])).toBeNull();
});

test('a click puts the board away, and only another slide the zoom', () => {
  const zoomed = { slide: 'a', step: 0, page: 0, zoom: zoomBy(null, 2, [0, 0]) };
  expect(framingAt(zoomed, 'a', 1).zoom).toBe(zoomed.zoom);
  expect(framingAt(zoomed, 'b', 0).zoom).toBeNull();
  expect(framingAt({ ...zoomed, page: 2 }, 'a', 1)).toMatchObject({ page: 0, zoom: null });
});

describe('a hand on a tablet', () => {
  function tablet() {
    const [strokes, relayed, zooms] = [[], [], []];
    const motion = Object.assign(new Motion(), { relay: (message) => relayed.push(message.type) });
    const canvas = {
      ink: { add: ({ value }) => strokes.push(decodePoints(value.points)) },
      motion,
      framing: framingAt(null, 'a', 0),
      reframe: (change) => zooms.push(change().zoom?.scale),
      colour: 'red',
    };
    const contacts = new Contacts(() => ({
      tool: 'pen',
      canvas,
      spotOf: ({ clientX }) => [clientX / 1280, 0.5],
    }));
    const at = (timeStamp, what, pointerType, pointerId, clientX) =>
      contacts[what]({ type: `pointer${what}`, timeStamp, pointerType, pointerId, clientX, pressure: 1 });
    return { at, strokes, relayed, zooms };
  }

  test('a palm leaves no ink, whether it lands before the stylus or after', () => {
    const { at, strokes, relayed } = tablet();
    at(0, 'down', 'touch', 1, 900);
    at(100, 'down', 'pen', 2, 100);
    at(150, 'down', 'touch', 3, 950);
    at(200, 'move', 'pen', 2, 200);
    at(250, 'move', 'touch', 1, 990);
    at(300, 'up', 'pen', 2, 200);
    at(350, 'up', 'touch', 1, 990);
    at(350, 'up', 'touch', 3, 950);
    expect(strokes).toEqual([
      [
        [100, 360, 1],
        [200, 360, 1],
      ],
    ]);
    expect(relayed).toContain('cancel');
  });

  test('two fingers zoom, and draw nothing', () => {
    const { at, strokes, zooms } = tablet();
    at(0, 'down', 'touch', 1, 600);
    at(50, 'down', 'touch', 2, 700);
    at(100, 'move', 'touch', 2, 800);
    at(150, 'up', 'touch', 2, 800);
    at(200, 'move', 'touch', 1, 300);
    at(250, 'up', 'touch', 1, 300);
    expect({ strokes, zooms }).toEqual({ strokes: [], zooms: [2] });
  });

  test('a very long line goes on as another stroke, from where the first ended', () => {
    const { at, strokes } = tablet();
    at(0, 'down', 'pen', 1, 0);
    for (let n = 1; n <= MOST_POINTS + 10; n++) at(n, 'move', 'pen', 1, 2 * n);
    at(2000, 'up', 'pen', 1, 0);
    expect(strokes.map(({ length }) => length)).toEqual([MOST_POINTS, 12]);
    expect(strokes[1][0]).toEqual(strokes[0].at(-1));
  });
});

describe('ink that the room has not stored', () => {
  const draw = (key, slide = 'a') => ({
    slide,
    put: [{ key, page: 0, value: { points: 'A'.repeat(9000) } }],
    remove: [],
  });

  function browser() {
    const kept = new Map();
    const storage = {
      getItem: (key) => kept.get(key),
      setItem: kept.set.bind(kept),
      removeItem: kept.delete.bind(kept),
    };
    function open(status, classId = 'monday') {
      const link = { status: signal(status), classInfo: signal({ id: classId }) };
      const send = vi.fn(async () => ({ ok: true }));
      return { send, unsent: new Unsent({ link, send, storage, storageKey: 'ink' }) };
    }
    return { kept, open };
  }

  test('outlasts a reload, from two tabs, and goes in order in messages that the room will take', async () => {
    const { kept, open } = browser();
    const [deck, tablet] = [open('offline'), open('offline')];
    const keys = Array.from({ length: 80 }, (_, n) => `k${n}`);
    for (const key of keys) deck.unsent.add(draw(key));
    deck.unsent.add({ slide: 'a', put: [], remove: ['k79'] });
    tablet.unsent.add(draw('other', 'b'));

    const { unsent, send } = open('online');
    await unsent.send();
    const sent = send.mock.calls.map(([change]) => change);
    expect(sent.flatMap(({ put }) => put.map(({ key }) => key))).toEqual([...keys.slice(0, -1), 'other']);
    expect(Math.max(...sent.map((change) => JSON.stringify(change).length))).toBeLessThan(262_144);
    expect(kept.size).toBe(0);
  });

  test('never reaches another class', async () => {
    const { open } = browser();
    open('offline').unsent.add(draw('old'));
    const { unsent, send } = open('online', 'tuesday');
    await unsent.send();
    expect([unsent.changes, send.mock.calls]).toEqual([[], []]);
  });

  test('says why it was refused, and holds nothing else up', async () => {
    const { unsent, send } = browser().open('online');
    send.mockResolvedValue({ ok: false, reason: 'too-many', message: 'Full.' });
    unsent.add(draw('a'));
    await expect.poll(() => unsent.refusal.value).toBe('Full.');
    expect(unsent.changes).toEqual([]);
  });
});
