import { isAtWork, type ScenarioName } from 'lectern/agents';
import type { Outcome, WidgetProps } from 'lectern/ui';
import { useEffect, useRef, useState } from 'preact/hooks';
import { runAt } from './run-at.ts';
import type { Publication, SharedRun } from './shared-run.ts';
import { useScenario, type Playing, type PlayRequest } from './use-scenario.ts';

const BATCH_MS = 250;
/** The console may be a phone, so it plays only when no deck has begun to. */
const CONSOLE_WAITS_MS = 4000;
/** A terminal at work publishes every few seconds, so one that is silent for this long has been killed. */
const TERMINAL_SILENCE_MS = 15_000;

interface Props extends WidgetProps<unknown> {
  view: { run?: SharedRun };
  act: (action: 'publish', input: Publication) => Promise<Outcome>;
}

export interface ClassRun extends Playing {
  replay: () => void;
  /** Sends the room what this page has played, without waiting for the next batch. */
  publishNow?: () => void;
}

function isLiveTerminal(run: SharedRun | undefined, now: number): boolean {
  return (
    run?.source === 'terminal' && run.tree.some(isAtWork) && now - (run.heardAt ?? 0) < TERMINAL_SILENCE_MS
  );
}

/**
 * The run for a step of the slide. A presenter's page plays it and publishes it, and every other page follows.
 * The page that plays draws its own tree, so the lecture goes on if the room cannot be reached.
 */
export function useClassRun(props: Props, scenario: ScenarioName | undefined): ClassRun {
  const { view, act, place, presenting, active, link } = props;
  const [requested, setRequested] = useState<PlayRequest>();
  const playing = useScenario(requested?.scenario === scenario ? requested : undefined);
  const followed = runAt(scenario, view.run);
  const replay = (): void => setRequested(scenario && { scenario });

  const begun = useRef<ScenarioName>();
  /** The last of this page's runs that the room has shown. */
  const seen = useRef<string>();
  const leads =
    presenting && active && (place === 'deck' || (place === 'console' && view.run?.source !== scenario));
  useEffect(() => {
    if (begun.current !== scenario) {
      begun.current = undefined;
      setRequested(undefined);
    }
    if (!leads || !scenario || begun.current) return undefined;
    const begin = (): void => {
      begun.current = scenario;
      // A click during a real run is about that run, and must not replace it with a scripted one.
      if (!isLiveTerminal(view.run, link?.now() ?? 0)) replay();
    };
    const waits = place === 'console' && (!seen.current || seen.current !== view.run?.runner);
    const timer = setTimeout(begin, waits ? CONSOLE_WAITS_MS : 0);
    return () => clearTimeout(timer);
  }, [scenario, leads]);

  const latest = useRef(playing.run);
  latest.current = playing.run;
  const runner = playing.run?.runner;
  const stored = useRef<SharedRun>();
  async function publish(): Promise<void> {
    const run = latest.current;
    if (!run || run === stored.current) return;
    const outcome = await act('publish', { ...run, first: stored.current?.runner !== run.runner });
    if (latest.current?.runner !== run.runner) return;
    if (outcome.ok) stored.current = run;
    else if (outcome.reason === 'refused') setRequested(undefined);
  }

  useEffect(() => {
    if (!runner) return undefined;
    let sending = false;
    // One at a time, and always the latest, so that no queue builds up while the room is away.
    const timer = setInterval(async () => {
      if (sending) return;
      sending = true;
      await publish();
      sending = false;
    }, BATCH_MS);
    return () => clearInterval(timer);
  }, [runner]);

  // Once the room has shown this page's run, another there has replaced it, and none means a reset.
  useEffect(() => {
    if (!runner) return;
    if (view.run?.runner === runner) seen.current = runner;
    else if (seen.current === runner) setRequested(view.run ? undefined : scenario && { scenario });
  }, [runner, view.run?.runner]);

  const publishNow = (): void => void publish();
  return requested ? { ...playing, replay, publishNow } : { run: followed, tree: followed?.tree, replay };
}
