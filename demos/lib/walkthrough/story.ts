/** One click of a diagram. Text between backticks is code. */
export interface Told {
  caption: string;
}

/** The starting point, then a numbered line for each step, as Markdown. */
export function storyInWords(opening: string, steps: Told[]): string {
  return `${opening}\n\n${steps.map(({ caption }, index) => `${index + 1}. ${caption}`).join('\n')}`;
}
