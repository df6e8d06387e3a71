import { gzipSync } from 'node:zlib';
import { beforeAll, expect, test } from 'vitest';
import { joinAsPresenter, openPhone, startClass } from './support/index.ts';

let week9, presenter;

beforeAll(async () => {
  week9 = await startClass({ dir: process.cwd() });
  presenter = await joinAsPresenter(week9, 'keep');
});

async function voteForSse(phone) {
  await phone.getByRole('radio', { name: 'SSE', exact: true }).click();
  await phone.getByText('Vote saved').waitFor();
}

/** Holds back a phone's requests for these addresses. Returns the way to let them go. */
async function hold(phone, pattern) {
  const { promise, resolve } = Promise.withResolvers();
  await phone.route(pattern, (route) => promise.then(() => route.continue()));
  return resolve;
}

test('the socket waits for no answer, and the vote’s code for no script', async () => {
  const phone = await openPhone('about:blank');
  const sockets = [];
  phone.on('websocket', (socket) => sockets.push(socket.url()));
  const [sendJoin, sendScript] = [await hold(phone, '**/api/join'), await hold(phone, '**/main-*.js')];
  await phone.goto(week9.links.join, { waitUntil: 'commit' });
  await expect.poll(() => sockets).toHaveLength(1);
  await Promise.all([phone.waitForResponse('**/Phone-*.js'), sendJoin()]);
  sendScript();
  await voteForSse(phone);
  expect(sockets).toEqual([expect.not.stringContaining(week9.code)]);
  await expect.poll(() => phone.evaluate(() => document.fonts.size)).toBeGreaterThan(0);
});

/** Scans the code on a phone whose script is held up until the room has said `word`. */
async function scanSlowly(word, prepare?, hall = week9) {
  const phone = await openPhone('about:blank');
  await prepare?.(phone);
  const sendScript = await hold(phone, '**/main-*.js');
  const [sent, heard] = [[], []];
  phone.on('websocket', (socket) => {
    socket.on('framesent', ({ payload }) => sent.push(payload));
    socket.on('framereceived', ({ payload }) => heard.push(payload));
  });
  const toHear = (text) => expect.poll(() => heard.join()).toContain(text);
  await phone.goto(hall.links.join, { waitUntil: 'commit' });
  await toHear(word);
  return { phone, sendScript, toHear, hellos: () => sent.filter((text) => text.includes('"hello"')) };
}

test('the hello waits for no script, which then catches up with all that the room has said', async () => {
  await presenter.command({ name: 'goto', slide: 'welcome', step: 0 });
  const { phone, sendScript, toHear, hellos } = await scanSlowly('"welcome"');
  await presenter.command({ name: 'goto', slide: 'keep', step: 0 });
  await toHear('"slide":"keep"');
  sendScript();
  await voteForSse(phone);
  expect(hellos()).toHaveLength(1);
});

test('a phone that cannot store its secret is the same student when it connects again', async () => {
  const fillStorage = (phone) =>
    phone.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
      };
    });
  const { phone, sendScript, hellos } = await scanSlowly('"welcome"', fillStorage);
  sendScript();
  await voteForSse(phone);
  await phone.evaluate(() => dispatchEvent(new Event('offline')));
  await expect.poll(hellos).toHaveLength(2);
  expect(JSON.parse(hellos()[1]).secret).toBe(JSON.parse(hellos()[0]).secret);
});

test('a phone that the room has welcomed is a member, though it is reloaded before its script has come', async () => {
  const hall = await startClass({ files: { 'slides/one.mdx': '# Caching' } });
  const lecturer = await joinAsPresenter(hall);
  const { phone, sendScript } = await scanSlowly('"welcome"', undefined, hall);
  await hall.api('POST', `/api/classes/${lecturer.classInfo.value.id}/code`, {});
  await phone.reload({ waitUntil: 'commit' });
  sendScript();
  await phone.getByText('Live', { exact: true }).waitFor();
});

test('two tabs that find the class at the same instant are one student', async () => {
  const first = await openPhone('about:blank');
  const tabs = [first, await first.context().newPage()];
  const answer = await hold(first.context(), '**/api/join');
  const secrets = [];
  for (const tab of tabs) {
    tab.on('websocket', (socket) =>
      socket.on(
        'framesent',
        ({ payload }) => payload.includes('"hello"') && secrets.push(JSON.parse(payload).secret),
      ),
    );
    await tab.goto(week9.links.join);
  }
  const prepared = await first.evaluate(() => JSON.parse(localStorage['lectern:secret']));
  answer();
  await expect.poll(() => secrets).toEqual([prepared, prepared]);
  expect(await first.evaluate(() => localStorage['lectern:secret'])).toBeUndefined();
});

test('a phone whose first socket is turned away opens another', async () => {
  const phone = await openPhone('about:blank');
  await phone.routeWebSocket('**/by-code', (socket) => socket.close());
  await phone.goto(week9.links.join);
  await voteForSse(phone);
});

/** Gzipped as the server does it, and fonts aside, from scanning the code through `getIn` to a vote that can be tapped. */
async function bytesToVote(getIn?) {
  const phone = await openPhone('about:blank');
  const bodies = new Map();
  phone.on('response', (response) => {
    if (response.request().resourceType() !== 'font') bodies.set(response.url(), response.body());
  });
  await phone.goto(week9.links.join);
  await getIn?.(phone);
  await phone.getByRole('radio', { name: 'SSE' }).waitFor();
  const fetched = await Promise.all(bodies.values());
  await voteForSse(phone);
  const bytes = fetched.reduce((sum, body) => sum + gzipSync(body, { level: 9 }).length, 0);
  console.log(`A phone fetched ${bytes} bytes gzipped, in ${fetched.length} files.`);
  expect(bytes).toBeGreaterThan(10_000);
  expect(fetched.filter((body) => String(body).startsWith('//# allFunctionsCalledOnLoad'))).toHaveLength(1);
  return bytes;
}

test('a first vote in week 9 takes at most 35 kB', async () => {
  expect(await bytesToVote()).toBeLessThanOrEqual(35_000);
});

test('and so it does with a passcode', async () => {
  const passcode = 'BCDFGHJK';
  await week9.api('PUT', '/api/roster', { students: [{ id: '1', name: 'Student 1', passcode }] });
  const bytes = await bytesToVote(async (phone) => {
    await phone.getByLabel('Your passcode').fill(passcode);
    await phone.getByRole('button', { name: 'Join' }).click();
  });
  expect(bytes).toBeLessThanOrEqual(35_000);
});

test('a phone that is refused before its script has come says why, without asking again', async () => {
  const { phone, sendScript, hellos } = await scanSlowly('"bye"');
  sendScript();
  await phone.getByLabel('Your passcode').waitFor();
  expect(hellos()).toHaveLength(1);
});

test('signing out in one tab signs out the others', async () => {
  const first = await openPhone(week9.links.join);
  await first.getByLabel('Your passcode').fill('BCDFGHJK');
  await first.getByRole('button', { name: 'Join' }).click();
  await first.getByText('recorded as').click();
  const second = await first.context().newPage();
  await second.goto(week9.links.join);
  await second.getByText('recorded as').waitFor();
  await first.getByRole('button', { name: 'Sign out of this browser' }).click();
  for (const tab of [first, second]) await tab.getByLabel('Your passcode').waitFor();
  expect(await second.getByText('recorded as').count()).toBe(0);
});
