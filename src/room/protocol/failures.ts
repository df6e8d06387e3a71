import type { Failure } from '../api/types.ts';

export const failure = (reason: string, message: string): Failure => ({ reason, message });

export const ENDED = failure('ended', 'This class has ended.');
export const LOCKED = failure('locked', 'This class is locked. Ask the lecturer to let you in.');
export const PUT_OUT = failure('put-out', 'The lecturer has put you out of this class.');
export const NEW_CODE = failure(
  'new-code',
  'The lecturer has asked everyone to join again, with the new code on the projector.',
);
export const FULL = failure('full', 'This class cannot take anyone new just now. Tell the lecturer.');
export const OUTDATED = failure('outdated', 'This page is from another version of the course. Reload it.');
export const WRONG_CODE = failure('wrong-code', 'No class has that code. Check it against the projector.');
export const WRONG_KEY = failure(
  'wrong-key',
  'This link’s key is not the server’s. Use the link that Lectern printed when it last started.',
);
export const NEEDS_PASSCODE = failure(
  'passcode',
  'This class admits only its class list. Enter your passcode.',
);
export const WITHDRAWN = failure(
  'wrong-key',
  'This link has been withdrawn, or was cut short. Ask the lecturer for the present one.',
);
export const FORBIDDEN = failure('forbidden', 'Your part in this class does not allow that.');
export const MUTED = failure('muted', 'The lecturer has muted you.');
export const ROUND_OVER = failure('round-over', 'That came too late to count: its round was over.');
export const NO_ACTIVITY = failure('unknown', 'The class has no such activity.');
export const NO_SLIDE = failure('unknown', 'The class has no such slide.');
export const NO_STUDENT = failure('unknown', 'That is not a student in this class.');
export const NO_CLASS = failure('no-class', 'No class of this lecture is under way.');
export const BROKEN = failure('failed', 'Something went wrong on the server. Its log says what.');
export const TOO_FAST = failure('too-fast', 'That was too much at once. Wait a moment, then try again.');
