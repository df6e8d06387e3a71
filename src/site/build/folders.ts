import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../package-root.ts';
import type { Face } from '../page/data.ts';

export type Part = Face | 'widget' | 'activity' | 'service' | 'rehearsal';

/** The files of one widget's folder. */
export type WidgetFolder = Partial<Record<Part, string>>;

/** Not a glob, which ignores case on a Mac and on Windows, and would take a helper `Widget.tsx` for `widget.tsx`. */
const PART =
  /^(Screen|Phone|Reader|Console|Compose|Layer|Annotations|widget|activity|service|rehearsal)\.[jt]sx?$/;

const BUILT_IN = join(PACKAGE_ROOT, 'src/widgets');

export const isBuiltIn = ({ Screen, Layer }: WidgetFolder): boolean =>
  (Screen ?? Layer ?? '').startsWith(BUILT_IN);

const namesIn = (dir: string): string[] =>
  statSync(dir, { throwIfNoEntry: false })?.isDirectory()
    ? readdirSync(dir)
        .filter((name) => !name.startsWith('.'))
        .sort()
    : [];

function foldersIn(dir: string): Record<string, WidgetFolder> {
  const folders: Record<string, WidgetFolder> = {};
  for (const kind of namesIn(dir)) {
    for (const file of namesIn(join(dir, kind))) {
      const part = PART.exec(file)?.[1] as Part | undefined;
      // esbuild knows a file by its real path, and a course may be reached through a link, as /tmp is on a Mac.
      if (part) (folders[kind] ??= {})[part] = realpathSync(join(dir, kind, file));
    }
  }
  return folders;
}

const isWidget = ([, folder]: [string, WidgetFolder]): boolean =>
  (folder.Screen ?? folder.Layer) !== undefined;

let builtIn: Record<string, WidgetFolder> | undefined;

export function builtInWidgets(): Record<string, WidgetFolder> {
  return (builtIn ??= Object.fromEntries(Object.entries(foldersIn(BUILT_IN)).filter(isWidget)));
}

/** Lectern's widgets and the course's, by kind. The course's wins where both have the same name. */
export function findWidgets(courseDir: string): Record<string, WidgetFolder> {
  const folders = Object.entries({ ...builtInWidgets(), ...foldersIn(join(courseDir, 'demos')) });
  return Object.fromEntries(folders.filter(isWidget));
}

export function fileOfFace(folder: WidgetFolder, face: Face): string | undefined {
  if (face === 'Reader') return folder.Reader ?? fileOfFace(folder, 'Phone');
  return face === 'Phone' ? (folder.Phone ?? folder.Screen) : folder[face];
}

export function mapFolders<Value>(
  folders: Record<string, WidgetFolder>,
  pick: (folder: WidgetFolder, kind: string) => Value,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(folders).map(([kind, folder]) => [kind, pick(folder, kind)]));
}
