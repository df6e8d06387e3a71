import { styleText } from 'node:util';
import type { OpenClass } from '../room/api/types.ts';
import type { Origins } from './addresses.ts';

export interface Links {
  site: string;
  present: string;
  console: string;
  screen: string;
  join: string;
  assistant: string;
}

export function linksTo(
  open: OpenClass,
  key: string,
  origins: Pick<Origins, 'presenter' | 'phones'>,
  base = '/',
): Links {
  const shared = origins.phones[0] ?? origins.presenter;
  const lecture = base + encodeURIComponent(open.lecture);
  return {
    site: shared + base,
    present: `${origins.presenter}${lecture}/slides/#key=${key}`,
    console: `${origins.presenter}${lecture}/console/#key=${key}`,
    screen: `${shared}${lecture}/slides/#screen=${open.screenToken}`,
    join: `${shared}${base}join/#${open.code}`,
    assistant: `${shared}${base}join/assistant/#assistant=${open.assistantToken}`,
  };
}

const PURPOSES: [keyof Links, string, string][] = [
  ['present', 'Present', 'The deck, which drives the class. This link holds your key: keep it to yourself.'],
  ['console', 'Console', 'Notes and controls. This one holds your key too.'],
  ['screen', 'Screen', 'A second projector, which only follows.'],
  ['assistant', 'Assistant', 'For whoever helps you. It can moderate and read the board, and no more.'],
  ['site', 'Site', 'The course home and the reading pages.'],
  ['join', 'Join', 'For students.'],
];

export function describeLinks(links: Links): string {
  const lines = PURPOSES.map(
    ([name, label, purpose]) =>
      `  ${styleText('bold', label.padEnd(11))}${styleText('cyan', links[name])}\n${' '.repeat(13)}${styleText('dim', purpose)}`,
  );
  return lines.join('\n');
}
