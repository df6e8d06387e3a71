import { READING_TOOLS } from './built-in.ts';
import type { AgentDefinition } from './definition.ts';
import { findModel, LARGE_FAMILIES, SMALL_FAMILIES, type Model, type Models } from './models.ts';

/** A role for a background agent, with the families of model that suit it. */
export interface Preset extends AgentDefinition {
  families: readonly string[];
}

export const PRESETS: readonly Preset[] = [
  {
    name: 'explore',
    description: 'Reports facts, and changes nothing.',
    prompt: 'Establish the facts that the task asks for, and say where each came from.',
    tools: [...READING_TOOLS, 'fetch', 'search'],
    access: 'read-only',
    families: ['haiku', 'sonnet', ...LARGE_FAMILIES, ...SMALL_FAMILIES],
  },
  {
    name: 'implement',
    description: 'Makes one scoped change, and verifies it.',
    prompt: 'Make the change, staying inside its scope. Verify it, and report how.',
    tools: [...READING_TOOLS, 'write', 'edit', 'shell', 'fetch'],
    families: ['sonnet', 'opus', ...LARGE_FAMILIES],
  },
  {
    name: 'reason',
    description: 'Recommends a course, with no edits.',
    prompt: 'Weigh the options, recommend one, and say what would change your mind.',
    tools: READING_TOOLS,
    access: 'read-only',
    families: ['opus', 'fable', ...LARGE_FAMILIES],
  },
  {
    name: 'review',
    description: 'Looks for defects, risks and missing tests.',
    prompt: 'Report defects, risks and missing tests, worst first, each with its file and line.',
    tools: READING_TOOLS,
    access: 'read-only',
    families: ['sonnet', 'opus', 'fable', ...LARGE_FAMILIES],
  },
];

export interface PresetChoices {
  preset: Preset;
  choices: Model[];
  ruledOut: { family: string; why: string }[];
}

/** A model of the parent's own family tends to share its blind spots, so it is no second opinion. */
export function choicesFor(preset: Preset, models: Models, parent: Model): PresetChoices {
  const found: PresetChoices = { preset, choices: [], ruledOut: [] };
  for (const family of preset.families) {
    const model = findModel(models, family);
    if (!model) found.ruledOut.push({ family, why: 'not available' });
    else if (model.family === parent.family) found.ruledOut.push({ family, why: 'the parent’s own family' });
    else found.choices.push(model);
  }
  return found;
}

export function describeChoices({ preset, choices, ruledOut }: PresetChoices): string {
  const reasons = [...new Set(ruledOut.map(({ why }) => why))].map((why) => {
    const families = ruledOut.filter((each) => each.why === why).map(({ family }) => family);
    return `  ${why}: ${families.join(', ')}`;
  });
  const models = choices.map(({ id }) => id).join(', ') || 'none';
  return [`${preset.name}: ${preset.description}`, `  drawn from: ${models}`, ...reasons].join('\n');
}
