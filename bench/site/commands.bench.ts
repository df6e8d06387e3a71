import { join } from 'node:path';
import { startClass } from '../../tests/support/class.ts';
import { tempFolder } from '../../tests/support/folders.ts';
import { inTurns, printTable, timed } from '../measure.ts';
import { compared, HEADING } from './compare.ts';
import { edited, slidesOf } from './lecture.ts';
import { allTools, forEach, lectern, type Tool, type ToolName } from './tools.ts';

const ROUNDS = 5;

const timePdf = (tool: Tool) => (): Promise<number> => timed(() => tool.pdf(join(tempFolder(), 'talk.pdf')));

export default async function commands(): Promise<void> {
  const slides = slidesOf(50);
  const tools = await allTools(slides);
  const started = lectern();
  started.save(slides);
  await (await startClass({ dir: started.dir, data: join(started.dir, '.lectern') })).stop();

  const build = await inTurns(
    ROUNDS,
    forEach(tools, (tool) => () => timed(() => tool.build(tempFolder()))),
  );
  let edits = 0;
  const outs = forEach(tools, () => tempFolder());
  for (const [name, tool] of Object.entries(tools)) await tool.build(outs[name as ToolName]);
  const rebuild = await inTurns(
    ROUNDS,
    forEach(tools, (tool, name) => () => {
      tool.save(edited(slides, `Edit ${++edits}`));
      return timed(() => tool.build(outs[name]));
    }),
  );
  const pdf = await inTurns(ROUNDS, { ...forEach(tools, timePdf), built: timePdf(started) });
  printTable('Commands on a 50-slide lecture', [
    HEADING,
    compared('Cold build', build),
    compared('Build, after a one-slide edit', rebuild),
    compared('PDF, from source', pdf),
    compared('PDF, once `start` has built the site', { ...pdf, Lectern: pdf.built }),
  ]);
}
