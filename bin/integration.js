// The package's default export. In a checkout, the compiled code may be missing or out of date.
import { existsSync } from 'node:fs';

const builder = new URL('../scripts/build.ts', import.meta.url);
if (existsSync(builder)) await (await import(builder.href)).buildIfStale();

export default (await import('../lib/integration.js')).default;
