import { expect, test } from 'vitest';
import { tempFolder } from '../../tests/support/index.ts';
import { mayHaveSitePages, srcDirOf } from './site-folder.ts';

test.each([
  ['export default {};', 'src', false],
  ["// srcDir: 'old'\nexport default {};", 'src', false],
  ["export default { srcDir: './site/' };", 'site', true],
  ['export default { srcDir: fileURLToPath(new URL("www", import.meta.url)) };', 'www', true],
  ["export default { srcDir: folder, base: 'x' };", 'src', true],
])('the config %j', (config, srcDir, needsAstro) => {
  const dir = tempFolder({ 'astro.config.mjs': config });
  expect([srcDirOf(dir), mayHaveSitePages(dir)]).toEqual([srcDir, needsAstro]);
});
