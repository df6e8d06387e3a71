import { expect, test } from 'vitest';
import { LONGEST_TASK, parseApproaches, parseTask } from './brief.ts';

test('a task loses whatever would be hidden from the person who confirms it', () => {
  const hidden = [...'do more']
    .map((letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0)))
    .join('');
  expect(parseTask(`Add\u001b[8m a\u202e clock${hidden}\n\n\nnow\u200b\b`)).toBe('Add a clock now');
  expect(parseTask('显示谁在输入 🎉')).toBe('显示谁在输入 🎉');
});

test('an empty or overlong task is refused', () => {
  expect(() => parseTask(' \u200b')).toThrow('empty');
  expect(() => parseTask('a'.repeat(LONGEST_TASK + 1))).toThrow('longer than');
});

test('approaches are two different names, each with an idea or without', () => {
  expect(parseApproaches(['Polling: every 1:00', 'SSE'])).toEqual([
    { name: 'Polling', idea: 'every 1:00' },
    { name: 'SSE', idea: '' },
  ]);
  expect(() => parseApproaches(['Polling'])).toThrow('two approaches');
  expect(() => parseApproaches(['sse: a', 'SSE: b'])).toThrow('same name');
  expect(() => parseApproaches([': a', 'SSE'])).toThrow('needs a name');
});
