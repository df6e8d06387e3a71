import { writeFiles } from '../../tests/support/folders.ts';
import { duration, inTurns, printTable, ratio } from '../measure.ts';
import { compared, HEADING } from './compare.ts';
import { editorOf } from './editor.ts';
import { slidesOf } from './lecture.ts';
import { allTools, lectern } from './tools.ts';

const ROUNDS = 15;

export default async function edit(): Promise<void> {
  const [slides, long] = [slidesOf(50), slidesOf(500)];
  const { Lectern, Marp, Slidev } = await allTools(slides);
  const { Slidev: longSlidev } = await allTools(long);
  const [ofLong, ofTerm] = [lectern(), lectern()];
  ofLong.save(long);
  ofTerm.save(slides);
  for (let week = 2; week <= 12; week++) writeFiles(ofTerm.dir, { [`slides/week-${week}.mdx`]: slides });

  const times = await inTurns(ROUNDS, {
    Lectern: await editorOf(Lectern, slides),
    Marp: await editorOf(Marp, slides),
    Slidev: await editorOf(Slidev, slides),
    long: await editorOf(ofLong, long),
    longSlidev: await editorOf(longSlidev, long),
    term: await editorOf(ofTerm, slides),
  });
  printTable('Editing a line of body text', [
    HEADING,
    compared('Save to screen', times),
    [
      'The same in 500 slides',
      duration(times.long),
      '',
      `${duration(times.longSlidev)} (${ratio(times.longSlidev, times.long)})`,
    ],
    ['The same among 12 lectures', duration(times.term), '', ''],
  ]);
}
