/** A course of many weeks, each with a lecture, two pages and a deadline. */
import type { FileTree } from '../../tests/support/folders.ts';
import { sentence, slidesOf } from '../site/lecture.ts';
import { diagram, formulas, MACROS, points, times } from './decks.ts';

const DAY_MS = 86_400_000;
export const QUESTIONS = 6;

const question = (id: string): string =>
  `<Question id="${id}">\n- [ ] Wrong\n- [x] Right\n- [ ] Also wrong\n\nBecause of ${id}.\n</Question>`;

/** Each question has the id of its slide: q0, q1 and so on. */
function lecture(week: number, date: string): string {
  const slides = [
    `---\ntitle: Lecture ${week}\nweek: ${week}\ndate: ${date}\n---\n\n# Lecture ${week}\n\n**First** words`,
    slidesOf(45).replaceAll(/\b(?:Topic|part|step)/g, `$&${week}x`),
    ...times(
      6,
      (n) => `## Formula ${n}\n\n${formulas(week * 10 + n)}\n\n<Reading>${sentence(n, 90)}</Reading>`,
    ),
    ...times(2, (n) => `## Diagram ${n}\n\n${diagram(week * 10 + n)}`),
    ...times(QUESTIONS, (n) => `## Check ${week}.${n}\n\n<Slide id="q${n}" />\n\n${question(`q${n}`)}`),
  ];
  return slides.join('\n\n---\n\n');
}

function page(title: string, week: number, front = ''): string {
  const sections = times(8, (n) => `## Part ${n}\n\n${sentence(week + n, 120)}\n\n${points(week + n, 4)}`);
  const link = `See [the lecture](../../slides/week-${week}.mdx#q0).`;
  return [
    `---\ntitle: ${title} ${week}\nweek: ${week}\n${front}\n---`,
    link,
    ...sections,
    question('own'),
  ].join('\n\n');
}

/** Lectures have 60 slides. One more week follows these, and is not released yet. */
export function termOf(weeks: number): FileTree {
  const files: FileTree = {
    'course.yaml': `title: A term\ntimeZone: UTC\nrelease: on the day\nannounce: true\n${MACROS}\n`,
  };
  for (const week of times(weeks + 1, (n) => n + 1)) {
    const date = new Date(Date.now() + ((week - weeks) * 7 - 2) * DAY_MS).toISOString().slice(0, 10);
    files[`slides/week-${week}.mdx`] = lecture(week, date);
    files[`pages/labs/lab-${week}.mdx`] = page('Lab', week, `due: ${date} 23:59`);
    files[`pages/readings/reading-${week}.mdx`] = page('Reading', week);
  }
  return files;
}
