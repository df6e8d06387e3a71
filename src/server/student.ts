import { computed, effect, untracked } from '@preact/signals';
import type { Link } from '../client/link.ts';
import { connectLive } from '../client/live.ts';
import type { AnyActivity } from '../room/activity.ts';
import type { Stage } from '../room/protocol/payloads.ts';
import type { PlacedWidget } from '../room/manifest.ts';
import type { Rehearsals } from '../site/build/widgets.ts';

export interface StudentOptions {
  origin: string;
  code: string;
  /** The rules, by widget kind. */
  activities: Record<string, AnyActivity>;
  rehearsals?: Rehearsals;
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

/** Runs each widget's `rehearsal.ts` for as long as its slide is on show. Returns the way to stop. */
function followSlides(link: Link, rehearsals: Rehearsals): () => void {
  const slide = computed(() => (link.status.value === 'online' ? link.stage.value?.slide : undefined));
  return effect(() => {
    const widgets = slide.value === undefined ? [] : (link.slide(slide.value).value?.widgets ?? []);
    const kinds = new Set(widgets.map(({ kind }) => kind));
    const stops = untracked(() => [...kinds].map((kind) => rehearsals[kind]?.(link)));
    return () => stops.forEach((stop) => stop?.());
  });
}

/** Joins as a phone does, and every few seconds does what each open activity's `rehearse` rule suggests. */
export function simulateStudent(options: StudentOptions): SimulatedStudent {
  const {
    origin,
    code,
    activities,
    rehearsals = {},
    standing,
    pauseMs = 3000,
    random = Math.random,
  } = options;
  const link = connectLive({ origin, credentials: { as: 'student', code } });
  for (const { id } of standing) link.watch(`activity:${id}`);
  const stopFollowing = followSlides(link, rehearsals);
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
      stopFollowing();
      link.close();
    },
  };
}
