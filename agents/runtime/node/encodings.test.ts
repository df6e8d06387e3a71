import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { call, tempFolder, tryCalls } from '../../../tests/fixtures/agents/lab.ts';
import { diskWorkspace } from './index.ts';

const TEXT = 'café one\nnaïve\n';
const LATIN_1 = Buffer.from(TEXT, 'latin1');
const NOT_UTF_8 = {
  'Latin-1': LATIN_1,
  'UTF-16': Buffer.from(`\ufeff${TEXT}`, 'utf16le'),
  binary: Buffer.from([0x89, 0x50, 0x00, 0xff, 0x0a, 0xc3, 0x28, 0x0a]),
};

/** Makes one call in a folder of these files, and returns its result and what the folder then holds. */
async function tryIn(files, oneCall) {
  const folder = tempFolder(files);
  const [result] = await tryCalls({ workspace: diskWorkspace(folder), access: 'full' }, oneCall);
  const after = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]);
  return { ...result, files: Object.fromEntries(after) };
}

const shell = (command) => call('shell', { command });

describe.each(Object.entries(NOT_UTF_8))('a %s file', (_encoding, bytes) => {
  test.each([
    'sed -i s/one/two/ file',
    'sed s/one/two/ file > new; mv new file',
    'sed s/one/two/ file > /tmp/new; cp /tmp/new file',
    'cat file | sed s/one/two/ > new; rm file',
    'sed s/café/thé/ < file > other',
    'sed s/one/two/ file | tee other',
    'sort -o file file',
    "awk '{ print }' file >> other",
    '{ echo heading; cat file; } > new && mv new file',
    'text=$(cat file); echo "$text" > file',
    "echo file | xargs -I {} sh -c 'tac {} > new; mv new {}'",
  ])('is not garbled by: %s', async (command) => {
    const files = { file: bytes, other: Buffer.from('other\n') };
    const after = await tryIn(files, shell(command));
    expect(after.files).toEqual(files);
    expect(after.ok).toBe(false);
    expect(after.output).toMatch(/garble the text of file\b.*\n.*outside/);
  });

  test.each([
    'cp file copy',
    'cat file > copy',
    'cp file /tmp/file; mv /tmp/file copy',
    'base64 file | base64 -d > copy',
    'gzip -k file; mv file.gz copy.gz; gunzip copy.gz',
  ])('is copied exactly by: %s', async (command) => {
    const { ok, files } = await tryIn({ file: bytes }, shell(command));
    expect({ ok, files }).toEqual({ ok: true, files: { file: bytes, copy: bytes } });
  });

  test.each([
    call('edit', { path: 'file', old: 'one', new: 'two' }),
    call('write', { path: 'file', content: 'caf\ufffd two\n' }),
  ])('is refused by the $tool tool', async (change) => {
    expect(await tryIn({ file: bytes }, change)).toMatchObject({
      ok: false,
      output: expect.stringMatching(/^file is not UTF-8 text.*\n.*outside/),
      files: { file: bytes },
    });
  });
});

test('a Latin-1 file can still be searched, read and added to', async () => {
  const files = { file: LATIN_1 };
  expect((await tryIn(files, call('grep', { pattern: 'one' }))).output).toBe('file:1:café one');
  expect((await tryIn(files, shell('grep one file > /dev/null && echo found'))).output).toBe('found');
  expect((await tryIn(files, call('read', { path: 'file' }))).output).toMatch(/^1 caf� one[^]*not UTF-8/);
  expect((await tryIn(files, shell('echo more >> file'))).files.file.toString('latin1')).toBe(
    `${TEXT}more\n`,
  );
});

test.each(['grep -rl one .', 'rg -l one'])(
  'images do not stop an edit of what "%s" finds',
  async (search) => {
    const files = { text: TEXT, image: Buffer.from([0, 0xe9, 0xef]) };
    const after = await tryIn(files, shell(`${search} | xargs sed -i s/one/two/`));
    expect(after.files.text.toString()).toBe('café two\nnaïve\n');
  },
);

test('accented text comes out of an archive', async () => {
  const after = await tryIn({ 'text.gz': gzipSync(TEXT) }, shell('zcat text.gz > copy; gunzip text.gz'));
  expect([after.files.copy, after.files.text].map(String)).toEqual([TEXT, TEXT]);
});

test('sed keeps a byte order mark', async () => {
  const after = await tryIn({ file: `\ufeff${TEXT}` }, shell('sed -i s/one/two/ file'));
  expect(after.files.file.toString()).toBe('\ufeffcafé two\nnaïve\n');
});

test('a loop that would encode UTF-8 twice is stopped', async () => {
  const command = 'while read -r line; do echo "$line"; done < file > new; mv new file';
  const { ok, files } = await tryIn({ file: TEXT }, shell(command));
  expect({ ok, files }).toEqual({ ok: false, files: { file: Buffer.from(TEXT) } });
});
