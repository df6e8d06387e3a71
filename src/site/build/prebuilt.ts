/** Lectern's own pages and widgets are bundled with the package, so only a course with widgets of its own waits for that. */
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../package-root.ts';

/** What `scripts/prebuild.ts` writes. */
export const PREBUILT = {
  widgets: join(PACKAGE_ROOT, 'lib/prebuilt/widgets.js'),
  server: join(PACKAGE_ROOT, 'lib/prebuilt/server.js'),
  scripts: join(PACKAGE_ROOT, 'lib/prebuilt/scripts.json'),
  /** The files that `scripts` names are under here. */
  folder: join(PACKAGE_ROOT, 'lib/prebuilt'),
};
