import { join } from 'node:path';
import { unescape } from 'node:querystring';
import { openFile } from './file-access.ts';
import type { CompileContext } from './lecture.ts';
import type { Lecture } from './model.ts';
import { nearest } from './names.ts';
import { createReporter } from './problem.ts';

/** Warns of links within the site that lead nowhere. */
export function checkLinks(lectures: Lecture[], { dir, files, links, problems }: CompileContext): void {
  const byId = new Map(lectures.map((lecture) => [lecture.id, lecture]));
  const anchors = new Map<Lecture, Set<string>>();
  const didYouMean = (name: string, known: Iterable<string>, prefix: string, otherwise: string): string => {
    const meant = nearest(name, known);
    return meant ? `Did you mean ${prefix}${meant}?` : otherwise;
  };

  for (const { written, target, file, line, fromDraft } of links) {
    const [, path = '', anchor = ''] = /^([^?#]*)[^#]*(?:#\/?([^/]*))?/.exec(unescape(target)) ?? [];
    const warn = (cause: string, remedy: string): void =>
      createReporter(problems, file).warn(line, `The link to ${unescape(written)} ${cause}.`, remedy);
    const isPublicFile = [path, `${path}/index.html`].some(
      (name) => openFile(join(dir, 'public', name), files.access).status === 'readable',
    );
    if (isPublicFile || /^(?:|join\/?|llms\.txt)$/.test(path)) continue;

    const id = path.replace(/(?:\.md|\/(?:(?:slides|console)\/?)?)$/, '');
    const lecture = byId.get(id);
    if (!lecture) {
      warn(
        'leads to no lecture or file',
        didYouMean(id, byId.keys(), 'the lecture ', 'Name a lecture, or a file in public/.'),
      );
    } else if (lecture.draft && !fromDraft) {
      warn(
        'leads to a draft, which is not published',
        `Remove "draft" from ${lecture.file}, or remove the link.`,
      );
    } else if (anchor) {
      const known = anchors.get(lecture) ?? anchorsOf(lecture);
      anchors.set(lecture, known);
      if (!known.has(anchor))
        warn(
          'leads to no slide',
          didYouMean(anchor, known, '#', 'Use a slide’s id: its heading in lower case, with hyphens.'),
        );
    }
  }
}

function anchorsOf({ slides }: Lecture): Set<string> {
  return new Set(
    slides.flatMap(({ id, html, reading }) => [
      id,
      ...Array.from((html + reading).matchAll(/ id="([^"]+)"/g), ([, own = '']) => own),
    ]),
  );
}
