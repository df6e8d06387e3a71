import { defineActivity, refuse } from 'lectern/activity';
import * as z from 'zod/mini';

export const MOST_OPTIONS = 8;

const settings = z.object({
  options: z.array(z.string()).check(z.minLength(2), z.maxLength(MOST_OPTIONS)),
  several: z._default(z.boolean(), false),
  discuss: z._default(z.boolean(), false),
  seconds: z.optional(z.int()),
  // The two secrets. A page that has not been given them still draws the options.
  right: z._default(z.array(z.int()), []),
  explanation: z._default(z.string(), ''),
});

const tally = z.object({ total: z.int(), counts: z.array(z.int()) });

const state = z.object({
  /** The clicker's last step, to tell a click back from a click forward. */
  step: z._default(z.int(), 0),
  revealed: z._default(z.boolean(), false),
  /** How often this round has been revealed. An answer from before the last time is final. */
  reveals: z._default(z.int(), 0),
  /** The class is talking and answering again, and `before` is how it stood. */
  again: z._default(z.boolean(), false),
  before: z._default(z.nullable(tally), null),
  closesAt: z._default(z.nullable(z.number()), null),
});

const answer = z.object({ chosen: z.array(z.int()), reveals: z.int() });

type State = z.output<typeof state>;
type Change = { state?: Partial<State>; nextRound?: Partial<State> };
export type Tally = z.output<typeof tally>;

interface Question {
  settings: z.output<typeof settings>;
  state: State;
  people: ReadonlyMap<string, z.output<typeof answer>>;
}

export interface Solution {
  right: number[];
  explanation: string;
  latest: Tally;
  before: Tally | null;
}

export interface QuestionView {
  options: string[];
  several: boolean;
  again: boolean;
  closesAt: number | null;
  reveals: number;
  /** Absent until the reveal. */
  solution?: Solution;
}

function count({ settings, people }: Question): Tally {
  const counts = settings.options.map(() => 0);
  let total = 0;
  for (const { chosen } of people.values()) {
    if (chosen.length > 0) total++;
    for (const option of chosen) counts[option] = (counts[option] ?? 0) + 1;
  }
  return { total, counts };
}

function solve(question: Question): Solution {
  const { right, explanation } = question.settings;
  return { right, explanation, latest: count(question), before: question.state.before };
}

function classView(question: Question): QuestionView {
  const { options, several } = question.settings;
  const { again, closesAt, reveals, revealed } = question.state;
  return { options, several, again, closesAt, reveals, ...(revealed && { solution: solve(question) }) };
}

function reveal({ state }: Question): Partial<State> {
  return state.revealed ? {} : { revealed: true, reveals: state.reveals + 1 };
}

/** The second round has no countdown, since nobody can say how long the talk will take. */
function askAgain(question: Question, step: number): Change {
  const tally = count(question);
  if (tally.total > 0) return { nextRound: { step, again: true, before: tally } };
  return { state: { step, again: true, revealed: false, closesAt: null } };
}

/** The class arrives, or the presenter steps back. Either covers the answer, and neither loses a vote. */
function open({ settings, state, people }: Question, step: number, now: number): Partial<State> {
  const steppedBack = step < state.step;
  // Leafing through the slides before class must leave the question as good as new.
  const untouched = people.size === 0 && !state.before;
  const again = untouched && steppedBack ? step > 0 : state.again;
  const restart = steppedBack || state.closesAt === null || (untouched && state.closesAt < now);
  const deadline = settings.seconds && !again ? now + settings.seconds * 1000 : null;
  return { step, again, revealed: state.revealed && !steppedBack, ...(restart && { closesAt: deadline }) };
}

export default defineActivity({
  settings,
  state,
  mine: answer,
  asks: ({ options, several, right }) => ({ options, several, right }),
  actions: {
    answer: {
      by: 'student',
      input: z.object({ chosen: z.array(z.int()).check(z.maxLength(MOST_OPTIONS)) }),
      apply({ settings, state, mine, now }, input) {
        const chosen = [...new Set(input.chosen)];
        if (state.revealed || (mine && mine.reveals < state.reveals)) {
          return refuse('The answer has been shown, so this round is closed.');
        }
        if (state.closesAt !== null && now > state.closesAt) return refuse('Time is up.');
        if (chosen.some((option) => !(option in settings.options)))
          return refuse('That is not one of the options.');
        if (!settings.several && chosen.length !== 1) return refuse('Choose one option.');
        return { mine: { chosen, reveals: state.reveals } };
      },
    },
    reveal: { by: 'presenter', input: z.object({}), apply: (question) => ({ state: reveal(question) }) },
    askAgain: {
      by: 'presenter',
      input: z.object({}),
      apply: (question) => askAgain(question, question.state.step),
    },
    addTime: {
      by: 'presenter',
      input: z.object({ seconds: z.int().check(z.gte(1), z.lte(600)) }),
      apply: ({ state, now }, { seconds }) => ({
        state: { closesAt: Math.max(now, state.closesAt ?? 0) + seconds * 1000 },
      }),
    },
  },
  shown(question, step): Change {
    const { settings, state, now } = question;
    if (step >= (settings.discuss ? 2 : 1)) return { state: { step, ...reveal(question) } };
    if (step > state.step)
      return state.again || state.revealed ? { state: { step } } : askAgain(question, step);
    return { state: open(question, step, now) };
  },
  views: {
    student: classView,
    screen: (question) => ({ ...classView(question), answered: count(question).total }),
    presenter: (question) => ({ ...classView(question), preview: solve(question) }),
  },
  revealed: ({ state }) => state.revealed,
  results(question) {
    const { options, right } = question.settings;
    const { counts } = count(question);
    return options.map((label, index) => ({
      label,
      count: counts[index] ?? 0,
      correct: right.includes(index),
    }));
  },
  // A simulated student does not know the answer, so it guesses.
  rehearse({ view, own, random }) {
    if (view.solution || own || random() > 0.6) return undefined;
    const guess = (): number => Math.floor(random() ** (view.again ? 2 : 1.2) * view.options.length);
    return { action: 'answer', input: { chosen: view.several ? [guess(), guess()] : [guess()] } };
  },
});
