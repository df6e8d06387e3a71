import { LONGEST_PRESENTER_MESSAGE, LONGEST_STUDENT_MESSAGE } from './protocol/messages.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;

/** A burst may be spent at once, and comes back at `perSecond`. */
export interface Rate {
  burst: number;
  perSecond: number;
}

/** Each lies above real use. docs/room.md says what happens past it. */
export const LIMITS = {
  seats: 6000,
  identities: 20_000,
  newIdentities: { burst: 6000, perSecond: 10 },
  socketsEach: 12,
  /** For a student with a passcode, in one class. */
  browsersEach: 12,
  silentSockets: 10_000,
  studentMessageLength: LONGEST_STUDENT_MESSAGE,
  presenterMessageLength: LONGEST_PRESENTER_MESSAGE,
  /** UTF-8 takes at most three bytes for each character that the two limits above count. */
  bytesPerCharacter: 3,
  studentRate: { burst: 120, perSecond: 20 },
  presenterRate: { burst: 2000, perSecond: 200 },
  relayRate: { burst: 400, perSecond: 200 },
  refusalsBeforeClosing: 200,
  socketFrames: { burst: 3000, perSecond: 500 },
  itemsEach: 200,
  itemsInRound: 20_000,
  annotations: 20_000,
  /** Of all their values together, as JSON. */
  annotationsLength: 5_000_000,
  valueLength: 500_000,
  topicsWatched: 64,
  nameLength: 32,
  wrongCodes: { burst: 60, perSecond: 1 },
  requestLength: 262_144,
  rosterLength: 4_194_304,
  serviceRate: { burst: 300, perSecond: 60 },
} as const;

/** In milliseconds. */
export const TIMES = {
  groupWrites: 10,
  restAfterFailure: 250,
  screenPace: 50,
  slowestPhonePace: 700,
  lull: 80,
  helloWithin: 10 * SECOND,
  deadAfter: 26 * SECOND,
  longestGuessDelay: 4 * SECOND,
  pairingLasts: 5 * MINUTE,
  noticeLasts: 10 * MINUTE,
  whoIsOutLasts: 2 * SECOND,
  idleClassEnds: 12 * 60 * MINUTE,
  minute: MINUTE,
} as const;
