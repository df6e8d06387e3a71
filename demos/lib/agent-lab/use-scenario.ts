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

/** A wish to play a scenario. A new object plays it again. */
export interface Take {
  scenario: ScenarioName;
}

export interface Playing {
  run?: SharedRun;
  /** The whole tree, where `run` holds an excerpt. */
  tree?: Tree;
  obey?: (order: Order, by: Speaker) => void;
  failed?: boolean;
}

/** Plays a scenario in this page. */
export function useScenario(take: Take | undefined): Playing {
  const [playing, setPlaying] = useState<Playing & { take?: Take }>({});
  useEffect(() => {
    if (!take) return undefined;
    const { scenario: source } = take;
    const runner = Math.random().toString(36).slice(2);
    let runtime: Runtime | undefined;
    let wanted = true;

    async function begin(): Promise<void> {
      const { play, playToEnd } = await import('./play.ts');
      const baseline = source === 'alone' ? excerpt((await playToEnd('scout')).list(), 0) : undefined;
      const started = (runtime = await play(source, PACE));
      if (!wanted) return started.close();
      const obey: Playing['obey'] = (order, by) => started.dispatch(order, by);
      const show = (): void => {
        const tree = started.list();
        if (wanted) setPlaying({ take, tree, obey, run: { runner, source, baseline, tree: excerpt(tree) } });
      };
      started.subscribe(show);
      show();
    }
    const stopTrying = keepTrying(begin, () => setPlaying({ take, failed: true }));
    return () => {
      stopTrying();
      wanted = false;
      void runtime?.close();
    };
  }, [take]);
  return take && playing.take === take ? playing : {};
}
