import { useSignal, type Signal } from '@preact/signals';
import type { Service } from 'lectern/activity';
import type { Link } from 'lectern/ui';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { keepTrying } from '../keep-trying.ts';
import { realNetwork, type Network } from './network.ts';

export interface Source {
  /** Nothing until it is ready. The name tells simulated callers apart. */
  connect?: (name: string) => Network;
  simulated: boolean;
  /** The simulation's code could not be fetched. It is being tried again. */
  unreachable?: boolean;
  /** Whether this page is in a class, and so could use the real network. */
  inClass: boolean;
  /** The simulated network's delay each way, in ms. */
  delay: Signal<number>;
  simulate: (on: boolean) => void;
}

/** The real network for a page that is in a class. For any other, the same service runs in the page. */
export function useNetwork(
  link: Link | undefined,
  kind: string,
  needed: boolean,
  loadService: () => Promise<{ default: () => Service }>,
): Source {
  const delay = useSignal(50);
  const [chosen, simulate] = useState(false);
  const [inPage, setInPage] = useState<Pick<Source, 'connect' | 'unreachable'>>({});

  const live = link?.mode === 'live' && link.status.value !== 'closed' ? link : undefined;
  const inClass = Boolean(live?.me.value && live.serviceUrl(kind, ''));
  const joining = !inClass && live?.status.value === 'connecting';
  const simulated = chosen || !(inClass || joining);
  const real = useMemo(() => (live && inClass ? () => realNetwork(live, kind) : undefined), [live, inClass]);

  useEffect(() => {
    if (!needed || !simulated || inPage.connect) return;
    async function load(): Promise<void> {
      const [module, { simulatedNetwork }] = await Promise.all([loadService(), import('./simulated.ts')]);
      const service = module.default();
      // The only person on this network is in charge of it.
      setInPage({ connect: (id) => simulatedNetwork(service, { id, role: 'presenter' }, () => delay.value) });
    }
    return keepTrying(load, () => setInPage({ unreachable: true }));
  }, [needed, simulated]);

  return { ...(simulated ? inPage : { connect: real }), simulated, inClass, delay, simulate };
}
