import type { Lecture } from '../../lecture/model.ts';
import { usesIn } from './manifest.ts';
import type { Widgets } from './widgets.ts';

/** What a server must know to give each file its headers. A build writes it to `POLICY_FILE`. */
export interface Policy {
  /** The hashes of the pages' inline scripts. */
  scripts: string[];
  /** The other origins that the course has named, for each kind of thing. */
  images: string[];
  media: string[];
  frames: string[];
  /** An Astro site's own pages. They get no security policy, as on any other host. */
  sitePages: string[];
  /** The course's own HTML files. Their scripts run, but with no origin, and so far from the presenter's key. */
  sandboxed: string[];
  /** The files in public/, which such a page may fetch. */
  shared: string[];
}

export const POLICY_FILE = '_lectern/policy.json';

/** The origins in the `src` of some elements, which covers those that an imported component has written. */
function originsIn(html: string, elements: string): string[] {
  const pattern = new RegExp(
    `<(?:${elements})\\s(?:[^>]*?\\s)?src="(https?://[a-z\\d.-]+(?::\\d+)?)[/"?]`,
    'g',
  );
  return [...html.matchAll(pattern)].map(([, origin = '']) => origin);
}

export function originsOf(
  entries: Lecture[],
  { catalogue }: Widgets,
): Pick<Policy, 'images' | 'media' | 'frames'> {
  const html = entries
    .flatMap(({ slides, credit }) => [
      credit,
      ...slides.flatMap(({ html, reading }) => [html, reading]),
      ...slides.flatMap(({ background }) => background?.pictures?.map((each) => each.placeholder) ?? []),
    ])
    .filter((text) => text?.includes('src="http'))
    .join('');
  const ofWidgets = entries
    .flatMap(usesIn)
    .flatMap(({ kind, settings }) => catalogue[kind]?.frames?.(settings) ?? []);
  const distinct = (origins: string[]): string[] => [...new Set(origins)].sort();
  return {
    images: distinct(originsIn(html, 'img')),
    media: distinct(originsIn(html, 'video|audio|source|track')),
    frames: distinct([...originsIn(html, 'iframe'), ...ofWidgets]),
  };
}
