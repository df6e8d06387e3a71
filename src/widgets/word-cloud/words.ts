export const LONGEST_WORD = 40;

/** Drops the quotes and full stop around a word, but leaves "C++" and ".NET" whole. */
export function bare(text: string): string {
  return text.replace(/^["“‘«¿¡\s]+|["”’».,;!?。、！？؟\s]+$/gu, '') || text;
}

/** The same for every spelling that differs only in case, spacing or the way that Unicode encodes it. */
export function fold(text: string): string {
  // Through upper case, so that "ß" meets "ss", and a Greek final sigma its other form.
  return bare(text.normalize('NFKC'))
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
    .toLowerCase()
    .toUpperCase()
    .normalize('NFC');
}
