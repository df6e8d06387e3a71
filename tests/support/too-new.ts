/** Finds what built CSS and scripts use that one of the oldest supported browsers lacks, by MDN's tables. */
import { createRequire } from 'node:module';
import { parse } from 'acorn';
import { analyze } from 'periscopic';
import postcss from 'postcss';
import { BROWSERS } from '../../src/browsers.ts';

const { css, api, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

const TARGETS = BROWSERS.map((target) => {
  const [, name, version] = /^(\D+)(.*)/.exec(target);
  return [name === 'ios' ? 'safari_ios' : name, Number(version)];
});

/** `prefixed` says that the feature is written with its prefix too. */
function isTooNew(feature, prefixed = false) {
  const support = feature?.__compat?.support;
  if (!support) return false;
  const works = (version) => (each) =>
    !each.flags &&
    !each.alternative_name &&
    (prefixed || !each.prefix) &&
    parseFloat(String(each.version_added).replace('≤', '')) <= version;
  return TARGETS.some(([name, version]) => ![support[name]].flat().some(works(version)));
}

const childrenOf = (feature) => Object.entries(feature).filter(([name]) => name !== '__compat');

const FUNCTIONS = {
  ...css.types,
  ...css.types.color,
  ...css.types.gradient,
  ...css.types.image,
  ...css.types['easing-function'],
};
const UNITS = { lh: css.types.length.lh, rlh: css.types.length.rlh, cap: css.types.length.cap };

export function tooNewInCss(text) {
  const found = new Set();
  const check = (name, feature, prefixed) => isTooNew(feature, prefixed) && found.add(name);
  const matches = (source, pattern) => source.replace(/"[^"]*"|url\([^)]*\)/g, '').match(pattern) ?? [];

  postcss.parse(text).walk((node) => {
    // What is under @supports is for the browsers that have it.
    for (let above = node.parent; above; above = above.parent) if (above.name === 'supports') return;
    if (node.type !== 'decl' && node.parent.type === 'rule') found.add('nesting');
    if (node.type === 'atrule') check(`@${node.name}`, css['at-rules'][node.name]);
    if (node.type === 'rule')
      for (const name of matches(node.selector, /(?<=:)[a-z-]+/g)) check(`:${name}`, css.selectors[name]);
    if (node.type !== 'decl' || node.parent.name === 'font-face') return;

    const { prop, value, parent } = node;
    const property = css.properties[prop];
    const prefixed = parent.some((other) => other.prop === `-webkit-${prop}`);
    if (!check(prop, property, prefixed))
      for (const word of matches(value, /[a-z-]+/g))
        check(
          `${prop}: ${word}`,
          property?.[word],
          prefixed || parent.some((other) => other.value === `-webkit-${word}`),
        );
    for (const name of matches(value, /[a-z-]+(?=\()/g)) check(`${name}()`, FUNCTIONS[name]);
    for (const unit of matches(value, /(?<=\d)[a-z]+/g)) check(unit, UNITS[unit]);
    if (value.includes('(from ')) found.add('relative colours');
  });
  return [...found];
}

const GLOBALS = { ...api, ...api.Window, ...javascript.builtins };
delete GLOBALS.__compat;

/** The types whose methods and properties are looked for. A name counts only if no older type has it too. */
const EVERYDAY =
  /^(?:Array|TypedArray|Uint8Array|ArrayBuffer|String|Set|Map|WeakMap|Promise|RegExp|Iterator|AbortSignal|Blob|Response|Request|URLSearchParams|Document|Element|HTMLElement|Navigator|Window|PointerEvent)$/;
const members = Object.entries({ ...api, ...javascript.builtins }).flatMap(([type, feature]) =>
  childrenOf(feature).map(([name, member]) => ({ type, name, isNew: isTooNew(member) })),
);
const oldNames = new Set(members.filter(({ isNew }) => !isNew).map(({ name }) => name));
const NEW_MEMBERS = new Set(
  members.filter(({ type, name }) => EVERYDAY.test(type) && !oldNames.has(name)).map(({ name }) => name),
);

/** `map.values().filter(…)` reads as an array's method, but is an iterator's. */
const makesIterator = (node) =>
  node.type === 'CallExpression' &&
  /^(?:keys|values|entries|matchAll)$/.test(node.callee.property?.name) &&
  (node.arguments.length === 0) !== (node.callee.property.name === 'matchAll');

function* nodesIn(node) {
  yield node;
  for (const child of Object.values(node).flat()) if (typeof child?.type === 'string') yield* nodesIn(child);
}

export function tooNewInScript(text) {
  // ES2023 is the latest syntax that all of them read.
  const tree = parse(text, { ecmaVersion: 2023, sourceType: 'module' });
  const { globals } = analyze(tree);
  const found = new Set(
    [...globals.keys()].filter((name) => Object.hasOwn(GLOBALS, name) && isTooNew(GLOBALS[name])),
  );
  for (const { type, callee, ...node } of nodesIn(tree)) {
    if (type === 'MemberExpression' && globals.has(node.object.name)) {
      const [owner, name] = [GLOBALS[node.object.name], node.property.name];
      if (isTooNew(owner?.[`${name}_static`] ?? owner?.[name])) found.add(`${node.object.name}.${name}`);
    }
    // A call written with ?. does without.
    if (type !== 'CallExpression' || node.optional || callee.type !== 'MemberExpression' || callee.computed)
      continue;
    const { name } = callee.property;
    if (makesIterator(callee.object) && name !== 'next') found.add(`Iterator.${name}`);
    else if (NEW_MEMBERS.has(name) && !globals.has(callee.object.name)) found.add(`.${name}`);
  }
  return [...found];
}
