/** A fragment's place in a slide is marked with two of Unicode's noncharacters, which no text holds. */
export const FRAGMENT_MARKER = /\uFDD0(\d+)\uFDD1/g;

export function fragmentMarker(index: number): string {
  return `\uFDD0${index}\uFDD1`;
}
