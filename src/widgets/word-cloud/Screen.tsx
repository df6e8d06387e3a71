import type { ScreenProps } from 'lectern/ui';
import type { CSSProperties, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Empty } from '../board/Empty.tsx';
import type cloud from './activity.ts';
import { LINE_HEIGHT, type Spot } from './layout.ts';
import { useSpots } from './use-spots.ts';
import { hueOf, Times } from './Word.tsx';

function styleAt({ x, y, width, fontSize }: Spot): CSSProperties {
  return {
    fontSize,
    lineHeight: LINE_HEIGHT,
    maxWidth: width,
    translate: `calc(${x}px - 50%) calc(${y}px - 50%)`,
  };
}

export default function Screen(props: ScreenProps<typeof cloud>): JSX.Element {
  const { id: activity, view, presenting, link } = props;
  const box = useRef<HTMLUListElement>(null);
  const { spots, unplaced } = useSpots(box, view.words);
  const drawn = view.words.flatMap((word) => {
    const spot = spots.get(word.key);
    return spot ? [{ ...word, spot }] : [];
  });
  const undrawn = view.different - view.words.length + unplaced;
  return (
    <div class="word-cloud-screen">
      <ul ref={box} aria-label="The class’s words">
        {drawn.map(({ id, key, text, count, spot }) => (
          <li key={key} dir="auto" style={{ ...styleAt(spot), color: hueOf(key) }}>
            {presenting ? (
              <button
                type="button"
                title="Hide this word"
                onClick={() => link?.command({ name: 'moderate', activity, id, status: 'hidden' })}
              >
                {text}
              </button>
            ) : (
              text
            )}
            <Times count={count} />
          </li>
        ))}
      </ul>
      {view.different === 0 ? (
        <Empty
          {...props}
          title="No words yet"
          hint="Add one on your phone. The more who give it, the larger it grows."
        />
      ) : (
        <p class="word-cloud-more">{undrawn > 0 && `and ${undrawn} more`}</p>
      )}
    </div>
  );
}
