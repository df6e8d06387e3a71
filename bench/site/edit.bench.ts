import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { onCleanUp } from '../../tests/support/cleanup.ts';
import { writeFiles } from '../../tests/support/folders.ts';
import { PROJECTOR, testBrowser } from '../../tests/support/pages.ts';
import { duration, inTurns, printTable, timed } from '../measure.ts';
import { compared, HEADING } from './compare.ts';
import { edited, slidesOf } from './lecture.ts';
import { allTools, lectern, type Tool } from './tools.ts';

const ROUNDS = 11;
const MOST_TRIES = 120;
/** Lets each tool finish what it does after an edit, before the next one's turn. */
const REST_MS = 2000;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function shows(page: Page, words: string): Promise<unknown> {
  const isShown = (text: string): boolean =>
    [...document.querySelectorAll('h2, strong')].some(
      (element) => element.textContent === text && element.checkVisibility(),
    );
  return page.waitForFunction(isShown, words, { timeout: 60_000 });
}

async function openForEditing(tool: Tool): Promise<Page> {
  const port = await freePort();
  const server = tool.dev(port);
  const stopped = server.catch(() => undefined);
  onCleanUp(() => server.kill() && stopped);
  const page = await (await testBrowser()).newPage(PROJECTOR);
  const url = new URL(tool.devPath, `http://localhost:${port}`).href;
  for (let tries = 0; tries < MOST_TRIES && !(await page.goto(url).catch(() => undefined))?.ok(); tries++)
    await sleep(500);
  await shows(page, 'Topic 1');
  return page;
}

let edits = 0;

/** Opens a tool's editing server, and returns the way to time one edit there. */
async function editorOf(tool: Tool, slides: string): Promise<() => Promise<number>> {
  const page = await openForEditing(tool);
  return async () => {
    await sleep(REST_MS);
    const words = `Edit ${++edits}`;
    const shown = shows(page, words);
    return timed(() => {
      tool.save(edited(slides, words));
      return shown;
    });
  };
}

export default async function edit(): Promise<void> {
  const [slides, long] = [slidesOf(50), slidesOf(500)];
  const { Lectern, Marp, Slidev } = await allTools(slides);
  const [ofLong, ofTerm] = [lectern(), lectern()];
  ofLong.save(long);
  ofTerm.save(slides);
  for (let week = 2; week <= 12; week++) writeFiles(ofTerm.dir, { [`slides/week-${week}.mdx`]: slides });

  const times = await inTurns(ROUNDS, {
    Lectern: await editorOf(Lectern, slides),
    Marp: await editorOf(Marp, slides),
    Slidev: await editorOf(Slidev, slides),
    long: await editorOf(ofLong, long),
    term: await editorOf(ofTerm, slides),
  });
  printTable('Editing a line of body text', [
    HEADING,
    compared('Save to screen', times),
    ['The same in 500 slides', duration(times.long), '', ''],
    ['The same among 12 lectures', duration(times.term), '', ''],
  ]);
}
