import { expect, test } from 'vitest';
import { exportsUsedBy } from './ui-in-parts.ts';

const [BARS, HOOKS] = [
  "export { Bars, type Row } from './Bars.tsx';",
  "export {\n  a,\n  b,\n} from './hooks.ts';",
];
const INDEX = `${BARS}\n${HOOKS}`;

test.each([
  ["import { type Other, b as c } from 'lectern/ui';", HOOKS],
  ["export { Bars } from 'lectern/ui';", BARS],
  ["import * as ui from 'lectern/ui';", INDEX],
  ['export * from "lectern/ui"', INDEX],
  ["const ui = await import('lectern/ui');", INDEX],
])('%s gets what it can use', (source, kept) => expect(exportsUsedBy(source, INDEX)).toBe(kept));
