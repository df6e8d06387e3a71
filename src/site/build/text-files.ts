import { hash } from 'node:crypto';
import { pathOf } from '../../lecture/names.ts';
import { WORKER_FILE } from '../offline/rules.ts';
import { THEME_SCRIPT } from '../views/theme-script.ts';
import type { Released } from './answers.ts';
import { secretsIn } from './manifest.ts';
import type { Page } from './pages.ts';
import { originsOf, type Policy, POLICY_FILE } from './policy.ts';
import type { Materials } from './shell.ts';
import { calendarOf, iconOf, llmsTextOf, markdownOf } from './texts.ts';

/** The site's files that no page has in it or imports. */
export function textFilesOf(
  { course, early, base, scripts, widgets }: Materials,
  released: Map<string, Released>,
  { sitePages, shared }: Pick<Policy, 'sitePages' | 'shared'>,
): Page[] {
  const { lectures, pages, timeZone } = course;
  // No class is asked a page's questions, so their answers are open.
  const ofPages = pages
    .map((page) => [page.id, secretsIn(page)] as const)
    .filter(([, all]) => Object.keys(all).length > 0);
  const answers = [...[...released].map(([id, each]) => [id, each.answers] as const), ...ofPages];
  const entries = [...lectures, ...pages, ...early];
  const ownFiles = new Set([...shared, ...entries.flatMap(({ assets }) => Object.keys(assets))]);
  const policy: Policy = {
    scripts: [scripts.firstPaint, scripts.deckBoot, scripts.headStart, THEME_SCRIPT].map(
      (text) => `'sha256-${hash('sha256', text, 'base64')}'`,
    ),
    ...originsOf(entries, widgets),
    sitePages,
    sandboxed: [...ownFiles].filter((path) => /\.(?:x?html?|xml)$/i.test(path)),
    shared,
  };
  return [
    ['favicon.svg', () => iconOf(course)],
    ['llms.txt', () => llmsTextOf(course, base)],
    ['deadlines.ics', () => calendarOf(course, base)],
    [WORKER_FILE, () => scripts.offlineWorker],
    [POLICY_FILE, () => JSON.stringify(policy)],
    ...[...lectures, ...pages].map((entry): Page => [
      `${entry.id || 'index'}.md`,
      () => markdownOf(entry, timeZone),
    ]),
    ...[...released].flatMap(([id, { annotations }]): Page[] =>
      annotations ? [[`${id}/annotations.json`, () => JSON.stringify(annotations)]] : [],
    ),
    ...answers.map(([id, each]): Page => [`${pathOf(id)}answers.json`, () => JSON.stringify(each)]),
  ];
}
