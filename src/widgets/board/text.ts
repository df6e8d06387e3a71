export const LONGEST_POST = 500;

/** One paragraph, so that blank lines cannot push other people's words off the projector. */
export function tidy(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** In characters, as a person would count an emoji, and not in UTF-16 units. */
export function lengthOf(text: string): number {
  return [...tidy(text)].length;
}

/** What is wrong with something that a student wrote, if anything. Pages and rules both ask. */
export function faultIn(text: string, longest: number): string | undefined {
  if (!/[^\s\p{Cc}\p{Default_Ignorable_Code_Point}]/u.test(text)) return 'Write something first.';
  const length = lengthOf(text);
  if (length > longest) return `That is ${length} characters long. Shorten it to ${longest}.`;
  return undefined;
}
