import { markupOf, picturesOf, type WidgetSource } from 'lectern/widget';
import * as z from 'zod/mini';
import { asCode, defineQuestionTag } from '../question-base/tag.ts';
import { region } from './activity.ts';
import type { Picture, Region } from './marking.ts';

const MOST_LINES = 40;
const DEFAULT_RADIUS = 8;

/** Takes 3, [3, 7] or "3-4, 7". */
function rightLines(answer: unknown, lines: string[], fail: WidgetSource['fail']): number[] {
  const ranges = [answer].flat().flatMap((each) => String(each).split(','));
  return ranges.flatMap((range) => {
    const [, first = 0, last = first] = /^(\d+)(?:\s*[-–]\s*(\d+))?$/.exec(range.trim()) ?? [];
    const named = lines.flatMap((text, index) =>
      text && index + 1 >= Number(first) && index < Number(last) ? [index + 1] : [],
    );
    if (named.length === 0 || Number(first) < 1 || Number(last) > lines.length) {
      fail(
        `The answer ${JSON.stringify(answer)} names a line that is blank, or is not in this code.`,
        `Name lines from 1 to ${lines.length}, as in answer={2} or answer="1-2".`,
      );
    }
    return named;
  });
}

function rightRegions(answer: unknown, fail: WidgetSource['fail']): Region[] {
  return [answer].flat().map((given) => {
    const circle = { radius: DEFAULT_RADIUS, ...(given as object) };
    return (
      region.safeParse(given).data ??
      region.safeParse(circle).data ??
      fail(
        `The answer ${JSON.stringify(given)} is not a place on the picture.`,
        'Give percentages from its top left corner: a circle as answer={{ x: 60, y: 40, radius: 8 }}, or a box as answer={{ x: 50, y: 30, width: 20, height: 25 }}.',
      )
    );
  });
}

function pictureIn({ content: { items }, fail }: WidgetSource): Picture {
  const [file] = picturesOf(items) ?? [];
  const sizeOf = (side: string): number =>
    Number(new RegExp(` ${side}="(\\d+)"`).exec(items[0]?.html ?? '')?.[1]);
  const ratio = sizeOf('width') / sizeOf('height');
  if (!file || !Number.isFinite(ratio) || ratio === 0) {
    return fail(
      '<Point> cannot read its picture.',
      'Give the path of a PNG, JPEG or SVG file in the course, and no size.',
    );
  }
  return { alt: items[0]?.text || 'The picture', file, ratio };
}

export default defineQuestionTag({
  props: z.object({ answer: z.optional(z.unknown()) }),
  itemsFrom: ['picture', 'listing'],
  settings({ answer = [] }, source) {
    const { content, fail } = source;
    if (content.source === 'picture') {
      const picture = pictureIn(source);
      const markup = markupOf(content.items.map(({ html }) => ({ html, text: picture.alt })));
      return { lines: [], picture, markup, right: rightRegions(answer, fail) };
    }
    if (!content.source) {
      fail(
        '<Point> has nothing to point at.',
        'Put a picture with no caption, or a block of code, between <Point> and </Point>, with a blank line before any explanation.',
      );
    }
    const lines = content.items.map(({ text }) => text);
    if (lines.filter(Boolean).length < 2 || lines.length > MOST_LINES) {
      fail(
        `<Point> needs from 2 to ${MOST_LINES} lines of code.`,
        'Show only the lines that the question is about.',
      );
    }
    return { lines, markup: markupOf(content.items), right: rightLines(answer, lines, fail) };
  },
  inWords: ({ lines, picture }) =>
    picture
      ? `A question to the class. Point at a place on a picture: ${picture.alt}`
      : `A question to the class. Point at a line:\n\n${asCode(lines)}`,
});
