import { accessLevels } from './access-levels.tsx';
import { heldOpen, twoMounts } from './connections.tsx';
import { flappyBird } from './flappy-bird.tsx';
import { machines } from './machines.tsx';
import { subagent } from './subagent.tsx';

export const DRAWINGS = {
  subagent,
  'flappy-bird': flappyBird,
  'access-levels': accessLevels,
  'held-open': heldOpen,
  'two-mounts': twoMounts,
  machines,
};

export type DrawingName = keyof typeof DRAWINGS;
