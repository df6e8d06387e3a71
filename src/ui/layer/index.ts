// `lectern/layer`. It is apart from `lectern/ui`, whose code is fetched by every phone that votes.
export type { Annotation, AnnotationChange } from '../../room/annotation.ts';
export { applyChange, useAnnotations } from './annotations.ts';
export { SLIDE, transformOf, type Magnification } from './magnification.ts';
export type { AnnotationsProps, KeyPress, LayerProps } from './props.ts';
export { useRelay } from './relay.ts';
