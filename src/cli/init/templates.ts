import { globSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { Temporal } from 'temporal-polyfill';
import { titleFromName } from '../../lecture/names.ts';
import { PACKAGE_ROOT } from '../../package-root.ts';

const TEMPLATES = join(PACKAGE_ROOT, 'templates/course');

/** What `%NAME%` stands for in a template. */
function valuesFor(dir: string): Record<string, string> {
  const now = Temporal.Now.zonedDateTimeISO();
  // GitHub's clock is UTC. This is after midnight here in summer and in winter.
  const daily = now.withPlainTime('01:17').withTimeZone('UTC');
  return {
    TITLE: JSON.stringify(titleFromName(basename(resolve(dir)))),
    TIME_ZONE: JSON.stringify(now.timeZoneId),
    TODAY: now.toPlainDate().toString(),
    IN_A_WEEK: now.toPlainDate().add({ weeks: 1 }).toString(),
    DAILY: `${daily.minute} ${daily.hour} * * *`,
  };
}

/** A new course's files, by path. */
export function templatesFor(dir: string): Map<string, string> {
  const values = valuesFor(dir);
  const files = globSync('**/*.*', { cwd: TEMPLATES })
    .sort()
    .map((path): [string, string] => {
      const text = readFileSync(join(TEMPLATES, path), 'utf8').replace(
        /%([A-Z_]+)%/g,
        (whole, name: string) => values[name] ?? whole,
      );
      // npm leaves some dotfiles out of a package, so here their names start with "dot-".
      return [
        path
          .replaceAll('\\', '/')
          .replace(/^dot-/, '.')
          .replace(/\.txt$/, ''),
        text,
      ];
    });
  return new Map(files);
}
