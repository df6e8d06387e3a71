import { EventSource } from 'eventsource';
import type { Link } from 'lectern/ui';
import { realNetwork, type Network } from '../lib/transports/network.ts';
import { Racer } from './racer.ts';

/** A simulated student races as a phone does, over real connections. Node has no EventSource of its own. */
export default function rehearse(link: Link): () => void {
  return new Racer().start(realNetwork(link, 'race', EventSource as Network['EventSource']));
}
