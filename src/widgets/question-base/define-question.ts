import { refuse } from 'lectern/activity';
import * as z from 'zod/mini';
import {
  countAnswers,
  marksOf,
  questionIn,
  resultsOf,
  roundsBefore,
  solutionOf,
  writtenOnShow,
} from './answers.ts';
import type {
  AnswerChange,
  QuestionActivity,
  QuestionContext,
  QuestionKind,
  QuestionView,
  Settings,
  StoredAnswer,
  Written,
} from './kind.ts';
import { isRefused, type QuestionTypes } from './marking.ts';
import { askAgain, goToStep, reveal, state, whyClosed, type Progress } from './rounds.ts';

const moderated = {
  item: z.object({ text: z.string(), key: z.string() }),
  textOf: ({ text }: Written): string => text,
  keyOf: ({ key }: Written): string => key,
};

/** The rules that every question shares: rounds, countdown, secrecy and reveal. `kind` reads, marks and sums up answers. */
export function defineQuestion<T extends QuestionTypes>(kind: QuestionKind<T>): QuestionActivity<T> {
  const { schemas, written } = kind;
  const settings = z.extend(schemas.question, {
    discuss: z._default(z.boolean(), false),
    seconds: z.optional(z.int()),
    // The two secrets.
    right: schemas.right,
    explanation: z._default(z.string(), ''),
  });
  const mine = z.extend(schemas.answer, { reveals: z.int() });

  function progressOf(context: QuestionContext<T> & { now: number }): Progress {
    return { ...context, total: countAnswers(kind, context) };
  }

  function classView(context: QuestionContext<T>): QuestionView<T> {
    const { again, closesAt, reveals, revealed } = context.state;
    const view = { ...questionIn(kind, context.settings), again, closesAt, reveals };
    return revealed ? { ...view, solution: solutionOf(kind, context, false) } : view;
  }

  return {
    // TypeScript cannot follow `extend` through a type parameter.
    settings: settings as unknown as z.ZodMiniType<Settings<T>>,
    mine: mine as unknown as z.ZodMiniType<StoredAnswer<T>>,
    state,
    ...(written && moderated),
    asks: (settings) => ({ ...questionIn(kind, settings), right: settings.right }),
    actions: {
      answer: {
        by: 'student',
        input: schemas.input,
        apply(context, input): AnswerChange<T> {
          const { settings, state, mine, myItems, person, now } = context;
          // An answer from before the discussion stands in this round, and is as final as any once it is revealed.
          const stands = roundsBefore(context).some(({ people }) => people.has(person.id));
          const closed = whyClosed(state, mine ?? (stands ? { reveals: 0 } : undefined), now);
          if (closed) return refuse(closed);
          const answer = kind.read(input, questionIn(kind, settings));
          if (isRefused(answer)) return answer;
          const record = { ...answer, reveals: state.reveals };
          if (!written) return { mine: record };
          // A right answer is moderated like any other, or its treatment would tell its author that it is right.
          const words = written.of(answer);
          if (myItems.some(({ value }) => value.text === words.text)) return {};
          return { mine: record, add: words, remove: myItems.map(({ id }) => id) };
        },
      },
      reveal: { by: 'presenter', input: z.object({}), apply: ({ state }) => ({ state: reveal(state) }) },
      askAgain: {
        by: 'presenter',
        input: z.object({}),
        apply: (context) => askAgain(progressOf(context), context.state.step),
      },
      addTime: {
        by: 'presenter',
        input: z.object({ seconds: z.int().check(z.gte(1), z.lte(600)) }),
        apply: ({ state, now }, { seconds }) => ({
          state: { closesAt: Math.max(now, state.closesAt ?? 0) + seconds * 1000 },
        }),
      },
      accept: {
        by: 'presenter',
        input: z.object({ key: z.string(), on: z.boolean() }),
        apply(context, { key, on }) {
          if (on && !writtenOnShow(context).some((answer) => answer.key === key))
            return refuse('That answer is no longer here.');
          const others = context.state.accepted.filter((other) => other !== key);
          return { state: { accepted: on ? [...others, key] : others } };
        },
      },
    },
    keptOnReset: ({ accepted }) => ({ accepted }),
    shown: (context, step) => goToStep(progressOf(context), step),
    publicScreen: true,
    views: {
      student: classView,
      screen: (context) => ({ ...classView(context), answered: countAnswers(kind, context) }),
      presenter: (context) => ({ ...classView(context), preview: solutionOf(kind, context, true) }),
    },
    asking: ({ state }) => !state.revealed && (state.closesAt ?? true),
    revealed: ({ state }) => state.revealed,
    results: (context) => resultsOf(kind, context),
    marks: (context) => marksOf(kind, context),
    rehearse({ view, own, random }) {
      if (view.solution || own || random() > 0.6) return undefined;
      // Talking brings a class closer together.
      const biased = (): number => random() ** (view.again ? 2 : 1.2);
      return { action: 'answer', input: kind.guess(view, biased) };
    },
  };
}
