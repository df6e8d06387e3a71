import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Lecture } from '../../lecture/model.ts';

/** The rest of reveal.js's stylesheet lays slides out in its own way, which Lectern does not use. */
const ANIMATES = /(?<!section>)section\[data-(?:transition|auto-animate)/;

let rules: string | undefined;

export function isAnimated({ slides }: Lecture): boolean {
  return slides.some(({ look }) => look?.animation);
}

/** reveal.js's own rules for its transitions and for auto-animate. */
export function revealTransitions(): string {
  rules ??= readFileSync(createRequire(import.meta.url).resolve('reveal.js/reveal.css'), 'utf8')
    .match(/[^{}]+\{[^{}]*\}/g)
    ?.filter((rule) => ANIMATES.test(rule))
    .join('');
  return rules ?? '';
}
