import type { PhoneProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { Composer } from '../board/Composer.tsx';
import { Empty } from '../board/Empty.tsx';
import { removalOf } from '../board/removing.ts';
import type cloud from './activity.ts';
import { weight } from './layout.ts';
import { hueOf, Times } from './Word.tsx';
import { LONGEST_WORD } from './words.ts';

const NOTES = { shown: '', held: 'waiting for approval', hidden: 'hidden' };

export default function Phone(props: PhoneProps<typeof cloud>): JSX.Element {
  const { settings, view, own = [], pending, act } = props;
  const unsent = pending.filter(({ action }) => action === 'add');
  const most = Math.max(...view.words.map(({ count }) => count));
  return (
    <div class="word-cloud">
      <Composer
        activity={props}
        label="Your word"
        button="Add"
        longest={LONGEST_WORD}
        send={(text) => act('add', { text })}
      />
      <p class="muted" role="status">
        You have given {own.length} of {settings.words}.
      </p>
      <ul class="word-cloud-chips" aria-label="Your words">
        {own.map(({ id, text, status }) => (
          <li key={id}>
            <bdi>{text}</bdi> <small>{removalOf(id, props) ?? NOTES[status]}</small>
            <button
              type="button"
              aria-label={`Remove ${text}`}
              disabled={removalOf(id, props) !== undefined}
              onClick={() => act('remove', { id })}
            >
              ×
            </button>
          </li>
        ))}
        {unsent.map(({ input }, index) => (
          <li key={index}>
            <bdi>{(input as { text: string }).text}</bdi> <small>not sent yet</small>
          </li>
        ))}
      </ul>
      {view.different === 0 && <Empty {...props} title="No words yet" hint="Give the first." />}
      <ul class="word-cloud-flow" aria-label="The class’s words">
        {view.words.map(({ key, text, count }) => (
          <li
            key={key}
            dir="auto"
            style={{ color: hueOf(key), fontSize: `${1 + 1.3 * weight(count, most)}em` }}
          >
            {text}
            <Times count={count} />
          </li>
        ))}
      </ul>
    </div>
  );
}
