import { defineActivity, refuse, type Item } from 'lectern/activity';
import * as z from 'zod/mini';
import { removeOwn } from '../board/posts.ts';
import { faultIn, tidy } from '../board/text.ts';
import { groupBy } from '../question-base/group-by.ts';
import { bare, commonest, fold, LONGEST_WORD } from './words.ts';

const REHEARSED_WORDS = (
  'tools,autonomy,loop,helper,Tools,goal,model,planning,memory,tool use,assistant,hype,robot,delegate,' +
  'decisions,context,script,worker,智能体,وكيل,🤖,feedback,intern,automation,Loop,actions,prompt,spy'
).split(',');

const entry = z.object({ text: z.string(), key: z.string() });
type Entry = z.output<typeof entry>;

export interface Word {
  /** The id of one copy. To hide that is to hide them all. */
  id: string;
  key: string;
  text: string;
  count: number;
}

interface Cloud {
  items: ReadonlyMap<string, Item<Entry>>;
}

/** Every word that the class gave, in the order of its first arrival. */
function gather({ items }: Cloud): (Word & { items: string[] })[] {
  const groups = groupBy([...items.values()], ({ value }) => value.key);
  return [...groups].map(([key, entries]) => ({
    id: entries[0]?.id ?? '',
    key,
    text: commonest(entries.map(({ value }) => value.text)),
    count: entries.length,
    items: entries.map(({ id }) => id),
  }));
}

/** The commonest words, still in order of arrival, so that a list of them does not reshuffle. */
function view(cloud: Cloud, most: number): { words: Word[]; different: number } {
  const all = gather(cloud);
  const kept = new Set(all.toSorted((a, b) => b.count - a.count).slice(0, most));
  const words = all.filter((word) => kept.has(word));
  return { words: words.map(({ items, ...word }) => word), different: all.length };
}

export default defineActivity({
  settings: z.object({ words: z._default(z.int().check(z.gte(1), z.lte(10)), 3) }),
  // Allowing more words asks nothing new.
  asks: () => undefined,
  state: z.object({}),
  item: entry,
  textOf: ({ text }: Entry) => text,
  keyOf: ({ key }: Entry) => key,
  actions: {
    add: {
      by: 'student',
      input: z.object({ text: z.string() }),
      apply({ settings, myItems }, input) {
        const fault = faultIn(input.text, LONGEST_WORD);
        if (fault) return refuse(fault);
        const text = bare(tidy(input.text));
        const key = fold(text);
        if (myItems.some(({ value }) => value.key === key))
          return refuse('You have given that word already.');
        if (myItems.length >= settings.words)
          return refuse('You have no words left. Remove one to add another.');
        return { add: { text, key } };
      },
    },
    remove: removeOwn,
  },
  asking: () => true,
  publicScreen: true,
  views: {
    student: (cloud) => view(cloud, 25),
    screen: (cloud) => view(cloud, 60),
    presenter: (cloud) => view(cloud, 60),
  },
  own: ({ myItems }) => myItems.map(({ id, value, status }) => ({ id, text: value.text, status })),
  results: (cloud) =>
    gather(cloud)
      .sort((a, b) => b.count - a.count)
      .map(({ text, count, items }) => ({ label: text, count, items })),
  rehearse({ settings, own = [], random }) {
    const text = REHEARSED_WORDS[Math.floor(random() ** 2.5 * REHEARSED_WORDS.length)] ?? '';
    const given = own.some((word) => fold(word.text) === fold(text));
    if (given || own.length >= settings.words || random() > 0.3) return undefined;
    return { action: 'add', input: { text } };
  },
});
