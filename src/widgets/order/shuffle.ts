import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** By code unit, so that every machine gives the same order. */
export const byText = (a: string, b: string): number => Number(a > b) - Number(a < b);

function shuffled(items: string[], secret: string, draw: number): number[] {
  const ranks = items.map((_, item) =>
    bytesToHex(sha256(utf8ToBytes(JSON.stringify([secret, items, draw, item])))),
  );
  return items.map((_, item) => item).sort((a, b) => byText(ranks[a] ?? '', ranks[b] ?? ''));
}

/**
 * The order that students start from, as indexes into `items`, of which at least two must differ. It is never `right`.
 *
 * Two orders are drawn from `secret`, and to anyone who lacks that, every wrong order is as likely as any other.
 * `right` only picks between the two, so someone who guesses the secret still has about half of all orders left.
 */
export function startingOrder(items: string[], right: number[], secret: string): number[] {
  const readsAs = (one: number[], other: number[]): boolean =>
    one.every((item, place) => items[item] === items[other[place] ?? -1]);

  const [x = 0, y = 0] = shuffled(items, secret, 0);
  const first = shuffled(items, secret, 1);
  let second = first;
  for (let draw = 2; readsAs(second, first); draw++) second = shuffled(items, secret, draw);

  const [picked, other] = right.indexOf(x) < right.indexOf(y) ? [first, second] : [second, first];
  return readsAs(picked, right) ? other : picked;
}
