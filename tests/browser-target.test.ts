import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { lowerLightDark } from '../src/lecture/styles/light-dark.ts';
import { findWidgets } from '../src/site/build/folders.ts';
import { compileScripts } from '../src/site/build/scripts.ts';
import { openPage } from './support/index.ts';
import { tooNewInCss, tooNewInScript } from './support/too-new.ts';

/** An older browser ignores these, and the page is only a little plainer. */
const OPTIONAL_CSS = new RegExp(
  `^(?:${[
    '-webkit-.*|cursor.*|resize|:selection|scrollbar-.*|text-size-adjust|font-family: ui-.*',
    'text-wrap.*|field-sizing|overflow-clip-margin|zoom|align-content: safe|grid-template-rows: subgrid',
    '@page|size|break-.*|print-color-adjust.*',
  ].join('|')})$`,
);

const HARMLESS_IN_SCRIPTS = new RegExp(
  `^(?:${[
    // Their users first ask whether they are there.
    'Error.captureStackTrace|Error.stackTraceLimit|Symbol.dispose|URL.canParse|Uint8Array.fromHex|.toHex|.getCoalescedEvents',
    // Libraries and Lectern have methods of their own by these names.
    '.drop|.escape|.take|.toArray|.union',
    // scripts/browser/ supplies this.
    'AbortSignal.any',
  ].join('|')})$`,
);

describe('what is built suits the oldest browsers', () => {
  let files;
  const found = (ending, check, allowed) =>
    files
      .filter(([path]) => path.endsWith(ending))
      .flatMap(([path, text]) => check(text).map((feature) => [feature, path]))
      .filter(([feature]) => !allowed.test(feature))
      .map(([feature, path]) => `${feature} in ${path}`);

  beforeAll(async () => {
    const { phone, others, firstPaint, deckBoot, headStart } = await compileScripts(
      '.',
      '/',
      Object.values(findWidgets(process.cwd())),
    );
    files = [...phone.files, ...others.files].map(([path, bytes]) => [path, Buffer.from(bytes).toString()]);
    files.push(['first-paint.js', firstPaint], ['boot.js', deckBoot], ['head-start.js', headStart]);
  });

  test('the check sees what is too new', () => {
    const css = 'a{color:light-dark(red,blue);&:popover-open{height:1cap;fill:rgb(from red r g b)}}@scope{}';
    expect(tooNewInCss(css).sort()).toEqual([
      ':popover-open',
      '@scope',
      'cap',
      'light-dark()',
      'nesting',
      'relative colours',
    ]);
    const script =
      'let a;Object.groupBy(a);URL.canParse(a);a.keys().map(a);a.isSubsetOf(a);requestIdleCallback(a);a.at(0)';
    expect(tooNewInScript(script).sort()).toEqual([
      '.isSubsetOf',
      'Iterator.map',
      'Object.groupBy',
      'URL.canParse',
      'requestIdleCallback',
    ]);
  });

  test('the styles of every page and widget', () => {
    expect(found('.css', tooNewInCss, OPTIONAL_CSS)).toEqual([]);
  });

  test('their scripts', () => {
    expect(found('.js', tooNewInScript, HARMLESS_IN_SCRIPTS)).toEqual([]);
  });
});

test('lowered colours are those that light-dark() gives, in every scheme and box', async () => {
  const tokens = readFileSync('src/site/theme/tokens.css', 'utf8');
  const course = ':root{--accent:teal;--mine:light-dark(green,lime);--link:var(--hue-2)}';
  const lecture =
    '.dark{color-scheme:dark}.light{color-scheme:light}.either{color-scheme:light dark}.red{--ink:red}';
  const colours = ['--ink', '--accent-wash', '--hue-1', '--mine', '--link'].map((name) => `var(${name})`);
  const page = await openPage('about:blank');

  async function coloursWith(lower, theme) {
    const samples = [...colours, 'light-dark(red,blue)']
      .map((each) => `<b style="${lower(`color:${each}`)}"></b>`)
      .join('');
    const boxes = ['dark', 'red', 'light', 'either']
      .map((name) => `<div class="${name}">${samples}`)
      .join('');
    const sheets = lower(tokens) + lower(course) + lower(lecture, lower(course));
    await page.setContent(`<html ${theme}><style>${sheets}</style>${samples}${boxes}`);
    return page.locator('b').evaluateAll((all) => all.map((each) => getComputedStyle(each).color));
  }

  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    for (const theme of ['', 'data-theme="light"', 'data-theme="dark"']) {
      const native = await coloursWith((css) => css, theme);
      expect(new Set(native).size).toBeGreaterThan(8);
      expect(await coloursWith(lowerLightDark, theme)).toEqual(native);
    }
  }
});
