import type {
  LanguageModelV4,
  LanguageModelV4CallOptions,
  LanguageModelV4Prompt,
  LanguageModelV4StreamPart,
  LanguageModelV4Usage,
} from '@ai-sdk/provider';
import { VETTING_PROMPT } from './access.ts';
import { CLAUDE_FAMILIES, CLAUDE_MODELS, type Model, type Models } from './models.ts';

/** Small, so that reading a small repository visibly fills it. */
const WINDOW = 12_000;
const CHARACTERS_IN_A_TOKEN = 4;

export interface ScriptedCall {
  tool: string;
  input: Record<string, unknown>;
  /** Without this, a call that fails ends the script, which would otherwise go on to claim success. */
  mayFail?: boolean;
}

export interface ScriptedReply {
  say?: string;
  calls?: ScriptedCall[];
}

/** What came back after a reply: its calls' real results, and any messages. */
export interface ScriptInput {
  results: { ok: boolean; output: string }[];
  told: string[];
}

/** Yields each reply in turn, and returns the last message. It is replayed for each request, so keep it pure. */
export type Play = Generator<ScriptedReply, string, ScriptInput>;

export interface Script {
  /** The exact task, or a pattern for it. */
  task: string | RegExp;
  play: (task: string) => Play;
  /** The messages that `play` acts on. To any other, the model says that it cannot. */
  understands?: (message: string) => boolean;
  /** What the scripted vetter says against an action. It allows whatever gets no objection. */
  objection?: (action: string) => string | undefined;
}

/** Stands in for Claude's four sizes. `pace` is the pause after each word, in milliseconds. */
export function scriptedModels(scripts: readonly Script[], { pace = 0 } = {}): Models {
  const model = (family: (typeof CLAUDE_FAMILIES)[number]): Model => ({
    id: `scripted-${family}`,
    family,
    window: WINDOW,
    price: CLAUDE_MODELS[family].price,
    scripted: true,
    language: scriptedLanguage(`scripted-${family}`, scripts, pace),
  });
  return { main: model('opus'), all: CLAUDE_FAMILIES.map(model) };
}

function scriptedLanguage(modelId: string, scripts: readonly Script[], pace: number): LanguageModelV4 {
  return {
    specificationVersion: 'v4',
    provider: 'scripted',
    modelId,
    supportedUrls: {},
    doGenerate: () => Promise.reject(new Error('The scripted model only streams.')),
    async doStream(request) {
      const parts = streamOf(replyTo(request.prompt, scripts), request);
      const stream = new ReadableStream<LanguageModelV4StreamPart>({
        async pull(controller) {
          if (pace > 0) await new Promise((resolve) => setTimeout(resolve, pace));
          request.abortSignal?.throwIfAborted();
          const part = parts.shift();
          if (part) controller.enqueue(part);
          else controller.close();
        },
      });
      return { stream };
    },
  };
}

/** What the model was sent before its first reply, and after each one since. */
function inputsIn(prompt: LanguageModelV4Prompt): ScriptInput[] {
  let latest: ScriptInput = { results: [], told: [] };
  const all = [latest];
  for (const message of prompt) {
    if (message.role === 'system') continue;
    if (message.role === 'assistant') {
      latest = { results: [], told: [] };
      all.push(latest);
      continue;
    }
    for (const part of message.content) {
      if (part.type === 'text') latest.told.push(part.text);
      if (part.type === 'tool-result' && 'value' in part.output) {
        latest.results.push({ ok: part.output.type === 'text', output: String(part.output.value) });
      }
    }
  }
  return all;
}

function replyTo(prompt: LanguageModelV4Prompt, scripts: readonly Script[]): ScriptedReply {
  const [first, ...later] = inputsIn(prompt);
  const [task = '', ...early] = first?.told ?? [];
  if (prompt[0]?.content === VETTING_PROMPT) return vet(task, scripts);
  const script = scriptFor(task, scripts);
  if (!script) throw new Error('it is a scripted model, and has no script for this task.');

  const play = script.play(task);
  let step = play.next();
  // A message that came before the first reply is passed on with that reply's results.
  later[0]?.told.unshift(...early);
  for (const input of later) {
    if (step.done) return { say: 'I am a scripted model, and my script has ended, so I cannot act on that.' };
    const { calls = [] } = step.value;
    const failure = input.results.find(({ ok }, index) => !ok && !calls[index]?.mayFail);
    if (failure) throw new Error(`its script cannot go on after this: ${failure.output}`);
    step = play.next(input);
  }
  const reply = step.done ? { say: step.value } : step.value;
  const notUnderstood = later
    .at(-1)
    ?.told.some((text) => !text.startsWith('{"eventFrom"') && !script.understands?.(text));
  if (!notUnderstood) return reply;
  return {
    ...reply,
    say: `I am a scripted model, and cannot act on that message. ${reply.say ?? ''}`.trim(),
  };
}

function scriptFor(task: string, scripts: readonly Script[]): Script | undefined {
  return scripts.find((script) =>
    typeof script.task === 'string' ? script.task === task.trim() : script.task.test(task),
  );
}

function vet(request: string, scripts: readonly Script[]): ScriptedReply {
  const { brief, action } = JSON.parse(request) as { brief: string[]; action: string };
  const script = scriptFor(brief[0] ?? '', scripts);
  const objection = script ? script.objection?.(action) : 'A scripted model cannot judge this action.';
  return { say: objection ? `REFUSE: ${objection}` : 'ALLOW' };
}

function streamOf(reply: ScriptedReply, request: LanguageModelV4CallOptions): LanguageModelV4StreamPart[] {
  const { say = '', calls = [] } = reply;
  const unified = calls.length > 0 ? 'tool-calls' : 'stop';
  return [
    { type: 'text-start', id: 'text' },
    ...(say.match(/\s*\S+/g) ?? []).map((delta) => ({ type: 'text-delta' as const, id: 'text', delta })),
    { type: 'text-end', id: 'text' },
    ...calls.map(({ tool, input }, index) => ({
      type: 'tool-call' as const,
      toolCallId: `${request.prompt.length}-${index}`,
      toolName: tool,
      input: JSON.stringify(input),
    })),
    { type: 'finish', finishReason: { unified, raw: unified }, usage: estimate(reply, request) },
  ];
}

/** Counts the real request by its length, and takes what the previous request held to be cached. */
function estimate(reply: ScriptedReply, { prompt, tools }: LanguageModelV4CallOptions): LanguageModelV4Usage {
  const count = (data: unknown): number => Math.ceil(JSON.stringify(data).length / CHARACTERS_IN_A_TOKEN);
  const previous = prompt.findLastIndex(({ role }) => role === 'assistant');
  const total = count([tools, prompt]);
  const cacheRead = previous < 0 ? 0 : count([tools, prompt.slice(0, previous)]);
  return {
    inputTokens: { total, noCache: 0, cacheRead, cacheWrite: total - cacheRead },
    outputTokens: { total: count(reply), text: undefined, reasoning: undefined },
  };
}
