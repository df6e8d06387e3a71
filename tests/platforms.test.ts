// What macOS and Windows do differently, as far as Linux can be made to do the same.
import { once } from 'node:events';
import fs, { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { syncBuiltinESMExports } from 'node:module';
import { join, win32 } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { fingerprint } from '../src/fingerprint.ts';
import { isWithin } from '../src/lecture/file-access.ts';
import { createFront } from '../src/server/front.ts';
import { listen } from '../src/server/listen.ts';
import { failureToStart, ServerDidNotStart } from '../src/server/workerd.ts';
import { findWidgets } from '../src/site/build/folders.ts';
import { buildSite } from '../src/site/build/index.ts';
import { onCleanUp, tempFolder } from './support/index.ts';

const isLinux = process.platform === 'linux';
const SCREEN = 'export default () => <p>Hello from my widget</p>;';

async function listening(server, host = '127.0.0.1') {
  await once(server.listen(0, host), 'listening');
  onCleanUp(() => server.close());
  return server.address().port;
}

function linkTo(folder) {
  const link = join(tempFolder(), 'link');
  symlinkSync(folder, link, 'junction');
  return link;
}

describe('a course that is reached through a link', () => {
  const files = { 'slides/one.mdx': '# One\n\n<Hello />', 'demos/hello/Screen.tsx': SCREEN };

  test('has its own widgets, and watches them', async () => {
    const real = tempFolder(files);
    const site = await buildSite({ dir: linkTo(real), live: true, search: false });
    for (const page of ['one/slides/index.html', 'join/index.html']) {
      const { kinds } = JSON.parse(/id="page-data">(.*?)<\/script>/.exec(site.files.get(page))[1]);
      const { script } = kinds.hello.faces.Phone;
      expect(Buffer.from(site.files.get(script.slice(1))).toString()).toContain('Hello from my widget');
    }
    expect(site.sources).toContain(join(real, 'demos/hello/Screen.tsx'));
  });

  test('names a widget’s mistake by its path in the course', async () => {
    const dir = linkTo(tempFolder({ ...files, 'demos/hello/Screen.tsx': 'export default <' }));
    await expect(buildSite({ dir, live: true })).rejects.toThrow(/^demos\/hello\/Screen\.tsx:1/);
  });
});

describe('a disk that ignores case and the form of accents', () => {
  test('a file in public/ is given the address that it is served at, however it was written', async () => {
    const dir = tempFolder({
      'slides/one.mdx':
        '# One\n\n![A](/Figures/Diagram.SVG) ![B](/caf\u00e9.svg) [C](/NOTES.txt?v=1) [D](/Handout/)',
      'public/figures/diagram.svg': '<svg/>',
      'public/cafe\u0301.svg': '<svg/>',
      'public/notes.txt': '',
      'public/handout/index.html': '',
    });
    const { files, course, warnings } = await buildSite({ dir, live: true, search: false });
    const addresses = course.lectures[0].slides[0].html.match(/(?<=(?:src|href)="\/)[^"?]+/g).map(decodeURI);
    expect(addresses.filter((address) => files.has(address))).toHaveLength(3);
    expect(warnings.map(({ cause }) => cause)).toEqual([
      'The link to /Handout/ leads to no lecture or file.',
    ]);
  });

  test('a helper named Widget.tsx is no part of a widget', () => {
    const dir = tempFolder({
      'demos/hello/Screen.tsx': SCREEN,
      'demos/hello/Widget.tsx': '',
      'demos/hello/phone.ts': '',
    });
    expect(Object.keys(findWidgets(dir).hello)).toEqual(['Screen']);
  });
});

describe('ports', () => {
  // Linux lets 127.0.0.2 share a port with 127.0.0.1, as the others let a wildcard.
  test.runIf(isLinux).each(['darwin', 'win32'])(
    'on %s, one that answers on loopback is taken',
    async (platform) => {
      const taken = await listening(createServer());
      vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
      onTestFinished(() => vi.restoreAllMocks());
      const server = createServer();
      onCleanUp(() => server.close());
      await expect(listen(server, tempFolder(), taken, '127.0.0.2')).rejects.toThrow('already in use');
      expect(await listen(server, tempFolder({ port: String(taken) }), 0, '127.0.0.2')).not.toBe(taken);
    },
  );

  test('a hall’s handshakes never fill a backlog of 128 at the room, and all get through', async () => {
    const [room, accepting] = [createServer(), new WebSocketServer({ noServer: true })];
    const waiting = [];
    room.on('upgrade', (...handshake) => waiting.push(handshake));
    const roomPort = await listening(room);
    const front = createFront({ roomPort: async () => roomPort });
    let asked = 0;
    front.server.on('upgrade', () => asked++);
    const port = await listening(front.server);
    onCleanUp(front.close);

    const phones = Array.from({ length: 200 }, () => new WebSocket(`ws://127.0.0.1:${port}/parties/room`));
    await expect.poll(() => [asked, waiting.length]).toEqual([200, 64]);
    await expect
      .poll(() => {
        for (const handshake of waiting.splice(0)) accepting.handleUpgrade(...handshake, () => undefined);
        return phones.filter(({ readyState }) => readyState === WebSocket.OPEN).length;
      })
      .toBe(200);
    for (const phone of phones) phone.close();
  });
});

describe('Windows', () => {
  test.each([
    ['C:\\course\\public', 'D:\\site', false],
    ['C:\\course\\public', '\\\\server\\share\\site', false],
    ['C:\\course\\public', 'C:\\course\\public-copy', false],
    ['C:\\course\\public', 'c:\\Course\\PUBLIC\\site', true],
    ['C:\\course', 'C:\\course\\..site', true],
  ])('whether %s holds %s', (folder, path, holds) => {
    expect(isWithin(folder, path, win32)).toBe(holds);
  });

  test('an edit is seen though two folders’ ids round to one number', () => {
    const dir = tempFolder({ 'a/one.md': '' });
    mkdirSync(join(dir, 'b'));
    const { statSync } = fs;
    fs.statSync = (...args) => Object.assign(statSync(...args), { ino: 2 ** 60 });
    syncBuiltinESMExports();
    onTestFinished(() => {
      fs.statSync = statSync;
      syncBuiltinESMExports();
    });
    const before = fingerprint([dir]).hash;
    writeFileSync(join(dir, 'b/two.md'), '');
    expect(fingerprint([dir]).hash).not.toBe(before);
  });

  test('a missing C++ runtime is named, and no widget or stored class is blamed', () => {
    for (const status of [3221225781, -1073741515]) {
      expect(failureToStart(status).message).toMatch(/^[^\n]*Visual C\+\+[^\n]*\nInstall/);
      expect(failureToStart(status)).not.toBeInstanceOf(ServerDidNotStart);
    }
    expect(failureToStart(1)).toBeInstanceOf(ServerDidNotStart);
  });
});
