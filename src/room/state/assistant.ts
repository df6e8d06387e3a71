/** All that an assistant may do and see. Whatever is not named here is refused. */
import type { Command } from '../protocol/payloads.ts';
import type { ActivityInstance } from './activity-instance.ts';
import type { ClassState } from './class-state.ts';

/** The one id of everyone who holds the assistant's link. */
export const ASSISTANT = 'assistant';

/** Each of these can be undone. */
export const ASSISTANT_COMMANDS: Command['name'][] = [
  'moderate',
  'hideLatest',
  'mute',
  'muteAuthor',
  'approveFirst',
];

/** The board, and any other activity that students write in all through the class and that keeps no secret. */
export function isOpenToAssistant({ lecture }: ClassState, { id, rules }: ActivityInstance): boolean {
  const isStanding = lecture.standing.some((widget) => widget.id === id);
  return isStanding && rules.textOf !== undefined && !Object.hasOwn(lecture.secrets, id);
}
