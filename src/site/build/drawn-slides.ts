import type { Lecture, Slide, WidgetUse } from '../../lecture/model.ts';
import { CourseError } from '../../lecture/problem.ts';
import { emptyContext, type Viewer } from '../../room/activity.ts';
import { takesAnswers } from '../../room/state/placements.ts';
import type { DrawnSlide } from '../views/props.ts';
import { readableHtml } from './manifest.ts';
import type { Widgets } from './widgets.ts';

/** Runs a widget's own code, and blames its tag if that throws. */
function blaming<Value>(lecture: Lecture, use: WidgetUse, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    const cause = `The widget "${use.kind}" failed here: ${(error as Error).message}`;
    const remedy =
      'Check that its settings fit its activity, and that it touches `window` only inside effects.';
    throw new CourseError([{ severity: 'error', file: lecture.file, line: use.line, cause, remedy }]);
  }
}

/** What an audience sees of an activity before anyone has acted. */
export function emptyView(widgets: Widgets, lecture: Lecture, use: WidgetUse, audience: Viewer): unknown {
  const activity = widgets.activities[use.kind];
  return blaming(lecture, use, () =>
    activity?.views[audience](
      emptyContext(activity, activity.settings.parse({ ...use.settings, ...use.secrets })),
    ),
  );
}

function showsJoinCode({ catalogue, activities }: Widgets, { kind, readingOnly }: WidgetUse): boolean {
  const rules = activities[kind];
  return !readingOnly && (catalogue[kind]?.takesAnswers ?? (rules !== undefined && takesAnswers(rules)));
}

interface Drawing {
  widgets: Widgets;
  lecture: Lecture;
  readingUrl: string;
  /** Without a place the widgets stay empty, to be drawn in the page. */
  place?: 'deck' | 'reader';
}

function drawWidget({ widgets, lecture, readingUrl, place }: Drawing, use: WidgetUse): string {
  const component = (place === 'deck' ? widgets.screens : widgets.readers)[use.kind];
  const view = emptyView(widgets, lecture, use, place === 'deck' ? 'screen' : 'student');
  const { id, settings, steps } = use;
  const props = {
    id,
    settings,
    steps,
    step: 0,
    place,
    active: false,
    isShown: false,
    isProjector: false,
    presenting: false,
    view,
    round: 1,
    pending: [],
  };
  return component
    ? blaming(lecture, use, () => widgets.drawing.draw(component, { ...props, readingUrl }, settings.markup))
    : '';
}

export function drawSlide(drawing: Drawing, slide: Slide): DrawnSlide {
  const fill = (html: string): string =>
    html.replace(
      /(<div class="widget" data-widget="([^"]+)">)<\/div>/g,
      (whole, open: string, id: string) => {
        const use = slide.widgets.find((candidate) => candidate.id === id);
        return use && drawing.place ? `${open}${drawWidget(drawing, use)}</div>` : whole;
      },
    );
  return {
    ...slide,
    html: fill(drawing.place === 'reader' ? readableHtml(slide) : slide.html),
    reading: drawing.place === 'reader' ? fill(slide.reading) : '',
    notes: '',
    askedAt: slide.widgets.find((use) => !use.readingOnly && drawing.widgets.activities[use.kind]?.revealed)
      ?.firstStep,
    takesAnswers: slide.widgets.some((use) => showsJoinCode(drawing.widgets, use)),
  };
}
