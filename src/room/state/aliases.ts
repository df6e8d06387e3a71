/**
 * A student who gave a passcode is two people to the room. One votes and answers, on any device, and is on the roster.
 * The other, the alias, writes, upvotes and is lost. It stands for a browser, as a student in any other class does.
 * Only an open socket knows both, so neither storage nor the holder of the passcodes can tell whose alias is whose.
 */
import type { AnyActivity } from '../activity.ts';
import type { Sender } from './actions.ts';

/** What students write is anonymous, unless it is the answer to a question. */
const isAnonymous = ({ item, marks }: AnyActivity): boolean => item !== undefined && marks === undefined;

/** The id under which someone takes part in an activity. */
export function personIn(rules: AnyActivity, { id, alias }: Pick<Sender, 'id' | 'alias'>): string {
  return alias !== undefined && isAnonymous(rules) ? alias : id;
}
