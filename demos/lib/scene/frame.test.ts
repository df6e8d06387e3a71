import { describe, expect, test } from 'vitest';
import { acrossMachines } from '../../across-machines/script.ts';
import { scripts } from '../../transport-scene/scripts/index.ts';
import { worktreeFolder } from '../../worktree-folder/script.ts';
import { frameAt, overview, sceneInWords } from './frame.ts';

const after = (script, step = script.steps.length) => frameAt(script, { step, arrived: Infinity });
const counts = ({ parts }) => [parts.a.count, parts.b.count, parts.c.count];
const arrows = ({ wires }) => wires.flatMap((wire) => wire.arrows);
const held = ({ wires }) => wires.filter((wire) => wire.held).map(({ ends }) => ends.join(' '));

describe.each(Object.entries({ ...scripts, acrossMachines, worktreeFolder }))('%s', (_name, script) => {
  test('every message is drawn travelling, and every change names a part or a wire', () => {
    script.steps.forEach(({ beats }, index) => {
      beats.forEach(({ send = [], set = {}, hold = [] }, arrived) => {
        const frame = frameAt(script, { step: index + 1, arrived });
        expect(arrows(frame).filter(({ travelling }) => travelling)).toHaveLength(send.length);
        expect(Object.keys(script.parts)).toEqual(expect.arrayContaining(Object.keys(set)));
        expect(script.wires).toEqual(expect.arrayContaining(hold));
      });
    });
  });

  test('every wire has a column and a lane to run in, and one arrow at most each way', () => {
    for (let step = 0; step <= script.steps.length; step++) {
      for (const wire of after(script, step).wires) {
        expect(wire.columns[0]).toBe(wire.columns[1]);
        expect(wire.lanes[0]).toBeLessThanOrEqual(wire.lanes[1]);
        expect(new Set(wire.arrows.map(({ from }) => from)).size).toBe(wire.arrows.length);
      }
    }
  });

  test('playing to the end leaves nothing behind for the way back', () => {
    const start = structuredClone(after(script, 0));
    expect(after(script)).not.toEqual(start);
    expect(after(script, 0)).toEqual(start);
  });

  test('its words hold every caption, in order', () => {
    script.steps.forEach(({ caption }, index) =>
      expect(sceneInWords(script)).toContain(`${index + 1}. ${caption}`),
    );
  });
});

test.each(Object.entries(scripts))('in %s, no tab has a message that the database lacks', (_name, script) => {
  expect(counts(after(script, 0))).toEqual([3, 3, 3]);
  script.steps.forEach((_step, index) => {
    const frame = after(script, index + 1);
    expect(Math.max(...counts(frame))).toBeLessThanOrEqual(frame.parts.database.count);
  });
  expect(after(script).parts.database.count).toBe(4);
});

test('a counter changes when its message arrives, and not when it is sent', () => {
  expect(counts(frameAt(scripts.sse, { step: 4, arrived: 0 }))).toEqual([3, 3, 3]);
  expect(counts(frameAt(scripts.sse, { step: 4, arrived: 1 }))).toEqual([4, 4, 4]);
});

test('a response reaches only the tab that asked', () => {
  expect(counts(after(scripts['request-response'], 3))).toEqual([4, 3, 3]);
  expect(counts(after(scripts['request-response'], 4))).toEqual([4, 4, 3]);
});

test('polling holds nothing open, and its tally is the polls that were drawn', () => {
  const sent = scripts.polling.steps.flatMap(({ beats }) => beats.flatMap(({ send }) => send));
  const polls = sent.filter(({ label }) => label === 'any news?');
  const withNews = sent.filter(({ label }) => label.startsWith('yes'));
  const end = after(scripts.polling);
  expect(end.parts.server.note).toBe(`${polls.length} polls\n${withNews.length} with news`);
  expect(held(end)).toEqual([]);
  expect(counts(end)).toEqual([4, 4, 4]);
});

test('a post goes beside an event stream, but through a socket', () => {
  expect(arrows(after(scripts.sse, 2))).toMatchObject([{ from: 'a', apart: true }]);
  expect(arrows(after(scripts.websockets, 2))).toMatchObject([{ from: 'a', apart: undefined }]);
});

test('sockets alone tell nobody', () => {
  expect(held(after(scripts.websockets))).toEqual(['a server', 'b server', 'c server']);
  expect(counts(after(scripts.websockets))).toEqual([3, 3, 3]);
});

test('one broadcast becomes three deliveries and three patches', () => {
  const script = scripts['liveview-pubsub'];
  expect([3, 4, 5].map((step) => arrows(after(script, step)).length)).toEqual([1, 3, 3]);
  expect(counts(after(script))).toEqual([4, 4, 4]);
});

test('the second machine misses a message until there is a broker', () => {
  expect(counts(after(acrossMachines, 2))).toEqual([4, 4, 3]);
  expect(after(acrossMachines, 2).wires.flatMap(({ ends }) => ends)).not.toContain('broker');
  expect(counts(after(acrossMachines))).toEqual([4, 4, 4]);
});

test('one folder loses an edit, and two folders keep both', () => {
  const kept = ({ lines }) => lines.filter(({ by, lost }) => by && !lost).map(({ by }) => by);
  expect(kept(after(worktreeFolder, 3).parts.shared)).toEqual(['b']);
  const { parts } = after(worktreeFolder);
  expect([kept(parts['tree-a']), kept(parts['tree-b'])]).toEqual([['a'], ['b']]);
});

test('the overview numbers each message by the steps that send it', () => {
  expect(overview(scripts.polling).wires[0].arrows.map(({ labels }) => labels)).toMatchObject([
    [
      { text: 'any news?', numbers: [1, 2, 4] },
      { text: 'POST', numbers: [3] },
    ],
    [
      { text: 'no', numbers: [1, 2] },
      { text: 'yes: #4', numbers: [4] },
    ],
  ]);
});
