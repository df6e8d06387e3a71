import { markupOf, picturesOf } from 'lectern/widget';
import * as z from 'zod/mini';
import { asCode, bulleted, defineQuestionTag } from '../question-base/tag.ts';
import { MOST_ITEMS } from './marking.ts';
import { byText, startingOrder } from './shuffle.ts';

export default defineQuestionTag({
  props: z.object({
    /** No order is right, so the class is shown the items as they are written. */
    rank: z._default(z.boolean(), false),
    /** Another number gives another starting order. */
    shuffle: z._default(z.int(), 0),
  }),
  itemsFrom: ['list', 'lines'],
  settings({ rank, shuffle }, { content, fail }) {
    const code = content.source === 'lines';
    const written = content.items.filter(({ text }) => !code || text);
    if (written.length < 2 || written.length > MOST_ITEMS) {
      fail(
        `<Order> needs from 2 to ${MOST_ITEMS} items, and this one has ${written.length}.`,
        'Put a list or a block of code between <Order> and </Order>, in the right order.',
      );
    }
    // Other widgets tell such items apart by their letters, which here would be the answer.
    const unnamed = written.find(
      (item) => !item.text || written.some(({ text, html }) => text === item.text && html !== item.html),
    );
    if (unnamed) {
      fail(
        unnamed.text ? `Two different items both read "${unnamed.text}".` : 'An item has no words.',
        'Give each item words of its own, and each picture its own alt text.',
      );
    }
    if (written.some(({ html }) => html.includes('class="footnote-mark"'))) {
      fail('An item has a footnote, whose number would give its place away.', 'Move it to the explanation.');
    }
    if (!rank && (written.length < 3 || written.every(({ text }) => text === written[0]?.text))) {
      fail(
        '<Order> has too few orders to choose from: it starts in a wrong one, which would give the right one away.',
        'Give it at least 3 items that are not all alike, or ask it with <Question>.',
      );
    }
    const sorted = rank ? written : written.toSorted((a, b) => byText(a.text, b.text));
    const items = sorted.map(({ text }) => text);
    const order = written.map((item) => sorted.indexOf(item));
    return {
      items,
      // The explanation is as secret as the answer, and is the same on every machine that builds the course.
      start: rank ? order : startingOrder(items, order, `${shuffle} ${content.text}`),
      markup: markupOf(sorted),
      pictures: picturesOf(sorted),
      code,
      rank,
      right: rank ? null : order,
    };
  },
  inWords({ items, start, code, rank }) {
    const shown = start.map((item) => items[item] ?? '');
    return `A question to the class. ${rank ? 'Rank these' : 'Put these in order'}:\n\n${code ? asCode(shown) : bulleted(shown)}`;
  },
});
