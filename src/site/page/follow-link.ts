import { effect, untracked } from '@preact/signals';
import type { Link } from '../../client/link.ts';
import type { PositionMachine } from './position.ts';

/**
 * Tells a position machine all that a link learns of the class. `revision` gives that of the slides which this
 * page holds: while the room has another, their ids may mean different slides.
 */
export function followLink(machine: PositionMachine, link: Link, revision: () => string): void {
  effect(() => {
    const [status, stage, info] = [link.status.value, link.stage.value, link.classInfo.value];
    const isCurrent = info?.revision === revision();
    if (isCurrent) machine.covered = link.covered.value ?? machine.covered;
    // What the machine does next reads and writes other signals, which are no concern of this effect.
    untracked(() => {
      if (status === 'closed') machine.classEnded();
      else if (status === 'online' && stage && isCurrent) machine.roomSays(stage);
      else if (status !== 'connecting') machine.roomLost();
    });
  });
}
