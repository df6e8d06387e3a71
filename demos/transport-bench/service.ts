import { defineService } from 'lectern/activity';
import { serveBenches } from '../lib/transports/benches.ts';

export default defineService((host) => serveBenches(host));
