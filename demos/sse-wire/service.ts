import { defineService } from 'lectern/activity';
import { serveBenches } from '../lib/transports/benches.ts';

// The wait before a retry spans more than one tick, so every cut leaves something to replay.
export default defineService((host) => serveBenches(host, { tickMs: 2000, retryMs: 4500 }));
