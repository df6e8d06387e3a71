// The AI SDK and the shell are reached only by import(), so that building a course never has to read them.
// Keep to `export *`: with one named re-export, esbuild puts all that this file reaches into a single chunk.
export * from './agent-file.ts';
export type * from './api.ts';
export * from './built-in.ts';
export * from './definition.ts';
export * from './events.ts';
export * from './excerpt.ts';
export type { Remark } from './front-matter.ts';
export * from './limits.ts';
export * from './memory-workspace.ts';
export * from './models.ts';
export type * from './options.ts';
export * from './presets.ts';
export * from './runtime.ts';
export * from './scenarios/index.ts';
export * from './scenarios/names.ts';
export * from './scenarios/sample.ts';
export type { Scenario } from './scenarios/scenario.ts';
export * from './schemas.ts';
export * from './scripted.ts';
export * from './text.ts';
export * from './transcript.ts';
export * from './tree.ts';
export * from './usage.ts';
export * from './workspace.ts';
