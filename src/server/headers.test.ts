import { expect, test } from 'vitest';
import { contentSecurityPolicy, policyIn } from './headers.ts';

test('a deck may ask after any framed server on its own machine, and no other', () => {
  const own = ['http://localhost:5173', 'http://app.localhost:5173', 'http://127.0.0.2'];
  const frames = [...own, 'own-ports', 'https://example.org', 'http://localhost.example.org'];
  expect(contentSecurityPolicy({ ...policyIn(new Map()), frames }).split('; ')).toContain(
    `connect-src 'self' ${own.join(' ')}`,
  );
});
