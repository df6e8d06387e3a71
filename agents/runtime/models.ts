import type { LanguageModelV4 } from '@ai-sdk/provider';
import type { Tool } from 'ai';

/** US dollars for a million tokens. */
export interface Price {
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
  /** Some models charge a multiple once a prompt passes a size. */
  long?: { over: number; times: number };
}

export interface Model {
  id: string;
  /** Such as `sonnet` or `qwen`. */
  family: string;
  window: number;
  price?: Price;
  scripted?: boolean;
  language: LanguageModelV4;
  /** The model sends its prose between tool calls as thinking, and only when the request asks for thinking. */
  remarksAsThinking?: boolean;
  /** The provider's own web search, if it has one, and the price of one use. */
  search?: { tool: Tool; cost: number };
}

/** The models that a runtime may use. */
export interface Models {
  main: Model;
  /** Within a family, the newest comes first. */
  all: readonly Model[];
  /** Makes a model that is not listed, if a provider could serve that id. */
  unlisted?: (id: string) => Model | undefined;
}

export const CLAUDE_FAMILIES = ['haiku', 'sonnet', 'opus', 'fable'] as const;

/** Other makers' families: those fit for any role, and those that are often run small, on a laptop. */
export const LARGE_FAMILIES = ['gpt', 'gemini', 'deepseek', 'qwen', 'kimi', 'glm'];
export const SMALL_FAMILIES = ['llama', 'mistral', 'gemma'];

/** From https://platform.claude.com/docs/en/about-claude/pricing. A cache write lasts five minutes. */
export const CLAUDE_MODELS: Record<(typeof CLAUDE_FAMILIES)[number], { id: string; price: Price }> = {
  haiku: {
    id: 'claude-haiku-5-5',
    price: { input: 0.1, output: 0.5, cacheRead: 0.01, cacheWrite: 0.125, long: { over: 100_000, times: 5 } },
  },
  sonnet: { id: 'claude-sonnet-5-5', price: { input: 2, output: 10, cacheRead: 0.1, cacheWrite: 2.5 } },
  opus: { id: 'claude-opus-5-5', price: { input: 4, output: 20, cacheRead: 0.2, cacheWrite: 5 } },
  fable: { id: 'claude-fable-5-1', price: { input: 10, output: 50, cacheRead: 0.25, cacheWrite: 12.5 } },
};

/** Finds a model by its exact id, or the newest of a family. */
export function findModel({ all, unlisted }: Models, name: string): Model | undefined {
  return (
    all.find(({ id }) => id === name) ??
    all.find(({ family }) => family === name.toLowerCase()) ??
    unlisted?.(name)
  );
}

export function requireModel(models: Models, name: string): Model {
  const model = findModel(models, name);
  if (model) return model;
  throw new Error(`There is no model "${name}".\nChoose from ${models.all.map(({ id }) => id).join(', ')}.`);
}
