import './abort-signal-any.ts';

export { streamText } from 'ai';
