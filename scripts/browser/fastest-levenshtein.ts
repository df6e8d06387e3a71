export { closest } from 'fastest-levenshtein';
