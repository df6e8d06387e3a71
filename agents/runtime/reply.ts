import { streamText, type CallWarning, type LanguageModelUsage, type ModelMessage, type ToolSet } from 'ai';
import type { AgentDefinition } from './definition.ts';
import type { Usage } from './events.ts';
import type { Model } from './models.ts';
import { messageOf } from './text.ts';
import { tokensIn } from './usage.ts';

/** A local model may think for minutes, but a stream that is silent for this long has died. */
const LONGEST_SILENCE_MS = 300_000;

export interface Call {
  id: string;
  tool: string;
  input: unknown;
}

export interface Reply {
  text: string;
  /** For the runtime to carry out. */
  calls: Call[];
  /** The reply as it must be sent back in the next request. */
  messages: ModelMessage[];
  usage: Usage;
  /** Where the model could not do as it was asked. */
  warnings: string[];
  /** `paused` asks to be called again, and `short` means that the provider stopped it. */
  ending: 'whole' | 'paused' | 'short';
}

export interface ModelRequest {
  model: Model;
  instructions: string;
  messages: ModelMessage[];
  signal: AbortSignal;
  tools?: ToolSet;
  effort?: AgentDefinition['effort'];
  onText?: (text: string) => void;
  /** The provider has run a web search of its own. */
  onSearch?: (query: unknown, ok: boolean, found: unknown) => void;
}

/** The reply began but did not end, so asking again may work. */
export class CutStreamError extends Error {}

/** One call to a model. The SDK waits and retries when the provider is busy; the loop is ours. */
export async function askModel(request: ModelRequest): Promise<Reply> {
  const { model, instructions, messages, tools, effort, signal, onText, onSearch } = request;
  // Asking for remarks turns thinking on, which an effort of `none` forbids.
  const remarks = model.remarksAsThinking && effort !== 'none';
  const thinking = remarks ? { type: 'adaptive', display: 'updates' } : undefined;
  const response = streamText({
    model: model.language,
    instructions,
    messages,
    tools,
    reasoning: effort,
    abortSignal: signal,
    timeout: { firstChunkMs: LONGEST_SILENCE_MS, chunkMs: LONGEST_SILENCE_MS },
    providerOptions: {
      anthropic: { cacheControl: { type: 'ephemeral' }, thinking },
      // Otherwise OpenAI keeps each response, and later requests only refer to it.
      openai: { store: false },
    },
    // Errors arrive in the stream. Without this the SDK would print them too, unmasked.
    onError: () => undefined,
  });

  const calls: Call[] = [];
  let text = '';
  let searches = 0;
  let begun = false;
  let remarked = false;
  try {
    for await (const part of response.stream) {
      if (part.type === 'error') throw part.error;
      if (part.type === 'abort') throw new Error('The model stopped answering.');
      if (part.type === 'start-step') begun = true;
      if (part.type === 'text-delta') {
        text += part.text;
        onText?.(part.text);
      } else if (part.type === 'reasoning-delta' && model.remarksAsThinking) {
        remarked ||= part.text !== '';
        onText?.(part.text);
      } else if (part.type === 'reasoning-end' && remarked) {
        remarked = false;
        onText?.('\n');
      } else if (part.type === 'tool-call' && !part.providerExecuted) {
        calls.push({ id: part.toolCallId, tool: part.toolName, input: part.input });
      } else if (part.type === 'tool-result' && part.providerExecuted) {
        searches++;
        onSearch?.(part.input, true, part.output);
      } else if (part.type === 'tool-error' && part.providerExecuted) {
        onSearch?.(part.input, false, part.error);
      }
    }
  } catch (cause) {
    signal.throwIfAborted();
    const Failure = begun ? CutStreamError : Error;
    throw new Failure(`${model.id} failed: ${messageOf(cause)}`, { cause });
  }

  const reason = await response.finishReason;
  const raw = await response.rawFinishReason;
  const neverFinished = reason === 'interrupted' || (reason === 'other' && raw === undefined);
  if (neverFinished || reason === 'error')
    throw new CutStreamError(`The reply from ${model.id} was cut off.`);
  const usage = priced(await response.usage, model);
  const warnings = ((await response.warnings) ?? []).map(describeWarning);
  if (tokensIn(usage) === 0)
    warnings.push(`${model.id} reports no tokens, so the bill and the budget leave it out.`);
  usage.cost += searches * (model.search?.cost ?? 0);
  if (reason === 'length' || reason === 'content-filter') {
    // Its calls may be half written, so they are neither run nor remembered.
    const said: ModelMessage[] = text.trim() ? [{ role: 'assistant', content: text }] : [];
    return { text, warnings, usage, calls: [], messages: said, ending: 'short' };
  }
  const said = (await response.responseMessages).filter(({ role }) => role === 'assistant');
  return { text, warnings, usage, calls, messages: said, ending: raw === 'pause_turn' ? 'paused' : 'whole' };
}

function describeWarning(warning: CallWarning): string {
  return 'message' in warning ? warning.message : (warning.details ?? `The model lacks ${warning.feature}.`);
}

function priced(
  { inputTokens = 0, outputTokens = 0, inputTokenDetails }: LanguageModelUsage,
  { price }: Model,
): Usage {
  const { cacheReadTokens: cacheRead = 0, cacheWriteTokens: cacheWrite = 0 } = inputTokenDetails;
  const tokens = { input: inputTokens - cacheRead - cacheWrite, output: outputTokens, cacheRead, cacheWrite };
  if (!price || tokensIn(tokens) === 0) return { ...tokens, cost: 0, unpriced: 1 };
  const kinds = ['input', 'output', 'cacheRead', 'cacheWrite'] as const;
  const cost = kinds.reduce((sum, kind) => sum + (tokens[kind] * price[kind]) / 1_000_000, 0);
  return {
    ...tokens,
    cost: price.long && inputTokens > price.long.over ? cost * price.long.times : cost,
    unpriced: 0,
  };
}
