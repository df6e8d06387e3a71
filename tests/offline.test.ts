import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { picture } from './fixtures/pictures.ts';
import { openPhone, runLectern, serveFolder, startClass, tempFolder, writeFiles } from './support/index.ts';

// These pages are opened at 127.0.0.1, which a browser trusts as it does https.

const lecture = (words, figure) => `---
date: 2020-03-04
---

# Caching

${words}

<div style="height: 9000px"></div>

---

## Ask

![A field](${figure})

<video src="clip.mp4" controls></video>

<Question>
- [ ] No
- [x] Yes
</Question>

---

## Try

<iframe src="./demo.html" title="A demo" />
`;

const FILES = {
  'slides/one.mdx': lecture('First words.', 'teal.svg'),
  'slides/teal.svg': picture('teal', 160, 120),
  'slides/plum.svg': picture('plum', 160, 120),
  'slides/demo.html': '<p>Demonstrated.</p>',
  'slides/clip.mp4': 'No film.',
  'slides/two.mdx': '# Another',
  'public/one/own.html': '<title>Own</title>A page of the site’s own.',
};

const keptBy = (page) =>
  page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return all.flat().map(({ url }) => new URL(url).pathname);
  });

const scopesOf = (page) =>
  page.evaluate(async () =>
    (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => new URL(scope).pathname),
  );

const untilKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Leaves the page with nothing but what Lectern has kept. */
async function emptyHttpCache(page) {
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

test('a page that was opened once works offline, follows each build, and is forgotten when withdrawn', async () => {
  const [dir, out] = [tempFolder(FILES), join(tempFolder(), 'site')];
  const build = async () =>
    expect((await runLectern(['build', dir, '--out', out, '--base', '/x/'])).exitCode).toBe(0);
  await build();
  const host = await serveFolder(out, '/x/');
  const url = `${host.origin}/x/one/`;
  const page = await openPhone(url);
  await untilKept(page);
  expect(await scopesOf(page)).toEqual(['/x/one/']);
  for (const path of ['slides/', 'console/', 'own.html']) await page.goto(url + path);
  const first = await keptBy(page);
  expect(
    first.filter((path) => !/^\/x\/_lectern\/.*\.(js|css|woff2|svg)$|favicon/.test(path)).sort(),
  ).toEqual(['/x/one/', '/x/one/answers.json']);

  host.setReachable(false);
  await emptyHttpCache(page);
  await page.goto(`${url}?from=bus#ask`);
  await page.locator('.solo-activity:not([inert])').getByRole('radio', { name: 'Yes' }).check();
  await page.getByRole('button', { name: 'Check my answer' }).click();
  await page.getByText('That’s right').waitFor();
  await page.getByRole('img', { name: 'A field' }).evaluate((image) => image.decode());
  await page.locator('#try').scrollIntoViewIfNeeded();
  await page.getByText('This page needs the network').waitFor();
  host.setReachable(true);
  await page.frameLocator('#try iframe').getByText('Demonstrated.').waitFor();

  writeFiles(dir, { 'slides/one.mdx': lecture('Second words.', 'plum.svg') });
  await build();
  await page.goto(url);
  await page.getByText('Second words.').waitFor();
  const oldPicture = first.find((path) => /media.*svg$/.test(path));
  expect(oldPicture).toBeDefined();
  await expect.poll(() => keptBy(page)).not.toContain(oldPicture);
  host.setReachable(false);
  await page.reload();
  await page.getByText('Second words.').waitFor();

  rmSync(join(dir, 'slides/one.mdx'));
  await build();
  host.setReachable(true);
  const other = await page.context().newPage();
  // This host's 404 has no page, so Chromium shows its own.
  await expect(other.goto(url)).rejects.toThrow('RESPONSE_CODE_FAILURE');
  await expect.poll(async () => [await keptBy(page), await scopesOf(page)]).toEqual([[], []]);
});

test('a class’s server allows the worker, and nothing of its API is kept', async () => {
  const hall = await startClass({ files: FILES, args: ['--lecture', 'two'] });
  const page = await openPhone(`${hall.origin}/one/#ask`);
  await untilKept(page);
  await page.reload();
  await page.locator('.solo-activity:not([inert])').waitFor();
  expect((await keptBy(page)).filter((path) => /api|answers/.test(path))).toEqual([]);
  expect(page.problems).toEqual([]);

  await hall.stop();
  await emptyHttpCache(page);
  await page.context().setOffline(true);
  await page.reload();
  await page.getByText('First words.').waitFor();
  await page.locator('#ask .why-waiting p').waitFor();

  // An author goes on to edit, at the same address.
  await page.context().setOffline(false);
  await startClass({ dir: hall.dir, command: 'dev', args: ['--port', new URL(hall.origin).port] });
  await page.reload();
  await expect.poll(async () => [await keptBy(page), await scopesOf(page)]).toEqual([[], []]);
});
