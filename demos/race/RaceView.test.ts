import { signal } from '@preact/signals';
import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { RaceView } from './RaceView.tsx';

function drawn({ rehearsal = false, simulated = false }) {
  const race = { source: { simulated, delay: signal(50) } };
  const link = { classInfo: signal({ rehearsal }) };
  return renderToString(h(RaceView, { race, link, place: 'deck', settings: { interval: 1000 } }));
}

test('the race says when its students or its network are simulated, and only then', () => {
  expect(drawn({ rehearsal: true })).toContain('Simulated students are racing');
  expect(drawn({ simulated: true })).toContain('Simulated network');
  expect(drawn({})).not.toMatch(/simulated/i);
});
