import type { AnyActivity } from './activity.ts';
import type { ServiceMaker } from './service.ts';

/** A widget's place in a lecture. Everything here is public. */
export interface PlacedWidget {
  id: string;
  /** The name of its folder, in `src/widgets/` or the course's `demos/`. */
  kind: string;
  settings: Record<string, unknown>;
  /** The widget is at its own step `n` when the slide is at `firstStep + n`. */
  firstStep: number;
  steps: number;
}

/** A slide as a phone gets it. */
export interface PhoneSlide {
  id: string;
  title: string;
  /** Only if the title has maths. */
  titleHtml?: string;
  /** Of what it says, to know it again after an edit. It depends on no notes or secrets. */
  digest?: string;
  html: string;
  /** Set if its lecture has styles of its own, or its own language. */
  look?: { classes?: string; format?: string; stylesheet?: string; lang?: string; dir?: 'ltr' | 'rtl' };
  steps: number;
  widgets: PlacedWidget[];
}

export interface ManifestSlide extends PhoneSlide {
  /** HTML for the lecturer alone, with its images inline. */
  notes: string;
  /** Plain text, for the console's search. */
  text: string;
  /** The same without the title. It is part of what the slide's activities ask. */
  prompt: string;
  /** In an early lecture: its element in the deck, for `emptyDeck`. */
  section?: string;
}

export interface ManifestLecture {
  id: string;
  title: string;
  /** Only if the title has maths. */
  titleHtml?: string;
  /** Changes whenever what its pages show does, so that an open page can tell that it is behind. */
  revision: string;
  /** When lone readers get its answers. Without it, each answer waits for an ended class to have seen it. */
  answersFrom?: number;
  /** It is being presented before its release, so only its class may learn anything of it. */
  isEarly?: boolean;
  /** In an early lecture, whose deck is private: the address of that page without its slides. */
  emptyDeck?: string;
  /** In an early lecture: what its class's pages need, and the public ones leave out. The room passes it on unread. */
  pageData?: Record<'student' | 'assistant', object>;
  slides: ManifestSlide[];
  /** Activities that every class has from the start, whatever the slide, such as the board. */
  standing: PlacedWidget[];
  /** The same, for the widgets that are drawn over every slide. */
  layers?: PlacedWidget[];
  /** By widget id, the settings kept out of every page. An activity gets them with the public ones. */
  secrets: Record<string, Record<string, unknown>>;
}

/** The first line of a server's bundle holds the manifest under this name. The rest is code. */
export const MANIFEST_NAME = 'LECTERN_MANIFEST';

/** The private half of a build. It is bundled into the server and never served. */
export interface Manifest {
  /** Changes with the pages' code, so that a page from another build can be told to reload. */
  build: string;
  lectures: Record<string, ManifestLecture>;
  /** Digests of what the drafts and the unreleased lectures ask, so that no published result gives it away. */
  heldBack?: Likeness[];
}

/** What the module `lectern:course` exports to the server. Activities and services go by widget kind. */
export interface CourseModule {
  manifest: Manifest;
  activities: Record<string, AnyActivity>;
  services: Record<string, ServiceMaker>;
}

/** Digests by which an activity is known: first of its options and answer, then of its title and each line. */
export type Likeness = [asked: string, ...wording: string[]];
