import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { estimate, MOST_SUBAGENTS } from './model.ts';
import { planAt } from './story.ts';
import widget from './widget.ts';

test('the figures can be worked out by hand from the assumptions on show', () => {
  expect(estimate({ subagents: 0, overlap: 20, price: 50 })).toEqual({
    tokens: 315_000,
    dollars: 1.575,
    seconds: 630,
  });
  // Each of four reads 15k + 60k + 240k / 4 = 135k, and the main agent 15k + 4k.
  expect(estimate({ subagents: 4, overlap: 20, price: 50 })).toEqual({
    tokens: 19_000 + 4 * 135_000,
    dollars: ((19_000 + 2 * 135_000) * 5) / 1e6,
    seconds: (19_000 + 135_000) / 500 + 4 * 15,
  });
});

test('another subagent always takes more tokens, and their price changes only the bill', () => {
  const plans = fc.record({
    subagents: fc.integer({ min: 0, max: MOST_SUBAGENTS - 1 }),
    overlap: fc.integer({ min: 0, max: 60 }),
    price: fc.integer({ min: 10, max: 100 }),
  });
  fc.assert(
    fc.property(plans, (plan) => {
      const { tokens, seconds } = estimate(plan);
      expect(estimate({ ...plan, subagents: plan.subagents + 1 }).tokens).toBeGreaterThan(tokens);
      expect(estimate({ ...plan, price: 100 })).toMatchObject({ tokens, seconds });
    }),
    { seed: 9 },
  );
});

test('the model bears out each caption', () => {
  const [alone, two, six, sixteen, cheap] = [1, 2, 3, 4, 5].map((step) => estimate(planAt(step)));
  expect(two.seconds).toBeLessThan(alone.seconds);
  expect(six.seconds / alone.seconds).toBeCloseTo(0.5, 1);
  expect(six.tokens / alone.tokens).toBeCloseTo(2, 1);
  expect(sixteen.seconds).toBeGreaterThan(six.seconds);
  expect(sixteen.dollars).toBeGreaterThan(six.dollars);
  expect(cheap.tokens).toBe(six.tokens);
  expect(cheap.dollars).toBeLessThan(alone.dollars);
});

test('its words keep what was measured apart from what is modelled', () => {
  const [measured, modelled] = widget.inWords({}).split('\n\n');
  expect(measured).toMatch(/^Measured:.*4×.*15×/);
  expect(modelled).toMatch(/^Modelled, not measured:/);
});
