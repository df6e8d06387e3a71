import { expect, test } from 'vitest';
import { GuessLimiter } from './guess-limiter.ts';
import { LIMITS, TIMES } from '../limits.ts';

const { burst } = LIMITS.wrongCodes;

function afterWrongCodes(count, address = '192.0.2.1') {
  const guesses = new GuessLimiter();
  return { guesses, delays: Array.from({ length: count }, () => guesses.delay(address, true, 0)) };
}

test('typing mistakes cost nothing, and guesses in parallel each wait longer, up to a ceiling', () => {
  const { delays } = afterWrongCodes(5000);
  expect(delays.slice(burst - 1, burst + 6)).toEqual([0, 0, 1000, 2000, 3000, 4000, 4000]);
  expect(Math.max(...delays)).toBe(TIMES.longestGuessDelay);
});

test('a right code waits as long as a wrong one would, and adds nothing', () => {
  const { guesses } = afterWrongCodes(burst + 2);
  const delays = [false, false, true].map((wrong) => guesses.delay('192.0.2.1', wrong, 0));
  expect(delays).toEqual([2000, 2000, 2000]);
});

test('the wait is over seconds after the guessing, however much there was', () => {
  expect(afterWrongCodes(5000).guesses.delay('192.0.2.1', false, 5000)).toBe(0);
});

test.each([
  ['192.0.2.1', '192.0.2.2', false],
  ['::ffff:192.0.2.1', '::ffff:192.0.2.2', false],
  ['2001:db8:1:2::1', '2001:db8:1:3::1', false],
  ['2001:db8:1:2::1', '2001:db8:1:2:a:b:c:d', true],
  ['2001:db8::1', '2001:db8::a:b:c:d', true],
  ['', '', true],
])('guessing from %s slows %s: %s', (guesser, other, slowed) => {
  expect(afterWrongCodes(100, guesser).guesses.delay(other, false, 0) > 0).toBe(slowed);
});
