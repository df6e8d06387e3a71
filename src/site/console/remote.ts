import type { ReadonlySignal } from '@preact/signals';
import type { Link } from '../../client/link.ts';
import type { ManifestLecture } from '../../room/manifest.ts';
import { followLink } from '../page/follow-link.ts';
import { PositionMachine, type Direction, type Place } from '../page/position.ts';
import { send, showFailure } from './feedback.tsx';

const OFFLINE = 'You are offline. Try again in a moment.';

export interface Remote {
  /** Leaves a blackout as it is, so that a lecturer can look for a slide unseen. */
  goTo: (place: Place) => void;
  /** One click of the clicker, forward or back. */
  click: (direction: Direction) => void;
  toggleBlackout: () => void;
  endBlackout: () => void;
}

export function remoteFor(
  link: Link,
  lecture: ReadonlySignal<Pick<ManifestLecture, 'slides' | 'revision'>>,
): Remote {
  const machine = new PositionMachine({ slides: () => lecture.peek().slides, keepsOfflineMoves: false });
  machine.send = (command) => send(link, command);
  followLink(machine, link, () => lecture.value.revision);

  const ifOnline = (move: () => void): void =>
    link.status.peek() === 'online' ? move() : showFailure(OFFLINE);
  return {
    goTo: (place) => ifOnline(() => machine.goTo(place)),
    click: (direction) => ifOnline(() => machine.click(direction)),
    toggleBlackout: () => ifOnline(() => machine.setBlackout(!machine.position.blackout)),
    endBlackout: () => machine.setBlackout(false),
  };
}
