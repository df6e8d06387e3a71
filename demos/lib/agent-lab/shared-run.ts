import { excerptSchema, fit, SCENARIO_NAMES, type Tree } from 'lectern/agents';
import * as z from 'zod/mini';

const PHONE_LINES = 24;

/** A run as the class sees it. It takes place in a presenter's page or terminal, never in the room. */
export const runSchema = z.object({
  /** Names one playing, in one page or terminal. */
  runner: z.string().check(z.minLength(1), z.maxLength(64)),
  source: z.enum([...SCENARIO_NAMES, 'terminal']),
  tree: excerptSchema,
  /** The same task done another way, to compare with. */
  baseline: z.optional(excerptSchema),
  /** When the room last heard of it. */
  heardAt: z.optional(z.number()),
});
export type SharedRun = z.output<typeof runSchema>;

export const publication = z.extend(runSchema, { first: z.optional(z.boolean()) });
export type Publication = z.output<typeof publication>;

/** The run that began last has the slide, though a terminal takes it back for as long as it is at work. */
export function mayPublish(shown: SharedRun | undefined, { runner, source, first }: Publication): boolean {
  return !shown || shown.runner === runner || first === true || source === 'terminal';
}

/** Hundreds of phones get this, so it holds the latest lines and none of the tools' output. */
export function forPhones(run: SharedRun | undefined): SharedRun | undefined {
  if (!run) return undefined;
  const tree: Tree = fit(run.tree, PHONE_LINES).map((node) => ({
    ...node,
    entries: node.entries.map((entry) => (entry.kind === 'call' ? { ...entry, output: undefined } : entry)),
  }));
  return { ...run, tree, heardAt: undefined };
}
