/** One window of Firefox or WebKit, from Debian's packages. Playwright drives only builds of its own. */
import { once } from 'node:events';
import { globSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { execa } from 'execa';
import { launch } from 'puppeteer-core';
import { vi } from 'vitest';
import { freePort } from '../fixtures/spike/project.ts';
import { onCleanUp } from './cleanup.ts';
import { tempFolder } from './folders.ts';

type Point = { x: number; y: number };

export interface OtherBrowser {
  goto(url: string): Promise<unknown>;
  evaluate(script: (...args: never[]) => unknown, ...args: unknown[]): Promise<unknown>;
  /** Presses the mouse at the first point, and lets go at the last. */
  drag(points: Point[]): Promise<unknown>;
  press(key: string): Promise<unknown>;
}

const SIZE = { width: 1280, height: 800 };

const NO_CALLS_HOME = {
  'app.normandy.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'toolkit.telemetry.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disablePrefetch': true,
  'network.trr.mode': 5,
};

export async function openFirefox(proxyPort: number): Promise<OtherBrowser> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: '/usr/bin/firefox-esr',
    defaultViewport: SIZE,
    timeout: 90_000,
    env: { ...process.env, HOME: tempFolder() },
    extraPrefsFirefox: {
      ...NO_CALLS_HOME,
      'network.proxy.type': 1,
      'network.proxy.socks': '127.0.0.1',
      'network.proxy.socks_port': proxyPort,
      'network.proxy.socks5_remote_dns': true,
      'network.proxy.allow_hijacking_localhost': true,
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
    },
  });
  onCleanUp(() => browser.close());
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    press: (key) => page.keyboard.press(key),
    async drag([first, ...rest]) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
  };
}

const WEBDRIVER_KEYS = { Enter: '\uE007', Escape: '\uE00C', PageDown: '\uE00F', ArrowRight: '\uE014' };

/** WebKit has no headless mode, so it gets a screen in memory. */
async function startDisplay(): Promise<string> {
  const screen = `${SIZE.width}x${SIZE.height}x24`;
  const xvfb = execa('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', screen], {
    reject: false,
  });
  onCleanUp(() => xvfb.kill() && xvfb);
  const [number] = await once(createInterface(xvfb.stdout), 'line');
  return `:${number}`;
}

export async function openWebKit(proxyPort: number): Promise<OtherBrowser> {
  const port = await freePort();
  const env = {
    DISPLAY: await startDisplay(),
    HOME: tempFolder(),
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    LIBGL_ALWAYS_SOFTWARE: '1',
  };
  const driver = execa('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
    env,
    stdio: 'ignore',
    reject: false,
  });
  onCleanUp(() => driver.kill() && driver);

  async function call(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, at ${path}: ${value.error}. ${value.message}`);
    return value;
  }
  await vi.waitFor(() => call('/status'), 60_000);
  const [binary] = globSync('/usr/lib/*/webkit2gtk-*/MiniBrowser');
  const args = [
    '--automation',
    `--geometry=${SIZE.width}x${SIZE.height}`,
    `--proxy=socks5://127.0.0.1:${proxyPort}`,
  ];
  const alwaysMatch = { 'webkitgtk:browserOptions': { binary, args } };
  const session = `/session/${(await call('/session', { capabilities: { alwaysMatch } })).sessionId}`;
  onCleanUp(() => call(session, undefined, 'DELETE'));

  const act = (type: string, actions: object[]) =>
    call(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  const moveTo = ({ x, y }: Point) => ({
    type: 'pointerMove',
    x: Math.round(x),
    y: Math.round(y),
    duration: 0,
  });
  return {
    goto: (url) => call(`${session}/url`, { url }),
    evaluate: (script, ...args) =>
      call(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    press: (key) =>
      act(
        'key',
        ['keyDown', 'keyUp'].map((type) => ({ type, value: WEBDRIVER_KEYS[key] ?? key })),
      ),
    drag: ([first, ...rest]) =>
      act('pointer', [
        moveTo(first),
        { type: 'pointerDown', button: 0 },
        ...rest.map(moveTo),
        { type: 'pointerUp', button: 0 },
      ]),
  };
}
