import type { ActivityProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type activity from './activity.ts';
import type { Work } from './activity.ts';
import { Panel } from './Panel.tsx';
import { sandboxFor } from './sandbox.ts';
import { useWork } from './use-work.ts';

/** Each change is stored, and goes to every phone. */
const SEND_EVERY_MS = 150;
/** At a click, a console leaves the running to the deck, unless it hears nothing from one for this long. */
const WAIT_FOR_DECK_MS = 800;

type Props = ActivityProps<typeof activity, 'screen'>;

/** Sends the latest work, one message at a time, so that an outage queues only one. */
function useSender(act: Props['act'], by: string): (work: Work) => void {
  const latest = useRef(act);
  latest.current = act;
  return useMemo(() => {
    let unsent: Work | undefined;
    let isSending = false;
    async function sendAll(): Promise<void> {
      isSending = true;
      while (unsent) {
        const work = { ...unsent, by };
        unsent = undefined;
        await Promise.all([
          latest.current('show', work),
          new Promise((waited) => setTimeout(waited, SEND_EVERY_MS)),
        ]);
      }
      isSending = false;
    }
    return (work) => {
      unsent = work;
      if (!isSending) void sendAll();
    };
  }, [by]);
}

/** The lecturer's own copy, on the deck or the console. The clicker runs it, and the class sees all of it. */
export function LecturerCopy({ id, settings, view, step, place, isShown, link, act }: Props): JSX.Element {
  const me = useMemo(() => Math.random().toString(36).slice(2, 12), []);
  const [work, controls] = useWork(settings, view, useSender(act, me));
  const latest = useRef(work);
  latest.current = work;

  const heard = JSON.stringify(view);
  // Not after the paint, when it would undo a click on Run that came first.
  useLayoutEffect(() => (view.by === me ? undefined : controls.replace(view)), [heard]);

  useEffect(() => {
    if (!isShown) controls.stop();
    else if (place === 'deck' && settings.language !== 'html') sandboxFor(settings).catch(() => undefined);
  }, [isShown]);

  const lastStep = useRef(step);
  // After a reload the room may have a run to show, so until it has said, only a click runs the code.
  const isKnown = link?.activity(id).value !== undefined;
  useEffect(() => {
    const [from, { runs }] = [lastStep.current, latest.current];
    lastStep.current = step;
    if (step < from && isShown) controls.clear();
    if (step === 0 || !isShown || (step === from && (!isKnown || view.status !== 'idle' || runs > view.runs)))
      return undefined;
    const timer = setTimeout(
      () => latest.current.runs === runs && controls.run(),
      place === 'console' ? WAIT_FOR_DECK_MS : 0,
    );
    return () => clearTimeout(timer);
  }, [step, isKnown]);

  // The console is not the projector, so a preview's scripts do not run there a second time.
  const preview = !isShown ? 'none' : place === 'deck' ? 'live' : 'still';
  return <Panel settings={settings} work={work} controls={controls} preview={preview} />;
}
