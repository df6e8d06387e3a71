import { accessLevels } from './access-levels.tsx';
import { agenda } from './agenda.tsx';
import { heldOpen, pullOrPush, twoMounts } from './connections.tsx';
import { hiddenCosts, whenToDelegate } from './delegating.tsx';
import { flappyBird } from './flappy-bird.tsx';
import { machines } from './machines.tsx';
import { subagent } from './subagent.tsx';

export const DRAWINGS = {
  agenda,
  subagent,
  'hidden-costs': hiddenCosts,
  'flappy-bird': flappyBird,
  'when-to-delegate': whenToDelegate,
  'access-levels': accessLevels,
  'pull-or-push': pullOrPush,
  'held-open': heldOpen,
  'two-mounts': twoMounts,
  machines,
};

export type DrawingName = keyof typeof DRAWINGS;
