import { randomBytes } from 'node:crypto';
import { appendFileSync, globSync, statSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { startClass } from '../../tests/support/class.ts';
import { runLectern } from '../../tests/support/cli.ts';
import { type FileTree, tempFolder, writeFiles } from '../../tests/support/folders.ts';
import { duration, inTurns, printTable, ratio, timed } from '../measure.ts';
import { edited, slidesOf } from './lecture.ts';
import { type Env, peakMemory } from './peak-memory.ts';

const ROUNDS = 5;
const PHOTOGRAPHS = 12;
const VIDEO_MB = 400;
const SLIDES = slidesOf(20);

const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6)} MB`;

/** Twelve megapixels of blurred noise, which packs about as a photograph does. */
function photograph(): Promise<Buffer> {
  const raw = { width: 1000, height: 750, channels: 3 } as const;
  return sharp(randomBytes(raw.width * raw.height * raw.channels), { raw })
    .resize(4000)
    .jpeg()
    .toBuffer();
}

/** Starts a course once, and returns the way to time a start after each further edit. */
async function startAfterTypo(pictures: FileTree): Promise<() => Promise<number>> {
  const shown = Object.keys(pictures).map((path) => `\n---\n\n![A photograph](../${path})\n`);
  const course = { dir: tempFolder(pictures), data: tempFolder() };
  let edits = 0;
  async function editAndStart(): Promise<number> {
    writeFiles(course.dir, { 'slides/talk.mdx': `${edited(SLIDES, `Edit ${++edits}`)}\n${shown.join('')}` });
    const starting = startClass(course);
    const time = await timed(() => starting);
    await (await starting).stop();
    return time;
  }
  await editAndStart();
  return editAndStart;
}

async function photographs(): Promise<void> {
  const pictures: FileTree = {};
  for (let number = 0; number < PHOTOGRAPHS; number++) pictures[`slides/${number}.jpg`] = await photograph();
  const { none, some } = await inTurns(ROUNDS, {
    none: await startAfterTypo({}),
    some: await startAfterTypo(pictures),
  });
  printTable('`start` after a typo', [
    ['No pictures', `${PHOTOGRAPHS} photographs`, 'Ratio'],
    [duration(none), duration(some), ratio(some, none)],
  ]);
}

async function serveOnce(dir: string, command: 'start' | 'dev', env: Env): Promise<void> {
  const hall = await startClass({ dir, data: join(dir, '.lectern'), command, env });
  const [video] =
    /\/_lectern\/media\/\w+\.mp4/.exec(await (await fetch(`${hall.origin}/talk/`)).text()) ?? [];
  const { ok, body } = await fetch(hall.origin + video);
  if (!ok) throw new Error(`${command} did not serve the video.`);
  await body?.pipeTo(new WritableStream());
  await hall.stop();
}

async function costsOfVideo(size: number): Promise<string[]> {
  const dir = tempFolder({ 'slides/talk.mdx': `${SLIDES}\n\n---\n\n<video src="talk.mp4"></video>\n` });
  for (let written = 0; written < size; written++)
    appendFileSync(join(dir, 'slides/talk.mp4'), randomBytes(1e6));
  const peaks = [
    await peakMemory((env) => serveOnce(dir, 'start', env)),
    await peakMemory((env) => serveOnce(dir, 'dev', env)),
    await peakMemory((env) => runLectern(['build', dir, '--out', tempFolder()], { env })),
  ];
  const kept = globSync('.lectern/**', { cwd: dir }).reduce(
    (sum, path) => sum + statSync(join(dir, path)).size,
    0,
  );
  return [`${size} MB`, ...peaks.map(megabytes), megabytes(kept)];
}

export default async function media(): Promise<void> {
  await photographs();
  printTable('Peak memory with a video, which is fetched once', [
    ['Video', '`start`', '`dev`', '`build`', 'Data folder'],
    await costsOfVideo(1),
    await costsOfVideo(VIDEO_MB),
  ]);
}
