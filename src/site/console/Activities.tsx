import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { PlacedWidget } from '../../room/manifest.ts';
import { hasFace, kindsWith, loadFace, type FaceComponent } from '../page/faces.ts';
import { LiveWidget, widgetStep } from '../page/LiveWidget.tsx';
import { page } from '../page/page.ts';
import { attempt, confirmFirst, send } from './feedback.tsx';
import { Fold } from './Fold.tsx';
import type { LiveClass } from './live-class.ts';

interface Props {
  live: LiveClass;
  widget: PlacedWidget;
}

const inWords = (kind: string): string => kind.replaceAll('-', ' ');
const nameOf = (kind: string): string => inWords(kind).replace(/^./, (first) => first.toUpperCase());
/** It has a tab on every phone, as the board does, whichever slide is on show. */
const isAlwaysOpen = ({ live, widget }: Props): boolean =>
  live.lecture.standing.some(({ id }) => id === widget.id);

/** A popup has a step of its own. Any other widget's follows from its slide's. */
function stepperOf({ live, widget }: Props): { step: number; goToStep: (step: number) => void } {
  const { link, remote, stage } = live;
  if (stage.popup?.id === widget.id) {
    return {
      step: stage.popup.step,
      goToStep: (step) => void send(link, { name: 'popup', id: widget.id, step }),
    };
  }
  return {
    step: widgetStep(widget, stage.step),
    goToStep: (step) => remote.goTo({ slide: stage.slide, step: widget.firstStep + step }),
  };
}

function Answered({ live, widget }: Props): JSX.Element | null {
  const answered = live.link.desk.value?.answered[widget.id];
  if (answered === undefined || isAlwaysOpen({ live, widget })) return null;
  // Someone who answers and then pockets their phone still counts.
  const outOf = Math.max(answered, live.link.presence.value.count);
  return (
    <p class="console-answered">
      <b>{answered}</b> of {outOf} answered
    </p>
  );
}

function Reset({ live, widget }: Props): JSX.Element | null {
  const { link } = live;
  const { step, goToStep } = stepperOf({ live, widget });
  const round = link.activity(widget.id).value?.round;
  const takesAnswers = link.desk.value?.answered[widget.id] !== undefined || isAlwaysOpen({ live, widget });
  if (round === undefined || !takesAnswers) return null;

  const reset = (): void => {
    // Back to its first step beforehand, or a question would start its new round revealed.
    if (step > 0) goToStep(0);
    void send(link, { name: 'reset', activity: widget.id, round });
  };
  const confirmReset = (): void =>
    confirmFirst({
      question: `Reset the ${inWords(widget.kind)}?`,
      consequence: 'It starts again empty for everyone. What it holds now stays in the report.',
      yes: 'Reset',
      goAhead: reset,
    });

  return (
    <button
      type="button"
      class="button small"
      data-once
      onClick={isAlwaysOpen({ live, widget }) ? confirmReset : reset}
    >
      Reset
    </button>
  );
}

function Controls({ live, widget }: Props): JSX.Element | null {
  if (!hasFace(widget.kind, 'Console')) return null;
  return (
    <div class="console-widget">
      <LiveWidget
        link={live.link}
        widget={widget}
        face="Console"
        place="console"
        {...stepperOf({ live, widget })}
        presenting
      />
    </div>
  );
}

function Activity({ popup, ...props }: Props & { popup?: string }): JSX.Element {
  const title = popup || nameOf(props.widget.kind);
  return (
    <section class="card stack" aria-label={title}>
      <div class="console-heading">
        <h2 class="user-text">{title}</h2>
        <Answered {...props} />
        <Reset {...props} />
      </div>
      <Controls {...props} />
      {popup !== undefined && (
        <button type="button" class="button" onClick={() => send(props.live.link, { name: 'dismiss' })}>
          Back to the slide
        </button>
      )}
    </section>
  );
}

function Compose({ live, kind }: { live: LiveClass; kind: string }): JSX.Element {
  const [Form, setForm] = useState<FaceComponent>();
  useEffect(() => void attempt(loadFace(kind, 'Compose').then((face) => setForm(() => face))), [kind]);
  const launch = (title: string, settings: Record<string, unknown>, as = kind): Promise<unknown> =>
    live.link.command({ name: 'launch', kind: as, title, settings });
  return Form ? <Form launch={launch} /> : <p class="muted">Loading…</p>;
}

function EarlierPopups({ live: { link } }: { live: LiveClass }): JSX.Element | null {
  const popups = link.desk.value?.popups ?? [];
  if (popups.length === 0) return null;
  return (
    <section class="card stack" aria-label="Asked earlier">
      <h2>Asked earlier</h2>
      <ul class="console-list">
        {popups.map(({ id, title }) => (
          <li key={id} class="row">
            <bdi class="user-text">{title}</bdi>
            <button
              type="button"
              class="button small"
              onClick={() => send(link, { name: 'popup', id, step: 0 })}
            >
              Reopen
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** What is open now, then `children`, then what the lecturer can open at any time. */
export function Activities({
  live,
  children,
}: {
  live: LiveClass;
  children: ComponentChildren;
}): JSX.Element {
  const { popup } = live.stage;
  const onSlide = live.slide.widgets.filter(
    ({ kind }) => hasFace(kind, 'Console') || page.kinds[kind]?.hasActivity,
  );
  const elsewhere = live.lecture.standing.filter(
    ({ id }) => popup || !onSlide.some((widget) => widget.id === id),
  );
  return (
    <>
      {popup ? (
        <Activity key={popup.id} live={live} widget={popup} popup={popup.title} />
      ) : (
        onSlide.map((widget) => <Activity key={widget.id} live={live} widget={widget} />)
      )}
      {children}
      {kindsWith('Compose').map((kind) => (
        <Fold key={`${kind} ${popup?.id}`} title={`${nameOf(kind)} on the spot`}>
          <Compose live={live} kind={kind} />
        </Fold>
      ))}
      <EarlierPopups live={live} />
      {live.lecture.layers?.map(
        (widget) =>
          hasFace(widget.kind, 'Console') && (
            <Fold
              key={widget.id}
              title={nameOf(widget.kind)}
              startsOpen={live.stage.layers?.[widget.kind] !== undefined}
            >
              <Controls live={live} widget={widget} />
            </Fold>
          ),
      )}
      {elsewhere.map((widget) => (
        <Fold key={widget.id} title={nameOf(widget.kind)}>
          <Controls live={live} widget={widget} />
          <div class="row">
            <Reset live={live} widget={widget} />
          </div>
        </Fold>
      ))}
    </>
  );
}
