import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const LAYERS = [
  'room',
  'lecture',
  'fragments',
  'astro',
  'client',
  'ui',
  'widgets',
  'site',
  'server',
  'cli',
  'party',
  'demos',
];
const TESTS = ['**/*.test.{ts,tsx}', 'tests/**'];

/** Imports run one way: code in `files` may reach only the layers in `allowed`. */
function layer(files, allowed, alsoBanned = []) {
  const banned = LAYERS.filter((name) => !allowed.includes(name)).join('|');
  const crossing = {
    regex: `^(\\.\\./)+(src/)?(${banned})/`,
    message: `This folder may import only from: ${allowed.join(', ') || 'the package’s public exports'}.`,
  };
  return {
    files: [files],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: [crossing, ...alsoBanned] }] },
  };
}

const hostApis = { regex: '^(node|cloudflare):', message: 'This code also runs in a page.' };
const internals = {
  regex: '^(\\.\\./)+(src|agents)/',
  message: 'A demo imports from "lectern/…", as any course would.',
};
const outsideRuntime = { regex: '^(\\.\\./)+(src|spike)/', message: 'The runtime stands alone.' };

// These are selectors because `no-restricted-imports` does not see `import()`.
const AGENTS_PATH = String.raw`/^((\.\.\/)+|lectern\/)agents(\/|$)/`;
const agentImports = [
  `[source.value=${AGENTS_PATH}]`,
  `ImportExpression[source.quasis.0.value.raw=${AGENTS_PATH}]`,
].map((selector) => ({ selector, message: 'Lectern itself may not depend on the agents.' }));

export default defineConfig(
  globalIgnores([
    'lib',
    'dist',
    'templates/course',
    '.astro',
    '**/.lectern',
    '.partykit',
    '.wrangler',
    '**/node_modules',
  ]),
  js.configs.recommended,
  ts.configs.strict,
  astro.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { eqeqeq: 'error', '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  layer('src/room/**', ['room'], [hostApis]),
  layer('src/lecture/**', ['lecture']),
  layer('src/fragments/**', ['fragments', 'lecture']),
  layer('src/client/**', ['client', 'room'], [hostApis]),
  layer('src/ui/**', ['ui', 'client', 'room'], [hostApis]),
  layer('party/**', ['party', 'room']),
  layer('src/site/**', ['site', 'ui', 'client', 'room', 'fragments', 'lecture']),
  layer('src/server/**', ['server', 'site', 'client', 'room', 'fragments', 'lecture']),
  layer('src/astro/**', ['astro', 'server', 'site', 'fragments', 'lecture']),
  layer('src/cli/**', ['cli', 'server', 'site', 'client', 'lecture', 'room']),
  layer('src/widgets/**', ['widgets']),
  layer('demos/**', [], [internals]),
  layer('agents/runtime/**', ['runtime'], [outsideRuntime]),
  layer('agents/spike/**', ['spike', 'runtime']),
  layer('agents/cli/**', ['cli', 'spike', 'runtime', 'server', 'client', 'room']),
  { files: ['src/**', 'party/**'], rules: { 'no-restricted-syntax': ['error', ...agentImports] } },
);
