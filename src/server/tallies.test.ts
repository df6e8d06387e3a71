import { expect, test } from 'vitest';
import { tempFolder } from '../../tests/support/index.ts';
import { readTallies, updateTallies } from './tallies.ts';

test('published ink is carried for as long as its publication has it', () => {
  const dir = tempFolder({ 'tallies.json': '{}' });
  const published = { one: { class: 'monday', results: [] } };
  const annotations = { one: { slides: [], annotated: [{ kind: 'ink', slide: 'start' }] } };
  function afterUpdate(own, before = {}) {
    updateTallies(dir, { published: {}, revealed: {}, ...own }, before);
    return readTallies(dir).annotations;
  }

  expect(afterUpdate({ published, annotations })).toEqual(annotations);
  // Another machine, which has none of the classes.
  expect(afterUpdate({})).toEqual(annotations);
  expect(afterUpdate({ published })).toBeUndefined();
  afterUpdate({ published, annotations });
  expect(afterUpdate({}, published)).toBeUndefined();
});

test.each([
  ['{', /not valid JSON/],
  ['null', /at "its start"/],
  ['{"published": {"one": {}}}', /at "published.one.results"/],
  ['{"revealed": {"one": 1}}', /at "revealed.one"/],
])('a file that holds %s is refused', (text, cause) => {
  expect(() => readTallies(tempFolder({ 'tallies.json': text }))).toThrow(cause);
});
