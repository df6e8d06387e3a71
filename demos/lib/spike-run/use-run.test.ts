import { expect, test } from 'vitest';
import { RECORDED } from './recorded.ts';
import { afterSilence } from './use-run.ts';

const [one, other] = RECORDED.sides;
const run = {
  ...RECORDED,
  sides: [
    { ...one, phase: 'working', seconds: 10 },
    { ...other, phase: 'running', seconds: 8 },
  ],
};

test('between reports, only the clock of a side that is at work runs on', () => {
  expect(afterSilence(run, 5000).sides).toMatchObject([
    { phase: 'working', seconds: 15 },
    { phase: 'running', seconds: 8 },
  ]);
});

test('after a long silence, nothing is said to be working or running', () => {
  expect(afterSilence(run, 60_000).sides).toMatchObject([
    { phase: 'interrupted', problem: expect.stringContaining('stopped reporting') },
    { phase: 'stopped' },
  ]);
});
