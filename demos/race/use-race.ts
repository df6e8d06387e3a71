import type { WidgetProps } from 'lectern/ui';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { keepOpen } from '../lib/transports/network.ts';
import { useNetwork, type Source } from '../lib/transports/use-network.ts';
import { useRunning } from '../lib/transports/use-running.ts';
import { useStepForward } from '../lib/transports/use-step-forward.ts';
import { RACE_LANES, STEPS, type Standing } from './heat.ts';
import { Racer } from './racer.ts';

export interface Race {
  source: Source;
  /** Nothing until the race's server has answered. */
  standing?: Standing;
  underWay: boolean;
  /** Nothing if this page may not fire the race. */
  fire?: () => void;
  failed: boolean;
}

/** Watches the race, and fires it at the clicker's step. Without a class, this page runs each lane itself. */
export function useRace(props: WidgetProps<{ interval: number }>): Race {
  const { id, link, step, presenting, settings } = props;
  const runs = useRunning(props);
  const source = useNetwork(link, 'race', runs, () => import('./service.ts'));
  const { connect, simulated } = source;
  const network = useMemo(() => connect?.('screen'), [connect]);
  const [standing, setStanding] = useState<Standing>();
  const [failed, setFailed] = useState(false);
  const [firedEarly, setFiredEarly] = useState(false);

  const underWay = standing?.heat !== undefined && standing.heat.phase !== 'done';

  useEffect(() => {
    if (!runs || !connect || !network) return;
    const watching = keepOpen(network.WebSocket, () => network.url('watch'), {
      message: (text) => setStanding(JSON.parse(text)),
      lost: () => setStanding(undefined),
    });
    const stops = simulated ? RACE_LANES.map((lane) => new Racer().start(connect(lane))) : [];
    return () => {
      watching.close();
      for (const stop of stops) stop();
      setStanding(undefined);
    };
  }, [runs, network]);

  async function send(): Promise<void> {
    const response = await network
      ?.fetch(network.url('fire', { activity: id, interval: settings.interval }), { method: 'POST' })
      .catch(() => undefined);
    setFailed(!response?.ok);
  }
  // A simulated race is fetched when its slide is entered, and a quick click waits for it.
  const loading = simulated && !standing;
  useEffect(() => {
    if (!firedEarly || (runs && loading)) return;
    setFiredEarly(false);
    if (runs) void send();
  }, [firedEarly, runs, loading]);
  const fire = presenting || simulated ? () => (loading ? setFiredEarly(true) : void send()) : undefined;
  useStepForward(Math.min(step, STEPS.fire), runs, () => fire?.());

  return { source, standing, underWay, fire, failed };
}
