import type { WidgetProps } from 'lectern/ui';
import type { ComponentChildren, JSX } from 'preact';
import { BEAT_MS, usePlayhead, type Playhead } from './playhead.ts';
import { Prose } from './Prose.tsx';
import type { Told } from './story.ts';
import './walkthrough.css';

interface Props {
  widget: WidgetProps<unknown>;
  /** The caption before the first click. */
  opening: string;
  steps: Told[];
  /** How many things happen, one after another, in a step. A diagram with beats can be replayed. */
  beatsIn?: (step: number) => number;
  /** Stands in for the step's caption while the reader has taken the diagram somewhere else. */
  aside?: { caption: string; shown: boolean };
  draw: (playhead: Playhead) => ComponentChildren;
  /** The one picture that explains it all, for paper and for a page without JavaScript. */
  still: ComponentChildren;
}

/** The frame around a stepped diagram: its caption, its replay button and its text description. */
export function Walkthrough({ widget, opening, steps, beatsIn, aside, draw, still }: Props): JSX.Element {
  const { place, active } = widget;
  const { step, arrived, replaying, toggleReplay } = usePlayhead(widget.step, active, beatsIn ?? (() => 0));
  const captions = [opening, ...[...steps, ...(aside ? [aside] : [])].map(({ caption }) => caption)];
  const current = aside?.shown ? captions.length - 1 : step;
  const list = (
    <ol class="walkthrough-list">
      {steps.map(({ caption }) => (
        <li key={caption}>
          <Prose text={caption} />
        </li>
      ))}
    </ol>
  );

  return (
    <div class="walkthrough" data-place={place} style={{ '--beat': `${BEAT_MS}ms` }}>
      {place !== 'print' && (
        <div class="walkthrough-live">
          {draw({ step, arrived })}
          <div class="walkthrough-bar">
            <span class="walkthrough-count">
              <span class={place === 'phone' ? undefined : 'visually-hidden'}>Step </span>
              <b>{step}</b>/{steps.length}
            </span>
            {/* Every caption shares one cell, so the diagram never shifts as they change. */}
            <div class="walkthrough-captions" aria-live="polite">
              {captions.map((caption, index) => (
                <p key={caption} data-current={index === current || undefined}>
                  <Prose text={caption} />
                </p>
              ))}
            </div>
            {/* The reading page has a Play button of its own. */}
            {beatsIn && place !== 'reader' && (
              <button
                type="button"
                class="button quiet small walkthrough-replay"
                disabled={widget.step === 0}
                onClick={toggleReplay}
              >
                {replaying ? 'Stop' : 'Replay'}
              </button>
            )}
          </div>
          {place !== 'deck' && (
            <details class="walkthrough-words">
              <summary>Text description</summary>
              <p>
                <Prose text={opening} />
              </p>
              {list}
            </details>
          )}
        </div>
      )}
      {(place === 'print' || place === 'reader') && (
        <div class="walkthrough-still">
          {still}
          {list}
        </div>
      )}
    </div>
  );
}
