import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Link } from '../../client/link.ts';
import type { Stage } from '../../room/protocol/payloads.ts';
import { loadBundle } from '../page/faces.ts';
import { LiveWidget } from '../page/LiveWidget.tsx';
import { page } from '../page/page.ts';
import { useLoaded } from '../page/use-loaded.ts';
import type PhoneLayers from './Layers.tsx';
import { extras, loadExtras } from './load-extras.ts';
import { SlideBody } from './SlideBody.tsx';

/** Asked for, but which slide that is will be known only once the room has said which it has shown. */
const ONE_BACK = '';

export interface Turning {
  /** The earlier slide that the student has turned back to. */
  back: string | undefined;
  setBack: (slide: string | undefined) => void;
}

function Popup({ link, popup }: { link: Link; popup: NonNullable<Stage['popup']> }): JSX.Element {
  return (
    <div class="content phone-slide">
      <h2 class="slide-title user-text" dir="auto">
        {popup.title}
      </h2>
      <div class="widget">
        <LiveWidget link={link} widget={popup} face="Phone" place="phone" step={popup.step} onStage />
      </div>
    </div>
  );
}

/** The class's slide, or an earlier one that the student has turned back to. */
export function Now({ link, back, setBack }: { link: Link } & Turning): JSX.Element {
  const stage = link.stage.value;
  const seen = link.seen.value;
  const live = stage?.slide ?? '';
  const wanted = back === ONE_BACK ? live : back;
  useEffect(() => (wanted ? link.watch(`slide:${wanted}`) : undefined), [link, wanted]);
  useEffect(() => {
    if (back === ONE_BACK && seen.includes(live)) setBack(seen[seen.indexOf(live) - 1]);
    else if (back === live) setBack(undefined);
  }, [back, seen, live]);
  const layers = stage?.layers && page.layers;
  const Layers = useLoaded(async () => layers && loadBundle<typeof PhoneLayers>(layers), layers);

  if (!stage) return <p class="muted">Waiting for the first slide…</p>;
  const id = back || live;
  const slide = link.slide(id).value;
  const place = seen.indexOf(id);
  const online = link.status.value === 'online';
  const lost = link.review.value?.lost.some((other) => other.id === id) ?? false;
  // Offline, the room cannot say which slide came before, unless it already has.
  const canTurnBack = stage.index > 0 && (online || place > 0);
  const turn = (label: string, sign: string, to: string | undefined): JSX.Element => (
    <button
      type="button"
      class="button small"
      aria-label={label}
      disabled={to === undefined}
      onClick={() => setBack(to)}
    >
      {sign}
    </button>
  );

  let body = <p class="muted">{online ? 'Loading the slide…' : 'This appears once you are back online.'}</p>;
  if (stage.popup && !back) body = <Popup link={link} popup={stage.popup} />;
  else if (slide)
    body = (
      <SlideBody key={id} link={link} slide={slide} step={back ? slide.steps : stage.step} onStage={!back} />
    );

  return (
    <>
      <div class="phone-bar">
        {turn('Previous slide', '←', back ? seen[place - 1] : canTurnBack ? ONE_BACK : undefined)}
        {back && turn('Next slide', '→', seen[place + 1])}
        {!back && !lost && (
          <span class="muted">
            Slide {stage.index + 1} of {stage.total}
          </span>
        )}
        <span class="muted" role="status">
          {lost && (back ? 'Sent' : 'Sent, without your name')}
        </span>
        <button
          type="button"
          class="button small"
          aria-pressed={lost}
          disabled={!online}
          onClick={() => void link.command({ name: 'lost', slide: id, lost: !lost })}
        >
          I’m lost
        </button>
        <button
          type="button"
          class="button small"
          aria-label="Bookmark this slide"
          aria-pressed={Boolean(slide && extras.value?.isBookmarked(link, slide))}
          onClick={async () => slide && (await loadExtras()).toggleBookmark(link, slide)}
        >
          <b>☆</b>
        </button>
      </div>
      {Layers && <Layers link={link} slide={id} />}
      {body}
      {slide?.look?.stylesheet && <link rel="stylesheet" href={slide.look.stylesheet} />}
    </>
  );
}
