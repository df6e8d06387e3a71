// Writes what `partykit dev` serves: the site, the module `lectern:course`, and a presenter's key.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeContent } from '../src/lecture/file-content.ts';
import { PACKAGE_ROOT } from '../src/package-root.ts';
import type { Variables } from '../src/room/api/types.ts';
import { randomText } from '../src/room/random.ts';
import { buildSite, bundleServer } from '../src/site/build/index.ts';

const out = join(PACKAGE_ROOT, '.partykit');

function write(path: string, content: string): void {
  mkdirSync(dirname(join(out, path)), { recursive: true });
  writeFileSync(join(out, path), content, { mode: 0o600 });
}

const site = await buildSite({ dir: process.env.LECTERN_COURSE ?? PACKAGE_ROOT, live: true });
rmSync(join(out, 'site'), { recursive: true, force: true });
for (const [path, content] of site.files) writeContent(join(out, 'site', path), content);
write('course.js', await bundleServer(site, 'lectern:course'));

if (!existsSync(join(out, 'variables.json'))) {
  write('variables.json', JSON.stringify({ PRESENTER_KEY: randomText(26) }));
}
const { PRESENTER_KEY } = JSON.parse(readFileSync(join(out, 'variables.json'), 'utf8')) as Variables;
for (const { id } of site.course.lectures) {
  console.log(`To present, add this to the address below: /${id}/slides/#key=${PRESENTER_KEY}`);
}
