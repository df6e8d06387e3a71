import { existsSync, globSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { provideLectern } from '../init/own-package.ts';
import { templatesFor } from '../init/templates.ts';

const LECTURE = 'slides/week-1.mdx';
const IS_CONTENT = /^(?:course\.yaml|slides\/|pages\/)/;

/** How the user reached us, since a plain `lectern` exists only after a global install. */
function commandAsTyped(): string {
  const { npm_command, npm_lifecycle_event } = process.env;
  if (npm_lifecycle_event === 'lectern') return 'npm run -s lectern --';
  return npm_command === 'exec' ? 'npx lectern' : 'lectern';
}

function packageFor(dir: string, lectern: string): string {
  const name = basename(resolve(dir))
    .normalize('NFKD')
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('-');
  const scripts = {
    start: 'lectern start',
    dev: 'lectern dev',
    check: 'lectern check',
    build: 'lectern build --out dist',
  };
  const dependencies = { astro: manifest.peerDependencies.astro, lectern };
  const fields = {
    name: name && name !== 'lectern' ? name : 'course',
    private: true,
    type: 'module',
    scripts,
    dependencies,
  };
  return `${JSON.stringify(fields, null, 2)}\n`;
}

/** Writes what the folder lacks, since it may be a repository or an Astro site already. Returns what it kept. */
async function writeCourse(dir: string, files: Map<string, string>): Promise<string[]> {
  mkdirSync(dir, { recursive: true });
  const kept = globSync(['package.json', 'astro.config.*'], { cwd: dir });
  if (kept.some((name) => name.startsWith('astro'))) files.delete('astro.config.mjs');
  if (!kept.includes('package.json')) files.set('package.json', packageFor(dir, await provideLectern(dir)));
  for (const [file, text] of files) {
    const path = join(dir, file);
    mkdirSync(dirname(path), { recursive: true });
    if (!existsSync(path)) writeFileSync(path, text, { flag: 'wx' });
    else if (file.endsWith('ignore')) writeFileSync(path, `\n${text}`, { flag: 'a' });
    else kept.push(file);
  }
  return kept;
}

async function init(dir: string): Promise<void> {
  const files = templatesFor(dir);
  // A new course.yaml would be read in place of a course.yml.
  const content = [...files.keys().filter((file) => IS_CONTENT.test(file)), 'course.yml'];
  const taken = content.find((file) => existsSync(join(dir, file)));
  if (taken) {
    throw new Error(
      `${join(dir, taken)} already exists, so nothing was written.\nGive a new folder, or one with no course in it.`,
    );
  }
  const kept = await writeCourse(dir, files).catch((cause: NodeJS.ErrnoException) => {
    throw new Error(
      `A course cannot be made in ${dir} (${cause.code}).\nGive a folder that you may write to.`,
      { cause },
    );
  });

  const typed = /^[\w./-]+$/.test(dir) ? dir : `"${dir}"`;
  const lectern = commandAsTyped();
  console.log(`Made a course in ${resolve(dir)}. Its lecture is ${LECTURE}.

  ${lectern} dev ${typed}    see each edit as you save it
  ${lectern} check ${typed}  find what would go wrong in the hall
  ${lectern} start ${typed}  present it
`);
  if (!kept.includes('package.json'))
    console.log('It stands by itself too: in its folder, run "npm install" and then "npm start".');
  if (kept.length > 0) console.log(`These were there already, and are unchanged: ${kept.join(', ')}.`);
  if (kept.some((name) => name.startsWith('astro')))
    console.log('Add lectern() to that site’s integrations.');
}

export default new Command('init')
  .description('make a small course: a lecture, a syllabus, a lab, and what it takes to publish them')
  .argument('<dir>', 'the folder to make it in')
  .action(init);
