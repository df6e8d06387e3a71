import { useReducedMotion } from 'lectern/ui';
import { useEffect, useRef, useState } from 'preact/hooks';

/** How long one message takes to arrive. */
export const BEAT_MS = 850;
/** How long a replay rests on a finished step, so that its caption can be read. */
const REST_MS = 2200;

export interface Playhead {
  step: number;
  /** How many of the step's beats are over. It is Infinity for a step shown at rest. */
  arrived: number;
}

interface Playback extends Playhead {
  replaying: boolean;
  /** Plays the diagram from its start back to the class's step, on this page alone. */
  toggleReplay: () => void;
}

const atRest = (step: number): Playhead => ({ step, arrived: Infinity });

/** Only one click forward is acted out. Going back, jumping and joining late show the result at once. */
export function usePlayhead(target: number, active: boolean, beatsIn: (step: number) => number): Playback {
  const moves = !useReducedMotion() && active;
  const enter = (step: number): Playhead => (moves ? { step, arrived: 0 } : atRest(step));

  // A ref, because the first drawing of a new step must already hold back what has yet to arrive.
  const head = useRef(atRest(target));
  const followed = useRef(target);
  const [, redraw] = useState(head.current);
  const moveTo = (next: Playhead): void => redraw((head.current = next));
  if (followed.current !== target) {
    head.current = target === followed.current + 1 ? enter(target) : atRest(target);
    followed.current = target;
  }
  if (!active) head.current = atRest(target);

  const { step, arrived } = head.current;
  const replaying = step < target;
  useEffect(() => {
    const travelling = arrived < beatsIn(step);
    if (!travelling && !replaying) return;
    const advance = (): void => {
      if (followed.current === target) moveTo(travelling ? { step, arrived: arrived + 1 } : enter(step + 1));
    };
    const timer = setTimeout(advance, travelling || step === 0 ? BEAT_MS : REST_MS);
    return () => clearTimeout(timer);
  }, [step, arrived, target]);

  return { step, arrived, replaying, toggleReplay: () => moveTo(atRest(replaying ? target : 0)) };
}
