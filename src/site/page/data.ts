import type { PlacedWidget } from '../../room/manifest.ts';

export const FACES = ['Screen', 'Phone', 'Reader', 'Console', 'Compose', 'Layer', 'Annotations'] as const;

/** One of a widget's components. */
export type Face = (typeof FACES)[number];

/** The addresses of a compiled module, the modules that it imports, and its styles. */
export interface Bundle {
  script: string;
  imports: string[];
  styles?: string;
}

export interface WidgetKind {
  /** Fallbacks are already applied: a widget with no Phone has its Screen here under both names. */
  faces: Partial<Record<Face, Bundle>>;
  hasActivity?: true;
  /** Its activity, for pages that may run it solo. */
  rules?: Bundle;
  /** It has a Reader.tsx, which brings its own way to step. */
  ownReader?: boolean;
  tab?: string;
  /** Its layer's, on pages that may show it. */
  keys?: Record<string, string>;
  /** On the phone, by lecture: the settings of the widget in that tab. */
  tabSettings?: Record<string, PlacedWidget['settings']>;
}

export interface PageWidget extends PlacedWidget {
  hasSecrets: boolean;
  /** Its activity's view before anyone has acted, shown until a room gives another. */
  emptyView?: unknown;
  /** What differs for a lone reader. */
  solo?: Pick<PlacedWidget, 'settings' | 'steps'>;
  /** For a question: the name under which a reader's answer is remembered. */
  selfTest?: string;
  /** On the practice page, which has many lectures' questions: where this one's answer is. */
  source?: { id: string; answersUrl: string; answersFrom?: number };
}

/** What a build tells a page's script. All of it is public. */
export interface PageData {
  base: string;
  /** The course's lasting address, if it has one. Links that must outlive a class start with it. */
  url?: string;
  build: string;
  /** A room may be there: the site is served by `lectern start`, or deployed. */
  live: boolean;
  /** Empty on pages that belong to no lecture. */
  lecture: { id: string; title: string; revision: string; answersFrom?: number; answersUrl: string };
  kinds: Record<string, WidgetKind>;
  widgets: Record<string, PageWidget>;
  /** The code that shows layers and annotations. */
  layers?: Bundle;
  /** Where a static site has the lecture's published annotations, if there are any. */
  annotationsUrl?: string;
  /** On the phone, by lecture: what its imported components need. */
  components?: Record<string, Bundle>;
  /** On the phone: the code that shows them. */
  componentLoader?: Bundle;
  /** On the phone: the code that a first vote does not need. */
  extras?: Bundle;
  /** On the phone: the code for a class that has a class list. */
  passcode?: Bundle;
  /** On a reading page: the address of the practice page, if there is one. */
  practice?: string;
  /** On a reading page, except under `dev`: the code to keep for reading it offline. */
  offline?: string[];
}
