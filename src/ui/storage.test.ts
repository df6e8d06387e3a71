import { afterEach, expect, test, vi } from 'vitest';
import { storage } from './storage.ts';

afterEach(() => vi.unstubAllGlobals());

test('storage that is full keeps what it had, and does not stop the page', () => {
  const setItem = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
  vi.stubGlobal('window', { localStorage: { getItem: () => 'old', setItem } });
  storage('localStorage').setItem('lectern:timer', 'new');
  expect(storage('localStorage').getItem('lectern:timer')).toBe('old');
});

test('a browser that has no storage gives none', () => {
  vi.stubGlobal('window', { localStorage: null });
  expect(storage('localStorage')).toBeUndefined();
});
