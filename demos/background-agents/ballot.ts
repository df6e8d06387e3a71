import type { RequestEntry, Tree } from 'lectern/agents';
import type { VoteView } from 'lectern/widgets/vote';

/** What each click does, after the step that sets the scene. */
export const STEPS = { start: 1, decide: 2, message: 3 } as const;

export const scenarioAt = (step: number): 'approval' | undefined =>
  step >= STEPS.start ? 'approval' : undefined;

/** The vote's options. A student's vote is stored as whether they chose the first. */
export const OPTIONS = [{ text: 'Allow' }, { text: 'Deny' }];
export const ALLOW = 0;

export const optionOf = (allow: boolean): number => (allow ? ALLOW : 1);

/** As the class votes, and on a tie, no. */
export const classAllows = ({ options, total }: VoteView): boolean =>
  (options[ALLOW]?.count ?? 0) > total / 2;

export interface Asked extends RequestEntry {
  agent: string;
}

/** The request of one kind that has waited longest, or if none waits, the last one to be made. */
function requestIn(kind: Asked['request']['kind'], tree: Tree = []): Asked | undefined {
  const all = tree
    .flatMap(({ id, entries }) =>
      entries.flatMap((entry) => (entry.kind === 'request' ? { ...entry, agent: id } : [])),
    )
    .filter(({ request }) => request.kind === kind)
    .toSorted((a, b) => a.request.id.localeCompare(b.request.id, 'en', { numeric: true }));
  return all.find(({ allow }) => allow === undefined) ?? all.at(-1);
}

export const approvalIn = (tree?: Tree): Asked | undefined => requestIn('approval', tree);
export const questionIn = (tree?: Tree): Asked | undefined => requestIn('question', tree);

/** The agent that the presenter's messages and interrupts go to. */
export function steeredIn(tree: Tree = []): string | undefined {
  return (tree.findLast(({ background }) => background) ?? tree.find(({ scripted }) => !scripted))?.id;
}
