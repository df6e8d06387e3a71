import { defineActivity } from 'lectern/activity';
import * as z from 'zod/mini';
import { framingAt, MOST_ZOOM, type Framing } from './framing.ts';
import { COLOURS, MOST_BOARDS, MOST_POINTS } from './stroke.ts';

const id = z.string().check(z.maxLength(500));
const key = z.string().check(z.regex(/^[\w-]{1,40}$/));
const page = z.int().check(z.gte(0), z.lte(MOST_BOARDS));

const stroke = z.object({
  colour: z.enum(COLOURS),
  size: z.number().check(z.gt(0), z.lte(100)),
  highlighter: z.optional(z.boolean()),
  points: z.string().check(z.maxLength(10 * MOST_POINTS), z.regex(/^[\w-]*$/)),
});

const framing = z.object({
  slide: id,
  step: z.int(),
  page,
  zoom: z.nullable(
    z.object({ x: z.number(), y: z.number(), scale: z.number().check(z.gte(1), z.lte(MOST_ZOOM)) }),
  ),
});

const relay = z.discriminatedUnion('type', [
  /** The latest points of a stroke that is being drawn. */
  z.object({ type: z.literal('stroke'), key, slide: id, page, stroke }),
  z.object({ type: z.literal('cancel'), key }),
  z.object({ type: z.literal('pointer'), slide: id, at: z.nullable(z.tuple([z.number(), z.number()])) }),
]);

export type Relayed = z.output<typeof relay>;

const view = ({ state }: { state: { framing: Framing | null } }): Framing | null => state.framing;

export default defineActivity({
  settings: z.object({}),
  /** The framing is set from when a presenter first takes up a tool, which has every screen load the layer. */
  state: z.object({ framing: z._default(z.nullable(framing), null) }),
  annotation: stroke,
  relay,
  actions: {
    begin: {
      by: 'presenter',
      paced: true,
      input: z.object({}),
      apply: ({ state }) => ({ state: { framing: state.framing ?? framingAt(null, '', 0) } }),
    },
    frame: {
      by: 'presenter',
      paced: true,
      input: framing,
      apply: (_ink, framing) => ({ state: { framing } }),
    },
    change: {
      by: 'presenter',
      paced: true,
      input: z.object({
        slide: id,
        revision: z.optional(id),
        put: z.array(z.object({ key, page, value: stroke })),
        remove: z.array(key),
      }),
      apply: (_ink, annotate) => ({ annotate }),
    },
  },
  shown({ state: { framing }, slide }, step) {
    // Most moves find nothing to put away, and so cost no write.
    if (!framing?.page && !framing?.zoom) return undefined;
    return { state: { framing: framingAt(framing, slide, step) } };
  },
  views: { student: () => null, screen: view, presenter: view },
});
