import { randomText } from '../random.ts';

// No vowels, so that no code spells a word, and none of 0, 1, L, 5 and 8, which pass for other signs.
const ALPHABET = 'BCDFGHJKMNPQRSTVWXYZ234679';

export const newJoinCode = (): string => randomText(6, ALPHABET);

/** Longer than a join code, since it is traded for the presenter's key. */
export const newPairingCode = (): string => randomText(8, ALPHABET);

export const newPasscode = (): string => randomText(8, ALPHABET);

export const PASSCODE = new RegExp(`^[${ALPHABET}]{8}$`);

/** A code as it was issued, whatever case, spaces and punctuation it was typed with. */
export function tidyCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}
