import type { JSX } from 'preact';
import {
  ASSUMPTIONS,
  estimate,
  MEASURED,
  MEASURED_SOURCE,
  MEASURES,
  MOST_SUBAGENTS,
  type Measure,
  type Plan,
} from './model.ts';

const SLIDERS: { key: keyof Plan; name: string; min: number; max: number; unit: string }[] = [
  { key: 'subagents', name: 'Subagents', min: 0, max: MOST_SUBAGENTS, unit: '' },
  { key: 'price', name: 'Subagent price', min: 10, max: 100, unit: '%' },
  { key: 'overlap', name: 'Shared reading', min: 0, max: 60, unit: '%' },
];

export function Measured(): JSX.Element {
  const most = Math.max(...MEASURED.map(({ times }) => times));
  return (
    <div class="costs-measured">
      <b class="costs-heading">Measured</b>
      {MEASURED.map(({ name, times }) => (
        <div key={name} class="costs-multiple" style={{ '--share': times / most }}>
          <span>{name}</span> <b>{times}×</b>
        </div>
      ))}
      <span class="costs-small">
        Rough token use on research tasks. <a href={MEASURED_SOURCE}>Anthropic, 2025</a>
      </span>
    </div>
  );
}

interface ModelProps {
  plan: Plan;
  /** The one chart that is in colour. By default, all are. */
  focus?: Measure['key'];
  /** Without this the plan is stated, with no sliders. */
  onChange?: (plan: Plan) => void;
}

export function Model({ plan, focus, onChange }: ModelProps): JSX.Element {
  return (
    <div class="costs-model">
      <b class="costs-heading">A model, not a measurement</b>
      <div class="costs-charts">
        {MEASURES.map((measure) => (
          <Chart key={measure.key} measure={measure} plan={plan} focus={focus} />
        ))}
      </div>
      <div class="costs-sliders">
        {SLIDERS.map(({ key, name, min, max, unit }) => (
          <label key={key}>
            <span>{name}</span>
            <b aria-hidden={onChange && true}>{`${plan[key]}${unit}`}</b>
            {onChange && (
              <input
                type="range"
                min={min}
                max={max}
                value={plan[key]}
                aria-valuetext={`${plan[key]}${unit}`}
                onInput={({ currentTarget }) => onChange({ ...plan, [key]: currentTarget.valueAsNumber })}
              />
            )}
          </label>
        ))}
      </div>
      <span class="costs-small costs-assumed">
        <b>Assumed:</b> {ASSUMPTIONS}
      </span>
    </div>
  );
}

/** One column for each number of subagents, against a line for one agent alone. */
function Chart({
  measure: { name, key, format },
  plan,
  focus,
}: ModelProps & { measure: Measure }): JSX.Element {
  const series = (price: number): number[] =>
    Array.from(
      { length: MOST_SUBAGENTS + 1 },
      (_, subagents) => estimate({ ...plan, price, subagents })[key],
    );
  // The scale is that of the full price, so that cheaper subagents visibly lower the columns.
  const top = Math.max(...series(100));
  const amount = estimate(plan)[key];
  const alone = estimate({ ...plan, subagents: 0 })[key];
  return (
    <div class="costs-chart" data-measure={key} data-aside={(focus && focus !== key) || undefined}>
      <span class="costs-name">{name}</span>
      <b class="costs-amount">{format(amount)}</b>
      <span class="costs-ratio">
        {plan.subagents === 0 ? 'one agent alone' : `${(amount / alone).toFixed(1)}× one agent`}
      </span>
      <span class="costs-columns" aria-hidden="true" style={{ '--alone': alone / top }}>
        {series(plan.price).map((value, subagents) => (
          <i
            key={subagents}
            data-chosen={subagents === plan.subagents || undefined}
            style={{ '--share': value / top }}
          />
        ))}
      </span>
      <span class="costs-axis" aria-hidden="true">
        <span>0</span>
        <span>subagents</span>
        <span>{MOST_SUBAGENTS}</span>
      </span>
    </div>
  );
}
