/** What is chosen after a tap: a radio button replaces the choice, and a checkbox toggles. */
export function choose(chosen: number[], option: number, several: boolean): number[] {
  if (!several) return [option];
  return chosen.includes(option) ? chosen.filter((other) => other !== option) : [...chosen, option];
}
