import type { JSX } from 'preact';
import type { Link } from '../../client/link.ts';
import type { AssistedClass } from '../../room/api/types.ts';
import { Moderation } from '../console/Moderation.tsx';
import { LiveWidget } from '../page/LiveWidget.tsx';
import '../console/top-bar.css';

const BOARD = { id: 'board', kind: 'board', settings: {}, firstStep: 0, steps: 0 };

interface Props {
  link: Link;
  classes: AssistedClass[];
  onChoose: (id: string) => void;
}

/** The assistant's page during a class. */
export function Assisting({ link, classes, onChoose }: Props): JSX.Element {
  const info = link.classInfo.value;
  return (
    <div class="console assistant">
      <header class="console-top">
        <h1>{info?.title}</h1>
        <span class="badge">Assistant</span>
        <p class="console-figure">
          <b>{link.presence.value.count}</b> here
        </p>
        <p class="console-offline" role="status">
          {link.status.value !== 'online' && 'Offline. Reconnecting…'}
        </p>
      </header>
      <main>
        <section class="console-panel stack" aria-label="Moderation">
          {classes.length > 1 && (
            <label class="console-field">
              Class
              <select
                class="field"
                value={info?.id}
                onChange={({ currentTarget }) => onChoose(currentTarget.value)}
              >
                {classes.map(({ id, title }) => (
                  <option key={id} value={id}>
                    {title}
                  </option>
                ))}
              </select>
            </label>
          )}
          <Moderation link={link} />
        </section>
        <section class="console-panel stack" aria-label="Board">
          <h2>Board</h2>
          <div class="console-widget">
            <LiveWidget link={link} widget={BOARD} face="Console" place="console" step={0} presenting />
          </div>
        </section>
      </main>
    </div>
  );
}
