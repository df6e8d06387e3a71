import { expect, test } from 'vitest';
import { courseWith } from '../../../tests/fixtures/credit.ts';
import { fragmentOf, linkedReviewOf } from './link.ts';
import { findSlide, readFragment } from './read-link.ts';

const slide = { id: 'größe', title: '大小 👍', digest: 'abc' };
const answers = [
  { id: 'a', title: '', slide, place: 1, text: '½ & <b>', right: false },
  { id: 'b', title: '', slide, place: 0, text: 'The right answer', right: true },
  { id: 'c', title: '', slide, place: 2, unmarked: { chosen: [1] } },
  { id: 'popup-1', title: 'On the spot', text: 'No', right: false },
  { id: 'popup-2', title: 'Never revealed', unmarked: { chosen: [0] } },
];
const fragment = fragmentOf(linkedReviewOf(1000, { answers, lost: [slide] }, [slide]));

test('a link carries what to look at again, in any script, and only a count of what was right', () => {
  expect(fragment).toMatch(/^#review=[\w-]+$/);
  const { at, right, entries } = readFragment(fragment);
  expect([at, right, entries[0].slide]).toEqual([1000, 1, 'größe']);
  expect(entries.map(({ reason, title, answer }) => [reason, title, answer])).toEqual([
    ['wrong', '大小 👍', '½ & <b>'],
    ['unmarked', '大小 👍', { chosen: [1] }],
    ['wrong', 'On the spot', 'No'],
    ['lost', '大小 👍', ''],
    ['bookmarked', '大小 👍', ''],
  ]);
});

test.each([fragment.slice(0, -9), '#review=', '#review=%%', `#review=${btoa('[0,0,[[9,"","","",0,""]]]')}`])(
  'one that was cut short or changed is not read: %#',
  (broken) => expect(readFragment(broken)).toBeUndefined(),
);

const estimate = (title) => `## ${title}\n\n<Estimate answer={1} />`;

test.each([
  ['retitled', ['## A\n\nOne'], ['## B\n\nOne'], 0, true],
  ['pushed down by a namesake', ['## A\n\nOne'], ['## A\n\nTwo', '## A\n\nOne'], 1, true],
  ['pushed down, with no title', ['One\n\nand more'], ['Two', 'One\n\nand more'], 1, true],
  ['given notes', ['## A\n\nOne'], ['## A\n\nOne\n\n<Notes>New</Notes>'], 0, true],
  ['reworded', ['## A\n\nOne'], ['## B\n\nTwo', '## A\n\nThree'], 1, false],
  ['removed, and its like kept', [estimate('A?'), estimate('B?')], [estimate('B?')], -1, false],
])('a slide that was %s', async (_, before, after, index, isUnchanged) => {
  const slidesOf = async (texts) => (await courseWith(texts.join('\n\n---\n\n'))).lecture.slides;
  const [[{ id, digest }], slides] = [await slidesOf(before), await slidesOf(after)];
  const found = findSlide({ slide: id, digest }, slides);
  expect([slides.indexOf(found), found?.digest === digest]).toEqual([index, isUnchanged]);
});
