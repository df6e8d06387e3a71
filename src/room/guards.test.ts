import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CODE, classroom, pass, proofOf, useFakeTime } from '../../tests/fixtures/room/classroom.ts';
import { parseMessage } from './protocol/parse.ts';
import { PROTOCOL } from './protocol/messages.ts';

useFakeTime();

const FOR_STUDENTS = { rename: { to: 'Ann' }, lost: { slide: 'poll', lost: true } };
const forPresenter = (post = 'post', person = 'person') => ({
  goto: { slide: 'poll', step: 1 },
  blackout: { on: true },
  reset: { activity: 'poll', round: 1 },
  moderate: { activity: 'wall', id: post, status: 'shown' },
  hideLatest: { activity: 'wall' },
  mute: { person, on: true },
  muteAuthor: { activity: 'wall', id: post },
  approveFirst: { on: true },
  lock: { on: true },
  pickOrigin: { origin: 'http://a' },
  launch: { kind: 'poll', title: 'Now', settings: { options: ['x', 'y'] } },
  dismiss: {},
  putOut: { person, on: true },
});

test.each([
  ['ann', [...Object.keys(FOR_STUDENTS), 'vote', 'post']],
  ['screen', []],
  ['deck', [...Object.keys(forPresenter()), 'again', 'post']],
  ['console', [...Object.keys(forPresenter()), 'again', 'post']],
])('every command and action, tried as %s', async (who, allowed) => {
  const hall = classroom();
  const [lecturer, author, client] = [
    await hall.join('console'),
    await hall.join('bob'),
    await hall.join(who),
  ];
  await lecturer.goto('poll');
  await author.act('wall', 'post', 'Hello');
  const commands = { ...FOR_STUDENTS, ...forPresenter(author.view('wall')[0].id, author.last('me').me.id) };
  const outcomes = {};
  for (const [name, fields] of Object.entries(commands)) outcomes[name] = await client.command(name, fields);
  outcomes.vote = await client.act('poll', 'vote', 0);
  outcomes.again = await client.act('poll', 'again');
  outcomes.post = await client.act('wall', 'post', 'Hello');
  for (const [name, outcome] of Object.entries(outcomes)) {
    expect(outcome, name).toBe(allowed.includes(name) ? 'ack' : 'forbidden');
  }
});

test('a socket gets one hello, and nothing before it', async () => {
  const hall = classroom();
  const early = hall.connect();
  early.send({ type: 'command', id: '1', command: { name: 'lock', on: true } });
  const guesser = hall.connect('guesser', { code: 'WRONG' });
  guesser.send({ type: 'hello', protocol: PROTOCOL, ...proofOf('guesser'), code: CODE });
  const ann = await hall.join('ann');
  ann.send({ type: 'hello', protocol: PROTOCOL, ...proofOf('console') });
  expect([early.last('bye').reason, guesser.last('bye').reason]).toEqual(['malformed', 'wrong-code']);
  expect([await ann.goto('end'), (await hall.call('report')).joined]).toEqual(['forbidden', 1]);
  expect(await ann.act('wall', 'constructor')).toBe('unknown');
});

describe('fuzzing', () => {
  const words = [
    'poll',
    'wall',
    'vote',
    'post',
    'people',
    'slide:end',
    'activity:quiz',
    '__proto__',
    'toString',
  ];
  const value = fc.oneof(fc.constantFrom(...words), fc.jsonValue({ maxDepth: 2 }));
  const name = fc.constantFrom(...Object.keys({ ...FOR_STUDENTS, ...forPresenter() }));
  const word = fc.oneof({ arbitrary: fc.constantFrom(...words), weight: 4 }, value);
  const nearMiss = fc.record({
    type: fc.constantFrom('act', 'command', 'watch', 'hello'),
    id: fc.string({ minLength: 1 }),
    activity: word,
    action: word,
    input: value,
    topic: word,
    on: fc.boolean(),
    command: fc.record({
      name,
      to: value,
      slide: word,
      step: fc.integer(),
      on: fc.boolean(),
      activity: word,
    }),
  });
  const frame = fc.oneof(fc.string({ unit: 'binary' }), fc.json(), fc.uint8Array(), {
    arbitrary: nearMiss.map((message) => JSON.stringify(message)),
    weight: 6,
  });

  test('the parser gives a message or a refusal, and never throws', async () => {
    const types = ['act', 'command', 'watch', 'hello', 'unreadable'];
    const property = fc.property(frame, (data) => types.includes(parseMessage(data, 400).type));
    await fc.assert(property, { seed: 9, numRuns: 3000 });
    expect(parseMessage('['.repeat(8000) + ']'.repeat(8000), 16_384).type).toBe('unreadable');
  });

  test('whatever a student sends, the class stays put and keeps its secrets', async () => {
    const hall = classroom();
    const [lecturer, ann] = [await hall.join('console'), await hall.join('ann')];
    await lecturer.goto('poll');
    for (const data of await fc.sample(frame, { seed: 9, numRuns: 1500 })) {
      hall.raw(ann, data);
      await pass(60);
    }
    expect(lecturer.last('stage').stage).toMatchObject({ slide: 'poll', step: 0, blackout: false });
    expect(ann.frames.join()).not.toMatch(/secret answer|private notes|<p>end|"activity":"quiz"|"failed"/);
    expect(await ann.act('poll', 'vote', 0)).toBe('ack');
  });
});
