import { describe, expect, test } from 'vitest';
import { call, calling, lab, serve, tryCalls } from '../../../tests/fixtures/agents/lab.ts';
import { project } from '../../../tests/fixtures/agents/project.ts';
import { isPublicAddress } from './fetch.ts';

describe('fetch', () => {
  test.each([
    ...[
      '127.0.0.1',
      '10.1.2.3',
      '172.16.0.1',
      '192.168.1.1',
      '169.254.0.1',
      '100.64.0.1',
      '0.0.0.0',
      '224.0.0.1',
    ],
    ...['::1', '::', 'fe80::1', 'fd00::1', '::ffff:127.0.0.1', '::7f00:1', '64:ff9b::a00:1', '2002:a00:1::'],
  ])('%s is not public', (address) => expect(isPublicAddress(address)).toBe(false));

  test.each(['93.184.215.14', '172.32.0.1', '2606:4700::1'])('%s is public', (address) =>
    expect(isPublicAddress(address)).toBe(true),
  );

  test('does not reach a local server unasked, however its address is written', async () => {
    let visits = 0;
    const { port } = new URL(await serve((_request, response) => response.end(String(++visits))));
    const calls = ['127.0.0.1', 'localhost', '2130706433', '[::ffff:127.0.0.1]'].map((host) =>
      call('fetch', { url: `http://${host}:${port}/` }),
    );
    const results = await tryCalls({ workspace: project().workspace, unattended: true }, ...calls);
    expect(results.map(({ output }) => output.slice(0, 6))).toEqual(Array(4).fill('Denied'));
    expect(visits).toBe(0);
  });

  test('asks again at each redirect, and gives a page as text', async () => {
    const page = await serve((_request, response) =>
      response.setHeader('content-type', 'text/html').end('<script>x()</script><p>Hello &amp; welcome</p>'),
    );
    const door = await serve((_request, response) => response.writeHead(302, { location: page }).end());
    const { runtime, ofType } = lab([calling('go', call('fetch', { url: door }))], {
      workspace: project().workspace,
    });
    runtime.subscribe((event) => event.type === 'request' && runtime.decide(event.request.id, true));
    expect((await runtime.run({ task: 'go' })).result).toBe('Hello & welcome');
    expect(ofType('request').map(({ request }) => request.text.split(' ')[1])).toEqual([
      `${door}/`,
      `${page}/`,
    ]);
  });

  test('refuses a page that is too large', async () => {
    const url = await serve((_request, response) => response.end('x'.repeat(3_000_000)));
    const [result] = await tryCalls(
      { workspace: project().workspace, access: 'full' },
      call('fetch', { url }),
    );
    expect(result.output).toMatch(/larger than/);
  });
});
