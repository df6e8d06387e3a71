import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeContent } from '../src/lecture/file-content.ts';
import { PACKAGE_ROOT } from '../src/package-root.ts';
import { textOf } from '../src/site/build/bundle-cache.ts';
import { bundleScripts } from '../src/site/build/bundle-scripts.ts';
import { builtInWidgets } from '../src/site/build/folders.ts';
import { PREBUILT } from '../src/site/build/prebuilt.ts';
import { bundleServerCode, courseModuleOf } from '../src/site/build/server.ts';
import { bundleWidgets } from '../src/site/build/widgets.ts';
import { writeLicences } from './licences.ts';

/** Bundles what every course without widgets of its own has in common. */
export async function prebuild(): Promise<void> {
  const folders = builtInWidgets();
  const [widgets, server, pages] = await Promise.all([
    bundleWidgets(PACKAGE_ROOT, folders),
    bundleServerCode(courseModuleOf(folders)),
    bundleScripts(PACKAGE_ROOT, Object.values(folders)),
  ]);
  rmSync(PREBUILT.folder, { recursive: true, force: true });
  writeContent(PREBUILT.widgets, textOf(widgets));
  writeContent(PREBUILT.server, textOf(server));
  writeContent(PREBUILT.scripts, JSON.stringify(pages.scripts));
  for (const [path, contents] of pages.files) writeContent(join(PREBUILT.folder, path), contents);
  writeLicences(PREBUILT.folder, [...widgets.inputs, ...server.inputs, ...pages.inputs]);
}
