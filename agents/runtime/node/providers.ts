import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { CLAUDE_FAMILIES, CLAUDE_MODELS, requireModel, type Model, type Models } from '../models.ts';

/** An endpoint does not say how large a model's window is. It only scales the context meter. */
const ASSUMED_WINDOW = 128_000;

const REMARKS_AS_THINKING = /^claude-((sonnet|opus)-5-5|fable-5-[12])$/;

/** `qwen3-coder:30b` and `meta/llama-4` are of the families `qwen` and `llama`. */
function familyOf(id: string): string {
  const name = id.toLowerCase().split('/').at(-1) ?? id;
  return CLAUDE_FAMILIES.find((family) => name.includes(family)) ?? /^[a-z]+/.exec(name)?.[0] ?? name;
}

function anthropicModels(apiKey: string, address = 'https://api.anthropic.com'): (id: string) => Model {
  // Anthropic's own tools take this address without /v1, and the AI SDK takes it with.
  const anthropic = createAnthropic({ apiKey, baseURL: `${address.replace(/(\/v1)?\/*$/, '')}/v1` });
  return (id) => {
    const price = Object.values(CLAUDE_MODELS).find((known) => known.id === id)?.price;
    return {
      id,
      family: familyOf(id),
      window: price ? 1_000_000 : 200_000,
      price,
      remarksAsThinking: REMARKS_AS_THINKING.test(id),
      language: anthropic(id),
      search: { tool: anthropic.tools.webSearch_20250305({ maxUses: 5 }), cost: 0.01 },
    };
  };
}

function endpointAt(baseURL: string, apiKey?: string): (id: string) => Model['language'] {
  // OpenAI's current models take tools only through its Responses API, which other servers may lack.
  // A region has a host of its own, such as eu.api.openai.com.
  const isOpenAi = /(^|\.)api\.openai\.com$/.test(URL.parse(baseURL)?.hostname ?? '');
  if (isOpenAi) return createOpenAI({ baseURL, apiKey }).responses;
  return createOpenAICompatible({ name: 'endpoint', baseURL, apiKey, includeUsage: true });
}

function endpointModels(env: NodeJS.ProcessEnv): Model[] {
  const ids = env.OPENAI_MODEL?.match(/[^\s,]+/g) ?? [];
  const baseURL = env.OPENAI_BASE_URL || (env.OPENAI_API_KEY && 'https://api.openai.com/v1');
  if (!baseURL) return [];
  const endpoint = endpointAt(baseURL, env.OPENAI_API_KEY);
  const window = Number(env.OPENAI_CONTEXT_WINDOW) || ASSUMED_WINDOW;
  return ids.map((id) => ({ id, family: familyOf(id), window, language: endpoint(id) }));
}

/**
 * The real models that the environment gives, or nothing if it gives none. Anthropic needs
 * ANTHROPIC_API_KEY, and OpenAI needs OPENAI_API_KEY and OPENAI_MODEL. Any compatible endpoint needs
 * OPENAI_BASE_URL and OPENAI_MODEL.
 */
export function modelsFromEnvironment(env = process.env, main?: string): Models | undefined {
  const claude = env.ANTHROPIC_API_KEY
    ? anthropicModels(env.ANTHROPIC_API_KEY, env.ANTHROPIC_BASE_URL || undefined)
    : undefined;
  const sizes = ['sonnet', 'haiku', 'opus', 'fable'] as const;
  // With only an endpoint, the model that the user names is all that need be said.
  const named = env.OPENAI_MODEL || (claude ? undefined : main);
  const all = [
    ...(claude ? sizes.map((size) => claude(CLAUDE_MODELS[size].id)) : []),
    ...endpointModels({ ...env, OPENAI_MODEL: named }),
  ];
  const [first] = all;
  if (!first) {
    if (!env.OPENAI_BASE_URL) return undefined;
    throw new Error(
      'OPENAI_BASE_URL is set, but no model is named.\nSet OPENAI_MODEL to the id of one that it serves.',
    );
  }
  const models: Models = {
    main: first,
    all,
    unlisted(name) {
      // Pi's files write the provider before the id.
      const id = name.replace(/^anthropic\//, '');
      return id.startsWith('claude-') ? claude?.(id) : undefined;
    },
  };
  return main ? { ...models, main: requireModel(models, main) } : models;
}
