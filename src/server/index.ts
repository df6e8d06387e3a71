export { classesUnderWay, fetchLecture } from './api.ts';
export { findRunningClass, type RunningClass } from './running.ts';
