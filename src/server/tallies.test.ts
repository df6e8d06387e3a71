import { expect, test } from 'vitest';
import { tempFolder } from '../../tests/support/index.ts';
import { readTallies, rewriteTallies, updateTallies } from './tallies.ts';

test('published ink is carried for as long as its publication has it', () => {
  const dir = tempFolder({ 'tallies.json': '{}' });
  const published = { one: { class: 'monday', results: [] } };
  const annotations = { one: { slides: [], annotated: [{ kind: 'ink', slide: 'start' }] } };
  function afterUpdate(own) {
    updateTallies(dir, { published: {}, revealed: {}, ...own });
    return readTallies(dir).annotations;
  }

  expect(afterUpdate({ published, annotations })).toEqual(annotations);
  // Another machine, which has none of the classes.
  expect(afterUpdate({})).toEqual(annotations);
  expect(afterUpdate({ published })).toBeUndefined();
  afterUpdate({ published, annotations });
  expect(afterUpdate({ withdrawn: ['monday'] })).toBeUndefined();
});

test('writing the file again drops what this machine has withdrawn, and keeps a colleague’s results', () => {
  const published = { one: { class: 'mine', results: [] }, two: { class: 'theirs', results: [] } };
  const dir = tempFolder({ 'tallies.json': JSON.stringify({ published }) });
  rewriteTallies(dir, { published: {}, revealed: {}, withdrawn: ['mine'] });
  expect(Object.keys(readTallies(dir).published)).toEqual(['two']);
});

test.each([
  ['{', /not valid JSON/],
  ['null', /at "its start"/],
  ['{"published": {"one": {}}}', /at "published.one.results"/],
  ['{"revealed": {"one": 1}}', /at "revealed.one"/],
])('a file that holds %s is refused', (text, cause) => {
  expect(() => readTallies(tempFolder({ 'tallies.json': text }))).toThrow(cause);
});
