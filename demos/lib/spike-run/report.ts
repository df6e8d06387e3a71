import { refuse, type Refused } from 'lectern/activity';
import * as z from 'zod/mini';

const text = (most: number): z.ZodMiniString => z.string().check(z.maxLength(most));
const lines = (most: number): z.ZodMiniArray<z.ZodMiniString> => z.array(text(200)).check(z.maxLength(most));
const count = z.int().check(z.minimum(0));
const port = z.int().check(z.minimum(1), z.maximum(65_535));

const side = z.object({
  name: text(24),
  idea: text(300),
  // It is shown as part of a command that someone will paste.
  branch: z.string().check(z.regex(/^\w[\w/-]{0,60}$/)),
  port,
  framePort: z.optional(port),
  phase: z.enum([
    'working',
    'setting-up',
    'starting',
    'running',
    'stopped',
    'failed',
    'timed-out',
    'interrupted',
  ]),
  problem: z.optional(text(300)),
  log: lines(12),
  account: lines(3),
  diff: z.optional(
    z.object({ files: count, added: count, removed: count, patch: text(40_000), cut: z.boolean() }),
  ),
  seconds: z.number().check(z.minimum(0)),
  tokens: z.optional(count),
});

/** What `lectern spike` sends to a widget's `report` action. */
export const report = z.object({
  id: text(60),
  startedAt: z.number(),
  task: text(4000),
  source: z.enum(['typed', 'class', 'prepared']),
  agent: text(200),
  scripted: z.boolean(),
  asks: lines(8),
  sides: z.array(side).check(z.length(2)),
  /** The address at which phones can reach the apps, if the lecturer shares them. */
  sharedAt: z.optional(z.ipv4()),
});

/** A report as a class keeps it, with the time at which it came. */
export const heardReport = z.extend(report, { heardAt: z.number() });
type Heard = z.output<typeof heardReport>;

export type Side = z.output<typeof side>;

/** The recorded run is the one that nobody has heard from. */
export type Run = z.output<typeof report> & { heardAt?: number };

/** The last value that any round gave a field. A reset clears the state, and must not lose the spike. */
export function latest<State, Field extends keyof State>(
  { state, earlier }: { state: State; earlier: readonly { state: State }[] },
  field: Field,
): State[Field] | undefined {
  return state[field] ?? earlier.findLast((round) => round.state[field] !== undefined)?.state[field];
}

/** A report as it is to be kept. An earlier spike may still be running, and must not take the slide back. */
export function acceptReport(run: Run, known: Run | undefined, now: number): Heard | Refused {
  if (known && run.startedAt < known.startedAt) return refuse('A later spike has taken this one’s place.');
  return { ...run, heardAt: now };
}

export function withoutPatches(run: Run): Run {
  const sides = run.sides.map(({ diff, ...rest }) => ({ ...rest, diff: diff && { ...diff, patch: '' } }));
  return { ...run, sides };
}
