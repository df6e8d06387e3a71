const WORDS =
  'cache request socket reply header client server queue stream message window token branch topic'.split(' ');

export function sentence(seed: number, length: number): string {
  return Array.from({ length }, (_, index) => WORDS[(seed * 7 + index * (seed + 3)) % WORDS.length]).join(
    ' ',
  );
}

function bodyOf(index: number): string {
  if (index % 3 === 2) {
    const lines = [1, 2, 3, 4, 5, 6].map(
      (line) => `  const part${line} = await read("${sentence(index + line, 2)}", ${index});`,
    );
    return ['```ts', `export async function step${index}(): Promise<void> {`, ...lines, '}', '```'].join(
      '\n',
    );
  }
  if (index % 10 === 7) {
    const rows = [1, 2, 3].map((row) => `| ${sentence(index + row, 1)} | ${sentence(index * row, 4)} |`);
    return ['| Name | Meaning |', '| --- | --- |', ...rows].join('\n');
  }
  return [1, 2, 3, 4]
    .map((point) => `- **${sentence(index + point, 1)}**: ${sentence(index * point, 7)}`)
    .join('\n');
}

/** Slides in Markdown that Lectern, Marp and Slidev all read alike: lists, code and tables, titled "Topic N". */
export function slidesOf(count: number): string {
  const slides = Array.from({ length: count }, (_, index) => `## Topic ${index + 1}\n\n${bodyOf(index)}\n`);
  return slides.join('\n---\n\n');
}

/** The slides with their first bold words changed. An edit to the first title would make Slidev reload its page. */
export const edited = (slides: string, words: string): string =>
  slides.replace(/\*\*\w+\*\*/, `**${words}**`);
