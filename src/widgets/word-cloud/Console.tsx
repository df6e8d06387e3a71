import type { ConsoleProps } from 'lectern/ui';
import type { JSX } from 'preact';
import type cloud from './activity.ts';
import { fold } from './words.ts';
import './word-cloud.css';

export default function Console({ id: activity, view, link }: ConsoleProps<typeof cloud>): JSX.Element {
  const moderate = (id: string, status: 'shown' | 'hidden'): void =>
    void link?.command({ name: 'moderate', activity, id, status });
  const copies = link?.desk.value?.hidden.filter((entry) => entry.activity === activity) ?? [];
  const hidden = new Map(copies.map((entry) => [fold(entry.text), entry]));
  return (
    <div class="word-cloud">
      {view.different === 0 && <p class="muted">No words yet.</p>}
      <ul class="word-cloud-chips" aria-label="The class’s words">
        {view.words.map(({ id, key, text, count }) => (
          <li key={key}>
            <bdi>{text}</bdi> <small>{count}</small>
            <button type="button" aria-label={`Hide ${text}`} onClick={() => moderate(id, 'hidden')}>
              ×
            </button>
          </li>
        ))}
        {[...hidden].map(([key, { id, text }]) => (
          <li key={key}>
            <s dir="auto">{text}</s> <small>hidden</small>
            <button type="button" aria-label={`Show ${text} again`} onClick={() => moderate(id, 'shown')}>
              ↺
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
