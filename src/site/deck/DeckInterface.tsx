import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { LiveWidget } from '../page/LiveWidget.tsx';
import { navigator } from './booted.ts';
import './deck-interface.css';
import { hasNoClass, startClass } from './class-sync.ts';
import { DeckLayers } from './DeckLayers.tsx';
import { JoinCode, JoinLine } from './Joining.tsx';
import { KeyList } from './KeyList.tsx';
import { Overview } from './Overview.tsx';
import {
  currentSlide,
  isBare,
  isPresenting,
  isPreview,
  link,
  overlay,
  position,
  role,
  studentView,
} from './state.ts';
import { StudentView } from './StudentView.tsx';
import { Toolbar } from './Toolbar.tsx';

/** What lies over the slide and scales with it: a vote made up on the spot, and how to join. */
function OverTheSlide(): JSX.Element {
  // A lecturer who has clicked on without the room must see the next slide, not the vote over the last.
  const stage = link.value?.stage.value;
  const popup = stage?.slide === currentSlide()?.dataset.slide ? stage?.popup : undefined;
  // With `body:has(.popup)` instead, every node that is added anywhere would restyle all of the slides.
  useLayoutEffect(() => void document.body.classList.toggle('has-popup', popup !== undefined), [popup]);
  return (
    <div class="over-the-slide">
      {popup && (
        <div class="slide popup">
          <div class="content">
            <h2 class="slide-title user-text" dir="auto">
              {popup.title}
            </h2>
            <div class="widget">
              <LiveWidget
                link={link.value}
                widget={popup}
                face="Screen"
                place="deck"
                step={popup.step}
                goToStep={(step) => void link.value?.command({ name: 'popup', id: popup.id, step })}
                presenting={isPresenting()}
              />
            </div>
          </div>
        </div>
      )}
      {(popup || currentSlide()?.hasAttribute('data-takes-answers')) && <JoinLine />}
    </div>
  );
}

/** Says quietly when something is amiss. The slides go on either way. */
function Status(): JSX.Element {
  const { status, farewell, classInfo } = link.value ?? {};
  const offline = status?.value === 'offline' && 'The class cannot be reached. Trying again…';
  const trouble = farewell?.value?.message ?? offline;
  const text = trouble || (classInfo?.value?.rehearsal && 'Rehearsal: the students are simulated');
  return (
    <div role="status">
      {text && (
        <p class="deck-status" data-lasting={!trouble}>
          {text}
          {link.value && hasNoClass(link.value) && role === 'presenter' && (
            <button type="button" class="button small" onClick={() => startClass().catch(() => undefined)}>
              Start a new class
            </button>
          )}
        </p>
      )}
    </div>
  );
}

/** Tells a screen reader where a key press has led: a slide, or a step within it. */
function Announcement(): JSX.Element {
  const { step } = position.value;
  const { index } = navigator;
  const slide = currentSlide();
  const place =
    step > 0 ? `Step ${step}` : `Slide ${index + 1} of ${navigator.slides.length}: ${slide?.dataset.title}`;
  return (
    <p class="visually-hidden" aria-live="polite">
      {place}
    </p>
  );
}

/** Everything in the deck that is not a slide. */
export function DeckInterface(): JSX.Element {
  const Open = overlay.value && { keys: KeyList, overview: Overview, join: JoinCode }[overlay.value];
  return (
    <>
      <aside aria-label="The class">
        <OverTheSlide />
        {!isBare && <DeckLayers />}
        {!isPreview && <Status />}
        {!isPreview && <Announcement />}
        {position.value.blackout && (
          <div class="blackout" role="img" aria-label="The screen is blacked out" />
        )}
      </aside>
      {!isPreview && <Toolbar />}
      {studentView.value && <StudentView />}
      {Open && <Open />}
    </>
  );
}
