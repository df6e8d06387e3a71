import type { Measurement } from './measure.ts';

const SMALLEST_TEXT = 16;
const TO_ENLARGE = {
  code: 'Code shrinks to fit, so show fewer or shorter lines.',
  diagram:
    'A diagram shrinks to fit, so split it or shorten its labels. A flowchart or timeline may fit better as TD or LR.',
  text: 'Make it larger.',
};

/** `fault` goes on from the slide's name. */
export interface Finding {
  fault: string;
  remedy: string;
}

/** What the back row could not read on a slide. */
export function judge({ overflow, clipped, crammed, smallest, fit }: Measurement): Finding[] {
  const findings: Finding[] = [];
  if (overflow) {
    const { pixels, edge, what } = overflow;
    const remedy = /top|bottom/.test(edge)
      ? 'Split it with ---, or move some of it into <Reading>.'
      : 'Make that part narrower.';
    findings.push({ fault: `overflows by ${pixels} px at the ${edge}, at ${what}`, remedy });
  }
  if (clipped) {
    const remedy = 'Break long lines of code, or give a table fewer columns.';
    findings.push({ fault: `overflows one of its boxes, which cuts off ${clipped}`, remedy });
  }
  if (crammed) {
    const remedy = 'Shorten its options or its explanation, or put less on the slide with it.';
    findings.push({ fault: 'overflows its vote or question, so some of that is cut off', remedy });
  }
  if (smallest && smallest.pixels < SMALLEST_TEXT) {
    const { pixels, what, within } = smallest;
    let remedy = TO_ENLARGE[within];
    if (fit < 1)
      remedy = `The slide is shrunk to ${Math.round(fit * 100)}% to fit. Split it, or put less on it.`;
    const fault = `has text too small for a hall: ${what} is ${pixels} px, and the least is ${SMALLEST_TEXT}`;
    findings.push({ fault, remedy });
  }
  return findings;
}
