import type { Measure, Plan } from './model.ts';

const alone: Plan = { subagents: 0, overlap: 15, price: 100 };

export const opening =
  'Both figures are against a chat, so going from one agent to many costs a little under four times the tokens.';

/** `focus` is the chart that the caption is about. */
export const steps: { caption: string; plan: Plan; focus?: Measure['key'] }[] = [
  { caption: 'Now a rough model of our own: one job, done first with no subagents.', plan: alone },
  {
    caption:
      'Two subagents finish sooner than one agent (the dashed line), but each has to start up and read the shared part.',
    plan: { ...alone, subagents: 2 },
    focus: 'seconds',
  },
  {
    caption: 'With six, the job takes about half the time, for twice the tokens.',
    plan: { ...alone, subagents: 6 },
    focus: 'tokens',
  },
  {
    caption:
      'With sixteen, the bill keeps rising and the job gets slower again: briefing them outweighs the gain.',
    plan: { ...alone, subagents: 16 },
    focus: 'seconds',
  },
  {
    caption:
      'Back to six, at a third of the price each. The tokens are the same, yet the bill is lower than one agent’s.',
    plan: { ...alone, subagents: 6, price: 33 },
    focus: 'dollars',
  },
];

export const planAt = (step: number): Plan => steps[step - 1]?.plan ?? alone;
