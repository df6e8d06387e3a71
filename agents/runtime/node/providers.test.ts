import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { lab } from '../../../tests/fixtures/agents/lab.ts';
import { fakeProvider } from '../../../tests/fixtures/agents/provider.ts';
import { billOf, excerpt, excerptSchema, formatCost } from '../index.ts';
import { inMemory } from '../memory.ts';
import { modelsFromEnvironment, secretsIn, withoutSecrets } from './index.ts';

const KEY = 'sk-test-0123456789abcdef';

/** OpenAI is known by its host, so until the test ends every request is sent to `origin` instead. */
function redirectTo(origin) {
  const { fetch } = globalThis;
  const spy = vi
    .spyOn(globalThis, 'fetch')
    .mockImplementation((url, options) => fetch(origin + new URL(url).pathname, options));
  onTestFinished(() => spy.mockRestore());
}

const ENVIRONMENTS = {
  openai(origin) {
    redirectTo(origin);
    return { OPENAI_API_KEY: KEY, OPENAI_MODEL: 'gpt-5.5' };
  },
  anthropic: (origin) => ({ ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: origin }),
  compatible: (origin) => ({
    OPENAI_API_KEY: KEY,
    OPENAI_BASE_URL: `${origin}/v1`,
    OPENAI_MODEL: 'qwen3:8b',
  }),
};

async function against(provider, answers, options = {}) {
  const server = await fakeProvider(answers);
  const env = ENVIRONMENTS[provider](server.origin);
  const made = lab([], { models: modelsFromEnvironment(env), secrets: secretsIn(env), ...options });
  return { ...made, sent: server.requests, run: (start) => made.runtime.run({ task: 'Go', ...start }) };
}

describe.each(['anthropic', 'compatible', 'openai'])('%s', (provider) => {
  const conversation = ({ body }) => JSON.stringify(provider === 'openai' ? body.input : body.messages);

  test('runs a tool and sends its result back, with the key in a header', async () => {
    const { run, sent, runtime } = await against(provider, [
      { say: ['Look', 'ing.'], calls: [{ tool: 'read', input: { path: 'a.txt' } }] },
      { say: ['It says alpha.'] },
    ]);
    expect(await run()).toEqual({ status: 'done', result: 'It says alpha.' });
    expect(conversation(sent[1])).toContain('1 alpha');
    expect(JSON.stringify(sent[0].headers)).toContain(KEY);
    expect(runtime.list()[0]).toMatchObject({
      scripted: false,
      context: 1350,
      usage: { cacheRead: 2000, output: 100 },
    });
  });

  test('a child is sent nothing of its parent’s conversation', async () => {
    const { run, sent } = await against(provider, [
      { say: ['My musing.'], calls: [{ tool: 'agent', input: { agent: 'scout', task: 'Look about' } }] },
      { say: ['Report.'] },
    ]);
    await run({ task: 'The password is walnut' });
    expect(JSON.stringify(sent[1].body)).toContain('Look about');
    expect(JSON.stringify(sent[1].body)).not.toMatch(/walnut|musing/);
    const models = { anthropic: 'claude-haiku-5-5', compatible: 'qwen3:8b', openai: 'gpt-5.5' };
    expect(sent[1].body.model).toBe(models[provider]);
  });

  test('waits out a rate limit', async () => {
    const { run, sent } = await against(provider, [
      { status: 429, message: 'Slow down' },
      { say: ['Done.'] },
    ]);
    expect(await run()).toMatchObject({ status: 'done' });
    expect(sent).toHaveLength(2);
  });

  test('gives up on a provider that stays down', async () => {
    const { run, sent } = await against(provider, [{ status: 529, message: 'Overloaded' }]);
    expect(await run()).toMatchObject({ status: 'failed', result: expect.stringContaining('Overloaded') });
    expect(sent).toHaveLength(3);
  });

  test('a refused key is reported once, and is not repeated', async () => {
    const { run, sent, events } = await against(provider, [{ status: 401, message: `Bad key ${KEY}` }]);
    expect(await run()).toMatchObject({
      status: 'failed',
      result: expect.stringContaining('Bad key [secret]'),
    });
    expect(sent).toHaveLength(1);
    expect(JSON.stringify(events)).not.toContain(KEY);
  });

  test.each(['reset', 'end'])(
    'a stream cut by %s is asked for again, and its calls never run',
    async (cut) => {
      const calls = [{ tool: 'ls', input: {} }];
      const { run, ofType } = await against(provider, [{ say: ['Half'], calls, cut }, { say: ['Whole.'] }]);
      expect(await run()).toEqual({ status: 'done', result: 'Whole.' });
      expect(ofType('call')).toEqual([]);
    },
  );

  test.each([
    ['runs out of tokens', { anthropic: 'max_tokens', compatible: 'length', openai: 'max_output_tokens' }],
    ['is refused', { anthropic: 'refusal', compatible: 'content_filter', openai: 'content_filter' }],
  ])('the calls of a reply that %s are neither run nor sent back', async (_why, stops) => {
    const calls = [{ tool: 'write', input: { path: 'a.txt', content: 'half' } }];
    const answers = [{ say: ['Writing.'], calls, stop: stops[provider] }, { say: ['Done.'] }];
    const { run, runtime, sent, ofType } = await against(provider, answers, { access: 'full' });
    expect(await run()).toMatchObject({ status: 'partial' });
    expect(ofType('call')).toEqual([]);
    runtime.message('main', 'Go on');
    expect(await runtime.settled('main')).toMatchObject({ status: 'done' });
    expect(conversation(sent[1])).not.toContain('a.txt');
  });

  test('half a reply is never passed off as a result', async () => {
    const { run } = await against(provider, [{ say: ['Half'], cut: 'end' }]);
    expect(await run()).toMatchObject({ status: 'failed' });
  });

  test('an interrupt ends a stream that hangs', async () => {
    const { run, runtime, ofType } = await against(provider, [{ say: ['Hm'], cut: 'hang' }]);
    const outcome = run();
    await expect.poll(() => ofType('text')).toHaveLength(1);
    runtime.interrupt('main');
    expect(await outcome).toMatchObject({ status: 'interrupted' });
  });

  test('a key in a file, or streamed in pieces, reaches no event and no request', async () => {
    const answers = [
      { calls: [{ tool: 'read', input: { path: 'config' } }] },
      { say: [`It is ${KEY.slice(0, 9)}`, `${KEY.slice(9)}, yes`] },
    ];
    const { run, sent, ofType, events } = await against(provider, answers, {
      workspace: inMemory({ config: KEY }),
    });
    await run();
    expect(
      ofType('text')
        .map(({ text }) => text)
        .join(''),
    ).toBe('It is [secret], yes');
    expect(JSON.stringify([events, sent.map(({ body }) => body)])).not.toContain(KEY);
  });

  test('a vetter that fails allows nothing', async () => {
    const answers = [
      { calls: [{ tool: 'write', input: { path: 'b', content: 'x' } }] },
      { status: 400, message: 'No' },
      { say: ['Oh.'] },
    ];
    const { run, ofType } = await against(provider, answers, { unattended: true });
    await run();
    expect(ofType('result')).toMatchObject([
      { ok: false, output: expect.stringContaining('could not be vetted') },
    ]);
  });
});

test('Anthropic is asked to cache, searches the web itself, and is priced', async () => {
  const search = { query: 'sse '.repeat(200), url: 'https://example.org/sse' };
  const { run, sent, runtime, ofType } = await against('anthropic', [
    { search, stop: 'pause_turn' },
    { say: ['Found.'] },
  ]);
  expect(await run({ agent: 'researcher' })).toEqual({ status: 'done', result: 'Found.' });
  expect(sent[0].body.cache_control).toEqual({ type: 'ephemeral' });
  expect(sent[0].body.tools.map(({ name }) => name)).toContain('web_search');
  expect(ofType('result')[0].output).toContain(search.url);
  expect(excerptSchema.safeParse(excerpt(runtime.list())).error).toBeUndefined();
  expect(billOf(runtime.list()).cost).toBeCloseTo(
    0.01 + (2 * (100 * 2 + 50 * 10 + 1000 * 0.1 + 200 * 2.5)) / 1e6,
    8,
  );
});

test('OpenAI gets its tools at /v1/responses, stores nothing, and is sent its reasoning back', async () => {
  const { run, sent } = await against('openai', [
    { reasoning: 'sealed', calls: [{ tool: 'ls', input: {} }] },
    { say: ['Done.'] },
  ]);
  expect(await run()).toEqual({ status: 'done', result: 'Done.' });
  expect(sent.map(({ url }) => url)).toEqual(['/v1/responses', '/v1/responses']);
  expect(sent[0].body).toMatchObject({ store: false, include: ['reasoning.encrypted_content'] });
  // In strict mode, OpenAI refuses a tool that has an optional field.
  expect(sent[0].body.tools).toContainEqual(expect.objectContaining({ name: 'shell', strict: false }));
  expect(sent[1].body.input.slice(-3)).toMatchObject([
    { type: 'reasoning', encrypted_content: 'sealed' },
    { type: 'function_call', call_id: 'call_0' },
    { type: 'function_call_output', call_id: 'call_0' },
  ]);
});

test.each([
  ['https://api.openai.com/v1/', 'openai.responses'],
  ['https://eu.api.openai.com/v1', 'openai.responses'],
  ['https://api.openai.com.example/v1', 'endpoint.chat'],
  ['localhost:11434', 'endpoint.chat'],
])('%s is spoken to as %s', (address, provider) => {
  const { main } = modelsFromEnvironment({ OPENAI_BASE_URL: address, OPENAI_MODEL: 'gpt-5.5' });
  expect(main.language.provider).toBe(provider);
});

test('a local model’s broken call comes back as an error, and its price is not invented', async () => {
  const calls = [
    { tool: 'read', raw: '{"path": ' },
    { tool: 'teleport', input: {} },
  ];
  const { run, runtime, ofType } = await against('compatible', [
    { calls },
    { say: ['Sorry'], stop: 'length' },
  ]);
  expect(await run()).toMatchObject({ status: 'partial' });
  expect(ofType('result').map(({ ok }) => ok)).toEqual([false, false]);
  expect(formatCost(billOf(runtime.list()))).toBe('cost unknown');
});

test('an endpoint that counts no tokens is said to, once', async () => {
  const { run, ofType, runtime } = await against('compatible', [
    { calls: [{ tool: 'ls', input: {} }], uncounted: true },
    { say: ['Done.'], uncounted: true },
  ]);
  await run();
  expect(ofType('notice')).toMatchObject([{ text: expect.stringContaining('reports no tokens') }]);
  expect(formatCost(billOf(runtime.list()))).toBe('cost unknown');
});

test('a bill is never shown as whole when it is not, nor as nothing when it is small', async () => {
  const cut = await against('anthropic', [{ say: ['Half'], cut: 'end' }, { say: ['Whole.'] }]);
  await cut.run();
  expect(formatCost(billOf(cut.runtime.list()))).toBe('over $0.0013');
  const unlisted = await against('anthropic', [{ say: ['Done.'] }]);
  await unlisted.run({ model: 'claude-sonnet-4-6' });
  expect(formatCost(billOf(unlisted.runtime.list()))).toBe('cost unknown');
  expect(formatCost({ cost: 0.00003, unpriced: 0 })).toBe('$0.00003');
});

test('Claude’s remarks between calls are asked for and shown, and are no part of its report', async () => {
  const { run, sent, runtime } = await against('anthropic', [
    { remark: 'Listing first.', calls: [{ tool: 'ls', input: {} }] },
    { remark: 'That will do.', say: ['One file.'] },
  ]);
  expect((await run()).result).toBe('One file.');
  expect(sent[0].body.thinking).toEqual({ type: 'adaptive', display: 'updates' });
  expect(sent[1].body.messages[1].content[0]).toMatchObject({ type: 'thinking', signature: 'signed' });
  const prose = runtime.list()[0].entries.flatMap(({ text }) => text?.trim() ?? []);
  expect(prose).toEqual(['Listing first.', 'That will do.\nOne file.']);
});

test('the system prompt stays as it was when an agent rewrites the project’s instructions', async () => {
  const { run, sent, runtime } = await against(
    'anthropic',
    [{ calls: [{ tool: 'write', input: { path: 'AGENTS.md', content: 'New rule' } }] }, { say: ['Done.'] }],
    { access: 'full' },
  );
  await run();
  runtime.message('main', 'Again');
  await runtime.settled('main');
  expect(sent[2].body.system).toEqual(sent[0].body.system);
});

test('a message waits until a paused reply has been taken up', async () => {
  const search = { query: 'sse', url: 'https://example.org/sse' };
  let asked = 0;
  const { run, sent, runtime } = await against('anthropic', () => {
    if (asked++ > 0) return { say: ['Found.'] };
    runtime.message('researcher', 'Hurry');
    return { search, stop: 'pause_turn' };
  });
  await run({ agent: 'researcher' });
  expect(sent.map(({ body }) => body.messages.at(-1).role)).toEqual(['user', 'assistant', 'user']);
});

test('a researcher on a model with no web search is said to go without', async () => {
  const { run, ofType } = await against('compatible', [{ say: ['Done.'] }]);
  await run({ agent: 'researcher' });
  expect(ofType('notice')).toMatchObject([{ text: expect.stringContaining('no web search') }]);
});

test('a setting that the model cannot honour is noted in the tree', async () => {
  const { run, ofType } = await against('anthropic', [{ say: ['Done.'] }]);
  await run({ agent: { name: 'quick', description: '', prompt: '', tools: [], effort: 'minimal' } });
  expect(ofType('notice')).toMatchObject([{ text: expect.stringContaining('"minimal"') }]);
});

test('the environment decides which models there are', () => {
  expect(modelsFromEnvironment({})).toBeUndefined();
  const local = { OPENAI_BASE_URL: 'http://127.0.0.1:1/v1' };
  expect(() => modelsFromEnvironment(local)).toThrow(/OPENAI_MODEL/);
  expect(modelsFromEnvironment(local, 'meta/llama-4').main.family).toBe('llama');
  expect(modelsFromEnvironment({ ANTHROPIC_API_KEY: KEY }, 'opus').main.id).toBe('claude-opus-5-5');
  expect(() => modelsFromEnvironment({ ANTHROPIC_API_KEY: KEY }, 'nonesuch')).toThrow(/no model "nonesuch"/);
});

test('secrets are found by name, and inside addresses', () => {
  const env = { PATH: '/bin', GH_TOKEN: 'ghp_12345678', DATABASE_URL: 'postgres://me:hunter2hunter2@db/app' };
  expect(secretsIn(env)).toEqual(['ghp_12345678', 'hunter2hunter2']);
  expect(withoutSecrets(env)).toEqual({ PATH: '/bin' });
});
