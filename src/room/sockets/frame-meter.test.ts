import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Sender } from 'ws';
import { FrameMeter } from './frame-meter.ts';
import { LIMITS } from '../limits.ts';

const { burst, perSecond } = LIMITS.socketFrames;

const frameOf = (length, mask = true) =>
  Buffer.concat(Sender.frame(Buffer.alloc(length), { fin: true, opcode: 1, mask }));

const PING = frameOf(4);

function pingsAllowed(meter, now) {
  let count = 0;
  while (count <= burst && !meter.check(PING, now)) count += 1;
  return count;
}

test('each frame counts once, whatever its length and wherever the bytes are cut', async () => {
  const frame = fc.tuple(fc.constantFrom(0, 4, 125, 126, 127, 300, 65_535, 65_536), fc.boolean());
  const cut = fc.constantFrom(1, 2, 3, 7, 1460, 70_000);
  const property = fc.property(fc.array(frame), fc.array(cut, { maxLength: 60 }), (frames, cuts) => {
    const meter = new FrameMeter();
    meter.longestMessage = LIMITS.presenterMessageLength;
    let bytes = Buffer.concat(frames.map(([length, mask]) => frameOf(length, mask)));
    for (const length of [...cuts, Infinity]) {
      expect(meter.check(bytes.subarray(0, length), 0)).toBeUndefined();
      bytes = bytes.subarray(length);
    }
    expect(pingsAllowed(meter, 0)).toBe(burst - frames.length);
  });
  await fc.assert(property, { seed: 9, numRuns: 60 });
});

test('the allowance comes back, and lies above all that a presenter may send', () => {
  const meter = new FrameMeter();
  expect(meter.check(Buffer.concat(Array(burst).fill(PING)), 0)).toBeUndefined();
  expect(pingsAllowed(meter, 1000)).toBe(perSecond);
  expect(burst).toBeGreaterThan(LIMITS.presenterRate.burst + LIMITS.refusalsBeforeClosing);
  expect(perSecond).toBeGreaterThan(LIMITS.presenterRate.perSecond);
});

test('an oversized frame is known by its header alone', () => {
  expect(new FrameMeter().check(frameOf(30_000_000).subarray(0, 10), 0)).toBe('too-large');
});

test('a message is as large as all its frames, even with a ping between them', () => {
  const piece = (opcode, length) =>
    Buffer.concat(Sender.frame(Buffer.alloc(length), { fin: false, opcode, mask: true }));
  const meter = new FrameMeter();
  const outcomes = [piece(1, 30_000), piece(1, 30_000), piece(9, 0), piece(0, 30_000)].map((bytes) =>
    meter.check(bytes, 0),
  );
  expect(outcomes).toEqual([undefined, undefined, undefined, 'too-large']);
});
