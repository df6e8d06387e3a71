import type { ClassAnnotations, PublicAnnotations, SharedResults } from '../../room/api/types.ts';
import { type Access, callApi, listClasses } from '../../server/api.ts';
import { dataFolder } from '../../server/data-folder.ts';
import { remoteAccess } from '../../server/running.ts';
import { withStoredClasses } from '../../server/stored-classes.ts';

export interface InkFlags {
  lecture?: string;
  class?: string;
  data?: string;
  url?: string;
}

interface Drawn {
  /** For a build, as if the ink had been published. */
  shared: SharedResults;
  /** That of the class which was asked for, if one was. */
  lecture?: string;
}

async function readInk(access: Access, flags: InkFlags): Promise<Drawn> {
  const all = await listClasses(access);
  const classes = all.filter(
    ({ id, lecture }) => id === (flags.class ?? id) && lecture === (flags.lecture ?? lecture),
  );
  if (flags.class && classes.length === 0) {
    const where = flags.lecture ? ` of ${flags.lecture}` : '';
    throw new Error(
      `There is no class "${flags.class}"${where}.\nSee them all with "lectern export --list".`,
    );
  }
  const latest = new Map<string, ClassAnnotations>();
  for (const { id, lecture, damage } of classes) {
    if (latest.has(lecture) || damage === 'lost') continue;
    const kept = await callApi<ClassAnnotations>(access, 'GET', `/api/classes/${id}/annotations`);
    if (kept.annotated.length > 0) latest.set(lecture, kept);
  }
  const { revealed } = await callApi<SharedResults>(access, 'GET', '/api/shared');
  const shared = { published: {}, revealed, annotations: Object.fromEntries(latest) };
  return { shared, lecture: flags.class && classes[0]?.lecture };
}

/** For each lecture, the ink of its latest class that has any, published or not. */
export function inkFrom(dir: string, flags: InkFlags): Promise<Drawn> {
  const data = dataFolder(dir, flags.data);
  if (flags.url) return readInk(remoteAccess(flags.url, data), flags);
  return withStoredClasses(data, (access) => readInk(access, flags));
}

/** Stops if there is no ink to print, and says so if some of it has to wait. */
export function checkInk(title: string, ink: PublicAnnotations | undefined): void {
  if (!ink) {
    throw new Error(
      `Nothing was drawn in that class of ${title}.\nChoose another with --lecture or --class, or leave out --ink.`,
    );
  }
  if (ink.withheld.length === 0) return;
  const slides = [...new Set(ink.withheld)].join(', ');
  console.error(
    `The ink on these slides is left out, since it may give away an answer that readers cannot have yet: ${slides}.\n  With --notes, which makes a copy for you alone, it is printed too.`,
  );
}
