import { expect, test } from 'vitest';
import { addToLog, LOG_LENGTH } from './tap.ts';

const poll = (after, answer) => [
  { kind: 'request', text: `GET ?after=${after}` },
  { kind: 'response', text: answer },
];

test('the poll that brought news stays in sight, however many empty ones follow', () => {
  const empty = Array.from({ length: LOG_LENGTH }, () => poll(1, '[]'));
  const log = [poll(0, '[]'), poll(0, '[1]'), ...empty].flat().reduce(addToLog, []);
  expect(log).toEqual([
    ...poll(0, '[]'),
    ...poll(0, '[1]'),
    ...poll(1, '[]').map((entry) => ({ ...entry, times: LOG_LENGTH })),
  ]);
});
