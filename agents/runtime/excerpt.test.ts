import { expect, test } from 'vitest';
import { call, calling, lab } from '../../tests/fixtures/agents/lab.ts';
import { billOf, excerpt, excerptSchema, fit, tokensIn } from './index.ts';
import { inMemory } from './memory.ts';

async function largeRun() {
  const reads = Array.from({ length: 5 }, () => call('read', { path: 'big.txt' }));
  const scouts = Array.from({ length: 30 }, () =>
    call('agent', { agent: 'scout', task: 'read'.repeat(300) }),
  );
  const { runtime } = lab([calling('go', ...scouts), calling('read'.repeat(300), ...reads)], {
    workspace: inMemory({ 'big.txt': 'word'.repeat(120) }),
  });
  await runtime.run({ task: 'go' });
  return runtime.list();
}

test('an excerpt of a large run is small and valid, and has the whole bill', async () => {
  const tree = await largeRun();
  const short = excerpt(tree);
  expect(tree).toHaveLength(31);
  expect(excerptSchema.safeParse(short).error).toBeUndefined();
  expect(JSON.stringify(short).length).toBeLessThan(60_000);
  expect(tokensIn(billOf(short))).toBe(tokensIn(billOf(tree)));
  expect(fit(short, 0)[0].entries.filter(({ tool }) => tool === 'agent')).toHaveLength(15);

  const [top, child] = short;
  expect(excerptSchema.safeParse([{ ...top, parent: child.id }, child]).success).toBe(false);
});
