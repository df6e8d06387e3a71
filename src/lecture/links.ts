import { join } from 'node:path';
import { unescape } from 'node:querystring';
import { openFile } from './file-access.ts';
import type { CompileContext } from './lecture.ts';
import type { Lecture } from './model.ts';
import { nearest } from './names.ts';
import { createReporter } from './problem.ts';

/** The site's own pages, which are neither lectures nor files in public/. */
const SITE_PAGE = /^(?:|join\/?|llms\.txt)$/;
/** What may follow a lecture's id in an address: `.md`, `/`, `/slides/` or `/console/`. */
const VIEW_SUFFIX = /(?:\.md|\/(?:(?:slides|console)\/?)?)$/;

/** Warns of links within the site that lead nowhere. */
export function checkLinks(lectures: Lecture[], { dir, files, links, problems }: CompileContext): void {
  const byId = new Map(lectures.map((lecture) => [lecture.id, lecture]));
  const anchorCache = new Map<Lecture, Set<string>>();
  const isPublicFile = (path: string): boolean =>
    openFile(join(dir, 'public', path), files.access).status === 'readable';

  for (const { written, target, file, line, fromDraft } of links) {
    const { path, anchor } = splitTarget(unescape(target));
    if (SITE_PAGE.test(path) || isPublicFile(path) || isPublicFile(`${path}/index.html`)) continue;
    const warn = (cause: string, remedy: string): void =>
      createReporter(problems, file).warn(line, `The link to ${unescape(written)} ${cause}.`, remedy);

    const id = path.replace(VIEW_SUFFIX, '');
    const lecture = byId.get(id);
    if (!lecture) {
      const meant = nearest(id, byId.keys());
      const remedy = meant ? `Did you mean the lecture ${meant}?` : 'Name a lecture, or a file in public/.';
      warn('leads to no lecture or file', remedy);
    } else if (lecture.draft && !fromDraft) {
      const remedy = `Remove "draft" or "published: false" from ${lecture.file}, or remove the link.`;
      warn('leads to a draft, which is not published', remedy);
    } else if (anchor) {
      const anchors = anchorCache.get(lecture) ?? anchorsOf(lecture);
      anchorCache.set(lecture, anchors);
      if (anchors.has(anchor)) continue;
      const meant = nearest(anchor, anchors);
      const remedy = meant
        ? `Did you mean #${meant}?`
        : 'Use a slide’s id: its heading in lower case, with hyphens.';
      warn('leads to no slide', remedy);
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
  const anchors = new Set<string>();
  for (const { id, html, reading } of slides) {
    anchors.add(id);
    for (const [, elementId = ''] of (html + reading).matchAll(/ id="([^"]+)"/g)) anchors.add(elementId);
  }
  return anchors;
}
