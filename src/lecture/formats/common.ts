/** What the adapters for other tools have in common. */
import type { Reporter } from '../problem.ts';
import { readMoment } from '../settings/dates.ts';
import type { Fields } from '../settings/fields.ts';
import { isTransition } from '../slide-settings.ts';
import { isDefinition } from '../source/nodes.ts';
import { passageOf, type Passage } from '../source/passage.ts';
import type { SlideInFile } from '../source/split.ts';
import type { WrittenSettings } from './format.ts';

/** Other tools' transitions, by the one of reveal.js's that is most like them. */
const LIKE: [RegExp, string][] = [
  [/^(?:fade|view-transition)/, 'fade'],
  [/^(?:slide|push|pull|cover$|reveal|swipe|wipe|linear)/, 'slide'],
  [/^(?:zoom|explode|implode|iris|drop)/, 'zoom'],
  [/^(?:default|cube|coverflow|cylinder|flip|rotate|swap|swoosh|pivot|page)/, 'convex'],
];

export function noticeNotApplied(what: string, line: number, reporter: Reporter): void {
  reporter.notice(
    line,
    `${what} is not applied.`,
    'Remove it. A <style> in the lecture, or course.yaml, sets the look.',
  );
}

export function transitionLike(
  written: string | undefined,
  line: number,
  reporter: Reporter,
): string | undefined {
  if (written === undefined || isTransition(written)) return written;
  const like = LIKE.find(([pattern]) => pattern.test(written))?.[1];
  if (!like)
    reporter.notice(
      line,
      `The transition "${written}" shows as a fade.`,
      'Use fade, slide, convex, concave, zoom or none.',
    );
  return like ?? 'fade';
}

/** Other tools only print their `date`, so it may be any words. */
export function dropUnreadableDate(frontMatter: Fields, reporter: Reporter): void {
  const written = frontMatter.data('date');
  if (!written || (typeof written === 'string' && !('cause' in readMoment(written, 'UTC')))) return;
  const remedy = 'For the course’s calendar and its answers, write a day, as 2027-03-04.';
  reporter.notice(
    frontMatter.lineOf('date'),
    'This date names no day for certain, so the lecture has none.',
    remedy,
  );
  frontMatter.remove('date');
}

/** Whether anything of a slide's own text would show on it. */
export function showsAnything({ parsed }: SlideInFile): boolean {
  return parsed.body.tree.children.some((node) => !isDefinition(node));
}

/** A video or a page cannot lie behind a slide, so it goes on the slide. */
export function embedded({ embed }: WrittenSettings, line: number): Passage[] {
  return embed ? [passageOf(embed, line)] : [];
}

export function embedOf(tag: 'video' | 'iframe', address: string): string {
  return `<${tag} src="${address.replaceAll('"', '%22')}"></${tag}>`;
}
