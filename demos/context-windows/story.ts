import type { Playhead } from '../lib/walkthrough/playhead.ts';

/** Something in a context window. The token counts are an illustration, not a measurement. */
export interface Entry {
  label: string;
  tokens: number;
  kind: 'setup' | 'chat' | 'crossing' | 'tool';
  /** The step in which it appears, and how many of that step's beats come first. */
  step: number;
  beat: number;
}

export interface Crossing {
  way: 'out' | 'back';
  title: string;
  lines: string[];
}

const TASK_STEP = 1;
export const SUMMARY_STEP = 5;
export const LEFT_BEHIND_STEP = 6;
/** The last click throws the switch, for a lecturer who has only a clicker. */
export const ALONE_STEP = 7;

const entry = (label: string, tokens: number, kind: Entry['kind'], step = 0, beat = 0): Entry => ({
  label,
  tokens,
  kind,
  step,
  beat,
});

const start = [
  entry('System prompt', 4000, 'setup'),
  entry('Project instructions', 1500, 'setup'),
  entry('Conversation so far', 12_000, 'chat'),
];

export const toolCalls = [
  entry('find "*session*"', 600, 'tool', 2, 0),
  entry('find "*login*"', 900, 'tool', 2, 1),
  entry('ls src/auth', 500, 'tool', 3),
  entry('read session.ts', 11_000, 'tool', 4, 0),
  entry('read login.ts', 9000, 'tool', 4, 1),
];

const task = entry('Task message', 100, 'crossing', TASK_STEP);
const summary = entry('Summary', 200, 'crossing', SUMMARY_STEP);

// A message is in its sender's window at once, and in the other's when it has crossed.
const windows = {
  main: [...start, task, { ...summary, beat: 1 }],
  subagent: [
    entry('Its own prompt and tools', 3000, 'setup', TASK_STEP),
    { ...task, beat: 1 },
    ...toolCalls,
    summary,
  ],
  alone: [...start, ...toolCalls],
};

export const crossings: Record<Crossing['way'], Crossing> = {
  out: { way: 'out', title: 'Task message', lines: ['Find out how login sessions expire.'] },
  back: {
    way: 'back',
    title: 'Summary',
    lines: ['login.ts sets a cookie.', 'session.ts checks it.', 'It lasts 30 minutes.', 'Nothing renews it.'],
  },
};

export const total = (entries: Entry[]): number => entries.reduce((sum, { tokens }) => sum + tokens, 0);
export const inThousands = (tokens: number): string => `${(tokens / 1000).toFixed(1)}k`;

/** Both windows' meters share this scale, so that they can be compared by eye. */
export const FULLEST = total(windows.alone);

export const beatsIn = (step: number): number =>
  Math.max(
    0,
    ...[...windows.main, ...windows.subagent].filter((one) => one.step === step).map(({ beat }) => beat),
  );

export interface Moment {
  main: Entry[];
  subagent: Entry[];
  crossing?: Crossing;
}

export function momentAt({ step, arrived }: Playhead, delegated: boolean): Moment {
  const soFar = (entries: Entry[]): Entry[] =>
    entries.filter((one) => one.step < step || (one.step === step && one.beat <= arrived));
  if (!delegated) return { main: soFar(windows.alone), subagent: [] };
  return {
    main: soFar(windows.main),
    subagent: soFar(windows.subagent),
    crossing: step >= SUMMARY_STEP ? crossings.back : step >= TASK_STEP ? crossings.out : undefined,
  };
}

const work = `${total(toolCalls) / 1000}k`;

export const opening =
  'You have been working for a while, so the main agent’s window is already part full. Most of that is your chat.';

/** `switched` is the caption when the reader has thrown the switch the other way. */
export const steps = [
  {
    caption:
      'The main agent writes a task. The subagent that receives it has a prompt and some tools, and none of the chat.',
    switched: 'With no subagent, the main agent sets out to learn how login sessions expire by itself.',
  },
  {
    caption: 'It runs two searches for files. The results land in its own window.',
    switched: 'It runs two searches for files. The results land beside the conversation.',
  },
  {
    caption: 'It lists a folder. The main window has not moved.',
    switched: 'It lists a folder, in the same window.',
  },
  {
    caption: `It reads two long files. The five tool calls come to about ${work} tokens.`,
    switched: `It reads two long files. The five tool calls come to about ${work} tokens.`,
  },
  {
    caption: 'The subagent sums up in four lines, and those are all that the main agent gets.',
    switched: 'It has its answer, which would fit in four lines.',
  },
  {
    caption: `The files never leave the subagent. The main window has grown by just ${task.tokens + summary.tokens} tokens.`,
    switched: 'Nothing stays behind: every search result and both files are still in the window.',
  },
  {
    caption: `Without a subagent, the same work leaves all ${work} tokens in the main window for every later turn.`,
    switched: `With a subagent, the main window ends at ${inThousands(total(windows.main))} tokens instead of ${inThousands(FULLEST)}.`,
  },
];
