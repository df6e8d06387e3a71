import type { Actor, Mark } from '../activity.ts';
import type { PhoneSlide, PlacedWidget } from '../manifest.ts';

export interface Me {
  id: string;
  name: string;
  /** A new name that waits for the lecturer's approval. */
  heldName?: string;
  role: Actor | 'screen' | 'assistant';
  /** Admits its holder to this class's widget services, and to nothing else. */
  ticket: string;
  /** The slide on which this student last said that they were lost. */
  lostOn?: string;
  /** For a student who gave a passcode: their name on the roster, and the one that their posts are signed with. */
  recorded?: { as: string; alias: string };
}

/** Enough to find a slide again in a lecture that has been edited. */
export type SlideRef = Pick<PhoneSlide, 'id' | 'title' | 'titleHtml' | 'digest'>;

/** It has `text` and `right` once the class has seen the answer. */
export interface ReviewedAnswer extends Partial<Mark> {
  /** The activity's. */
  id: string;
  title: string;
  /** A question that was asked on the spot has no slide. `place` counts the widgets before it on its slide. */
  slide?: SlideRef;
  place?: number;
  /** Until then: the student's own record, from which a reading page can mark it later. */
  unmarked?: unknown;
}

/** Sent to its student alone. */
export interface Review {
  answers: ReviewedAnswer[];
  lost: SlideRef[];
}

export interface ClassInfo {
  id: string;
  lecture: string;
  title: string;
  /** Only if the title has maths. */
  titleHtml?: string;
  startedAt: number;
  /** Its students are simulated, which every view must say. */
  rehearsal: boolean;
  /** The lecture's, as in the manifest. */
  revision: string;
  /** In an early lecture, for a student or an assistant: its part of the manifest's. */
  pageData?: object;
  /** For the screen and the presenter only. */
  joining?: {
    code: string;
    locked: boolean;
    /** Origins that phones might reach, likeliest first. Empty means the page's own. */
    origins: string[];
    /** The one that the lecturer picked, if any. */
    picked?: string;
    /** When everyone was last asked to join again. */
    clearedAt?: number;
    /** Set if the course has a roster: how many are on it, and whether nobody else may join. */
    roster?: { size: number; only: boolean };
  };
}

/** Where the class is. */
export interface Stage {
  slide: string;
  step: number;
  blackout: boolean;
  /** The slide's place in the lecture, from 0, and how many there are. */
  index: number;
  total: number;
  /** Widget kinds on the next two slides, so that a phone can fetch their code early. */
  upcoming: string[];
  /** By kind, the layers that have something to show, each with the slides that it has annotated. */
  layers?: Record<string, string[]>;
  /** An activity made up on the spot. It covers the slide until dismissed or the slide changes. */
  popup?: PlacedWidget & { title: string; step: number };
}

/** For each slide with a question that has not been revealed: the furthest step at which the slide is entered. */
export type Covered = Record<string, number>;

/** What a phone needs, beside the deck's page, to show a slide as the projector has it. */
export interface Projected {
  slide: string;
  /** By activity, the screen's view. Unless students may have it, it is as it was before anyone acted. */
  views: Record<string, unknown>;
  /** In an early lecture: a deck with no slides, and what to put in it. */
  early?: { deck: string; section: string; widgets: PlacedWidget[] };
}

export interface Presence {
  /** Students, not sockets. */
  count: number;
  /** A sample, newest first. Phones get it only while they watch `people`. */
  names: string[];
}

/** A post, word or name as the moderator sees it. */
export interface Moderated {
  /** The activity's id, or nothing for a name. */
  activity?: string;
  /** The item's id, or the person's id for a name. */
  id: string;
  person: string;
  name: string;
  text: string;
  at: number;
  /** Its author is an alias, who can be muted but not put out. */
  alias?: boolean;
}

/** What only the console sees. An assistant gets the part that is about moderation. */
export interface PresenterView {
  /** Oldest first, in a window; `heldCount` counts them all. */
  held: Moderated[];
  heldCount: number;
  /** The latest items on show, and the latest hidden, newest first. */
  recent: Moderated[];
  hidden: Moderated[];
  muted: { id: string; name: string }[];
  barred: { id: string; name: string }[];
  approveFirst: boolean;
  /** How many are lost on the current slide. */
  lost: number;
  /** Everyone who has ever joined. Zero suggests that phones cannot reach the server. */
  joined: number;
  /** People who have taken part in the current round, by the id of each activity on show. */
  answered: Record<string, number>;
  /** The latest activities that were made up on the spot and are no longer on show, newest first. */
  popups: { id: string; title: string }[];
  /** Sentences for the lecturer, such as about a rush of new identities or a question that has changed. */
  warnings: string[];
}

export interface Verdict {
  id: string;
  status: 'shown' | 'hidden';
  /** The words that the moderator read. If their author has changed them since, they are not shown. */
  text?: string;
}

/** What can be asked of the class itself. All but the first two are the presenter's, and an assistant has a few of those. */
export type Command =
  | { name: 'rename'; to: string }
  | { name: 'lost'; slide: string; lost: boolean }
  | { name: 'goto'; slide: string; step: number }
  | { name: 'blackout'; on: boolean }
  | { name: 'reset'; activity: string; round: number }
  | ({ name: 'moderate'; activity?: string } & Verdict)
  | { name: 'hideLatest'; activity: string }
  | { name: 'mute' | 'putOut'; person: string; on: boolean }
  | { name: 'muteAuthor'; activity: string; id: string }
  | { name: 'approveFirst'; on: boolean }
  | { name: 'lock' | 'rosterOnly'; on: boolean }
  | { name: 'pickOrigin'; origin: string }
  | { name: 'launch'; kind: string; title: string; settings: Record<string, unknown> }
  /** Moves a popup to one of its steps, and brings it back if it had gone. */
  | { name: 'popup'; id: string; step: number }
  | { name: 'dismiss' };
