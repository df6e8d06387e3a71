/** The files that pages load, each of which the bundler starts from. */
import { resolve } from 'node:path';
import { PACKAGE_ROOT } from '../../package-root.ts';
import { FACES } from '../page/data.ts';
import { fileOfFace, type WidgetFolder } from './folders.ts';

export const inSite = (path: string): string => resolve(PACKAGE_ROOT, 'src/site', path);

const PAGES = {
  deck: inSite('deck/main.tsx'),
  shell: inSite('shell/main.tsx'),
  missing: inSite('shell/missing.tsx'),
  reading: inSite('reading/main.tsx'),
  home: inSite('home/main.tsx'),
  console: inSite('console/main.tsx'),
  assistant: inSite('assistant/main.tsx'),
  practice: inSite('practice/main.tsx'),
  phone: inSite('phone/main.ts'),
};

export type PageEntry = keyof typeof PAGES;

export const ENTRIES = {
  ...PAGES,
  theme: inSite('theme/index.css'),
  fonts: inSite('theme/fonts.css'),
  diagram: inSite('theme/diagram.css'),
  rightToLeft: inSite('theme/right-to-left.css'),
  slides: inSite('deck/deck.css'),
  transitions: inSite('deck/transitions.css'),
  importedSlides: inSite('theme/imported/deck.css'),
  importedText: inSite('theme/imported/flowing.css'),
  layers: inSite('layers/main.ts'),
  phoneLayers: inSite('phone/Layers.tsx'),
  phonePasscode: inSite('phone/Passcode.tsx'),
  phoneComponents: inSite('phone/components.ts'),
  phoneExtras: inSite('phone/extras/main.ts'),
  dev: inSite('dev/client.ts'),
};

const isFile = (file: string | undefined): file is string => file !== undefined;

/** The entries for a course with these widgets: those that a phone loads after its own, and those of other pages. */
export function entriesFor(widgets: WidgetFolder[]): { laterOnPhones: string[]; others: string[] } {
  const { phone, phoneLayers, phoneExtras, phonePasscode, phoneComponents } = ENTRIES;
  const ofPhones = [phoneLayers, phoneExtras, phonePasscode, phoneComponents];
  const pages = Object.values(ENTRIES).filter((entry) => entry !== phone && !ofPhones.includes(entry));
  const phoneFaces = widgets.flatMap((folder) => [fileOfFace(folder, 'Phone'), folder.Annotations]);
  const faces = widgets.flatMap((folder) => [
    folder.Screen && folder.activity,
    ...FACES.map((face) => fileOfFace(folder, face)),
  ]);
  return {
    laterOnPhones: [...new Set([...ofPhones, ...phoneFaces.filter(isFile)])],
    others: [...new Set([...pages, ...faces.filter(isFile)])],
  };
}
