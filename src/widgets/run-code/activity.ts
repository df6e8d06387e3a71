import { defineActivity } from 'lectern/activity';
import * as z from 'zod/mini';
import { LONGEST_LINE, MOST_LINES } from '../sandbox/protocol.ts';

export const LONGEST_CODE = 20_000;

const settings = z.object({
  language: z.enum(['javascript', 'typescript', 'python', 'html']),
  code: z.string(),
  /** The same code as a listing, for until an editor has loaded. */
  html: z.string(),
  title: z.optional(z.string()),
  /** Whether an HTML preview runs its scripts. */
  scripts: z.boolean(),
  /** The address of the page that runs it, and those of the files that Python needs. */
  sandbox: z.string(),
  files: z.array(z.string()),
});

const code = z.string().check(z.maxLength(LONGEST_CODE));
const line = z.object({
  text: z.string().check(z.maxLength(LONGEST_LINE)),
  isError: z.optional(z.boolean()),
});

const work = z.object({
  /** Unset until it has been edited. */
  code: z.optional(code),
  /** The code that the output is from. */
  ran: z.optional(code),
  /** Counts the runs, so that the same HTML can be shown afresh. */
  runs: z._default(z.int(), 0),
  status: z._default(z.enum(['idle', 'starting', 'running', 'done', 'stopped']), 'idle'),
  lines: z._default(z.array(line).check(z.maxLength(MOST_LINES)), []),
  /** The page that sent this, which can then pass over its own echo. */
  by: z.optional(z.string().check(z.maxLength(20))),
});

export type Settings = z.output<typeof settings>;
/** Someone's copy of the code, and what it has printed. */
export type Work = z.output<typeof work>;

export const UNTOUCHED: Work = work.parse({});

const view = ({ state }: { state: { work: Work } }): Work => state.work;

/** The class shares the lecturer's copy. The code itself runs only in a browser. */
export default defineActivity({
  settings,
  state: z.object({ work: z._default(work, UNTOUCHED) }),
  asks: ({ language, code: original }) => [language, original],
  actions: {
    show: { by: 'presenter', input: work, apply: (_context, shown) => ({ state: { work: shown } }) },
  },
  views: { student: view, screen: view, presenter: view },
});
