import type { JSX } from 'preact';
import './log.css';
import type { Side } from './report.ts';

/** An agent's remarks begin with a capital, and what it does begins with the name of a tool or a step. */
const isDeed = (line: string): boolean => /^[a-z]/.test(line);

export function Log({ side, lines = Infinity }: { side: Side; lines?: number }): JSX.Element {
  const said = side.log.filter((line) => line !== side.problem);
  return (
    <div class="spike-log">
      <ol>
        {said.slice(Math.max(0, said.length - lines + (side.problem ? 1 : 0))).map((line) => (
          <li data-deed={isDeed(line)} dir="auto">
            {line}
          </li>
        ))}
        {side.problem && <li class="spike-problem">{side.problem}</li>}
      </ol>
    </div>
  );
}
