import { defineWidget } from 'lectern/widget';
import cloud from './activity.ts';

export default defineWidget({
  props: cloud.settings,
  inWords: ({ words }) =>
    `A word cloud: each student gives ${words === 1 ? 'one word' : `up to ${words} words`}, and the commonest are drawn largest.`,
});
