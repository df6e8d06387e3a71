import { type ReadonlySignal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { preloadFace } from '../page/faces.ts';
import { Activities } from './Activities.tsx';
import { ClassSettings } from './ClassSettings.tsx';
import { AddressNotice, Course } from './Course.tsx';
import { DrawButton, Drawing } from './Drawing.tsx';
import type { Connection, LiveClass } from './live-class.ts';
import { Fold } from './Fold.tsx';
import { Jump } from './Jump.tsx';
import { useKeys } from './keys.ts';
import { HeldCount, Moderation } from './Moderation.tsx';
import { Notices } from './Notices.tsx';
import { Members } from './People.tsx';
import { Reports } from './reports/Reports.tsx';
import { Clicker, Notes, Slides } from './Slides.tsx';
import { TopBar } from './TopBar.tsx';

const PANELS = ['Now', 'Moderation', 'Class', 'Course', 'Reports'] as const;

function atLeast(pixels: number): ReadonlySignal<boolean> {
  const query = matchMedia(`(min-width: ${pixels}px) and (min-height: 480px)`);
  const matches = signal(query.matches);
  query.addEventListener('change', () => (matches.value = query.matches));
  return matches;
}

// A phone gets titles, even on its side, and never loads the two decks that a tablet or a laptop shows.
const previews = atLeast(700);
const wide = atLeast(860);

/** The console while a class is under way. */
export function Teaching(connection: Connection): JSX.Element {
  const { link, outline, remote } = connection;
  const lecture = outline.value;
  const [panel, setPanel] = useState<(typeof PANELS)[number]>('Now');
  useKeys(remote);
  useEffect(() => {
    for (const { kind } of lecture.slides.flatMap(({ widgets }) => widgets)) preloadFace(kind, 'Console');
  }, [lecture]);

  const info = link.classInfo.value;
  const stage = link.stage.value;
  const index = lecture.slides.findIndex(({ id }) => id === stage?.slide);
  const slide = lecture.slides[index];
  if (!info || !stage || !slide) {
    return (
      <main class="console-message stack">
        <h1>The lecture has changed</h1>
        <p>The class is on a slide that this page does not have.</p>
        <div class="row">
          <button type="button" class="button primary" onClick={() => location.reload()}>
            Reload
          </button>
        </div>
      </main>
    );
  }
  const live: LiveClass = { ...connection, lecture, info, stage, slide, next: lecture.slides[index + 1] };

  const panels = (
    <div class="console" data-wide={wide.value}>
      <TopBar live={live} />
      <main class="console-main">
        <div class="console-stage">
          <Slides live={live} previews={previews.value} />
          <Clicker live={live}>
            <DrawButton />
            {wide.value && <Jump live={live} />}
          </Clicker>
          {wide.value && <Notes live={live} />}
        </div>
        <div class="console-side">
          {/* Buttons and not tabs, whose arrow keys would take the clicker away. */}
          <nav class="console-panels" aria-label="Panels">
            {PANELS.map((name) => (
              <button key={name} type="button" aria-current={name === panel} onClick={() => setPanel(name)}>
                {name}
                {name === 'Moderation' && <HeldCount live={live} />}
              </button>
            ))}
          </nav>
          <section class="console-panel stack" aria-label={panel} key={panel} tabIndex={0}>
            <Notices live={live} />
            {panel === 'Now' && (
              <Activities live={live}>
                {!wide.value && <Notes live={live} />}
                {!wide.value && <Jump live={live} />}
              </Activities>
            )}
            {panel === 'Now' && (index === 0 || !live.next) && <AddressNotice />}
            {panel === 'Moderation' && (
              <Moderation link={link}>
                <Fold title="People">
                  <Members live={live} />
                </Fold>
              </Moderation>
            )}
            {panel === 'Class' && <ClassSettings live={live} />}
            {panel === 'Course' && <Course />}
            {panel === 'Reports' && <Reports />}
          </section>
        </div>
      </main>
    </div>
  );
  return <Drawing live={live}>{panels}</Drawing>;
}
