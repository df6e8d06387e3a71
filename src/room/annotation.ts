/** Something that the presenter has put on a slide, such as a stroke of the pen. It stays with that slide through edits. */
export interface Annotation<Value = unknown> {
  /** Chosen by the page, and unique within the activity. Putting the same annotation twice changes nothing. */
  key: string;
  /** 0 is the slide itself. From 1 they are blank pages, which follow it on the reading page and in a PDF. */
  page: number;
  value: Value;
}

/** A change to one slide's annotations. What is removed goes first. */
export interface AnnotationChange<Value = unknown> {
  slide: string;
  /** The lecture's revision in which the slide had that id. With it, a change that was held up by an edit finds its slide. */
  revision?: string;
  put: Annotation<Value>[];
  remove: string[];
}

/** The id of the activity that every class has for a widget with a `Layer.tsx`. No author can write one with a colon. */
export const layerId = (kind: string): string => `:${kind}`;
