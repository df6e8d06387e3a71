import { describe, expect, test } from 'vitest';
import { askTag, compileTag } from '../../../tests/fixtures/questions.ts';
import { useFakeTime } from '../../../tests/fixtures/room/classroom.ts';
import { faultInDraft } from './draft.ts';

useFakeTime();

const voteBetween = (...options) => `<Vote>\n${options.map((option) => `- ${option}`).join('\n')}\n</Vote>`;

test.each([
  [
    ['2<sup>10</sup>', '2<sup>n+1</sup>', 'e<sup>-x</sup>', 'a<sub>i</sub>'],
    ['2^10', '2^(n+1)', 'e^-x', 'a_i'],
  ],
  [
    ['2<sup>2<sup>n</sup></sup>', '$x^2$', '~~GET~~ POST', '0042'],
    ['2^(2^n)', 'x^2', '~~GET~~ POST', '0042'],
  ],
  [
    ['![A map](map.svg)', '![Plum](other.svg) at dusk'],
    ['A map', 'Plum at dusk'],
  ],
  [
    ['![Graph](map.svg)', '![Graph](other.svg)', '<img src="map.svg" alt="" />'],
    ['Graph (A)', 'Graph (B)', 'Option C'],
  ],
  [
    ['*I* said', 'I *said*'],
    ['I said (A)', 'I said (B)'],
  ],
])('the options %j are reported as %j', async (options, labels) => {
  const asked = await askTag(voteBetween(...options));
  await (await asked.join('ann')).act('it', 'vote', { option: 0 });
  expect((await asked.rows()).map(({ label }) => label)).toEqual(labels);
});

test('an option that is too long is the author’s error', async () => {
  const { said } = await compileTag(voteBetween('a', 'b'.repeat(301)));
  expect(said).toEqual([expect.stringMatching(/^error 3: Option 2 of this vote is too long/)]);
});

describe('a vote on the spot', () => {
  test.each([
    [{ question: ' \u200b ' }, /question first/],
    [{ lines: 'Yes\n\n \u200b' }, /from 2 to 12/],
    [{ lines: 'Not  sure\nNo\n Not sure' }, /“Not sure” is there twice/],
    [{ right: 'Maybe' }, /no longer an option/],
    [{ lines: [...'abcdefghi'].join('\n'), right: 'a' }, /from 2 to 8/],
    [{ lines: 'string\nString', right: 'String' }, /^undefined$/],
  ])('is checked: %j', (changes, fault) => {
    expect(String(faultInDraft({ question: 'Well?', lines: 'Yes\nNo', right: '', ...changes }))).toMatch(
      fault,
    );
  });

  async function launch(kind, settings) {
    const asked = await askTag(voteBetween('a', 'b'));
    const ann = await asked.join('ann');
    expect(await asked.lecturer.command('launch', { kind, title: ' ', settings })).toBe('invalid');
    await asked.lecturer.command('launch', { kind, title: 'Well?', settings });
    const { id } = ann.last('stage').stage.popup;
    return { ...asked, ann, id, stepTo: (step) => asked.lecturer.command('popup', { id, step }) };
  }

  test('closes at its step, and is reopened with its votes after it has gone', async () => {
    const { lecturer, ann, id, stepTo, join } = await launch('vote', {
      options: [{ text: 'Yes' }, { text: 'No' }],
    });
    await ann.act(id, 'vote', { option: 1 });
    await stepTo(1);
    expect(await ann.act(id, 'vote', { option: 0 })).toBe('refused');
    await lecturer.command('dismiss');
    expect(lecturer.last('desk').desk.popups).toEqual([{ id, title: 'Well?' }]);
    const late = await join('late');
    expect(await late.command('popup', { id, step: 0 })).toBe('forbidden');
    expect(await lecturer.command('popup', { id: 'it', step: 0 })).toBe('unknown');
    await stepTo(0);
    await late.act(id, 'vote', { option: 0 });
    expect([ann.own(id), late.view(id).total, lecturer.last('desk').desk.popups]).toEqual([1, 2, []]);
  });

  test('with a right answer, keeps it secret until its step', async () => {
    const { ann, screen, id, stepTo } = await launch('question', { options: ['Yes', 'No'], right: [1] });
    await ann.act(id, 'answer', { chosen: [1] });
    expect(ann.view(id).options).toEqual(['Yes', 'No']);
    expect([ann.frames, screen.frames].join()).not.toMatch(/"right"|"counts"/);
    await stepTo(1);
    expect(ann.view(id).solution).toMatchObject({ right: [1], latest: { counts: [0, 1] } });
  });
});
