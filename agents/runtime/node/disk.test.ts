import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { call, calling, lab, tempFolder, tryCalls } from '../../../tests/fixtures/agents/lab.ts';
import { isRunning } from '../../../tests/fixtures/spike/project.ts';
import { project } from '../../../tests/fixtures/agents/project.ts';
import { diskWorkspace } from './index.ts';

describe('file tools', () => {
  test('read, search, list, write and edit real files', async () => {
    const { folder, workspace } = project();
    const results = await tryCalls(
      { workspace },
      call('grep', { pattern: 'one|three' }),
      call('find', { glob: '*.js' }),
      call('find', { glob: 'src/**/*.{js,css}' }),
      call('ls'),
      call('write', { path: 'new/deep/é.txt', content: 'héllo' }),
      call('edit', { path: '/project/src/a.js', old: '1;\nconst two', new: '$&;\nlet two' }),
      call('edit', { path: 'src/a.js', old: ' = ', new: '' }),
      call('shell', { command: 'cat new/deep/*.txt 2>/dev/null | tee /tmp/x' }),
      call('read', { path: 'src/a.js', from: 2 }),
    );
    expect(results.map(({ output }) => output.trim())).toEqual([
      'src/a.js:1:const one = 1;',
      'src/a.js',
      'src/a.js',
      '.gitignore\nbuilt/\nnode_modules/\nsrc/',
      'Wrote new/deep/é.txt.',
      'Edited /project/src/a.js.',
      'That text occurs 2 times in src/a.js, not once.',
      'héllo',
      '2 let two = 2;\r\n(The file has 2 lines.)',
    ]);
    expect(readFileSync(join(folder, 'src/a.js'), 'utf8')).toBe('const one = $&;\r\nlet two = 2;\r\n');
  });

  test('stay in the folder, and away from its private files', async () => {
    const { outer, folder, workspace } = project();
    symlinkSync(outer, join(folder, 'up'));
    symlinkSync(join(outer, 'outside.txt'), join(folder, 'link.txt'));
    symlinkSync(join(outer, 'made.txt'), join(folder, 'dangling.txt'));
    const paths = [
      '../outside.txt',
      join(outer, 'outside.txt'),
      'up/outside.txt',
      'link.txt',
      '.env',
      'src/../.git/config',
    ];
    const calls = paths.flatMap((path) => [
      call('read', { path }),
      call('grep', { pattern: '.', path }),
      call('write', { path, content: 'x' }),
      call('shell', { command: `cat ${path}` }),
    ]);
    const results = await tryCalls(
      { workspace, access: 'full' },
      ...calls,
      call('write', { path: 'dangling.txt', content: 'x' }),
      call('shell', {
        command:
          'cp -r . /tmp/all; grep -r beyon . /tmp; rg -uu beyon; echo x > ../outside.txt; rm -rf /project; false',
      }),
    );
    expect(results.filter(({ ok, output }) => ok || output.includes('beyond'))).toEqual([]);
    expect(readdirSync(outer)).toEqual(['app', 'outside.txt']);
    for (const file of ['outside.txt', 'app/.git/config'])
      expect(readFileSync(join(outer, file), 'utf8')).toBe('beyond');
  });
});

test('a search never says that nothing matches when something does', async () => {
  const folder = tempFolder({ 'src/a.js': 'needle\nNEEDLE', 'logs/big.log': 'needle\n'.repeat(1_500_000) });
  const results = await tryCalls(
    { workspace: diskWorkspace(folder) },
    call('grep', { pattern: '(?i)Needle', path: 'src' }),
    call('grep', { pattern: 'needle' }),
    call('grep', { pattern: 'needle', path: 'logs/big.log' }),
    call('find', { glob: '/project/src/*.js' }),
    call('shell', { command: 'rg needle logs' }),
  );
  expect(results.map(({ output }) => output)).toEqual([
    'src/a.js:1:needle\nsrc/a.js:2:NEEDLE',
    '(logs/big.log is too large, and was not read.)\nsrc/a.js:1:needle',
    '(logs/big.log is too large, and was not read.)',
    'src/a.js',
    expect.stringContaining('logs/big.log is too large'),
  ]);
});

test('files that hold keys are not read, nor lost with the folder around them', async () => {
  const hidden = ['api/.env', 'api/.dev.vars', 'api/.envrc', 'api/.npmrc', 'lib/vendor/.git/config'];
  const folder = tempFolder({
    ...Object.fromEntries(hidden.map((path) => [path, 'beyond'])),
    'old/.env.example': 'x',
  });
  const results = await tryCalls(
    { workspace: diskWorkspace(folder), access: 'full' },
    ...hidden.map((path) => call('read', { path })),
    call('shell', { command: 'rm -r old; mv api /tmp/api; mv /tmp/api server; rm -r lib' }),
  );
  expect(results.filter(({ ok }) => ok)).toEqual([]);
  expect(hidden.filter((path) => !existsSync(join(folder, path)))).toEqual([]);
  expect(existsSync(join(folder, 'old'))).toBe(false);
});

test('an instructions file that is a link to the other one is read once, and a search sees past links', async () => {
  const folder = tempFolder({ 'CLAUDE.md': 'House rule', '.github/ci.yml': 'rule' });
  symlinkSync('CLAUDE.md', join(folder, 'AGENTS.md'));
  const { runtime, requests } = lab([calling('go', call('grep', { pattern: 'rule' }), call('ls'))], {
    workspace: diskWorkspace(folder),
  });
  expect((await runtime.run({ task: 'go' })).result).toBe(
    '.github/ci.yml:1:rule\nCLAUDE.md:1:House rule\n.github/\nAGENTS.md\nCLAUDE.md',
  );
  expect(requests[0].prompt[0].content).toContain('House rule');
});

describe('the shell', () => {
  const outside = call('shell', { command: 'node -p "process.env.SOME_API_KEY" > proof', outside: true });

  test('runs no real program in its sandbox', async () => {
    const results = await tryCalls(
      { workspace: project().workspace },
      call('shell', { command: 'git --version' }),
    );
    expect(results[0]).toMatchObject({ ok: false, output: expect.stringContaining('not found') });
  });

  test('leaves it only when the user allows, and then has no keys', async () => {
    vi.stubEnv('SOME_API_KEY', 'a-long-secret');
    const { folder, workspace } = project();
    const { runtime, ofType } = lab([calling('go', outside)], { workspace });
    const outcome = runtime.run({ task: 'go' });
    await expect.poll(() => ofType('request')).toHaveLength(1);
    expect(() => runtime.decide('r1', true, 'remote')).toThrow(/Only the user/);
    expect(() => runtime.decide('r1', true, 'parent')).toThrow(/Only the user/);
    expect(existsSync(join(folder, 'proof'))).toBe(false);
    runtime.decide('r1', true);
    await outcome;
    expect(readFileSync(join(folder, 'proof'), 'utf8').trim()).toBe('undefined');
    vi.unstubAllEnvs();
  });

  test('a real command leaves nothing running, and a long output keeps its end', async () => {
    const [started, long] = await tryCalls(
      { workspace: project().workspace, access: 'full' },
      call('shell', { command: 'sleep 60 >/dev/null 2>&1 & echo $!', outside: true }),
      call('shell', { command: 'seq 100000', outside: true }),
    );
    expect(started.output).toMatch(/^\d+$/);
    await expect.poll(() => isRunning(started.output)).toBe(false);
    expect(long.output).toMatch(/^\(The start of the output is cut[^]*\n100000$/);
  });

  test('an interrupt ends a real command and what it started', async () => {
    const { folder, workspace } = project();
    const command = 'sleep 60 & echo $! > pid; wait';
    const { runtime } = lab([calling('go', call('shell', { command, outside: true }))], {
      workspace,
      access: 'full',
    });
    const outcome = runtime.run({ task: 'go' });
    const pid = () => Number(readFileSync(join(folder, 'pid'), 'utf8'));
    await expect.poll(pid).toBeGreaterThan(0);
    runtime.interrupt('main');
    // The outcome waits for the output to close, which the sleeping process would hold open.
    expect(await outcome).toMatchObject({ status: 'interrupted' });
  });
});
