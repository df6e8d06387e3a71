import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import Picture from './Screen.tsx';
import widget from './widget.ts';

function settingsFor(...captions) {
  const items = captions.map((text) => ({ text, html: text }));
  const fail = (cause) => {
    throw new Error(cause);
  };
  return widget.settings({ of: 'subagent' }, { content: { items }, fail });
}

test('a picture needs one caption for each panel', () => {
  expect(() => settingsFor('In', 'Out')).toThrow('has 3 panels, and the list has 2 items');
});

test.each([
  ['deck', 1],
  ['phone', 1],
  ['reader', 0],
  ['print', 0],
])('after one click, the %s holds back %i of three panels', (place, held) => {
  const html = renderToString(h(Picture, { settings: settingsFor('In', 'Inside', 'Out'), step: 1, place }));
  expect(html.split('data-to-come').length - 1).toBe(held);
});
