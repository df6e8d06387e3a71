/** Puts what Astro rendered in place of a lecture's fragment markers. */
import { toText } from 'hast-util-to-text';
import { FRAGMENT_MARKER } from '../lecture/fragment-marker.ts';
import type { Components, Lecture, Slide } from '../lecture/model.ts';
import { createReporter, type Problem, type Reporter } from '../lecture/problem.ts';
import { lowerLightDark } from '../lecture/styles/light-dark.ts';
import { remedyFor, summaryOf } from './failure.ts';
import type { AstroJob, AstroResult, LectureJob } from './job.ts';
import { partsOf } from './modules.ts';
import { FragmentPage, htmlOf, type RenderedPart } from './read-page.ts';

const ISLAND_STYLES = 'lectern-island{display:contents}';

/**
 * A lecture or page with its fragments rendered. If Astro has failed, those are left empty.
 * `editHtml` is applied to the copy that phones get in a module, which cannot be changed afterwards.
 */
export function withFragments<Entry extends Lecture>(
  lecture: Entry,
  job: AstroJob,
  result: AstroResult,
  problems: Problem[],
  editHtml = (html: string): string => html,
): Entry {
  const own = job.lectures.find(({ id }) => id === lecture.id);
  if (!own) return lecture;
  const page = new FragmentPage(result.pages[lecture.id] ?? '', job.base, result.files);
  if (result.problems.length === 0) reportFailures(page, own, createReporter(problems, lecture.file));

  const rendered = page.parts.slice(page.parts.length - own.fragments.length);
  const components = componentsOf(page, rendered, editHtml);
  const partOf = new Map(own.fragments.map((fragment, place) => [fragment, rendered[place]]));
  const slides = lecture.slides.map((slide) =>
    fillSlide(
      slide,
      slide.fragments.map((fragment) => partOf.get(fragment)),
    ),
  );
  return { ...lecture, slides, components, assets: { ...lecture.assets, ...page.assets } };
}

function reportFailures(page: FragmentPage, lecture: LectureJob, reporter: Reporter): void {
  const said = new Set<string>();
  for (const [index, { line, name }] of partsOf('', lecture).entries()) {
    const part = page.parts[index];
    if (!part) {
      const remedy = 'Make the site’s middleware and redirects pass over every path under /_lectern/.';
      return reporter.error(line, 'Astro did not render this lecture’s code.', remedy);
    }
    // An import that throws does so again in every part after it.
    if (part.failure !== undefined && !said.has(part.failure)) {
      reporter.error(line, `${name} failed: ${summaryOf(part.failure)}.`, remedyFor(part.failure));
      if (index < page.parts.length - lecture.fragments.length) said.add(part.failure);
    }
    if (part.handler) {
      const cause = `${name} has the attribute "${part.handler.toLowerCase()}", which the pages’ security policy does not run.`;
      reporter.warn(line, cause, 'Add the listener from a <script> in the component.');
    }
  }
}

/**
 * A component's script expects to find its elements in the page when it runs, once, but a phone has one
 * slide at a time. So a phone gets all of them in a module, and moves each into its slide by its number.
 */
function componentsOf(
  page: FragmentPage,
  rendered: RenderedPart[],
  editHtml: (html: string) => string,
): Components {
  const { hasScripts } = page;
  const roots = hasScripts ? rendered.flatMap(({ tree }) => tree.children) : [];
  for (const [number, root] of roots.entries()) {
    if (root.type === 'element') root.properties.dataScripted = number;
  }
  const styles = lowerLightDark([ISLAND_STYLES, ...page.styles].join('\n'));
  const forPhones = {
    html: hasScripts ? editHtml(rendered.map(htmlOf).join('')) : '',
    scripts: page.scripts,
  };
  return {
    styles,
    scripts: page.scripts,
    phoneScript: page.addFile(`export default ${JSON.stringify(forPhones)};`, '.js'),
    phoneStyles: page.addFile(styles, '.css'),
  };
}

function fillSlide(slide: Slide, rendered: (RenderedPart | undefined)[]): Slide {
  if (slide.fragments.length === 0) return slide;
  const textOf = ({ tree }: RenderedPart): string => toText(tree).trim();
  function fill(text: string, write: (part: RenderedPart) => string): string {
    return text.replace(FRAGMENT_MARKER, (_, marked: string) => {
      const part = rendered[slide.fragments.findIndex(({ index }) => index === Number(marked))];
      return part ? write(part) : '';
    });
  }
  // A title is taken from a heading as it was typed.
  let { title } = slide;
  for (const [place, { source }] of slide.fragments.entries()) {
    const part = rendered[place];
    if (part) title = title.replace(source, () => textOf(part));
  }
  return {
    ...slide,
    title,
    html: fill(slide.html, htmlOf),
    reading: fill(slide.reading, htmlOf),
    markdown: fill(slide.markdown, textOf),
    text: fill(slide.text, textOf),
  };
}
