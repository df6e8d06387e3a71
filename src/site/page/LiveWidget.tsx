import type { JSX } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import type { ActivityFeed, Link, Outcome } from '../../client/link.ts';
import type { PlacedWidget } from '../../room/manifest.ts';
import { Markup } from '../../ui/OptionText.tsx';
import type { Place, SelfTest } from '../../ui/props.ts';
import { useActivity } from '../../ui/use-activity.ts';
import type { Face } from './data.ts';
import { loadedFace, loadFace } from './faces.ts';
import { page, readingUrlOf } from './page.ts';
import { useLoaded } from './use-loaded.ts';
import { tabVisible } from './visible.ts';

export const NO_ROOM: Outcome = { ok: false, reason: 'offline', message: 'The class cannot be reached.' };

export interface LiveWidgetProps {
  link: Link | undefined;
  widget: PlacedWidget;
  face: Face;
  place: Place;
  /** The widget's own step: see `widgetStep`. */
  step: number;
  goToStep?: (step: number) => void;
  presenting?: boolean;
  active?: boolean;
  isProjector?: boolean;
  /** The room sends this activity unasked, since it is on the class's slide. */
  onStage?: boolean;
  withheld?: string;
  selfTest?: SelfTest;
}

/** Where a widget is when its slide is at `slideStep`. */
export function widgetStep({ firstStep, steps }: PlacedWidget, slideStep: number): number {
  return Math.max(0, Math.min(steps, slideStep - firstStep));
}

function Subscription({ link, id }: { link: Link; id: string }): null {
  useActivity(link, id);
  return null;
}

function activityProps(link: Link | undefined, id: string, face: Face): object | undefined {
  const view = face === 'Phone' ? undefined : page.widgets[id]?.emptyView;
  const empty: ActivityFeed | undefined = view ? { round: 1, view, own: undefined, pending: [] } : undefined;
  const feed = link?.activity(id).value ?? empty;
  const act = async (action: string, input: unknown): Promise<Outcome> =>
    link?.act(id, action, input) ?? NO_ROOM;
  return feed && { ...feed, act };
}

/** Loads one of a widget's faces and feeds it from the link. A widget that throws takes nothing else down. */
export function LiveWidget(props: LiveWidgetProps): JSX.Element {
  const {
    link,
    widget,
    face,
    onStage,
    active = true,
    presenting = false,
    isProjector = false,
    ...rest
  } = props;
  const [error, retry] = useErrorBoundary(console.error) as [unknown, () => void];
  const fetched = useLoaded(() => loadFace(widget.kind, face), `${widget.kind}/${face}`);
  const Component = fetched ?? loadedFace(widget.kind, face);
  const hasActivity = page.kinds[widget.kind]?.hasActivity;
  const activity = hasActivity ? activityProps(link, widget.id, face) : {};
  const lecture = page.lecture.id || link?.classInfo.value?.lecture;
  // After an edit, a widget and its view change a moment apart, and for that moment they may not fit.
  useEffect(retry, [widget.kind, link?.activity(widget.id).value?.round]);

  if (error) {
    return (
      <p class="row muted" role="alert">
        This widget has stopped.
        <button type="button" class="button small" onClick={retry}>
          Start it again
        </button>
      </p>
    );
  }
  return (
    <Markup.Provider value={widget.settings.markup}>
      {link && hasActivity && active && !onStage && <Subscription link={link} id={widget.id} />}
      {Component && activity ? (
        <Component
          {...rest}
          {...activity}
          key={widget.id}
          id={widget.id}
          settings={widget.settings}
          steps={widget.steps}
          link={link}
          active={active && tabVisible.value}
          isShown={active}
          isProjector={isProjector}
          presenting={presenting}
          readingUrl={readingUrlOf(lecture ?? '')}
        />
      ) : (
        <p class="muted" data-loading>
          {link?.status.value === 'offline' || !navigator.onLine
            ? 'This appears once you are back online.'
            : 'Loading…'}
        </p>
      )}
    </Markup.Provider>
  );
}
