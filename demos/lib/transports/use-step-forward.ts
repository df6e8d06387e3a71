import { useEffect, useRef } from 'preact/hooks';

/** Calls `act` when the clicker moves on by one step, but not when a slide is entered part of the way in. */
export function useStepForward(step: number, active: boolean, act: (step: number) => void): void {
  const last = useRef<number>();
  useEffect(() => {
    if (active && last.current === step - 1) act(step);
    last.current = active ? step : undefined;
  }, [step, active]);
}
