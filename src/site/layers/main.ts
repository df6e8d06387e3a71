import { Layers } from './Layers.tsx';
import { Pad } from './Pad.tsx';
import { printAnnotations, showAnnotations } from './published.tsx';

export default { Layers, Pad, printAnnotations, showAnnotations };
