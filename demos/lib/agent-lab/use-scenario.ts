import {
  excerpt,
  type Order,
  type Runtime,
  type ScenarioName,
  type Speaker,
  type Tree,
} from 'lectern/agents';
import { useEffect, useState } from 'preact/hooks';
import { keepTrying } from '../keep-trying.ts';
import type { SharedRun } from './shared-run.ts';

/** Milliseconds a word: about as fast as a hall can read. */
const PACE = 70;

/** A new object plays the same scenario again. */
export interface PlayRequest {
  scenario: ScenarioName;
}

export interface Playing {
  run?: SharedRun;
  /** The whole tree, where `run` holds an excerpt. */
  tree?: Tree;
  dispatch?: (order: Order, by: Speaker) => void;
  failed?: boolean;
}

/** Plays a scenario in this page. */
export function useScenario(requested: PlayRequest | undefined): Playing {
  const [playing, setPlaying] = useState<Playing & { requested?: PlayRequest }>({});
  useEffect(() => {
    if (!requested) return undefined;
    const { scenario: source } = requested;
    const runner = Math.random().toString(36).slice(2);
    let runtime: Runtime | undefined;
    let wanted = true;

    async function begin(): Promise<void> {
      const { play, playToEnd } = await import('./play.ts');
      const baseline = source === 'alone' ? excerpt((await playToEnd('scout')).list(), 0) : undefined;
      const started = (runtime = await play(source, PACE));
      if (!wanted) return started.close();
      const dispatch: Playing['dispatch'] = (order, by) => started.dispatch(order, by);
      const show = (): void => {
        const tree = started.list();
        if (wanted)
          setPlaying({ requested, tree, dispatch, run: { runner, source, baseline, tree: excerpt(tree) } });
      };
      started.subscribe(show);
      show();
    }
    const stopTrying = keepTrying(begin, () => setPlaying({ requested, failed: true }));
    return () => {
      stopTrying();
      wanted = false;
      void runtime?.close();
    };
  }, [requested]);
  return requested && playing.requested === requested ? playing : {};
}
