import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { tempFolder } from '../../tests/fixtures/agents/lab.ts';
import { parseAgentFile, TOOL_NAMES } from './index.ts';
import { findAgentFiles } from './node/index.ts';

const file = (...lines) =>
  ['---', 'name: helper', 'description: Helps', ...lines, '---', 'Be brief.'].join('\n');

test('reads every field', () => {
  const text = file(
    'model: opus',
    'isolation: worktree',
    'maxTurns: 5',
    'effort: High',
    'background: true',
    'color: red',
  );
  expect(parseAgentFile(text)).toEqual({
    agent: {
      name: 'helper',
      description: 'Helps',
      prompt: 'Be brief.',
      tools: TOOL_NAMES,
      model: 'opus',
      isolation: 'worktree',
      maxTurns: 5,
      effort: 'high',
      background: true,
    },
    remarks: [expect.objectContaining({ severity: 'note', line: 9, cause: '"color" has no effect here.' })],
  });
});

test.each([
  [['tools: Read, Glob, Task'], ['read', 'find', 'agent']],
  [['tools: [Bash, web_fetch]'], ['shell', 'fetch']],
  [['tools:', '  - Read', '  - Edit', 'disallowedTools: Edit'], ['read']],
  [['tools: Read, Bash', 'disallowedTools: Bash(rm *)'], ['read']],
  [['tools: "*"'], TOOL_NAMES],
  // None of these may come to mean "all".
  [['tools: mcp__db__query'], []],
  [['tools: Bash(git diff:*), constructor'], []],
  [['tools:'], []],
  [['tools: []'], []],
  [['thinking: off'], []],
])('%j grants %j', (lines, tools) => expect(parseAgentFile(file(...lines)).agent.tools).toEqual(tools));

test('both ways of saying who may be started', () => {
  for (const line of ['tools: Agent(scout, researcher)', 'subagent_agents: scout, researcher']) {
    expect(parseAgentFile(file(line)).agent).toMatchObject({
      tools: ['agent'],
      mayStart: ['scout', 'researcher'],
    });
  }
});

test.each([
  ['sonet', 'sonnet'],
  ['Hiaku', 'haiku'],
  ['inherits', 'inherit'],
  ['qwenn', 'qwen'],
])('the model %s gets a note that names %s', (model, nearest) => {
  expect(parseAgentFile(file(`model: ${model}`))).toMatchObject({
    agent: { model },
    remarks: [
      {
        severity: 'note',
        line: 4,
        cause: `"${model}" is not a known model.`,
        remedy: expect.stringContaining(`"${nearest}"`),
      },
    ],
  });
});

test.each(['Sonnet', 'inherit', 'llama', 'o3', 'qwen3:8b', 'anthropic/claude-opus-5-5'])(
  'the model %s gets no remark',
  (model) => expect(parseAgentFile(file(`model: ${model}`)).remarks).toEqual([]),
);

test('a bare colon in a description loads, whatever the line endings', () => {
  const description = `Use when: it's "late" # or $& \\n`;
  const text = `\uFEFF---\nname: helper\ndescription: ${description}\ntools: Read\n---\nOne\n---\nTwo\n`;
  for (const saved of [text, text.replaceAll('\n', '\r\n')]) {
    expect(parseAgentFile(saved).agent).toMatchObject({
      description,
      tools: ['read'],
      prompt: 'One\n---\nTwo',
    });
  }
});

test.each([
  ['Just prose', 1, /no front matter/],
  ['\n---\nname: x', 2, /never ends/],
  ['---\nname: x\n---', 1, /no description/],
  [file('tools: [Read'), 4, /not YAML/],
  [file('tools:\u00a0Read'), 4, /non-breaking/],
  [file('name: again'), 4, /unique/],
  [file('tools: *'), 4, /not YAML/],
  [file('tools:', '  read: true'), 4, /"tools" cannot be understood/],
  [file('Tools: Read'), 4, /would not limit/],
  [file('model: opus', 'maxTurns: lots'), 5, /maxTurns/],
  [file('isolation: yes'), 4, /isolation/],
  [file() + 'x'.repeat(200_000), 1, /longer than/],
])('error %# has a line and a cause', (text, line, cause) => {
  const { agent, remarks } = parseAgentFile(text);
  expect(agent).toBeUndefined();
  expect(remarks).toMatchObject([{ severity: 'error', line, cause: expect.stringMatching(cause) }]);
});

test('whatever is typed gives an agent or an error', () => {
  const key = fc.constantFrom('tools: ', 'model: ', 'description: ', '  - ', '? ', ': ', '');
  const line = fc.tuple(key, fc.string({ maxLength: 8 })).map((parts) => parts.join(''));
  const holds = (lines) => {
    const { agent, remarks } = parseAgentFile(file(...lines));
    expect(agent === undefined).toBe(remarks.some(({ severity }) => severity === 'error'));
  };
  fc.assert(fc.property(fc.array(line, { maxLength: 4 }), holds), { seed: 9, numRuns: 1000 });
});

test('the project’s files come after the user’s, from any depth, and Pi’s grant nothing unasked', async () => {
  const home = tempFolder({ '.claude/agents/a.md': file('model: haiku'), '.pi/agent/agents/b.md': file() });
  const project = tempFolder({
    '.claude/agents/deep/er/a.md': file('model: opus'),
    '.claude/agents/README.md': 'Hi',
  });
  const found = await findAgentFiles(project, home);
  expect(found.map(({ agent }) => [agent.model, agent.tools.length])).toEqual([
    [undefined, 0],
    ['haiku', 10],
    ['opus', 10],
  ]);
});
