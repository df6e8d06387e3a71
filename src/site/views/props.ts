import type { Course, Lecture, Slide } from '../../lecture/model.ts';

/** What every page has. */
export interface Shell {
  course: Course;
  base: string;
  /** The address of the course's home page. It is `base`, unless the site has an index of its own. */
  home: string;
  /** Inline, so that nothing stands between the first bytes and the first paint. */
  styles: {
    first: string;
    /** What a page can be painted without, such as its fonts. */
    later: string;
    /** The course's own, which have the last word. */
    own: string;
  };
  /** Runs before the first paint. If there is one, `scripts` and `styles.later` are not fetched until it asks. */
  inlineScript?: string;
  /** Module scripts, then the modules that they import. */
  scripts: string[];
  preloads: string[];
  /** The scripts of a lecture's imported components. They never wait, since they may listen for the page's load. */
  componentScripts: string[];
  /** JSON for the scripts, by element id, already safe to put in a script element. */
  json: Record<string, string>;
}

/** A slide with its widgets drawn into its HTML. */
export interface DrawnSlide extends Slide {
  takesAnswers: boolean;
  /** The step at which its first question is asked, with the answer still covered. */
  askedAt?: number;
}

export interface ViewProps {
  home: Shell & { radar: string };
  deck: Shell & { lecture: Lecture; slides: DrawnSlide[] };
  reading: Shell & { lecture: Lecture; slides: DrawnSlide[]; results: string };
  console: Shell & { lecture: Lecture };
  join: Shell;
  missing: Shell;
}

export type RenderView = <View extends keyof ViewProps>(
  view: View,
  props: ViewProps[View],
) => Promise<string>;

export function propsOf<View extends keyof ViewProps>(_view: View, locals: object): ViewProps[View] {
  return (locals as { props: ViewProps[View] }).props;
}

/** Such as "Thursday 8 October 2026". */
export function longDate(date: string, language: string): string {
  const locale = language === 'en' ? 'en-GB' : language;
  return new Date(date).toLocaleDateString(locale, { dateStyle: 'full', timeZone: 'UTC' });
}
