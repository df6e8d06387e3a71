import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { onCleanUp } from '../../tests/support/cleanup.ts';
import { PROJECTOR, testBrowser } from '../../tests/support/pages.ts';
import { edited } from './lecture.ts';
import type { Tool } from './tools.ts';

const MOST_TRIES = 120;
/** Lets each tool finish what it does after an edit, before the next one's turn. */
const REST_MS = 1500;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Runs in each page, and again after a reload. It notes when each edit has been painted, and polls nothing. */
function noteEdits(): void {
  function look(): void {
    const edit = [...document.querySelectorAll('strong')].find(
      (element) => element.textContent.startsWith('Edit ') && element.checkVisibility(),
    );
    if (!edit) return;
    const name = edit.textContent;
    // A message is taken as soon as this frame has been painted.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => (sessionStorage[name] ??= performance.timeOrigin + performance.now());
    port2.postMessage('');
  }
  const everything = { subtree: true, childList: true, characterData: true, attributes: true };
  new MutationObserver(() => requestAnimationFrame(look)).observe(document, everything);
}

async function openForEditing(tool: Tool): Promise<Page> {
  const port = await freePort();
  const server = tool.dev(port);
  const stopped = server.catch(() => undefined);
  onCleanUp(() => server.kill() && stopped);
  let printed = '';
  server.stdout?.on('data', (text: Buffer) => (printed += text.toString()));
  const page = await (await testBrowser()).newPage(PROJECTOR);
  await page.addInitScript(noteEdits);
  const url = new URL(tool.devPath, `http://localhost:${port}`).href;
  for (let tries = 0; tries < MOST_TRIES && !(await page.goto(url).catch(() => undefined))?.ok(); tries++)
    await sleep(500);
  // Lectern's author opens the link that it prints, so the deck is connected to a room too.
  await sleep(REST_MS);
  const key = /#key=[\w-]+/.exec(printed)?.[0];
  if (key) await page.goto('about:blank').then(() => page.goto(url + key));
  await page.locator('strong:visible').first().waitFor({ timeout: 60_000 });
  return page;
}

let edits = 0;

/** Opens a tool's editing server, and returns the way to time one edit there. */
export async function editorOf(tool: Tool, slides: string): Promise<() => Promise<number>> {
  const page = await openForEditing(tool);
  return async () => {
    const words = `Edit ${++edits}`;
    const text = edited(slides, words);
    const savedAt = performance.timeOrigin + performance.now();
    tool.save(text);
    await sleep(REST_MS);
    const shownAt = await page
      .waitForFunction((name) => sessionStorage.getItem(name), words)
      .catch((cause: unknown) => {
        throw new Error(`${page.url()} never showed “${words}”.`, { cause });
      });
    return Number(await shownAt.jsonValue()) - savedAt;
  };
}
