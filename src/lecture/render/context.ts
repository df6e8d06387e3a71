import type { Format } from '../formats/format.ts';
import type { Fragment, WidgetUse } from '../model.ts';
import type { SlideSettings } from '../slide-settings.ts';
import type { Area } from '../source/parse-passage.ts';
import type { WidgetCatalogue, WidgetSource } from '../widget.ts';
import type { SlideMaths } from './maths.ts';
import type { MediaContext } from './media.ts';

/** A link within the site. It can be checked only once every lecture is known. */
export interface SiteLink {
  written: string;
  /** Under the site's base, with any fragment. */
  target: string;
  line: number;
}

/** The MDX on either side of a fragment's children. */
export interface FragmentTags {
  line: number;
  opening: string;
  closing: string;
}

/** What rendering needs to know about a slide, and where it puts the links and widgets that it finds. */
export interface RenderContext extends MediaContext {
  /** Where the text will show. */
  area: Area | 'page' | 'widget';
  format: Format;
  settings: SlideSettings;
  /** Headings say what depth they were written at, for styles to go by. */
  keepsDepths: boolean;
  /** The classes in the slide's public HTML, each with the line in the slide of its first use. */
  classes: Map<string, number>;
  /** The slide, lecture and course, as a widget is told of them. */
  metadata: Omit<WidgetSource, 'content' | 'fail'>;
  catalogue: WidgetCatalogue;
  /** The line in the slide, from 0, of a line in the passage. */
  lineInSlide: (line: number) => number;
  links: SiteLink[];
  widgets: WidgetUse[];
  /** The names that the file imports or exports, if it runs code. */
  declared: string[] | undefined;
  /** Of every fragment in the slide, by the number in its marker. */
  fragmentTags: FragmentTags[];
  /** Those that are not within another. */
  fragments: Fragment[];
  /** Shared by a slide and its reading text, so that footnotes are numbered straight through both. */
  totals: { footnotes: number };
  maths: SlideMaths;
}
