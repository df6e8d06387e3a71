import { join } from 'node:path';
import { startClass } from '../../tests/support/class.ts';
import { tempFolder } from '../../tests/support/folders.ts';
import { inTurns, printTable, timed } from '../measure.ts';
import { compared, HEADING } from './compare.ts';
import { edited, slidesOf } from './lecture.ts';
import { allTools, forEach, installedLectern, lectern, type Tool } from './tools.ts';

const ROUNDS = 9;

const pdfFile = (): string => join(tempFolder(), 'talk.pdf');

export default async function commands(): Promise<void> {
  const slides = slidesOf(50);
  const program = installedLectern();
  const [cold, started] = [lectern({ program, isCold: true }), lectern({ program })];
  const tools = await allTools(slides);
  started.save(slides);
  await (
    await startClass({
      dir: started.dir,
      data: join(started.dir, '.lectern'),
      program: [process.execPath, program],
    })
  ).stop();
  const outs = forEach(tools, () => tempFolder());
  await tools.Lectern.build(outs.Lectern);

  function afterEdit(tool: Tool, command: () => Promise<unknown>): () => Promise<number> {
    return () => {
      tool.save(edited(slides, `Edit ${Date.now()}`));
      return timed(command);
    };
  }
  const build = await inTurns(ROUNDS, {
    ...forEach(tools, (tool, name) => afterEdit(tool, () => tool.build(outs[name]))),
    cold: afterEdit(cold, () => cold.build(tempFolder())),
  });
  const pdf = await inTurns(ROUNDS, {
    ...forEach(tools, (tool) => afterEdit(tool, () => tool.pdf(pdfFile()))),
    cold: afterEdit(cold, () => cold.pdf(pdfFile())),
    built: () => timed(() => started.pdf(pdfFile())),
  });
  printTable('Commands on a 50-slide lecture', [
    HEADING,
    compared('Build, after a one-slide edit', build),
    compared('Build, with an empty cache', { ...build, Lectern: build.cold }),
    compared('PDF, once `start` has built the site', { ...pdf, Lectern: pdf.built }),
    compared('PDF, after a one-slide edit', pdf),
    compared('PDF, with an empty cache', { ...pdf, Lectern: pdf.cold }),
  ]);
}
