export { isMap, isScalar, LineCounter, parseDocument } from 'yaml';
