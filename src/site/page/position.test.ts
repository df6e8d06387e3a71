import { expect, test } from 'vitest';
import { PositionMachine } from './position.ts';

const SLIDES = [
  { id: 'a', steps: 0 },
  { id: 'b', steps: 2 },
  { id: 'c', steps: 1 },
  { id: 'd', steps: 0 },
];

const at = (slide, step = 0, more = {}) => ({ slide, step, blackout: false, ...more });

/** A page at the first slide, whose commands wait until `answer` is called. */
function page(keepsOfflineMoves = true) {
  const machine = new PositionMachine({ slides: () => SLIDES, keepsOfflineMoves });
  const [sent, waiting] = [[], []];
  machine.send = (command) => {
    sent.push(command.name === 'goto' ? `${command.slide}/${command.step}` : command.name);
    return new Promise((resolve) => waiting.push(resolve));
  };
  machine.show(at('a'));
  return {
    machine,
    sent,
    where: () => `${machine.position.slide}/${machine.position.step}`,
    click: (...directions) => directions.forEach((direction) => machine.click(direction)),
    answer: async () => waiting.shift()(),
  };
}

test('clicks walk through steps and slides, and stop at either end', () => {
  const { click, where, sent } = page();
  const path = [-1, 1, 1, 1, 1, -1, 1, 1, 1, 1].map((direction) => (click(direction), where()));
  expect(path).toEqual(['a/0', 'b/0', 'b/1', 'b/2', 'c/0', 'b/2', 'c/0', 'c/1', 'd/0', 'd/0']);
  expect(sent).toEqual([]);
});

test('an early click waits for the room, and counts from where the class is', () => {
  const { machine, click, where, sent } = page();
  machine.awaitRoom();
  click(1);
  expect(where()).toBe('a/0');
  machine.roomSays(at('c'));
  expect([where(), sent]).toEqual(['c/1', ['c/1']]);
});

test('early clicks go ahead if the room is slow, but never drag the class back', () => {
  const { machine, click, where, sent } = page();
  machine.awaitRoom();
  click(1);
  machine.stopWaiting();
  expect(where()).toBe('b/0');
  machine.roomSays(at('d'));
  expect([where(), sent]).toEqual(['d/0', []]);
});

test.each([false, true])('a link to a slide brings the class there (slow room: %s)', (slow) => {
  const { machine, sent } = page();
  machine.awaitRoom();
  machine.goTo(at('b'));
  if (slow) machine.stopWaiting();
  machine.roomSays(at('d'));
  expect(sent).toEqual(['b/0']);
});

test('quick clicks count on from each other, and the room has the last word', async () => {
  const { machine, click, where, sent, answer } = page();
  machine.roomSays(at('a'));
  click(1, 1);
  machine.roomSays(at('b'));
  await answer();
  expect([where(), sent]).toEqual(['b/1', ['b/0', 'b/1']]);
  machine.roomSays(at('d'));
  await answer();
  expect(where()).toBe('d/0');
});

test.each([
  ['where the deck left it', at('a'), 'b/1'],
  ['where a dying socket took it', at('b'), 'b/1'],
  ['where someone else moved it', at('d'), 'd/0'],
])('a deck that went on alone finds the class %s', (_, room, expected) => {
  const { machine, click, where } = page();
  machine.roomSays(at('a'));
  click(1);
  machine.roomLost();
  click(1);
  machine.roomSays(room);
  expect(where()).toBe(expected);
});

test('a console’s lost click is not sent again', () => {
  const { machine, click, where, sent } = page(false);
  machine.roomSays(at('a'));
  click(1);
  machine.roomLost();
  machine.roomSays(at('a'));
  expect([where(), sent]).toEqual(['a/0', ['b/0']]);
});

test('the next class starts at its own beginning', () => {
  const { machine, click, where } = page();
  machine.roomSays(at('a'));
  machine.classEnded();
  click(1);
  machine.roomSays(at('a'));
  expect(where()).toBe('a/0');
});

test('a popup goes at the second click forward and at no click back, and another click ends a blackout', () => {
  const { machine, click, sent } = page();
  machine.roomSays(at('a', 0, { blackout: true, popup: { id: 'popup-1', step: 0, steps: 1 } }));
  click(-1, 1, -1, -1);
  expect(sent).toEqual(['popup', 'popup']);
  click(1, 1, 1);
  expect(sent.slice(2)).toEqual(['popup', 'dismiss', 'b/0', 'blackout']);
});

test('an unrevealed question is entered at its question, until it has been clicked through', () => {
  const { machine, click, where } = page();
  machine.covered = { b: 1 };
  machine.goTo(at('c'));
  click(-1);
  expect(where()).toBe('b/1');
  click(1, 1, -1);
  expect(where()).toBe('b/2');
});
