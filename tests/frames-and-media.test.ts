import { join } from 'node:path';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { beforeAll, expect, test } from 'vitest';
import { framesAndMedia, OTHER_SITE } from './fixtures/live-demos.ts';
import { goToSlide, slideOf } from './support/deck.ts';
import {
  openPage,
  openPhone,
  openProjector,
  runLectern,
  serveFolder,
  startClass,
  tempFolder,
} from './support/index.ts';

let hall, deck, phone, site, machine;
const frame = () => deck.locator('.present').frameLocator('iframe');
const toBeAt = (slide) => expect.poll(() => slideOf(deck)).toBe(slide);
const otherOrigins = (page) => page.problems.filter((problem) => problem.startsWith('other origin'));
const playing = (page) =>
  Promise.all(
    page
      .frames()
      .map((each) => each.evaluate(() => [...document.querySelectorAll('audio')].some((a) => !a.paused))),
  ).then((all) => all.includes(true));

beforeAll(async () => {
  const other = await serveFolder(tempFolder(OTHER_SITE));
  [site, machine] = [other.url, `${other.origin}/`];
  hall = await startClass({ files: framesAndMedia(site, machine) });
  deck = await openProjector(hall.links.present);
  phone = await openPhone(hall.links.join);
});

test('the policy opens for just the origins that the author named', async () => {
  const policy = (await fetch(`${hall.origin}/one/slides/`)).headers.get('content-security-policy');
  const sources = (name) => policy.match(new RegExp(`${name} ([^;]*)`))[1].match(/http\S+/g);
  expect(sources('frame-src')).toEqual([
    new URL(machine).origin,
    new URL(site).origin,
    'https://www.youtube-nocookie.com',
  ]);
  expect(sources('img-src')).toEqual([new URL(site).origin]);
  expect(sources('script-src')).toBeNull();
});

test('the course’s own page runs with its modules, far from the key, and never keeps the clicker', async () => {
  await goToSlide(deck, 'own');
  await frame().getByText('Shut out').waitFor();
  await frame().getByText('Count 0').click();
  await frame().getByText('Count 1').click();
  await phone.frameLocator('iframe').getByText('Count 0').waitFor();

  const alone = await deck.context().newPage();
  await alone.goto(await deck.locator('.present iframe').evaluate(({ src }) => src));
  expect(await alone.evaluate(() => origin)).toBe('null');
  await alone.close();

  await deck.keyboard.press('PageDown');
  await toBeAt('site');
});

test('another site takes the keys only when the lecturer chooses, and gives them back', async () => {
  await frame().getByText('Shut out').waitFor();
  await deck.getByRole('button', { name: 'Use this page' }).click();
  await frame().getByLabel('Search').click();
  await deck.keyboard.type('a b');
  await expect.poll(() => frame().getByLabel('Search').inputValue()).toBe('a b');
  await deck.getByText('The page has the keys').waitFor();

  await phone.getByText('This is on another site').waitFor();
  expect(otherOrigins(phone)).toEqual([]);
  await phone.getByRole('button', { name: 'Load it' }).tap();
  await phone.frameLocator('iframe').getByText('Another site').waitFor();

  await deck.getByRole('button', { name: 'Give the keys back' }).click();
  await deck.keyboard.press(' ');
  await toBeAt('machine');
});

test('a server on the lecturer’s machine shows on the projector, and phones are told where it lives', async () => {
  await frame().getByText('Shut out').waitFor();
  await phone.getByText('This demo lives on the lecturer’s machine').waitFor();
  await deck.keyboard.press('PageDown');
  await toBeAt('picture');
});

test('a server that is not running is named, and its page loads once it is', async () => {
  await deck.context().route(machine, (route) => route.abort());
  await goToSlide(deck, 'machine');
  await deck.getByText(`Nothing answers at ${new URL(machine).host}.`).waitFor();
  await deck.context().unroute(machine);
  await frame().getByText('Another site').waitFor();
  await deck.getByRole('button', { name: 'Reload' }).click();
  await deck.keyboard.press(' ');
  await toBeAt('picture');
});

test('a picture from another site loads on the projector, and on a phone at a tap', async () => {
  await deck.getByRole('img', { name: 'A teal box' }).waitFor();
  await phone.getByRole('link', { name: /A teal box/ }).waitFor();
  expect(otherOrigins(phone).join()).not.toContain('dot.svg');
  await phone.getByRole('link', { name: /A teal box/ }).tap();
  await phone.getByRole('img', { name: 'A teal box' }).waitFor();
});

test('sound plays on the projector alone, at its step, and its player never keeps the clicker', async () => {
  const desk = await openPage(hall.links.console);
  await goToSlide(deck, 'sound');
  await phone.getByText('Listen').waitFor();
  expect(await playing(deck)).toBe(false);
  await deck.keyboard.press('PageDown');
  await expect.poll(() => playing(deck)).toBe(true);
  await phone.locator('audio').waitFor();
  expect([await playing(phone), await playing(desk)]).toEqual([false, false]);
  await desk.close();

  await deck.locator('.present audio').click({ position: { x: 26, y: 27 } });
  await expect.poll(() => playing(deck)).toBe(false);
  await deck.keyboard.press('m');
  await expect.poll(() => playing(deck)).toBe(true);
  await deck.keyboard.press('PageDown');
  await toBeAt('flow');
  expect(await playing(deck)).toBe(false);
});

test('a diagram takes the page’s colours, light and dark', async () => {
  const label = phone.getByRole('img', { name: /Diagram: flowchart LR/ }).getByText('Browser');
  const fill = () => label.evaluate((text) => getComputedStyle(text).fill);
  const ink = () => phone.evaluate(() => getComputedStyle(document.body).color);
  const light = await fill();
  expect(light).toBe(await ink());
  await phone.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(fill).not.toBe(light);
  expect(await fill()).toBe(await ink());
});

test('check lists what needs the internet and passes, and the PDF has a link for each other site', async () => {
  const { exitCode, stderr } = await runLectern(['check', hall.dir, '--no-browser']);
  expect(stderr).toContain(`${site} needs the internet.`);
  expect(stderr).toContain(`${machine} needs a server on the lecturer’s machine.`);
  expect(exitCode).toBe(0);

  const out = join(tempFolder(), 'one.pdf');
  expect(await runLectern(['pdf', hall.dir, '--out', out])).toMatchObject({ exitCode: 0 });
  const pdf = await getDocument({ url: out }).promise;
  const wordsOn = async (number) =>
    (await (await pdf.getPage(number)).getTextContent()).items.map(({ str }) => str).join('');
  const linksOn = async (number) =>
    (await (await pdf.getPage(number)).getAnnotations()).map(({ url }) => url);
  expect(await wordsOn(2)).toContain('Count 0');
  expect(await linksOn(3)).toContain(site);
  expect(await linksOn(5)).toContain(`${site}dot.svg`);
});
