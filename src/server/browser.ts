import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Browser } from 'puppeteer-core';

const ON_PATH = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const ON_MAC = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const ON_WINDOWS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

/** Each window would load the address bar's menus as web pages, at a quarter of the cost of a whole PDF. */
export const UNWANTED_FEATURES = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup'];

/** A browser calls its maker at every start, unless it can find no host but this machine, also by `localNames`. */
export function offlineArguments(localNames: string[] = []): string[] {
  const mapped = localNames.map((name) => `MAP ${name} 127.0.0.1`);
  const rules = [...mapped, 'MAP * ~NOTFOUND', 'EXCLUDE 127.0.0.1', 'EXCLUDE localhost'];
  return [`--host-resolver-rules=${rules.join(', ')}`, '--no-proxy-server'];
}

/** The path of Chrome, Chromium or Edge. `CHROME_PATH` settles it. */
export function findBrowser(): string | undefined {
  const { CHROME_PATH, PATH = '', LOCALAPPDATA, PROGRAMFILES } = process.env;
  if (CHROME_PATH) return existsSync(CHROME_PATH) ? CHROME_PATH : undefined;
  const windowsFolders = [LOCALAPPDATA, PROGRAMFILES, process.env['PROGRAMFILES(X86)']];
  return [
    ...ON_PATH.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    ...ON_MAC.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...ON_WINDOWS.flatMap((path) => windowsFolders.flatMap((folder) => (folder ? [join(folder, path)] : []))),
  ].find(existsSync);
}

/** Starts the user's own browser, headless. It reaches this machine alone. */
export async function launchBrowser(): Promise<Browser> {
  const remedy = 'Install Chrome or Chromium, or set CHROME_PATH to the path of its program.';
  const executablePath = findBrowser();
  if (!executablePath) throw new Error(`No Chrome, Chromium or Edge was found.\n${remedy}`);
  const { launch } = await import('puppeteer-core');
  try {
    return await launch({
      executablePath,
      pipe: true,
      waitForInitialPage: false,
      networkEnabled: false,
      issuesEnabled: false,
      protocolTimeout: 0,
      defaultViewport: { width: 1280, height: 720 },
      args: [
        ...offlineArguments(),
        `--disable-features=${UNWANTED_FEATURES.join()}`,
        '--no-startup-window',
        // Printing waits two seconds for a page that has a lazy picture, even one that has loaded.
        '--disable-lazy-loading',
        '--disable-field-trial-config',
        '--disable-component-update',
        // Chrome's sandbox cannot start as root, and CI's runners often forbid what it needs.
        ...(process.getuid?.() === 0 || process.env.CI ? ['--no-sandbox'] : []),
      ],
      ignoreDefaultArgs: ['about:blank'],
    });
  } catch (cause) {
    const inContainer = 'In a container, set CI=1, which starts it without its sandbox.';
    throw new Error(`The browser at ${executablePath} did not start.\n${remedy} ${inContainer}`, { cause });
  }
}
