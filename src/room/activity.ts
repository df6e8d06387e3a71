import type { ZodMiniType } from 'zod/mini';
import type { AnnotationChange } from './annotation.ts';

/** Who may do something. The projector's deck acts as a presenter when it holds the key. */
export type Actor = 'student' | 'presenter';

/** Who is looking. Only the console gets the presenter's view. */
export type Viewer = 'student' | 'screen' | 'presenter';

/** Something that a person added to an activity, such as a post. The room moderates these. */
export interface Item<Value> {
  id: string;
  /** The author's id. A view must not pass it on. */
  by: string;
  name: string;
  at: number;
  value: Value;
}

export type ItemStatus = 'shown' | 'held' | 'hidden';

export interface Round<State, Mine, Value> {
  /** Counts from 1. */
  round: number;
  state: State;
  /** One record for each person who has taken part, such as their vote, by person id. */
  people: ReadonlyMap<string, Mine>;
  /** Oldest first. Held and hidden items are absent, so no view can leak one. */
  items: ReadonlyMap<string, Item<Value>>;
}

export interface Context<Settings, State, Mine, Value> extends Round<State, Mine, Value> {
  settings: Settings;
  /** Finished rounds, oldest first. */
  earlier: readonly Round<State, Mine, Value>[];
}

/** A round as a report sees it, with what came after. */
export interface ReportContext<Settings, State, Mine, Value> extends Context<Settings, State, Mine, Value> {
  /** The rounds that carry on from this one, as the second round of a discussion does. Oldest first. */
  later: readonly Round<State, Mine, Value>[];
}

export interface Personal<Mine, Value> {
  mine: Mine | undefined;
  myItems: readonly (Item<Value> & { status: ItemStatus })[];
}

export interface ActionContext<Settings, State, Mine, Value>
  extends Context<Settings, State, Mine, Value>, Personal<Mine, Value> {
  person: { id: string; name: string };
  now: number;
}

/** What an action changes. Each person's record and each item is stored as an entry of its own. */
export interface Change<State, Mine, Value> {
  state?: Partial<State>;
  mine?: Mine;
  add?: Value;
  update?: Record<string, Value>;
  remove?: string[];
  /** Keeps this round and starts an empty one, with the default state and these fields over it. */
  nextRound?: Partial<State>;
  /** Only a presenter's action may do this, since nothing moderates annotations. */
  annotate?: AnnotationChange;
}

export interface Refused {
  refused: string;
}

/** Turns an action down, with a sentence for the person who tried it. */
export function refuse(message: string): Refused {
  return { refused: message };
}

/** A line of a round's result, for the report, the export and the published page. */
export interface ResultRow {
  label: string;
  count: number;
  /** What its share is of, if not everyone who took part. */
  outOf?: number;
  /** What it counts, if not votes. */
  noun?: string;
  correct?: boolean;
  /** It stands for all the answers that have no row of their own. */
  isRest?: boolean;
  /** The ids of the items behind a label that students wrote. Such a row is published only if chosen. */
  items?: string[];
}

/** One person's answer to a question. */
export interface Mark {
  /** The answer in words. It is empty for words that the presenter has hidden, or has yet to approve. */
  text: string;
  /** For an answer that is a number, so that a spreadsheet gets it as one. */
  value?: number;
  /** Absent if the question has no right answer. */
  right?: boolean;
}

export interface Action<Settings, State, Mine, Value, Input> {
  by: Actor | 'anyone';
  input: ZodMiniType<Input>;
  /** A presenter's action sends every waiting view out at once. Set this on one that is taken too often for that. */
  paced?: boolean;
  apply: (
    context: ActionContext<Settings, State, Mine, Value>,
    input: Input,
  ) => Change<State, Mine, Value> | Refused;
}

/** What a simulated student has to go on in a rehearsal. */
export interface Rehearsal<Settings, View, Own> {
  settings: Settings;
  view: View;
  own: Own | undefined;
  random: () => number;
}

/** Where the class has just moved to. */
export interface Move {
  now: number;
  slide: string;
  /** It has come from another slide, and not from another step of this one. */
  arriving: boolean;
}

export interface Activity<Settings, State, Mine, Value, Inputs, StudentView, ScreenView, PresenterView, Own> {
  settings: ZodMiniType<Settings>;
  /** What the whole class shares. Every field needs a default: a round starts from `{}`. */
  state: ZodMiniType<State>;
  /** The one record that each person may have. */
  mine?: ZodMiniType<Mine>;
  item?: ZodMiniType<Value>;
  /** What `annotate` may keep on a slide. Annotations are in no view: pages are sent each change to them. */
  annotation?: ZodMiniType;
  /** What a presenter's page may pass straight to the other screens and consoles, such as a pointer's place. It is never stored. */
  relay?: ZodMiniType;
  /** An item's words, for the filter and the moderation queue. */
  textOf?: (value: Value) => string;
  /** Items with the same key are shown as one, so hiding one hides them all, in every round, and any that come later. */
  keyOf?: (value: Value) => string;
  /**
   * The part of the settings that students respond to, which by default is all of them. When an edit changes it,
   * a new round begins. Any other setting changes within the round.
   */
  asks?: (settings: Settings) => unknown;
  actions: { [Name in keyof Inputs]: Action<Settings, State, Mine, Value, Inputs[Name]> };
  /** The part of the state that outlasts the presenter's Reset. By default none does. */
  keptOnReset?: (state: State) => Partial<State>;
  /** Runs when the class arrives at the activity's slide, and at each of the widget's steps. A layer's runs at every move. */
  shown?: (
    context: Context<Settings, State, Mine, Value> & Move,
    step: number,
  ) => Pick<Change<State, Mine, Value>, 'state' | 'nextRound'> | undefined;
  views: {
    student: (context: Context<Settings, State, Mine, Value>) => StudentView;
    screen: (context: Context<Settings, State, Mine, Value>) => ScreenView;
    presenter: (context: Context<Settings, State, Mine, Value>) => PresenterView;
  };
  /** Lists that are too long for a view, by name. Anyone who may see the activity can read one in parts, with `useList`. */
  lists?: Record<string, (context: Context<Settings, State, Mine, Value>) => unknown[]>;
  /** Whether students are being asked to respond, or the time until which they are. A phone that shows something else says so. */
  asking?: (context: Context<Settings, State, Mine, Value>) => boolean | number;
  /** Lets a phone that is showing the slide as the projector has it get the screen's view. Otherwise it sees the widget as it starts. */
  publicScreen?: boolean;
  /** A student's private slice. Without this it is their record. */
  own?: (context: { settings: Settings; state: State } & Personal<Mine, Value>) => Own;
  /** Whether the class may now know the widget's secret settings. Until then a lone reader may not. */
  revealed?: (context: Context<Settings, State, Mine, Value>) => boolean;
  results?: (context: ReportContext<Settings, State, Mine, Value>) => ResultRow[];
  /**
   * For a question or a vote: the answer of everyone who gave one, by person id. It depends on the secrets, revealed
   * or not. In a class with a roster, these answers are recorded under students' names.
   */
  marks?: (context: ReportContext<Settings, State, Mine, Value>) => Map<string, Mark>;
  /** How many took part, for an activity whose students leave no record or item of their own. */
  participants?: (context: Context<Settings, State, Mine, Value>) => number;
  /** What a simulated student does next, if anything. Asked every few seconds. */
  rehearse?: (
    student: Rehearsal<Settings, StudentView, Own>,
  ) => { action: string; input: unknown } | undefined;
}

/**
 * Defines the rules of a widget that a class shares: what is stored, who may change it, and what each viewer sees.
 * The rules are pure functions, so they run unchanged on the server, in a lone reader's page and in a test.
 * Every type parameter is inferred from the schemas and functions given.
 *
 * @example A show of hands, in `demos/hands/activity.ts`
 * ```ts
 * const view = ({ people }: { people: ReadonlyMap<string, boolean> }) => ({
 *   raised: [...people.values()].filter(Boolean).length,
 * });
 *
 * export default defineActivity({
 *   settings: z.object({}),
 *   state: z.object({}),
 *   mine: z.boolean(),
 *   actions: {
 *     raise: { by: 'student', input: z.boolean(), apply: (_context, raised) => ({ mine: raised }) },
 *   },
 *   views: { student: view, screen: view, presenter: view },
 * });
 * ```
 */
export function defineActivity<
  Settings,
  State,
  Inputs,
  StudentView,
  ScreenView,
  PresenterView,
  Mine = unknown,
  Value = unknown,
  Own = Mine,
>(
  activity: Activity<Settings, State, Mine, Value, Inputs, StudentView, ScreenView, PresenterView, Own>,
): Activity<Settings, State, Mine, Value, Inputs, StudentView, ScreenView, PresenterView, Own> {
  return activity;
}

/** What an activity's rules are given before anyone has acted. */
export function emptyContext(
  rules: AnyActivity,
  settings: unknown,
): Context<unknown, unknown, unknown, unknown> {
  return {
    settings,
    state: rules.state.parse({}),
    round: 1,
    people: new Map(),
    items: new Map(),
    earlier: [],
  };
}

// The room holds activities of many types in one table, and checks their values with their schemas.
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type AnyActivity = Activity<any, any, any, any, any, any, any, any, any>;
