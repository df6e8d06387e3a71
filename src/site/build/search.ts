import { escapeUTF8 } from 'entities';
import { close, createIndex } from 'pagefind';
import type { Course, Lecture } from '../../lecture/model.ts';
import { pathOf } from '../../lecture/names.ts';
import { SEARCH_FOLDER } from '../shell/search-folder.ts';
import { usesIn } from './manifest.ts';
import { sectionsOf } from './sections.ts';

const OWN_INTERFACE = /(-ui|-highlight)\./;
const WIDGET = /<div class="widget" data-widget="([^"]+)"><\/div>/g;
/** Pagefind would run a formula's symbols together, so that a quotient read as a product. */
const FORMULA = /<math[^>]* alttext="([^"]*)"[^]*?<\/math>/g;

/** What the index is made from. It is all public: notes and answers are in none of it. */
export interface Searchable {
  course: Course;
  /** The path of the home page, under the base. */
  home: string;
  /** The HTML of the site's own pages that use Lectern's layout, by path. */
  sitePages: Map<string, string>;
}

function documentOf(labels: { title: string; lecture: string }, body: string): string {
  const meta = Object.entries(labels).map(
    ([name, text]) => `<meta data-pagefind-meta="${name}[content]" content="${escapeUTF8(text)}">`,
  );
  return `<html><head>${meta.join('')}</head><body data-pagefind-body>${body}</body></html>`;
}

/** One result: a slide with its reading text, or a page from one heading to the next. */
function recordOf(
  entry: Lecture,
  path: string,
  { id, title, html }: { id: string; title: string; html: string },
): { url: string; content: string } {
  const body = html.replace(FORMULA, '$1').replace(WIDGET, (_, widget: string) => {
    const markdown = usesIn(entry).find((use) => use.id === widget)?.markdown ?? '';
    return `<p>${escapeUTF8(markdown.replace(/^\s*(?:[-#]+|\d+\.) |[*`|]/gm, ' '))}</p>`;
  });
  return {
    url: `/${path}${id && `#${id}`}`,
    content: documentOf({ title, lecture: entry.title }, body),
  };
}

export async function searchIndexOf({
  course,
  home,
  sitePages,
}: Searchable): Promise<[string, Uint8Array][]> {
  const { index, errors } = await createIndex({ forceLanguage: course.language });
  if (!index) throw new Error(`Pagefind could not start: ${errors.join(' ')}\nInstall Lectern again.`);
  const ofLectures = course.lectures.flatMap((lecture) =>
    lecture.slides.map((slide) =>
      recordOf(lecture, pathOf(lecture.id), { ...slide, html: slide.html + slide.reading }),
    ),
  );
  const ofPages = course.pages.flatMap((page) =>
    sectionsOf(page).map((section) => {
      const opening = section.id
        ? ''
        : `<h1>${escapeUTF8(page.title)}</h1><p>${escapeUTF8(page.description)}</p>`;
      return recordOf(page, pathOf(page.id) || home, { ...section, html: opening + section.html });
    }),
  );
  const deadlines = course.deadlines.flatMap(({ title, detail = '', href }) =>
    href ? [] : `<p>${escapeUTF8(`${title}. ${detail}`)}</p>`,
  );
  // One that has a page is found there.
  const ofSchedule = {
    url: `/${home}#page:schedule`,
    content: documentOf({ title: 'Schedule', lecture: course.title }, deadlines.join('')),
  };
  const ofSite = [...sitePages].map(([sourcePath, content]) => ({ sourcePath, content }));
  try {
    await Promise.all(
      [...ofLectures, ...ofPages, ...(deadlines.length > 0 ? [ofSchedule] : []), ...ofSite].map((record) =>
        index.addHTMLFile(record),
      ),
    );
    const { files } = await index.getFiles();
    return files
      .filter(({ path }) => !OWN_INTERFACE.test(path))
      .map(({ path, content }) => [`${SEARCH_FOLDER}/${path}`, content]);
  } finally {
    await close();
  }
}
