import * as z from 'zod/mini';
import { ACCESS_LEVELS, type Order } from './events.ts';
import { childOf, EXCERPT } from './excerpt.ts';
import type { Tree } from './tree.ts';

const name = z.string().check(z.maxLength(EXCERPT.name));
const text = z.string().check(z.maxLength(EXCERPT.text));
const amount = z.number().check(z.nonnegative());

const entry = z.union([
  z.object({ kind: z.enum(['text', 'notice', 'told', 'message']), text }),
  z.object({
    kind: z.literal('call'),
    call: name,
    tool: name,
    summary: text,
    ok: z.optional(z.boolean()),
    output: z.optional(text),
  }),
  z.object({
    kind: z.literal('request'),
    request: z.object({
      id: name,
      kind: z.enum(['approval', 'question']),
      text: z.string().check(z.maxLength(EXCERPT.request)),
      reason: text,
      sandboxed: z.boolean(),
    }),
    allow: z.optional(z.boolean()),
    by: z.optional(z.enum(['user', 'parent', 'remote'])),
  }),
]);

const node = z.object({
  id: name,
  name,
  task: text,
  parent: z.optional(name),
  call: z.optional(name),
  model: name,
  window: amount,
  scripted: z.boolean(),
  access: z.enum(ACCESS_LEVELS),
  background: z.boolean(),
  status: z.enum(['running', 'waiting', 'done', 'partial', 'failed', 'interrupted']),
  entries: z.array(entry).check(z.maxLength(EXCERPT.entries)),
  usage: z.object({
    input: amount,
    output: amount,
    cacheRead: amount,
    cacheWrite: amount,
    cost: amount,
    unpriced: amount,
  }),
  context: amount,
});

/** Rules out loops, which would make drawing the tree run for ever. */
function isWellFormed(tree: Tree): boolean {
  const earlierIds = new Set<string>();
  for (const { id, parent, entries } of tree) {
    if (earlierIds.has(id)) return false;
    if (parent !== undefined && !earlierIds.has(parent)) return false;
    earlierIds.add(id);
    for (const each of entries) {
      const child = childOf(tree, each);
      if (child && child.parent !== id) return false;
    }
  }
  return true;
}

/** Checks an excerpt that has come from elsewhere. */
export const excerptSchema: z.ZodMiniType<Tree> = z
  .array(node)
  .check(z.maxLength(EXCERPT.agents), z.refine(isWellFormed));

export const orderSchema: z.ZodMiniType<Order> = z.union([
  z.object({
    kind: z.literal('message'),
    agent: name,
    text: z.string().check(z.minLength(1), z.maxLength(20_000)),
  }),
  z.object({ kind: z.literal('decide'), request: name, allow: z.boolean() }),
  z.object({ kind: z.literal('interrupt'), agent: name }),
]);
