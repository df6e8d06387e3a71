import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../package-root.ts';
import { MANIFEST_NAME, type Manifest } from '../../room/manifest.ts';
import { type Bundled, textOf } from './bundle-cache.ts';
import { bundle, importTable, withoutLazyImports } from './esbuild.ts';
import { builtInWidgets, mapFolders, type WidgetFolder } from './folders.ts';
import { PREBUILT } from './prebuilt.ts';

/** The source of `lectern:course`: the rules and services of a course's widgets, and its private manifest. */
export function courseModuleOf(folders: Record<string, WidgetFolder>): string {
  const lines: string[] = [];
  const activities = importTable(
    lines,
    mapFolders(folders, (folder) => folder.activity),
  );
  const services = importTable(
    lines,
    mapFolders(folders, (folder) => folder.service),
  );
  return [
    ...lines,
    `export const activities = ${activities};`,
    `export const services = ${services};`,
    `export const manifest = JSON.parse(${MANIFEST_NAME});`,
  ].join('\n');
}

/** A server that lacks only its manifest. */
export function bundleServerCode(
  courseModule: string,
  entry: string = join(PACKAGE_ROOT, 'party/server.ts'),
): Promise<Bundled> {
  return bundle(process.cwd(), {
    entryPoints: [entry],
    platform: 'browser',
    conditions: ['workerd', 'worker'],
    external: ['cloudflare:*'],
    loader: { '.css': 'empty' },
    minifyWhitespace: true,
    plugins: [
      withoutLazyImports,
      {
        name: `course ${courseModule}`,
        setup(build) {
          build.onResolve({ filter: /^lectern:course$/ }, ({ path }) => ({ path, namespace: 'course' }));
          build.onLoad({ filter: /./, namespace: 'course' }, () => ({
            contents: courseModule,
            resolveDir: PACKAGE_ROOT,
          }));
        },
      },
    ],
  });
}

/** The PartyKit server for one course, as a single module for workerd. */
export async function bundleServer(
  { courseModule, manifest }: { courseModule: string; manifest: Manifest },
  entry?: string,
): Promise<string> {
  const isPrebuilt = entry === undefined && courseModule === courseModuleOf(builtInWidgets());
  const code = isPrebuilt
    ? readFileSync(PREBUILT.server, 'utf8')
    : textOf(await bundleServerCode(courseModule, entry));
  return `const ${MANIFEST_NAME} = ${JSON.stringify(JSON.stringify(manifest))};\n${code}`;
}
