import { Command } from 'commander';
import { rehearsalFolder } from '../../server/data-folder.ts';
import { rehearse } from '../../server/rehearsal.ts';
import { loadRehearsals, loadWidgets } from '../../site/build/widgets.ts';
import { holdClass, type HostingFlags, openCourse, withHostingFlags } from '../hosting.ts';
import { wholeNumber } from '../option-parsers.ts';

const MOST_STUDENTS = 2000;

export default withHostingFlags(new Command('rehearse'))
  .description('practise a lecture with simulated students, in a class that is then thrown away')
  .option('--students <n>', 'how many simulated students join', wholeNumber(1, MOST_STUDENTS), 30)
  .action(async (dir: string, { students, ...flags }: HostingFlags & { students: number }) => {
    const { built, course, data } = await openCourse(dir, flags);
    const { activities } = await loadWidgets(course.dir);
    const rehearsals = await loadRehearsals(course.dir);
    const hosted = await holdClass({ ...flags, built, course, data: rehearsalFolder(data), rehearsal: true });
    await rehearse({ access: hosted, students, activities, rehearsals });
  });
