import { join } from 'node:path';
import { unescape } from 'node:querystring';
import { openFile } from './file-access.ts';
import type { CompileContext } from './lecture.ts';
import type { Course, Lecture } from './model.ts';
import { createReporter } from './problem.ts';
import { pathAsStored } from './stored-path.ts';
import { nearest } from './typos.ts';

/** The site's own pages, which are neither lectures nor files in public/. */
const SITE_PAGE = /^(?:|join|search|practice|lectures|llms\.txt|deadlines\.ics)\/?$/;
/** What may follow a lecture's id in an address: `.md`, `.pdf`, `/slides` or `/console`. */
const VIEW_SUFFIX = /(?:\.md|\.pdf|\/slides|\/console)$/;

/** A lecture that has not changed keeps its list of slides from one compile to the next. */
const anchorCache = new WeakMap<Lecture['slides'], Set<string>>();

/** The lecture or page at a path under the site's base. */
export function entryAt(path: string, byId: Map<string, Lecture>): Lecture | undefined {
  const address = path.replace(/\/(?:index\.html)?$/, '');
  return byId.get(address) ?? byId.get(address.replace(VIEW_SUFFIX, ''));
}

/** Warns of links within the site that lead nowhere. */
export function checkLinks(
  { lectures, pages }: Course,
  { dir, files, links, problems }: CompileContext,
): void {
  const byId = new Map([...lectures, ...pages].map((each) => [each.id, each]));
  function isPublicFile(name: string): boolean {
    const path = pathAsStored(join(dir, 'public'), name);
    return path === join(dir, 'public', name) && openFile(path, files.access).status === 'readable';
  }

  const isServed = (path: string): boolean =>
    SITE_PAGE.test(path) || isPublicFile(path) || isPublicFile(`${path}/index.html`);

  for (const { written, target, file, line, from } of links) {
    const { path, anchor } = splitTarget(unescape(target));
    const entry = entryAt(path, byId);
    const isToDraft = entry?.draft && !from.draft;
    // Most links lead to a lecture, which can be told without going to the disk.
    if ((entry && !isToDraft && (!anchor || anchorsOf(entry).has(anchor))) || isServed(path)) continue;
    const warn = (cause: string, remedy: string): void =>
      createReporter(problems, file).warn(line, `The link to ${unescape(written)} ${cause}.`, remedy);

    if (!entry) {
      const meant = nearest(path.replace(/\/$/, '').replace(VIEW_SUFFIX, ''), byId.keys());
      const kind = lectures.some(({ id }) => id === meant) ? 'lecture' : 'page';
      const remedy = meant
        ? `Did you mean the ${kind} ${meant}?`
        : 'Name a lecture, a page, or a file in public/.';
      const cause = `The link to ${unescape(written)} leads to no lecture or file.`;
      problems.push({ severity: 'warning', file, line, cause, remedy, missingPath: path });
    } else if (isToDraft) {
      const remedy = `Remove "draft" or "published: false" from ${entry.file}, or remove the link.`;
      warn('leads to a draft, which is not published', remedy);
    } else {
      const meant = nearest(anchor, anchorsOf(entry));
      const remedy = meant
        ? `Did you mean #${meant}?`
        : 'Use the id of a slide or heading: its words in lower case, with hyphens.';
      warn(`leads to no ${lectures.includes(entry) ? 'slide' : 'heading'}`, remedy);
    }
  }
}

/** The anchor is a slide's id, written `#id` for the reading page and `#/id/step` for the deck. */
function splitTarget(target: string): { path: string; anchor: string } {
  const [address = '', fragment = ''] = target.split('#');
  const [path = ''] = address.split('?');
  const [anchor = ''] = fragment.replace(/^\//, '').split('/');
  return { path, anchor };
}

function anchorsOf({ slides }: Lecture): Set<string> {
  const known = anchorCache.get(slides);
  if (known) return known;
  const anchors = new Set<string>();
  for (const { id, html, reading } of slides) {
    anchors.add(id);
    for (const [, elementId = ''] of (html + reading).matchAll(/ id="([^"]+)"/g)) anchors.add(elementId);
  }
  anchorCache.set(slides, anchors);
  return anchors;
}
