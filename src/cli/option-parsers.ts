import { basename } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { idFromFileName } from '../lecture/names.ts';

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** For an option that may be given several times. */
export const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** A lecture may be named by its id, or by its file as a shell completes that. */
export const lectureId = (text: string): string => idFromFileName(basename(text)) || text;
