import type { Course, CoursePage, Direction, Lecture, Markup, Slide } from '../../lecture/model.ts';
import { localeOf } from '../locale.ts';
import type { MenuItem } from './menu.ts';

/** What every page has. A site's own Astro pages get it too, so it holds nothing private. */
export interface Shell {
  course: Pick<Course, 'title' | 'description' | 'language' | 'logo' | 'url'>;
  /** Of the page, which may differ from its course's. */
  language: string;
  direction: Direction;
  markup: Markup;
  base: string;
  /** The address of the course's home page. It is `base`, unless the site has an index of its own. */
  home: string;
  /** The address of the search page. */
  search: string;
  menu: MenuItem[];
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

/** All that a slide's element in the deck is made from. */
export interface DeckSlideProps {
  course: Pick<Course, 'logo'>;
  lecture: Pick<Lecture, 'title' | 'format' | 'markup'>;
  slide: Pick<
    DrawnSlide,
    'id' | 'title' | 'layout' | 'steps' | 'askedAt' | 'takesAnswers' | 'background' | 'look'
  >;
  html: string;
  index: number;
}

/** An entry in a page's contents. */
export interface Heading {
  id: string;
  title: string;
  /** Set if it has maths. */
  titleHtml?: string;
  /** A `part` starts a run of slides, and a `subsection` comes under the heading before it. */
  rank?: 'part' | 'subsection';
}

export interface ViewProps {
  home: Shell & { opening: string; openingId?: string; term: string };
  page: Shell & { page: CoursePage; html: string; contents: Heading[]; due?: string };
  search: Shell & { index: { title: string; href: string; headings: Heading[] }[] };
  /** `boot` is a second inline script, which follows the slides. `separator` goes before the first slide and after each. */
  deck: Shell & { lecture: Lecture; slides: DeckSlideProps[]; boot: string; separator: string };
  reading: Shell & {
    lecture: Lecture;
    slides: DrawnSlide[];
    digests: string[];
    results: string;
    pdf?: string;
  };
  console: Shell & { lecture: Lecture };
  practice: Shell & {
    href: string;
    /** `heading` is HTML too. */
    cards: { heading: string; html: string; source: { title: string; href: string } }[];
    /** How many questions are left out, since their answers are. */
    heldBack: number;
  };
  join: Shell;
  assistant: Shell;
  missing: Shell & { live: boolean };
}

export type RenderView = <View extends keyof ViewProps>(
  view: View,
  props: ViewProps[View],
) => Promise<string>;

/** Such as "Thursday 8 October 2026". */
export function longDate(date: string, language: string): string {
  return new Date(date).toLocaleDateString(localeOf(language), { dateStyle: 'full', timeZone: 'UTC' });
}

export function slideHeadings(slides: Slide[]): Heading[] {
  return slides.map(({ id, title, layout }) => ({
    id,
    title,
    rank: layout === 'section' ? 'part' : undefined,
  }));
}
