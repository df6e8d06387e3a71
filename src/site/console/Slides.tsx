import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { page } from '../page/page.ts';
import { Typeset } from '../page/Typeset.tsx';
import type { LiveClass } from './live-class.ts';
import './slides.css';

interface PreviewProps {
  title: string;
  token: string;
  slide: string;
  step: number;
}

/** The real deck, small. It follows the class as a screen, so it shows what the hall sees. */
function Preview({ title, token, slide, step }: PreviewProps): JSX.Element {
  const frame = useRef<HTMLIFrameElement>(null);
  const show = (): void => frame.current?.contentWindow?.postMessage({ slide, step }, location.origin);
  useEffect(show, [slide, step]);
  const src = `${page.base}${page.lecture.id}/slides/?preview#screen=${token}`;
  return <iframe ref={frame} class="console-preview" title={title} src={src} inert onLoad={show} />;
}

function Lost({ live }: { live: LiveClass }): JSX.Element {
  const lost = live.link.desk.value?.lost ?? 0;
  const share = lost / Math.max(1, lost, live.link.presence.value.count);
  return (
    <span class="console-lost" role="status" data-many={share >= 0.1}>
      {lost > 0 && `${lost} lost on this slide`}
    </span>
  );
}

export function Slides({ live, previews }: { live: LiveClass; previews: boolean }): JSX.Element {
  const { stage, slide, next, opened } = live;
  const token = opened.screenToken;
  return (
    <div class="console-slides" data-previews={previews}>
      <section aria-label="Current slide" data-blackout={stage.blackout}>
        <p class="console-label">
          Slide {stage.index + 1} of {stage.total}
          {slide.steps > 0 && ` · step ${stage.step + 1} of ${slide.steps + 1}`}
          <Lost live={live} />
        </p>
        <h2 class="user-text">
          <Typeset text={slide.title} />
        </h2>
        {previews && <Preview title="Current slide" token={token} slide={stage.slide} step={stage.step} />}
        {previews && stage.blackout && <p class="console-dark">The projector is blacked out</p>}
      </section>
      <section aria-label="Next slide">
        <p class="console-label">Next</p>
        <p class="console-next-title user-text">
          <Typeset text={next?.title ?? 'The end'} />
        </p>
        {previews && next && <Preview title="Next slide" token={token} slide={next.id} step={next.steps} />}
      </section>
    </div>
  );
}

export function Clicker({ live, children }: { live: LiveClass; children: ComponentChildren }): JSX.Element {
  const { link, remote, stage } = live;
  const offline = link.status.value !== 'online';
  return (
    <div class="console-clicker">
      <button type="button" class="button" disabled={offline} onClick={() => remote.click(-1)}>
        Back
      </button>
      <button type="button" class="button primary" disabled={offline} onClick={() => remote.click(1)}>
        Next
      </button>
      <button
        type="button"
        class="button"
        disabled={offline}
        aria-pressed={stage.blackout}
        onClick={remote.toggleBlackout}
      >
        Blackout
      </button>
      {children}
    </div>
  );
}

export function Notes({ live: { slide } }: { live: LiveClass }): JSX.Element {
  return (
    <section key={slide.id} class="console-notes" aria-label="Notes" tabIndex={0}>
      {slide.notes.trim() ? (
        <div class="content" dangerouslySetInnerHTML={{ __html: slide.notes }} />
      ) : (
        <p class="muted">This slide has no notes.</p>
      )}
    </section>
  );
}
