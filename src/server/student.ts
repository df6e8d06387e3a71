import type { Link } from '../client/link.ts';
import { connectLive } from '../client/live.ts';
import type { AnyActivity } from '../room/activity.ts';
import type { Stage } from '../room/protocol/payloads.ts';
import type { PlacedWidget } from '../room/manifest.ts';

export interface StudentOptions {
  origin: string;
  code: string;
  /** The rules, by widget kind. */
  activities: Record<string, AnyActivity>;
  /** Activities that are open on every slide, such as the board. */
  standing: PlacedWidget[];
  /** The mean time between one look at the phone and the next. */
  pauseMs?: number;
  random?: () => number;
}

export interface SimulatedStudent {
  link: Link;
  leave(): void;
}

/** Every fifth slide is a hard one, so that the console and the report have something to show. */
const chanceOfBeingLost = ({ index }: Stage): number => (index % 5 === 2 ? 0.2 : 0.03);

/** Joins as a phone does, and every few seconds does what each open activity's `rehearse` rule suggests. */
export function simulateStudent(options: StudentOptions): SimulatedStudent {
  const { origin, code, activities, standing, pauseMs = 3000, random = Math.random } = options;
  const link = connectLive({ origin, credentials: { as: 'student', code } });
  for (const { id } of standing) link.watch(`activity:${id}`);
  let lastSlide: string | undefined;

  function takePart({ id, kind, settings }: PlacedWidget): void {
    const feed = link.activity(id).value;
    if (!feed || feed.pending.length > 0) return;
    const next = activities[kind]?.rehearse?.({ settings, view: feed.view, own: feed.own, random });
    if (next) void link.act(id, next.action, next.input);
  }

  function lookAtPhone(): void {
    const stage = link.stage.value;
    if (!stage || link.status.value !== 'online') return;
    const onSlide = stage.popup ? [stage.popup] : (link.slide(stage.slide).value?.widgets ?? []);
    new Map([...standing, ...onSlide].map((widget) => [widget.id, widget])).forEach(takePart);

    if (stage.slide !== lastSlide && random() < chanceOfBeingLost(stage)) {
      void link.command({ name: 'lost', slide: stage.slide, lost: true });
    }
    lastSlide = stage.slide;
  }

  const pause = (): NodeJS.Timeout => setTimeout(turn, pauseMs * (0.25 + 1.5 * random()));
  let timer = pause();

  function turn(): void {
    if (link.status.value === 'closed') return;
    timer = pause();
    lookAtPhone();
  }

  return {
    link,
    leave() {
      clearTimeout(timer);
      link.close();
    },
  };
}
