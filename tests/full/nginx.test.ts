import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../src/package-root.ts';
import { freePort } from '../fixtures/spike/project.ts';
import { goToSlide } from '../support/deck.ts';
import {
  HALL_HOST,
  onCleanUp,
  openPhone,
  openProjector,
  startClass,
  tempFolder,
  writeFiles,
} from '../support/index.ts';

/** Runs nginx with the very block that the manual gives. */
async function startNginx(port, upstream) {
  const dir = tempFolder();
  const manual = readFileSync(join(PACKAGE_ROOT, 'docs/hosting.md'), 'utf8');
  const block = /```nginx\n(.*?)```/s
    .exec(manual)[1]
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll('/etc/ssl/lectern', dir)
    .replace('http://127.0.0.1:4300', upstream);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${dir};`,
  );
  const alone = `daemon off; master_process off; pid ${dir}/pid; error_log stderr notice; events {}`;
  writeFiles(dir, {
    'nginx.conf': `${alone} http { access_log ${dir}/access.log; ${scratch.join(' ')} ${block} }`,
  });

  const run = execa({ cwd: dir, env: { PATH: `${process.env.PATH}${delimiter}/usr/sbin` } });
  await run`openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=${HALL_HOST} -keyout key.pem -out cert.pem`;
  const nginx = run({ reject: false })`nginx -e stderr -p ${dir} -c nginx.conf`;
  onCleanUp(() => (nginx.kill(), nginx));
  // It writes its pid once it is listening.
  await expect.poll(() => readFileSync(join(dir, 'pid'), 'utf8')).toContain(nginx.pid);
  return () => readFileSync(join(dir, 'access.log'), 'utf8');
}

test('a class works over TLS through nginx, survives a restart behind it, and leaves no key in its log', async () => {
  const port = await freePort();
  const publicUrl = `https://${HALL_HOST}:${port}`;
  const hall = await startClass({ args: ['--public-url', publicUrl] });
  const accessLog = await startNginx(port, hall.origin);
  expect(hall.links.join).toBe(`${publicUrl}/join/#${hall.code}`);

  const deck = await openProjector(hall.links.present, { ignoreHTTPSErrors: true });
  const phone = await openPhone(hall.links.join, { ignoreHTTPSErrors: true });
  await phone.getByRole('tab', { name: 'Now' }).waitFor();
  await goToSlide(deck, 'cache');
  await phone.getByRole('radio', { name: 'The home page' }).click();
  await phone.getByText('Vote saved').waitFor();
  await deck.getByText('The home page: 1 vote').waitFor({ state: 'attached' });
  expect([...deck.problems, ...phone.problems]).toEqual([]);

  await hall.restart();
  await phone.getByRole('radio', { name: 'The search results' }).click();
  await deck.getByText('The search results: 1 vote').waitFor({ state: 'attached' });

  await Promise.all([deck.close(), phone.close()]);
  await expect.poll(accessLog).toMatch(/\/parties\/room\/.* 101 /);
  expect(accessLog()).not.toContain(hall.key);
});
