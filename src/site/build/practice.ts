import { isDeepStrictEqual } from 'node:util';
import type { Course, Lecture } from '../../lecture/model.ts';
import { pathOf } from '../../lecture/names.ts';
import type { PageData } from '../page/data.ts';
import type { RenderView, ViewProps } from '../views/props.ts';
import { drawSlide } from './drawn-slides.ts';
import { type QuestionGroup, questionsIn } from './questions.ts';
import { answersUrlOf, type Materials, pageWidgetOf, shellFor, stylesOf } from './shell.ts';
import type { Widgets } from './widgets.ts';

type Card = ViewProps['practice']['cards'][number];

/** A ranking has no right answer, and nor has a point without one, so there is nothing in them to practise. */
function hasRightAnswer({ questions }: QuestionGroup): boolean {
  return questions.some(
    ({ use: { secrets } }) => ![null, []].some((none) => isDeepStrictEqual(secrets.right, none)),
  );
}

/** Whether the course has anything to practise. It has only what is published. */
export function hasPractice({ lectures, pages }: Course, widgets: Widgets): boolean {
  return [...lectures, ...pages].some((entry) =>
    entry.slides.some(
      (slide) =>
        slide.widgets.length > 0 && questionsIn({ ...entry, slides: [slide] }, widgets).some(hasRightAnswer),
    ),
  );
}

function sourceOf({ course, base, home }: Materials, entry: Lecture, group: QuestionGroup): Card['source'] {
  const isLecture = course.lectures.includes(entry);
  const anchor = isLecture ? group.slide.id : group.anchor;
  const hasAnchor = isLecture || anchor !== group.slide.id;
  return {
    title: isLecture ? `${entry.title}, slide ${entry.slides.indexOf(group.slide) + 1}` : entry.title,
    href: base + (pathOf(entry.id) || home) + (hasAnchor ? `#${anchor}` : ''),
  };
}

/** A static site leaves out here the questions whose answers it lacks. With a room, the page does that as it opens. */
export function practicePage(render: RenderView, materials: Materials): Promise<string> {
  const { course, base, widgets, released } = materials;
  const entries = [...course.lectures, ...course.pages];
  const cards: Card[] = [];
  const pageWidgets: PageData['widgets'] = {};
  const styledBy = new Set<Lecture>();
  let heldBack = 0;

  for (const entry of entries) {
    const withheld = released?.get(entry.id)?.withheld ?? [];
    for (const group of questionsIn(entry, widgets).filter(hasRightAnswer)) {
      if (group.questions.every(({ use }) => withheld.includes(use.id))) {
        heldBack += group.questions.length;
        continue;
      }
      // Two lectures may use one id, and this page has both.
      const prefix = `${cards.length}-`;
      const uses = group.questions.map(({ use, name }) => {
        const renamed = { ...use, id: prefix + use.id };
        const source = {
          id: use.id,
          answersUrl: answersUrlOf(materials, entry),
          answersFrom: entry.answersFrom,
        };
        pageWidgets[renamed.id] = {
          ...pageWidgetOf(widgets, entry, renamed, 'student'),
          selfTest: name,
          source,
        };
        return renamed;
      });
      const html = group.html.replaceAll('<div class="widget" data-widget="', `$&${prefix}`);
      const drawing = {
        widgets,
        lecture: entry,
        readingUrl: base + pathOf(entry.id),
        place: 'reader',
      } as const;
      const drawn = drawSlide(drawing, { ...group.slide, html, reading: '', widgets: uses });
      cards.push({ heading: group.heading, html: drawn.html, source: sourceOf(materials, entry, group) });
      styledBy.add(entry);
    }
  }

  const shell = shellFor(materials, {
    entry: 'practice',
    faces: ['Reader'],
    uses: [],
    pageWidgets,
    styledBy: [...styledBy],
    drawnStyles: stylesOf(materials, Object.values(pageWidgets), 'Reader'),
  });
  return render('practice', { ...shell, href: base + materials.practice, cards, heldBack });
}
