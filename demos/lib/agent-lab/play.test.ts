import {
  excerpt,
  excerptSchema,
  fit,
  isAtWork,
  PREPARED_ANSWER,
  PREPARED_MESSAGE,
  billOf,
} from 'lectern/agents';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { play, playToEnd } from './play.ts';

const asJson = (data) => format(JSON.stringify(data), { parser: 'json', printWidth: 110 });
const child = (runtime) => runtime.list().find(({ background }) => background);
const hasExports = (runtime) => runtime.agent('main').workspace.files.exists('/exports');

async function untilAsked(scenario = 'approval') {
  const runtime = await play(scenario, 0);
  await expect.poll(() => runtime.list().map(({ status }) => status)).toEqual(['done', 'waiting']);
  return runtime;
}

// After a change to the runtime or a scenario, "vitest run --update" records these again.
test('the recordings are what the scenarios do', async () => {
  const [scout, alone] = await Promise.all([playToEnd('scout'), playToEnd('alone')]);
  const recorded = { scout: excerpt(scout.list()), alone: excerpt(alone.list(), 0) };
  await expect(await asJson(recorded)).toMatchFileSnapshot('../../agent-tree/recorded.json');
  await expect(await asJson(excerpt((await untilAsked()).list()))).toMatchFileSnapshot(
    '../../background-agents/recorded.json',
  );

  expect(scout.list()[0].context * 2).toBeLessThan(alone.list()[0].context);
  expect(billOf(scout.list()).cost).toBeLessThan(billOf(alone.list()).cost);
});

test('two workers edit their own copies, and not the original', async () => {
  const runtime = await playToEnd('workers');
  const closing = async (id) =>
    /C: (\d+)/.exec(await runtime.agent(id).workspace.files.readFile('/src/rooms.js'))[1];
  expect(await Promise.all(['main', 'worker', 'worker-2'].map(closing))).toEqual(['17', '17', '20']);
  expect(runtime.list().map(({ status }) => status)).toEqual(Array(5).fill('done'));
});

test('six deep stops at the depth limit', async () => {
  const tree = (await playToEnd('six-deep')).list();
  expect(tree).toHaveLength(7);
  expect(fit(tree, 17)[6].entries).toMatchObject([
    { ok: false, output: expect.stringContaining('only 6 deep') },
  ]);
  expect(tree[0].result).toContain('server → routes → bookings → store → rooms → time');
  expect(excerptSchema.safeParse(excerpt(tree)).success).toBe(true);
});

test('a denied deletion does not happen, until it is allowed after all', async () => {
  const runtime = await untilAsked();
  runtime.decide('r1', false, 'remote');
  runtime.message('implement', PREPARED_MESSAGE, 'remote');
  await runtime.settled('main');
  expect(child(runtime).result).toMatch(/nothing has changed. There are 10 files/);
  expect(await hasExports(runtime)).toBe(true);
  expect(fit(runtime.list(), 14, 75)[1].entries).toContainEqual({ kind: 'told', text: PREPARED_MESSAGE });

  runtime.decide('r1', true, 'remote');
  await runtime.settled('main');
  expect(await hasExports(runtime)).toBe(false);
  expect(runtime.list().some(isAtWork)).toBe(false);
});

test('the scripted child says so when it cannot act on a message', async () => {
  const runtime = await untilAsked();
  runtime.interrupt('implement');
  await runtime.settled('main');
  runtime.message('implement', 'Write a poem');
  await runtime.settled('main');
  expect(child(runtime).result).toMatch(/^I am a scripted model, and cannot act on that message/);
});

test.for([
  [PREPARED_ANSWER, /^I deleted logs\/, as you answered/, 9],
  ['Neither', /^The answer was “Neither”.*nothing has changed/, 10],
])('a child that has asked takes a message as its answer: %s', async ([answer, result, files]) => {
  const runtime = await untilAsked('question');
  runtime.message('implement', answer);
  await runtime.settled('main');
  expect(child(runtime).result).toMatch(result);
  expect(await hasExports(runtime)).toBe(true);

  runtime.message('implement', PREPARED_MESSAGE);
  await runtime.settled('main');
  expect(child(runtime).result).toContain(`There are ${files} files.`);
});

test('a busy child answers a message as it works', async () => {
  const runtime = await play('approval', 0);
  const stop = runtime.subscribe(({ type, agent }) => {
    if (type !== 'call' || agent !== 'implement') return;
    stop();
    runtime.message('implement', PREPARED_MESSAGE);
  });
  await expect.poll(() => child(runtime)?.status).toBe('waiting');
  expect(JSON.stringify(child(runtime).entries)).toContain('There are 10 files.');
});
