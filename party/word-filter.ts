import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { visible } from '../src/room/state/names.ts';

let matcher: RegExpMatcher | undefined;

/** It flags some real names too, which is why the room holds what it flags and refuses nothing. */
export function doubtful(text: string): boolean {
  matcher ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  // It reads digits as letters, and would hold a line number such as 455.
  return matcher.hasMatch(visible(text).replace(/\d{3,}/g, ' '));
}
