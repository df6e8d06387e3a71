// A page shows every panel at once, so it needs no steps.
export { default } from './Screen.tsx';
