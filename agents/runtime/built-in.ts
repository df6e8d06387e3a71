import { TOOL_NAMES, type AgentDefinition } from './definition.ts';

export const READING_TOOLS = ['read', 'grep', 'find', 'ls'] as const;

/** The agent that the user talks to. */
export const MAIN: AgentDefinition = {
  name: 'main',
  description: 'The agent that the user talks to.',
  prompt:
    'You are a coding agent. Hand bulky searches and independent jobs to subagents where you can, and give ' +
    'each all that it needs, since it cannot see this conversation. Finish with a short answer.',
  tools: TOOL_NAMES,
};

export const GENERAL_PURPOSE: AgentDefinition = {
  name: 'general-purpose',
  description: 'Does any job that takes several steps, edits included.',
  prompt: 'Do the task in full, check your work, and report what you did.',
  tools: TOOL_NAMES,
};

export const WORKER: AgentDefinition = {
  name: 'worker',
  description: 'Makes one change, and sends out scouts and researchers of its own.',
  prompt: 'Make the change that the task describes and no other. Check it, then report what you changed.',
  tools: TOOL_NAMES,
  model: 'sonnet',
  mayStart: ['scout', 'researcher'],
};

/** The three that Claude Code has without a file, and the three of Pi's extension. */
export const BUILT_IN_AGENTS: readonly AgentDefinition[] = [
  GENERAL_PURPOSE,
  {
    name: 'Explore',
    description: 'Searches the project quickly, and changes nothing.',
    prompt: 'Find what the task asks about. Report each fact with its file and line.',
    tools: READING_TOOLS,
    access: 'read-only',
    skipInstructions: true,
  },
  {
    name: 'Plan',
    description: 'Studies the project and proposes the steps of a change, without making it.',
    prompt: 'Read the code that the task touches. Report a numbered plan, with the files of each step.',
    tools: READING_TOOLS,
    access: 'read-only',
    skipInstructions: true,
  },
  {
    name: 'scout',
    description: 'Finds things in the code, on a small model.',
    prompt: 'Search first, then read only what matters. Report in a few lines, naming files.',
    tools: READING_TOOLS,
    model: 'haiku',
    access: 'read-only',
  },
  {
    name: 'researcher',
    description: 'Answers a question from the web, with sources.',
    prompt: 'Prefer primary sources. Report in a few lines, with the address behind each claim.',
    tools: ['search', 'fetch'],
    model: 'sonnet',
    access: 'read-only',
  },
  WORKER,
];
