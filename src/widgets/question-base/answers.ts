/** A round's stored answers, marked: for each person, and summed up. */
import type { Mark, ReportContext, ResultRow, Round } from 'lectern/activity';
import type {
  MarkedAnswer,
  QuestionContext,
  QuestionKind,
  Settings,
  Solution,
  StoredAnswer,
  Tally,
  Written,
} from './kind.ts';
import { hasAnswered, markAnswer, type QuestionTypes } from './marking.ts';
import type { State } from './rounds.ts';

type QuestionRound<T extends QuestionTypes> = Round<State, StoredAnswer<T>, Written>;
type Reported<T extends QuestionTypes> = ReportContext<Settings<T>, State, StoredAnswer<T>, Written>;

/** The part of the settings that anyone may see, in its schema's order. */
export function questionIn<T extends QuestionTypes>(
  kind: QuestionKind<T>,
  settings: Settings<T>,
): T['question'] {
  const names = Object.keys(kind.schemas.question.shape) as (keyof Settings<T>)[];
  return Object.fromEntries(names.map((name) => [name, settings[name]]));
}

export function countAnswers<T extends QuestionTypes>(
  kind: QuestionKind<T>,
  { people }: QuestionRound<T>,
): number {
  return kind.isBlank
    ? [...people.values()].filter((answer) => hasAnswered(kind, answer)).length
    : people.size;
}

/** The rounds that this one carries on from, oldest first. */
export function roundsBefore<T extends QuestionTypes>(context: QuestionContext<T>): QuestionRound<T>[] {
  const rounds = [...context.earlier, context];
  return rounds.slice(
    rounds.findLastIndex(({ state }) => !state.before),
    -1,
  );
}

/** The written answers that are on show in this round, those that it carries on from, and any `later`. */
export function writtenOnShow<T extends QuestionTypes>(
  context: QuestionContext<T>,
  later: readonly QuestionRound<T>[] = [],
): Written[] {
  const rounds = [context, ...roundsBefore(context), ...later];
  return rounds.flatMap(({ items }) => Array.from(items.values(), ({ value }) => value));
}

/**
 * The author's right answer, with any that the presenter has accepted in this round or one that follows it.
 * Those are a student's words, so they count only while a copy is on show.
 */
function rightAnswer<T extends QuestionTypes>(
  { written }: QuestionKind<T>,
  context: QuestionContext<T>,
  later: readonly QuestionRound<T>[] = [],
): T['right'] {
  const { accepted } = (later.at(-1) ?? context).state;
  if (!written || accepted.length === 0) return context.settings.right;
  const onShow = writtenOnShow(context, later);
  const more = accepted.flatMap((key) => onShow.find((answer) => answer.key === key) ?? []);
  return written.accept(context.settings.right, more);
}

function itemsByAuthor<T extends QuestionTypes>({ items }: QuestionRound<T>): Map<string, string> {
  return new Map(Array.from(items.values(), ({ by, id }) => [by, id]));
}

function markAll<T extends QuestionTypes>(
  kind: QuestionKind<T>,
  round: QuestionRound<T>,
  question: T['question'],
  right: T['right'],
): MarkedAnswer<T>[] {
  const items = itemsByAuthor(round);
  return [...round.people]
    .filter(([, answer]) => hasAnswered(kind, answer))
    .map(([person, answer]) => ({
      answer,
      right: kind.isRight(answer, right, question),
      item: items.get(person),
    }));
}

/** For each person who answered in a round: how their answer reads, and whether it was right. */
export function marksOf<T extends QuestionTypes>(
  kind: QuestionKind<T>,
  context: Reported<T>,
): Map<string, Mark> {
  const question = questionIn(kind, context.settings);
  const right = rightAnswer(kind, context, context.later);
  const items = itemsByAuthor(context);
  const marks = new Map<string, Mark>();
  for (const [person, answer] of context.people) {
    const mark = markAnswer(kind, answer, question, right);
    // What matches the author's own words needs no approval.
    const isHidden =
      kind.written && !items.has(person) && !kind.isRight(answer, context.settings.right, question);
    if (mark) marks.set(person, isHidden ? { ...mark, text: '' } : mark);
  }
  return marks;
}

export function resultsOf<T extends QuestionTypes>(kind: QuestionKind<T>, context: Reported<T>): ResultRow[] {
  const question = questionIn(kind, context.settings);
  const all = markAll(kind, context, question, rightAnswer(kind, context, context.later));
  return kind.results(all, { question, right: context.settings.right, all, inFull: true });
}

export function solutionOf<T extends QuestionTypes>(
  kind: QuestionKind<T>,
  context: QuestionContext<T>,
  inFull: boolean,
): Solution<T> {
  const { settings } = context;
  const question = questionIn(kind, settings);
  const right = rightAnswer(kind, context);
  const earlier = roundsBefore(context);
  const first = earlier.at(-1);
  const latest = markAll(kind, context, question, right);
  const before = first && markAll(kind, first, question, right);
  const shared = { question, right: settings.right, all: [...latest, ...(before ?? [])], inFull };
  const tallyOf = (answers: MarkedAnswer<T>[]): Tally => ({
    total: answers.length,
    right: countRight(answers),
  });
  function standingAfter(rounds: QuestionRound<T>[]): Tally {
    const people = new Map(rounds.flatMap((round) => [...round.people]));
    return tallyOf(markAll(kind, { ...context, people }, question, right));
  }
  return {
    right,
    standing: first ? standingAfter([...earlier, context]) : tallyOf(latest),
    standingBefore: first && standingAfter(earlier),
    explanation: settings.explanation,
    latest: kind.summarise(latest, shared),
    before: before ? kind.summarise(before, shared) : null,
  };
}

export function countRight(answers: { right: boolean | undefined }[]): number {
  return answers.filter(({ right }) => right).length;
}
