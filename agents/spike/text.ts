import { stripVTControlCharacters } from 'node:util';

const UNSEEN = /(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu;

/** Drops terminal escape codes and invisible characters, so that nothing can be hidden in a text. */
export function visible(text: string): string {
  return stripVTControlCharacters(text).replace(UNSEEN, '');
}

/** The last lines that say anything. */
export function lastLines(text: string, count: number): string[] {
  const lines = visible(text)
    .split('\n')
    .map((line) => line.trim());
  return lines.filter((line) => /[\p{L}\p{N}]/u.test(line)).slice(-count);
}
