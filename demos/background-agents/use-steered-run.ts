import { PREPARED_MESSAGE, type Order } from 'lectern/agents';
import type { ConsoleProps, ScreenProps } from 'lectern/ui';
import { useEffect, useRef } from 'preact/hooks';
import { useClassRun, type ClassRun } from '../lib/agent-lab/use-class-run.ts';
import type background from './activity.ts';
import { approvalIn, classAllows, scenarioAt, steeredIn, STEPS } from './ballot.ts';

/** The class's run, and the way to steer it. Orders go by the room, since any presenter's page may have the run. */
export function useSteeredRun(
  props: ScreenProps<typeof background> | ConsoleProps<typeof background>,
): ClassRun & { send: (order: Order) => void } {
  const { view, act, step, link } = props;
  const playing = useClassRun(props, scenarioAt(step));
  const { run, dispatch } = playing;

  function tryTo(order: Order): void {
    try {
      dispatch?.(order, 'remote');
    } catch {
      // It was overtaken, as a decision is by an interrupt. The tree shows how things stand.
    }
  }

  const handled = useRef({ runner: '', number: 0 });
  useEffect(() => {
    if (!dispatch || !run || view.run?.runner !== run.runner) return;
    if (handled.current.runner !== run.runner) handled.current = { runner: run.runner, number: 0 };
    for (const { number, order } of view.orders.filter(({ number }) => number > handled.current.number)) {
      handled.current.number = number;
      tryTo(order);
    }
  }, [view, run?.runner]);

  // With the room away, the page that has the run is steered directly, and by the last tally that it saw.
  const cutOff = dispatch !== undefined && link?.status.value !== 'online';
  useEffect(() => {
    const [asked, agent] = [approvalIn(run?.tree), steeredIn(run?.tree)];
    if (!cutOff || !asked || !agent) return;
    if (step === STEPS.decide) tryTo({ kind: 'decide', request: asked.request.id, allow: classAllows(view) });
    if (step === STEPS.message) tryTo({ kind: 'message', agent, text: PREPARED_MESSAGE });
  }, [step]);

  function send(order: Order): void {
    if (cutOff) return tryTo(order);
    // This page shows a request before the room has it, and the room refuses to decide one that it does not know.
    playing.publishNow?.();
    void act('order', order);
  }

  return { ...playing, send };
}
