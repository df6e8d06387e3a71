/** Which titles and options with maths a page may show. */
import type { Course, Lecture, Markup } from '../../lecture/model.ts';

/** Those whose own titles have maths, which the menu shows on every page. */
export function titledWithMaths({ lectures, pages }: Course): Lecture[] {
  return [...lectures, ...pages].filter(({ title, markup }) => markup.some(([text]) => text === title));
}

/** All that `lectures` have, and the titles of the rest of the course. */
export function markupFor(course: Course, lectures: (Lecture | undefined)[]): Markup {
  const titles = titledWithMaths(course).flatMap(({ title, markup }) =>
    markup.filter(([text]) => text === title),
  );
  // The last with a text is the one that is kept.
  return [...new Map([...titles, ...lectures.flatMap((each) => each?.markup ?? [])])];
}
