import { transform } from 'sucrase';
import { runScripts } from './run-script.ts';

// Sucrase keeps each line where it was, so an error's line is right.
runScripts((code) => transform(code, { transforms: ['typescript'], disableESTransforms: true }).code);
