/** A piece of a lecture's own CSS. */
export interface StyleSource {
  css: string;
  /** The file that it is in, and its first line there. */
  path: string;
  line: number;
}

/** CSS that stands for a stylesheet which a setting names. */
export function importOf(path: string): string {
  return `@import ${JSON.stringify(path)};`;
}
