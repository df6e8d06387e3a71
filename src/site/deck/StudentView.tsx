import type { JSX, TargetedEvent } from 'preact';
import { useEffect } from 'preact/hooks';
import { directionOf } from '../page/clicker.ts';
import { widgetStep } from '../page/LiveWidget.tsx';
import { page } from '../page/page.ts';
import { Typeset } from '../page/Typeset.tsx';
import { WithMarkup } from '../page/WithMarkup.tsx';
import { SoloWidget } from '../solo/SoloWidget.tsx';
import { fitToWindow } from './scale.ts';
import { currentSlide, link, position, role, studentView } from './state.ts';
import './student-view.css';
import { widgetsOn } from './widgets.tsx';

/** A click in the frame takes the keyboard with it, and the clicker must still turn slides. */
function passClickerKeys({ currentTarget }: TargetedEvent<HTMLIFrameElement>): void {
  currentTarget.contentWindow?.addEventListener('keydown', (event) => {
    // The phone's page needs the other keys to scroll.
    if (!/^(Page|ArrowLeft|ArrowRight)/.test(event.key) || !directionOf(event)) return;
    event.preventDefault();
    dispatchEvent(new KeyboardEvent('keydown', { key: event.key }));
  });
}

function SoloPhone(): JSX.Element {
  const slide = currentSlide();
  const activities = widgetsOn(slide).filter(([, { kind }]) => page.kinds[kind]?.hasActivity);
  return (
    <div class="student-view-phone content" tabIndex={0}>
      <p class="badge">Solo: you are the only student</p>
      <h2>
        <WithMarkup>
          <Typeset text={slide?.dataset.title} />
        </WithMarkup>
      </h2>
      {activities.length === 0 && <p class="muted">This slide has nothing to answer.</p>}
      {activities.map(([, widget]) => (
        <div class="widget" key={widget.id}>
          <SoloWidget
            widget={widget}
            face="Phone"
            place="phone"
            step={widgetStep(widget, position.value.step)}
          />
        </div>
      ))}
    </div>
  );
}

/** A student's phone beside the slides, so that one person can see both sides. */
export function StudentView(): JSX.Element {
  useEffect(() => {
    const makeRoom = (on: boolean): void => {
      document.documentElement.classList.toggle('with-student-view', on);
      fitToWindow();
    };
    makeRoom(true);
    return () => makeRoom(false);
  }, []);
  const code = link.value?.classInfo.value?.joining?.code;
  return (
    <aside class="student-view" aria-label="A student’s view">
      <div class="overlay-heading">
        <b>A student’s view</b>
        <button type="button" class="button small" onClick={() => (studentView.value = false)}>
          Close
        </button>
      </div>
      {role === 'solo' && <SoloPhone />}
      {code && (
        <iframe
          key={code}
          class="student-view-phone"
          title="A student’s phone"
          src={`/join/#${code}`}
          onLoad={passClickerKeys}
        />
      )}
    </aside>
  );
}
