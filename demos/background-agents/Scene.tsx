import type { JSX } from 'preact';
import { Cards, type Card } from '../lib/agent-lab/Cards.tsx';

const CARDS: Card[] = [
  {
    name: 'It starts',
    about: 'The parent gets an id back at once, and carries on.',
    facts: [
      ['spawn', 'a preset, a task, an access level'],
      ['list', 'who is doing what'],
      ['transcript', 'every step so far'],
    ],
  },
  {
    name: 'It talks back',
    about: 'Each event wakes the parent once. Nobody polls.',
    facts: [
      ['message', 'news along the way'],
      ['request', 'an approval or a question'],
      ['finished', 'its result'],
    ],
  },
  {
    name: 'You steer',
    about: 'Its context stays intact from turn to turn.',
    facts: [
      ['decide', 'allow or deny'],
      ['message', 'answer it, or redirect it'],
      ['interrupt', 'end its turn'],
    ],
  },
];

export function Scene(): JSX.Element {
  return <Cards cards={CARDS} />;
}
