import type { FileTree } from '../../tests/support/folders.ts';

export const OPTIONS = ['Polling', 'Server-sent events', 'WebSockets', 'It depends'];

const list = (mark: (index: number) => string): string =>
  OPTIONS.map((option, index) => `- ${mark(index)}${option}`).join('\n');

/** Each activity has the id of its slide. */
const ACTIVITIES = {
  vote: `<Vote id="vote">\n${list(() => '')}\n</Vote>`,
  question: `<Question id="question">\n${list((index) => (index === 1 ? '[x] ' : '[ ] '))}\n</Question>`,
  words: '<WordCloud id="words" />',
  floor: '<OpenFloor id="floor" />',
  board: '<Board />',
};

export const ACTIVITY_SLIDES = Object.keys(ACTIVITIES);

/** The other kinds of question, which only `activities` visits. */
const QUESTIONS = {
  estimate: '<Estimate id="estimate" answer={12.4} within={2} unit="ms" />',
  short: '<ShortAnswer id="short" answer="ETag" />',
  order: `<Order id="order">\n${[...'abcdefghijkl'].map((step) => `1. Step ${step}`).join('\n')}\n</Order>`,
  point: '<Point id="point" answer={{ x: 60, y: 40 }}>\n![A map](map.svg)\n</Point>',
};

export const COURSE: FileTree = {
  'slides/map.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="500" />',
  'slides/hall.mdx': [
    '# Hello\n\n<Presence />',
    ...Object.entries({ ...ACTIVITIES, ...QUESTIONS }).map(
      ([id, tag]) => `## The ${id}\n\n<Slide id="${id}" />\n\n${tag}`,
    ),
  ].join('\n\n---\n\n'),
};

const SYLLABLES = 'ba ce do fi gu ha jo ke li mo nu pa re so tu ve wo za'.split(' ');

/** A made-up word for each number. The filter holds none of them. */
export function word(number: number): string {
  const digits = [...number.toString(SYLLABLES.length)];
  return digits.map((digit) => SYLLABLES[parseInt(digit, SYLLABLES.length)]).join('x');
}

/** A post of 20 to 140 characters that no other number gives. */
export const sentence = (number: number): string =>
  `About ${word(number)}: ${'how would that work in a larger room? '.repeat(4)}`
    .slice(0, 20 + ((number * 37) % 120))
    .trim();
