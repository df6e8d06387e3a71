import { page } from '../page/page.ts';

/** Tells a lone reader what an answer is waiting for. */
export function whyWithheld({ answersFrom }: { answersFrom?: number } = page.lecture): string {
  if (answersFrom === undefined)
    return 'The answer appears here after a class has been asked this, and has ended.';
  if (Date.now() < answersFrom) {
    const when = new Date(answersFrom).toLocaleString([], { dateStyle: 'full', timeStyle: 'short' });
    return page.live ? `The answer appears here from ${when}.` : `The answer is published after ${when}.`;
  }
  return page.live
    ? 'A class is under way. The answer appears here once that class has seen it.'
    : 'The answer appears here when the lecturer next publishes this site.';
}
