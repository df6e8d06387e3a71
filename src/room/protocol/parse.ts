import * as z from 'zod/mini';
import type { Failure } from '../api/types.ts';
import { failure, OUTDATED } from './failures.ts';
import { PROTOCOL, type ClientMessage } from './messages.ts';

const text = (most: number): z.ZodMiniString => z.string().check(z.maxLength(most));
const word = text(500);
const id = z.string().check(z.minLength(1), z.maxLength(40));
const on = z.boolean();

const command = z.discriminatedUnion('name', [
  z.object({ name: z.literal('rename'), to: z.string() }),
  z.object({ name: z.literal('lost'), slide: word, lost: on }),
  z.object({ name: z.literal('goto'), slide: word, step: z.int() }),
  z.object({ name: z.literal(['blackout', 'approveFirst', 'lock', 'rosterOnly']), on }),
  z.object({ name: z.literal('reset'), activity: word, round: z.int() }),
  z.object({
    name: z.literal('moderate'),
    activity: z.optional(word),
    id,
    status: z.enum(['shown', 'hidden']),
    text: z.optional(z.string()),
  }),
  z.object({ name: z.literal('hideLatest'), activity: word }),
  z.object({ name: z.literal(['mute', 'putOut']), person: id, on }),
  z.object({ name: z.literal('muteAuthor'), activity: word, id }),
  z.object({ name: z.literal('pickOrigin'), origin: word }),
  z.object({
    name: z.literal('launch'),
    kind: word,
    title: word,
    settings: z.record(z.string(), z.unknown()),
  }),
  z.object({ name: z.literal('popup'), id, step: z.int() }),
  z.object({ name: z.literal('dismiss') }),
]);

const hello = {
  type: z.literal('hello'),
  protocol: z.int(),
  build: z.optional(word),
  watch: z.optional(z.array(word)),
};

const message = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('act'),
    id,
    activity: word,
    round: z.optional(z.int()),
    wording: z.optional(id),
    action: word,
    input: z.optional(z.unknown()),
  }),
  z.object({ type: z.literal('relay'), activity: word, message: z.unknown() }),
  z.object({ type: z.literal('command'), id, command }),
  z.object({ type: z.literal('watch'), topic: word, on }),
  z.discriminatedUnion('as', [
    z.object({
      ...hello,
      as: z.literal('student'),
      secret: word.check(z.minLength(16)),
      code: z.optional(word),
      pass: z.optional(word),
    }),
    z.object({ ...hello, as: z.literal(['screen', 'assistant']), token: word }),
    z.object({ ...hello, as: z.literal(['deck', 'console']), key: word }),
  ]),
]);

/** A frame that is no message. It keeps the id, if it had one, so that its sender can stop waiting. */
export type Unreadable = { type: 'unreadable'; id?: string } & Failure;

const MALFORMED = failure('malformed', 'The room could not read that message.');
const LEADING_ID = /^\{"type":"\w+","id":"([\w-]{1,40})"/;

export function parseMessage(data: unknown, longest: number): ClientMessage | Unreadable {
  if (typeof data !== 'string') return { type: 'unreadable', ...MALFORMED };
  if (data.length > longest) {
    const tooLarge = failure('too-large', `That is too long to send. The limit is ${longest} characters.`);
    return { type: 'unreadable', id: LEADING_ID.exec(data)?.[1], ...tooLarge };
  }
  let json: { type?: unknown; id?: unknown; protocol?: unknown } | null;
  try {
    json = JSON.parse(data) as typeof json;
  } catch {
    return { type: 'unreadable', ...MALFORMED };
  }
  // Checked first, because another version's hello may have any shape.
  if (json?.type === 'hello' && json.protocol !== PROTOCOL) return { type: 'unreadable', ...OUTDATED };
  return (
    message.safeParse(json).data ?? { type: 'unreadable', id: id.safeParse(json?.id).data, ...MALFORMED }
  );
}
