import { execa } from 'execa';
import { beforeAll, expect, test } from 'vitest';
import { goToSlide } from './support/deck.ts';
import {
  axeViolations,
  openPhone,
  openProjector,
  scrollsSideways,
  startClass,
  week9Widgets,
} from './support/index.ts';

const LECTURE = `---
title: Transports
---

# Start

---

## Wire

<SseWire />

---

## Bench

<TransportBench />

---

## Race

<Race />
`;

const TITLES = {
  reload: 'Reload only',
  polling: 'Polling',
  sse: 'SSE',
  websocket: 'WebSocket',
  liveview: 'LiveView style',
};

let hall;
let deck;
/** The deck's own network log, for the widgets' services. */
const requests = [];
const open = new Set();

beforeAll(async () => {
  hall = await startClass({ files: { ...week9Widgets(), 'slides/one.mdx': LECTURE } });
  deck = await openProjector(hall.links.present);
  const isService = (each) => each.url().includes('/parties/service/');
  deck.on('request', (request) => isService(request) && requests.push(request) && open.add(request));
  deck.on('requestfinished', (request) => open.delete(request));
  deck.on('requestfailed', (request) => open.delete(request));
  deck.on('websocket', (socket) => {
    if (!isService(socket)) return;
    requests.push(socket);
    open.add(socket);
    socket.on('close', () => open.delete(socket));
  });
});

const goTo = (slide) => goToSlide(deck, slide);
const logged = (path) => requests.filter((request) => new URL(request.url()).pathname.endsWith(path));
const lane = (page, name) => page.getByRole('group', { name: TITLES[name], exact: true });
const figure = (page, name, label) => lane(page, name).locator(`dt:text-is("${label}") + dd`).textContent();
const countingUp = (numbers) => numbers.map((_, index) => numbers[0] + index);

function setHidden(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    Object.defineProperty(document, 'visibilityState', {
      value: hidden ? 'hidden' : 'visible',
      configurable: true,
    });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

test('a clicker cuts the stream, and the browser resumes it with nothing lost or doubled', async () => {
  await goTo('wire');
  const ids = async () => (await deck.locator('.sse-wire-ids li').allTextContents()).map(Number);
  await expect.poll(ids).toContain(1);
  await deck.keyboard.press('PageDown');
  const shown = await deck.locator('.sse-wire-header').textContent();
  await expect.poll(() => logged('/sse-wire/sse').length).toBeGreaterThan(1);
  const sent = (await logged('/sse-wire/sse').at(-1).allHeaders())['last-event-id'];
  expect(shown).toBe(`Last-Event-ID: ${sent}`);
  await expect.poll(ids).toContain(Number(sent) + 2);
  const received = await ids();
  expect(received).toEqual(countingUp(received));
  expect(await axeViolations(deck, '.sse-wire')).toEqual([]);
});

test('the curl command that the page offers reads the stream, and its ticket is not on the projector', async () => {
  await deck.evaluate(() =>
    addEventListener('copy', (event) => (window.copied = event.clipboardData.getData('text/plain'))),
  );
  await deck.getByRole('button', { name: 'Copy the whole curl command' }).click();
  const command = await deck.evaluate(() => window.copied);
  const url = new URL(/^curl -N "(.+)"$/.exec(command)[1]);
  expect(await deck.content()).not.toContain(url.searchParams.get('ticket'));

  const address = hall.origin + url.pathname + url.search;
  const curl = execa('curl', ['-N', '--noproxy', '*', '-H', 'Last-Event-ID: 1', address], {
    reject: false,
    timeout: 20_000,
  });
  const ids = [];
  for await (const line of curl) if (line.startsWith('id: ') && ids.push(line) === 2) curl.kill();
  expect(ids.slice(0, 2)).toEqual(['id: 2', 'id: 3']);
});

test('the bench’s figures agree with the network log, and polling waits half its interval', async () => {
  await goTo('bench');
  const send = lane(deck, 'websocket').getByRole('button', { name: 'Send' });
  await expect.poll(() => figure(deck, 'websocket', 'Held open')).toBe('1');
  // Nothing has been sent yet, so this is the handshake, with the browser's own headers.
  await expect.poll(() => figure(deck, 'websocket', 'Bytes')).toMatch(/^[4-9]\d\d B$/);
  await deck.getByRole('slider', { name: 'Poll every' }).fill('2500');
  const polls = logged('/polling').length;
  await expect.poll(() => logged('/polling').length).toBeGreaterThan(polls + 1);

  // Posts at an even pace over four intervals meet the polls at every phase.
  await send.evaluate((button) => {
    for (let post = 0; post < 40; post++) setTimeout(() => button.click(), post * 250);
  });
  await lane(deck, 'polling').locator('[data-id="40"]').waitFor();
  async function mean(name) {
    const shown = await figure(deck, name, 'Mean delay');
    return parseFloat(shown) * (shown.endsWith('ms') ? 1 : 1000);
  }
  // The network's own share is what a pushed message takes too.
  const wait = (await mean('polling')) - (await mean('websocket'));
  expect(wait / 2500).toBeGreaterThan(0.3);
  expect(wait / 2500).toBeLessThan(0.7);

  await lane(deck, 'reload').getByRole('button', { name: 'Reload', exact: true }).click();
  await lane(deck, 'sse').getByRole('button', { name: 'Send' }).click();
  await lane(deck, 'liveview').locator('[data-id="41"]').waitFor();
  for (const name of Object.keys(TITLES)) {
    const gap = async () =>
      Number(await figure(deck, name, 'Requests')) - logged(`/transport-bench/${name}`).length;
    await expect.poll(gap).toBe(0);
  }
  expect(logged('/transport-bench/sse')).toHaveLength(2);
  expect(await axeViolations(deck, '.transport-bench')).toEqual([]);
});

test('a bench that is entered at its last step plays the steps that its caption tells of', async () => {
  await goTo('race');
  await deck.getByText('No phones yet').waitFor();
  await deck.keyboard.press('PageUp');
  await deck.getByText('the browser named the last event').waitFor();
  await lane(deck, 'sse').getByText('Still there?').waitFor();
  await expect
    .poll(() => deck.getByRole('group', { name: 'Traffic of SSE' }).textContent())
    .toContain('Last-Event-ID');
});

test('lanes stop when the tab is hidden, and when the slide is left', async () => {
  await setHidden(deck, true);
  await expect.poll(() => open.size).toBe(0);
  await setHidden(deck, false);
  await expect.poll(() => figure(deck, 'sse', 'Held open')).toBe('1');
  await goTo('start');
  await expect.poll(() => open.size).toBe(0);
});

test('a clicker fires the race, each phone lights, and the class keeps the result', async () => {
  await goTo('race');
  const phones = [];
  for (let joined = 0; joined < 4; joined++) phones.push(await openPhone(hall.links.join));
  await deck.getByText('4 phones ready').waitFor();
  await deck.keyboard.press('PageDown');
  await deck.getByText('It reached 4 of 4.').waitFor();

  const dealt = await Promise.all(
    phones.map((phone) => phone.locator('.race-lamp[data-phase="landed"] b').textContent()),
  );
  expect(dealt.sort()).toEqual(['LiveView style', 'Polling', 'SSE', 'WebSocket']);
  await expect.poll(() => deck.locator('.race-track i').count()).toBe(4);
  const [{ id }] = await hall.api('GET', '/api/classes');
  await expect
    .poll(async () => (await hall.api('GET', `/api/classes/${id}`)).results)
    .toMatchObject([{ participants: 4, rows: { length: 4 } }]);

  // The next heat is kept too, though the deck closes while it runs.
  await deck.getByRole('button', { name: 'Fire again' }).click();
  await deck.getByText('Ready…').waitFor();
  await deck.close();
  await expect.poll(async () => (await hall.api('GET', `/api/classes/${id}`)).results).toHaveLength(2);
  expect([...deck.problems, ...phones.flatMap(({ problems }) => problems)]).toEqual([]);

  // Having joined, this browser gets real lanes on the reading page, and a board of its own.
  const [reader] = phones;
  await reader.goto(new URL('/one/#bench', hall.links.site).href);
  await reader.locator('#bench').evaluate((slide) => slide.scrollIntoView());
  await reader.locator('.transport-bench').getByText('Real network').waitFor();
  await lane(reader, 'sse').getByRole('button', { name: 'Send' }).click();
  await lane(reader, 'websocket').locator('[data-id="1"]').waitFor();
  await Promise.all(phones.map((phone) => phone.close()));
});

test('someone who has not joined gets a bench that is simulated, and says so', async () => {
  const reader = await openPhone(new URL('/one/', hall.links.site).href, {
    viewport: { width: 320, height: 700 },
  });
  const asked = [];
  reader.on('request', (request) => asked.push(request.url()));
  await reader.locator('#bench').evaluate((slide) => slide.scrollIntoView());
  await lane(reader, 'polling').getByRole('button', { name: 'Send' }).click();
  await lane(reader, 'sse').locator('[data-id="1"]').waitFor();
  expect(
    await reader.locator('.transport-bench').getByText('Simulated network', { exact: true }).isVisible(),
  ).toBe(true);
  expect(asked.filter((url) => url.includes('/parties/'))).toEqual([]);
  expect(await scrollsSideways(reader)).toBe(false);
  expect(reader.problems).toEqual([]);
});
