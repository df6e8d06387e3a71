import { runScripts } from './run-script.ts';

runScripts((code) => code);
