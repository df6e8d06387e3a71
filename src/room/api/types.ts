/**
 * The server's HTTP routes. Those marked with a key need `Authorization: Bearer KEY`.
 * A failure is a 4xx or 5xx status with a `Failure` body.
 *
 *       POST   /api/join {code, last?, withKinds?} → Admission
 *       GET    /api/live                           → Live
 *       GET    /api/answers/LECTURE                → Answers
 *       GET    /api/published                      → Record<lecture id, Publication>, less withheld answers
 *       GET    /api/annotations/LECTURE            → PublicAnnotations
 *       POST   /api/pair {code}                    → {key}, once for each code
 *       POST   /api/screen {lecture, token}        → Admission
 *       POST   /api/passcode {passcode}            → {pass}, for a student's hello
 *       POST   /api/review {class, ticket}         → Review, for a phone that slept through the end of its class
 *       POST   /api/assistant {lecture, token}     → Admission
 *       POST   /api/assisting {token}              → AssistedClass[]
 *   key DELETE /api/assistant                      → {token}: a new one, since the old is withdrawn
 *   key GET    /api/roster                         → RosterEntry[]
 *   key PUT    /api/roster {students}              → {}
 *   key POST   /api/pairings                       → Pairing
 *   key GET    /api/course                         → CourseStatus
 *   key POST   /api/course                         → CourseStatus, once it is built again. On a laptop only.
 *   key POST   /api/course/L                       → {}, with a cookie for presenting L before its release
 *   key GET    /api/shared                         → SharedResults
 *   key GET    /api/lectures/LECTURE               → ManifestLecture, without its secrets
 *   key GET    /api/lectures/LECTURE/class         → {open: OpenClass}, or {} if none is under way
 *   key POST   /api/classes {lecture}              → OpenClass: the one under way, or else a new one
 *   key GET    /api/classes                        → ListedClass[], newest first
 *   key GET    /api/classes/ID                     → Report
 *   key GET    /api/classes/ID/credit              → Credit
 *   key GET    /api/classes/ID/members             → Member[]
 *   key GET    /api/classes/ID/annotations         → ClassAnnotations
 *   key POST   /api/classes/ID/code {rejoin}       → OpenClass, with a new join code
 *   key POST   /api/classes/ID/snapshot            → {}, once its results are stored as they stand
 *   key POST   /api/classes/ID/end                 → ClassSummary
 *   key PUT    /api/classes/ID/publication {items} → Publication: tallies, and rows with these item ids.
 *                                                    With {annotations: true}, those too.
 *   key DELETE /api/classes/ID/publication         → {}
 *   key DELETE /api/classes/ID                     → {}, and its publication goes too
 *
 * A class's socket is at `/parties/room/ID`, where `BY_CODE` may stand for the id.
 */
import type { Mark, ResultRow } from '../activity.ts';
import type { Annotation } from '../annotation.ts';
import type { Backdrop } from '../state/backdrop.ts';
import type { SlideRecord } from '../state/match-slides.ts';

/** The text bindings that a host gives the server. */
export interface Variables {
  PRESENTER_KEY: string;
  /** Origins that phones might reach, likeliest first, separated by spaces. Sockets accept them too. */
  JOIN_ORIGINS?: string;
  /** Set when the students are simulated. */
  REHEARSAL?: string;
}

export interface Failure {
  reason: string;
  message: string;
}

export interface Admission {
  class: string;
  /** If asked for: the kinds of widget on show a moment ago, so that a phone can fetch them while it connects. */
  kinds?: string[];
}

export interface Live {
  /** Titles of the lectures that someone is presenting now. */
  lectures: string[];
}

/** By widget id, the secret settings that a lone reader may have by now. */
export type Answers = Record<string, Record<string, unknown>>;

export interface Pairing {
  code: string;
  expiresAt: number;
}

export interface ClassSummary {
  id: string;
  lecture: string;
  title: string;
  startedAt: number;
  endedAt?: number;
  published: boolean;
  /** Its students were simulated. */
  rehearsal: boolean;
}

/** `lost`: its file cannot be read. `partial`: it can, but its latest changes may be missing. */
export type Damage = 'lost' | 'partial';

export interface ListedClass extends ClassSummary {
  joined: number;
  /** When a lecturer last started or resumed it. */
  openedAt: number;
  damage?: Damage;
}

export interface CourseStatus {
  /** Those that can be presented. One that has `releaseAt` is not yet released. */
  lectures: { id: string; title: string; date?: string; releaseAt?: number }[];
  /** Set when the server is on the lecturer's machine, beside the course's files. */
  local?: {
    /** A file has changed since the course was built. */
    edited: boolean;
    /** Why the last build failed, if it did. */
    failure?: string;
  };
}

export interface Member {
  id: string;
  name: string;
  here: boolean;
}

export interface OpenClass extends ClassSummary {
  code: string;
  /** Lets a deck follow the class as a screen. It lasts as long as the presenter's key. */
  screenToken: string;
  /** Lets an assistant into any class of the course, until it is withdrawn or the presenter's key changes. */
  assistantToken: string;
}

/** A class under way, as an assistant may know it. */
export type AssistedClass = Pick<ClassSummary, 'id' | 'lecture' | 'title'> & { presenting: boolean };

/** A student as the class list has them. */
export interface Enrolled {
  id: string;
  name: string;
}

export interface RosterEntry extends Enrolled {
  passcode: string;
  /** They have left the list. Their passcode is kept, and works again if they return to it. */
  dropped?: boolean;
}

export interface CreditQuestion {
  activity: string;
  title: string;
  /** It has a right answer, which the class saw. */
  scored: boolean;
}

export interface StudentCredit extends Enrolled {
  /** False for someone who took part and was then dropped from the list. */
  enrolled: boolean;
  attended: boolean;
  /** For each question, their last answer. */
  answers: (Mark | null)[];
}

/** One class's results by student. It has nothing that they wrote anonymously, and no name that the class saw. */
export interface Credit extends ClassSummary, Pick<Report, 'missing'> {
  questions: CreditQuestion[];
  students: StudentCredit[];
}

/** How a question stood after a round. Whoever answered only an earlier one counts by that answer. */
export interface Score {
  answered: number;
  right: number;
  /** For a second round: how many went from wrong to right, and from right to wrong. */
  turned?: { right: number; wrong: number };
}

export interface RoundResult {
  activity: string;
  kind: string;
  /** The title of its slide, or of the popup. */
  title: string;
  /** The rest of its slide's words, when it was asked. */
  prompt?: string;
  round: number;
  participants: number;
  rows: ResultRow[];
  /** It is not published. */
  score?: Score;
}

export interface Report extends ClassSummary {
  joined: number;
  /** How many of those gave a passcode, if any did. */
  signedIn?: number;
  /** The most students present in each minute in which the count changed. */
  attendance: { at: number; count: number }[];
  results: RoundResult[];
  lost: { slide: string; title: string; count: number }[];
  /** Kinds of activity whose rounds are stored but not reported, since the course no longer has their rules. */
  missing?: string[];
  /** How many slides have annotations, if any do. */
  annotated?: number;
}

export interface PublishedResult extends RoundResult {
  /** Private: the question whose answer these rows give away, by its name in `Placement`. */
  question?: string;
}

/** The part of a class that its lecturer chose to publish. It holds no names. */
export interface Publication {
  class: string;
  startedAt: number;
  results: PublishedResult[];
  /** How many more rounds will show once their answers are released. */
  withheld?: number;
  /** Set if annotations were published: the `order` of the latest. They stay in their room, since they are large. */
  annotationsUpTo?: number;
}

/** One widget's annotations on one slide, oldest first. */
export interface AnnotatedSlide {
  kind: string;
  slide: string;
  annotations: Annotation[];
}

/** A class's annotations, with what it takes to find their slides after an edit. It is private. */
export interface ClassAnnotations {
  slides: SlideRecord[];
  annotated: (AnnotatedSlide & { questions: string[]; backdrop?: Backdrop })[];
}

/** Published annotations, on the lecture as it is today. */
export interface PublicAnnotations {
  /** `views` has, by widget id, the tallies that were on the slide under its latest annotation. */
  annotated: (AnnotatedSlide & { views?: Record<string, unknown> })[];
  /** The slides whose annotations wait for an answer's release. */
  withheld: string[];
}

/** What a static build needs from a course's classes, by lecture. It is private, since it holds answers. */
export interface SharedResults {
  published: Record<string, Publication>;
  /** The questions that an ended class has answered and seen revealed. */
  revealed: Record<string, string[]>;
  /** Those that are published, if any are. */
  annotations?: Record<string, ClassAnnotations>;
  /** The classes whose results were once published here. A `tallies.json` may still have them. */
  withdrawn?: string[];
}
