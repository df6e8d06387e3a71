/** FNV-1a, with a last mixing so that "Step 1" and "Step 2" land far apart. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (const character of text) value = Math.imul(value ^ (character.codePointAt(0) ?? 0), 0x01000193);
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

/**
 * An order that depends on the items' words alone, and so says nothing of the order in which they were written.
 * Now and then it is that order. To rule that out would tell students one order that is wrong, which for two items is the answer.
 */
export function shuffled<Item extends { text: string }>(items: Item[], seed: number): Item[] {
  const byHash = (a: Item, b: Item): number => hash(`${seed} ${a.text}`) - hash(`${seed} ${b.text}`);
  return [...items].sort((a, b) => byHash(a, b) || Number(a.text > b.text) - Number(a.text < b.text));
}
