import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../package-root.ts';
import { ENTRIES } from './entries.ts';
import { builtInWidgets } from './folders.ts';
import { compileScripts } from './scripts.ts';

const { vote, 'word-cloud': wordCloud } = builtInWidgets();

test('a site has the scripts of the widgets that it uses, and of no others', async () => {
  const [fewer, more] = await Promise.all(
    [[vote], [vote, wordCloud]].map((widgets) => compileScripts(PACKAGE_ROOT, '/', widgets)),
  );
  const path = more.others.bundleOf(wordCloud.Screen).script.slice(1);
  expect([fewer.others.files.has(path), more.others.files.has(path)]).toEqual([false, true]);
  expect(fewer.hash).not.toBe(more.hash);
});

test('under a sub-path, no script or style names a file at the root', async () => {
  const { phone, others } = await compileScripts(PACKAGE_ROOT, '/web/', Object.values(builtInWidgets()));
  const code = [...phone.files, ...others.files].filter(([path]) => /\.(js|css)$/.test(path));
  const text = code.map(([, contents]) => Buffer.from(contents).toString()).join('\n');
  expect(new Set(text.match(/(\/web)?\/_lectern\/(?=[\w-]+\.(js|css|woff2))/g))).toEqual(
    new Set(['/web/_lectern/']),
  );
});

test('a reading page starts with few enough files for a slow connection', async () => {
  const { others } = await compileScripts(PACKAGE_ROOT, '/', [vote]);
  expect(others.bundleOf(ENTRIES.reading).imports.length).toBeLessThanOrEqual(12);
});
