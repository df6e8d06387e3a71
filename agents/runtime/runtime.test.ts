import { describe, expect, test } from 'vitest';
import { call, calling, lab, tryCalls } from '../../tests/fixtures/agents/lab.ts';
import { billOf, tokensIn, TOOL_NAMES, treeOf } from './index.ts';
import { inMemory } from './memory.ts';

const delegate = (agent, task) => call('agent', { agent, task });
const agent = (name, more = {}) => ({ name, description: name, prompt: '', tools: TOOL_NAMES, ...more });
const waiting = calling('wait', call('ask', { question: 'Which?' }));
const endless = {
  task: 'endless',
  *play() {
    for (let step = 0; ; step++)
      yield { say: `Step ${step}.`, calls: [call('grep', { pattern: `x${step}` })] };
  },
};

describe('contexts', () => {
  const child = {
    task: 'Read the file',
    *play() {
      yield { say: 'A private thought.', calls: [call('read', { path: 'a.txt' })] };
      return 'The summary.';
    },
  };
  const workspace = inMemory({ 'a.txt': 'bulky contents', 'CLAUDE.md': 'House rule' });

  test('a child gets its prompt, the project’s instructions and the task, and only its last message returns', async () => {
    const { runtime, requests } = lab([calling('Remember walnut', delegate('scout', child.task)), child], {
      workspace,
    });
    await runtime.run({ task: 'Remember walnut' });
    const [, first, second, last] = requests;
    expect(first.prompt).toMatchObject([
      { role: 'system', content: expect.stringContaining('House rule') },
      { role: 'user', content: [{ text: child.task }] },
    ]);
    expect(JSON.stringify([first, second])).not.toContain('walnut');
    expect(JSON.stringify(second)).toContain('bulky contents');
    expect(last.prompt.at(-1).content[0].output.value).toBe('The summary.');
    expect(JSON.stringify(last)).not.toMatch(/private thought|bulky contents/);
  });

  test('Explore goes without the project’s instructions', async () => {
    const { runtime, requests } = lab([child], { workspace });
    await runtime.run({ agent: 'Explore', task: child.task });
    expect(JSON.stringify(requests)).not.toContain('House rule');
  });
});

describe('the tree', () => {
  test('children run at once, each event arrives once, and the bill adds up', async () => {
    const { runtime, events, ofType } = lab([
      calling('go', delegate('scout', 'wait'), delegate('worker', 'wait')),
      waiting,
    ]);
    const outcome = runtime.run({ task: 'go' });
    await expect.poll(() => ofType('request')).toHaveLength(2);
    runtime.message('worker', 'second');
    runtime.message('scout', 'first');
    expect((await outcome).result).toBe('first\nsecond');

    expect(events.map(({ seq }) => seq)).toEqual(events.map((_, index) => index + 1));
    expect(treeOf(events)).toEqual(runtime.list());
    expect(treeOf(runtime.transcript())).toEqual(runtime.list());
    const spent = ofType('usage').map(({ usage }) => usage);
    expect(tokensIn(billOf(runtime.list()))).toBe(spent.reduce((sum, usage) => sum + tokensIn(usage), 0));
    expect(billOf(runtime.list()).cost).toBeCloseTo(spent.reduce((sum, { cost }) => sum + cost, 0));
  });

  test('a transcript read in pages is the whole transcript', async () => {
    const { runtime } = lab([calling('go', call('ls'), call('read', { path: 'a.txt' }))]);
    await runtime.run({ task: 'go' });
    const seen = [];
    for (let page; (page = runtime.transcript({ sinceSeq: seen.at(-1)?.seq, limit: 2 })).length;)
      seen.push(...page);
    expect(seen.length).toBeGreaterThan(6);
    expect(seen).toEqual(runtime.transcript());
  });

  test('a worker may start only scouts and researchers, and a scout nobody', async () => {
    const { runtime } = lab([calling('go', delegate('worker', 'more'))]);
    expect((await runtime.run({ agent: 'worker', task: 'go' })).result).toMatch(
      /may not start "worker".*scout, researcher/,
    );
    expect((await runtime.run({ agent: 'scout', task: 'go' })).result).toMatch(/no tool named agent/);
  });

  test('nesting stops at the depth limit', async () => {
    const { runtime } = lab([calling('go', delegate('general-purpose', 'go'))], { maxDepth: 2 });
    expect((await runtime.run({ task: 'go' })).result).toMatch(/only 2 deep/);
    expect(runtime.list()).toHaveLength(3);
  });

  test('interrupting a parent stops its children, those in the background too', async () => {
    const spawn = call('spawn', { preset: 'review', task: 'wait' });
    const scripts = [
      calling('go', spawn, delegate('worker', 'middle')),
      calling('middle', delegate('scout', 'wait')),
      waiting,
    ];
    const { runtime, ofType, requests } = lab(scripts);
    const outcome = runtime.run({ task: 'go' });
    await expect.poll(() => ofType('request')).toHaveLength(2);
    const asked = requests.length;
    runtime.interrupt('main');
    await outcome;
    expect(runtime.list().map(({ status }) => status)).toEqual(Array(4).fill('interrupted'));
    expect(ofType('decided')).toHaveLength(2);
    expect(requests).toHaveLength(asked);
  });
});

describe('a child in trouble is a result for its parent', () => {
  const circling = {
    task: 'circle',
    *play() {
      for (;;) yield { calls: [call('ls')] };
    },
  };
  test.each([
    ['has no script', 'unheard of', {}, {}, /failed.*no script for this task/],
    ['names a model that is not there', 'circle', { model: 'nonesuch' }, {}, /no model "nonesuch"/],
    ['repeats itself', 'circle', {}, {}, /partial.*same call 4 times/],
    ['reaches maxTurns', 'endless', { maxTurns: 3 }, {}, /partial.*limit of 3 turns. Step 2/],
    ['spends the budget', 'endless', { tools: ['grep'] }, { budget: 40_000 }, /partial.*budget is spent/],
  ])('when it %s', async (_, task, definition, options, result) => {
    const { runtime } = lab([calling('go', delegate('child', task)), circling, endless], {
      agents: [agent('child', definition)],
      ...options,
    });
    expect(await runtime.run({ task: 'go' })).toEqual({
      status: 'done',
      result: expect.stringMatching(result),
    });
  });
});

test('a child that fails in a later turn is not passed off as having reported', async () => {
  const parent = {
    task: 'go',
    *play() {
      yield { calls: [delegate('child', 'endless')] };
      const { results } = yield { calls: [call('message', { id: 'child', text: 'Carry on' })] };
      return results[0].output;
    },
  };
  const { runtime } = lab([parent, endless], { agents: [agent('child', { maxTurns: 1 })] });
  expect((await runtime.run({ task: 'go' })).result).toMatch(/^child did not finish \(partial\)/);
});

describe('access', () => {
  const changes = [
    call('write', { path: 'b.txt', content: 'x' }),
    call('edit', { path: 'a.txt', old: 'alpha', new: 'x' }),
    call('shell', { command: 'rm a.txt' }),
  ];

  test('read-only changes nothing and asks nobody, even through children', async () => {
    const workspace = inMemory({ 'a.txt': 'alpha' });
    const before = workspace.files.getAllPaths();
    const helpers = [
      delegate('worker', 'change'),
      call('spawn', { preset: 'implement', task: 'change', access: 'full' }),
    ];
    const { runtime, ofType } = lab([calling('go', ...changes, ...helpers), calling('change', ...changes)], {
      workspace,
      access: 'read-only',
    });
    await runtime.run({ task: 'go' });
    expect(
      ofType('result').filter(({ output }) => output === 'Refused: your access is read-only.'),
    ).toHaveLength(9);
    expect(ofType('request')).toEqual([]);
    expect(workspace.files.getAllPaths()).toEqual(before);
    expect(await workspace.files.readFile('/a.txt')).toBe('alpha');
  });

  test('auto has another model vet each change, and full does not', async () => {
    for (const [access, vetted] of [
      ['auto', 3],
      ['full', 0],
    ]) {
      const { runtime, requests, ofType } = lab([calling('go', call('ls'), ...changes)], { access });
      await runtime.run({ task: 'go' });
      expect(requests.filter(({ model }) => model === 'scripted-haiku')).toHaveLength(vetted);
      expect(ofType('result').every(({ ok }) => ok)).toBe(true);
    }
  });

  test('a late approval covers that one action, once, and a parent cannot overrule the user', async () => {
    const stubborn = {
      task: 'go',
      objection: () => 'Risky.',
      *play() {
        yield { calls: [changes[0]] };
        yield { say: 'Denied.' };
        yield { calls: [changes[2], changes[0], changes[0]] };
        return 'Tried.';
      },
    };
    const { runtime, ofType } = lab([stubborn]);
    runtime.subscribe((event) => event.type === 'request' && runtime.decide(event.request.id, false));
    await runtime.run({ task: 'go' });
    expect(() => runtime.decide('r1', true, 'parent')).toThrow(/already decided/);
    runtime.decide('r1', true);
    await runtime.settled('main');
    expect(ofType('result').map(({ ok }) => ok)).toEqual([false, false, true, false]);
  });

  test('with nobody there, a question does not wait', async () => {
    const [result] = await tryCalls({ unattended: true }, call('ask', { question: 'Which?' }));
    expect(result.output).toMatch(/Nobody is there/);
  });
});

describe('background agents', () => {
  test('a thirteenth is refused clearly, until one has finished', async () => {
    const { runtime } = lab([waiting]);
    const spawn = () => runtime.spawn({ preset: 'explore', task: 'wait' });
    const [first] = Array.from({ length: 12 }, spawn);
    expect(spawn).toThrow(/12 background agents are already at work/);
    runtime.interrupt(first.id);
    await runtime.settled(first.id);
    spawn();
    expect(() => runtime.message(first.id, 'Carry on')).toThrow(/12 background agents/);
  });

  test('the model is drawn from other families, or the spawn fails and says why', () => {
    const drawn = [0, 0.99].map(
      (roll) =>
        lab([waiting], { random: () => roll }).runtime.spawn({ preset: 'review', task: 'wait' }).model,
    );
    expect(drawn).toEqual(['scripted-sonnet', 'scripted-fable']);

    const { runtime } = lab([waiting], { presets: [agent('narrow', { families: ['opus', 'gpt'] })] });
    expect(() => runtime.spawn({ preset: 'narrow', task: 'wait' })).toThrow(
      /own family: opus\n.*not available: gpt/,
    );
    expect(runtime.spawn({ preset: 'narrow', task: 'wait', model: 'opus' }).model).toBe('scripted-opus');
  });

  test('each event reaches the parent once, and it can answer, list and read', async () => {
    const parent = {
      task: 'go',
      *play() {
        let { told } = yield { calls: [call('spawn', { preset: 'reason', task: 'chat' })] };
        while (!told.join().includes('"request"')) ({ told } = yield { say: 'Waiting.' });
        const id = 'reason';
        yield {
          calls: [call('list'), call('transcript', { id }), call('message', { id, text: 'The blue one' })],
        };
        for (;;) yield { say: 'Waiting.' };
      },
    };
    const chat = calling(
      'chat',
      call('tell', { text: 'Halfway' }),
      call('ask', { question: 'Which?' }),
      delegate('scout', 'x'),
    );
    const { runtime, requests, ofType } = lab([parent, chat]);
    await runtime.run({ task: 'go' });

    const { prompt } = requests.findLast(({ model }) => model === 'scripted-opus');
    const heard = prompt
      .filter(({ role }) => role === 'user')
      .slice(1)
      .map(({ content }) => JSON.parse(content[0].text));
    expect(heard.map(({ type }) => type)).toEqual(['message', 'request', 'finished']);
    expect(heard[2].result).toBe('Sent.\nThe blue one\nYou have no tool named agent.');
    const [, list, transcript] = ofType('result').filter((event) => event.agent === 'main');
    expect(JSON.parse(list.output)).toMatchObject([{ status: 'waiting', requests: [{ text: 'Which?' }] }]);
    expect(transcript.output).toContain('reports: Halfway');
  });

  test('a message joins the running turn, or starts another with the context intact', async () => {
    const { runtime, requests, ofType } = lab([calling('go', call('read', { path: 'a.txt' }))]);
    const stop = runtime.subscribe(({ type }) => type === 'call' && runtime.message('main', 'During'));
    await runtime.run({ task: 'go' });
    stop();
    expect(ofType('finished')).toHaveLength(1);
    runtime.message('main', 'After');
    await runtime.settled('main');
    expect(ofType('finished')).toHaveLength(2);
    expect(JSON.stringify(requests.at(-1).prompt)).toMatch(/1 alpha.*During.*After/);
  });
});
