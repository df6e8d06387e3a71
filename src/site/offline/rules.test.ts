import { expect, test } from 'vitest';
import { kindOf } from './rules.ts';

test.for([
  ['/x/_lectern/main-ABC.js', 'fixed'],
  ['/x/_astro/chart.1a2b.webp', 'fixed'],
  ['/x/figures/Tree.PNG', 'changing'],
  ['/x/one/answers.json', 'changing'],
  ['/x/_lectern/media/0123.mp4', undefined],
  ['/x/_lectern/media/0123.gz', undefined],
  ['/x/_lectern/policy.json', undefined],
  ['/x/api/answers.json', undefined],
  ['/x/one/console/', undefined],
  ['/x/one/slides/', undefined],
  ['/x/own-script.js', undefined],
  ['/y/_lectern/main-ABC.js', undefined],
])('%s is kept as %s', ([path, kind]) => {
  expect(kindOf(`https://example.edu${path}`, 'https://example.edu/x/')).toBe(kind);
});
