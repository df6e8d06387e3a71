import type { JSX } from 'preact';
import './agent-lab.css';
import './cards.css';

export interface Card {
  name: string;
  about: string;
  facts: [label: string, value: string][];
}

/** What a phone shows before its run begins. */
export function Cards({ cards }: { cards: Card[] }): JSX.Element {
  return (
    <div class="agent-lab-cards">
      {cards.map(({ name, about, facts }, index) => (
        <div class="card" style={{ '--hue': `var(--hue-${index + 2})` }}>
          <b>{name}</b>
          <p>{about}</p>
          <dl>
            {facts.map(([label, value]) => (
              <div>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
    </div>
  );
}
