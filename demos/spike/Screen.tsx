import { useActivity, type Link, type ScreenProps } from 'lectern/ui';
import type { JSX } from 'preact';
import type { FloorView } from 'lectern/widgets/open-floor';
import type spike from './activity.ts';
import { Brief } from './Brief.tsx';
import { Lanes } from './Lanes.tsx';
import { Provenance } from '../lib/spike-run/Parts.tsx';
import { useRun } from '../lib/spike-run/use-run.ts';
import { isRecorded } from '../lib/spike-run/words.ts';

const LABELS = { typed: 'The task', class: 'The class’s pick', prepared: 'The prepared task' };
/** How much of each log fits on a slide. */
const LINES = { underBrief: 1, underLongTask: 4, alone: 5 };
const TASK_ON_ONE_LINE = 80;
const NOT_STARTED = <span class="badge">Not started</span>;

function PickedBrief({ link, from, asks }: { link: Link; from: string; asks: string[] }): JSX.Element {
  const floor = useActivity(link, from)?.view as Partial<FloorView> | undefined;
  const task = floor?.picked?.text ?? 'Nothing has been picked yet.';
  return <Brief label={LABELS.class} task={task} badge={NOT_STARTED} asks={asks} />;
}

/** The brief first, and after a click both agents' logs. Until a spike is run, the click shows the recorded one. */
export default function SpikeScreen(props: ScreenProps<typeof spike>): JSX.Element {
  const { view, settings, step, place, link } = props;
  const run = useRun(view.run, props);
  const onSlide = place === 'deck' || place === 'print';

  if (isRecorded(run) && step === 0 && link?.mode === 'live' && settings.from) {
    return (
      <div class="spike" data-slide={onSlide} data-waiting>
        <PickedBrief link={link} from={settings.from} asks={run.asks} />
        <p class="card spike-waiting">
          <span>
            <code>lectern spike</code> gives this brief to two agents at once.
          </span>
          <span class="muted">Each gets a worktree, a branch and a port: 4001 or 4002.</span>
        </p>
      </div>
    );
  }

  const briefOnShow = step === 0 || place === 'print';
  const afterClick = run.task.length > TASK_ON_ONE_LINE ? LINES.underLongTask : LINES.alone;
  return (
    <div class="spike" data-slide={onSlide}>
      <Brief
        label={LABELS[run.source]}
        task={run.task}
        badge={<Provenance run={run} />}
        asks={briefOnShow ? run.asks : undefined}
      />
      <Lanes run={run} lines={place === 'reader' ? undefined : briefOnShow ? LINES.underBrief : afterClick} />
    </div>
  );
}
