import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import './solo.css';

const TICK_MS = 500;
/** Most waits are over before they are worth a word. */
const QUIET_TICKS = 4;

const OFFLINE = 'You are offline, and this needs the network to start. It will once you are back online.';
const SLOW = 'This is still loading. If it does not start, check your connection or reload the page.';

/** Tells a lone reader why a widget that they can see does not answer. */
export function WhyWaiting(): JSX.Element {
  const [why, setWhy] = useState<string>();
  useEffect(() => {
    let ticks = 0;
    const timer = setInterval(() => {
      ticks += 1;
      if (!navigator.onLine) setWhy(OFFLINE);
      else if (ticks >= QUIET_TICKS) setWhy(SLOW);
    }, TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <div class="why-waiting" role="status">
      {why && <p>{why}</p>}
    </div>
  );
}
