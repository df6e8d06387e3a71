import type { WidgetProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Walkthrough } from '../lib/walkthrough/Walkthrough.tsx';
import type { Plan } from './model.ts';
import { Measured, Model } from './Panels.tsx';
import { opening, planAt, steps } from './story.ts';
import './costs.css';
import './on-slide.css';

/** The step whose plan is printed. */
const TELLING_STEP = 3;
const OWN_PLAN =
  'Your own plan. The dashed line is one agent alone: try to beat it on cost and on time at once.';

export default function Costs(props: WidgetProps<unknown>): JSX.Element {
  // A slider's setting lasts until the next click.
  const [moved, setMoved] = useState<{ step: number; plan: Plan }>();
  const own = moved?.step === props.step ? moved.plan : undefined;
  if (moved && !own) setMoved(undefined);
  // The hall sees the measurement and then the model. A page has room for both.
  const projected = props.place === 'deck';

  return (
    <Walkthrough
      widget={props}
      opening={opening}
      steps={steps}
      aside={{ caption: OWN_PLAN, shown: own !== undefined }}
      draw={({ step }) => (
        <div class="costs">
          {(!projected || step === 0) && <Measured />}
          {(!projected || step > 0) && (
            <Model
              plan={own ?? planAt(step)}
              focus={own ? undefined : steps[step - 1]?.focus}
              onChange={(plan) => setMoved({ step, plan })}
            />
          )}
        </div>
      )}
      still={
        <div class="costs">
          <Measured />
          <Model plan={planAt(TELLING_STEP)} />
        </div>
      }
    />
  );
}
