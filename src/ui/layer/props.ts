import type { Link } from '../../client/link.ts';
import type { AnyActivity } from '../../room/activity.ts';
import type { Annotation } from '../../room/annotation.ts';
import type { ScreenProps } from '../props.ts';
import type { Magnification } from './magnification.ts';

export interface KeyPress {
  /** One of the widget's `keys`. */
  key: string;
  /** Where the mouse was in the window, if the key was pressed on a keyboard and the mouse has moved. */
  mouse?: { clientX: number; clientY: number };
}

/**
 * For `Layer.tsx`. Its box lies over the slide, has the slide's size on the screen and lets clicks through.
 * 1em is the slide's 28 px, scaled as the slide is. The class `slide-scheme` gives an element the slide's colours.
 */
export interface LayerProps<Rules extends AnyActivity> extends Pick<ScreenProps<Rules>, 'id' | 'act'> {
  place: 'deck' | 'console';
  /** There is none in a deck without a key, or on a static site. */
  link: Link | undefined;
  /** The screen's, or in the console the presenter's. It is null until the room has given one. */
  view: ReturnType<Rules['views']['screen' | 'presenter']> | null;
  lecture: { id: string; revision: string };
  slide: string;
  step: number;
  /** An activity made up on the spot is in the slide's place. */
  covered: boolean;
  /** It is on show. In the console it is kept, hidden, once the large slide is closed. */
  active: boolean;
  /** Whoever is at this page may use its tools: a presenter, or someone alone with the deck. */
  presenting: boolean;
  /** Listens for the widget's `keys`, starting with any that were pressed while its code loaded. Returns the way to stop. */
  onKey: (listener: (press: KeyPress) => void) => () => void;
  /** Enlarges the slide under this layer, on this page alone. */
  magnify: (magnification: Magnification | null) => void;
}

/** For `Annotations.tsx`: one page's annotations at rest, in a box of the slide's shape. */
export interface AnnotationsProps<Value> {
  annotations: Annotation<Value>[];
}
