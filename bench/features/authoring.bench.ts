import { join } from 'node:path';
import { astroProject } from '../../tests/support/astro.ts';
import { cleanUp } from '../../tests/support/cleanup.ts';
import { type FileTree, tempFolder } from '../../tests/support/folders.ts';
import { duration, median, printTable, timed } from '../measure.ts';
import { editorOf } from '../site/editor.ts';
import { edited } from '../site/lecture.ts';
import { lectern } from '../site/tools.ts';
import { DECKS } from './decks.ts';

const [SMALL, LARGE] = [10, 200];
const COLUMNS = ['First `build`', '`build`', '`check`', '`pdf`', 'Save to screen'];

/** A time for each of the columns. */
async function measure(files: FileTree): Promise<number[]> {
  const [file = '', text] = Object.entries(files).find(([path]) => path.startsWith('slides/talk.')) ?? [];
  const slides = String(text);
  const tool = lectern({ dir: 'astro.config.mjs' in files ? astroProject(files) : tempFolder(files), file });
  const out = tempFolder();
  const times = [await timed(() => lectern({ dir: tool.dir, isCold: true }).build(tempFolder()))];
  await tool.build(out);
  await tool.run(['check', '--no-browser']);

  // `check` fails a lecture whose slides are too full, once it has measured them all.
  const check = (): Promise<unknown> => tool.run(['check']).catch(() => undefined);
  for (const command of [() => tool.build(out), check, () => tool.pdf(join(tempFolder(), 'talk.pdf'))]) {
    tool.save(edited(slides, `Typo ${times.length}`));
    times.push(await timed(command));
  }
  const edit = await editorOf(tool, slides);
  return [...times, median([await edit(), await edit(), await edit()])];
}

export default async function authoring(): Promise<void> {
  const rows: string[][] = [];
  for (const [feature, courseOf] of Object.entries(DECKS)) {
    const small = await measure(courseOf(SMALL)).finally(cleanUp);
    const large = await measure(courseOf(LARGE)).finally(cleanUp);
    rows.push([
      feature,
      ...small.map((time, column) => `${duration(time)} / ${duration(large[column] ?? NaN)}`),
    ]);
  }
  printTable(`A feature on every slide, of ${SMALL} / of ${LARGE}`, [['', ...COLUMNS], ...rows]);
}
