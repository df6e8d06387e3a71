import type { output } from 'zod/mini';
import type { Link, Outcome, PendingAction } from '../client/link.ts';
import type { AnyActivity, Viewer } from '../room/activity.ts';

/** Where a widget is drawn. `print` is a PDF's page, which wants the state that explains most. */
export type Place = 'deck' | 'phone' | 'reader' | 'console' | 'print';

/** What every widget's component gets. A build draws it once too, with no link and no effects. */
export interface WidgetProps<Settings> {
  id: string;
  settings: Settings;
  place: Place;
  /** From 0 to `steps`. */
  step: number;
  steps: number;
  /** Moves to one of the widget's steps. Absent on a phone, which follows the class. */
  goToStep?: (step: number) => void;
  /** It is on show and its tab is visible. Timers and traffic should stop when it is not. */
  active: boolean;
  /** It is on show, even if its tab is hidden. What would lose its state by stopping can go by this. */
  isShown: boolean;
  /** This is a deck that a hall is watching, and not a preview or a student's own. Sound belongs only here. */
  isProjector: boolean;
  /** This page may take the presenter's actions. */
  presenting: boolean;
  /** The class, live or solo. On the reading page only widgets with an activity have one. */
  link?: Link;
  /** The reading page's address. */
  readingUrl: string;
}

type Own<Rules extends AnyActivity> = ReturnType<NonNullable<Rules['own']>>;
type Input<Rules extends AnyActivity, Name extends keyof Rules['actions']> = output<
  Rules['actions'][Name]['input']
>;

/** How a question on a reading page keeps its reader's answer. */
export interface SelfTest {
  /** What they last answered, to be shown again. */
  last?: { input?: unknown; right?: boolean };
  remember: (input: unknown, right: boolean | undefined) => void;
}

/** What a widget with an activity gets as well. Its settings lack the secret ones. */
export interface ActivityProps<Rules extends AnyActivity, Who extends Viewer> extends WidgetProps<
  output<Rules['settings']>
> {
  view: ReturnType<Rules['views'][Who]>;
  own: Own<Rules> | undefined;
  round: number;
  /** Actions from this page that the room has not stored yet. */
  pending: PendingAction[];
  /** Why the latest action was turned down. */
  refusal?: string;
  act: <Name extends keyof Rules['actions'] & string>(
    action: Name,
    input: Input<Rules, Name>,
  ) => Promise<Outcome>;
  /** For a lone reader: its secrets have not been released, so it cannot run. This sentence says why. */
  withheld?: string;
  /** For a lone reader of a question. */
  selfTest?: SelfTest;
}

/** For `Screen.tsx`: the projector and the PDF. */
export type ScreenProps<Rules extends AnyActivity> = ActivityProps<Rules, 'screen'>;

/** For `Phone.tsx` and `Reader.tsx`. The reading page falls back on Phone, and the phone on Screen. */
export type PhoneProps<Rules extends AnyActivity> = ActivityProps<Rules, 'student'>;

/** For `Console.tsx`: the presenter's private view and controls. */
export type ConsoleProps<Rules extends AnyActivity> = ActivityProps<Rules, 'presenter'>;

/** For `Compose.tsx`: a form in the console that starts the activity on the spot. */
export interface ComposeProps<Rules extends AnyActivity> {
  launch: {
    (title: string, settings: output<Rules['settings']>): Promise<Outcome>;
    /** Starts one of the other kinds that the widget `launches`. */
    (title: string, settings: Record<string, unknown>, kind: string): Promise<Outcome>;
  };
}
