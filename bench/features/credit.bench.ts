import { parse } from 'csv-parse/sync';
import type { OpenClass } from '../../src/room/api/types.ts';
import { roomPath } from '../../src/room/protocol/messages.ts';
import { randomText } from '../../src/room/random.ts';
import { startClass } from '../../tests/support/class.ts';
import { cleanUp } from '../../tests/support/cleanup.ts';
import { tempFolder } from '../../tests/support/folders.ts';
import { connectAll, seatStaff } from '../hall/crowd.ts';
import { Device } from '../hall/device.ts';
import { printColumns, timed } from '../measure.ts';
import { lectern } from '../site/tools.ts';
import { times } from './decks.ts';
import { QUESTIONS, termOf } from './term.ts';

const SIZES = [30, 300, 2000];
const CLASSES = 12;

async function measure(students: number): Promise<Map<string, number>> {
  const taken = new Map<string, number>();
  const list = times(students, (n) => `${String(n).padStart(7, '0')},Student ${n}`);
  const { dir, run } = lectern({
    dir: tempFolder({ ...termOf(1), 'list.csv': `ID,Name\n${list.join('\n')}` }),
  });
  const reading = run(['roster', 'list.csv']);
  taken.set('`roster`', await timed(() => reading));
  const passcodes = parse<{ passcode: string }>(String((await reading).stdout), { columns: true, bom: true });

  const hall = await startClass({ dir, data: `${dir}/.lectern` });
  const passes: string[] = [];
  for (const { passcode } of passcodes)
    passes.push((await hall.api<{ pass: string }>('POST', '/api/passcode', { passcode })).pass);

  async function holdClass(): Promise<void> {
    const { id, code } = await hall.api<OpenClass>('POST', '/api/classes', { lecture: hall.lecture });
    const url = hall.origin.replace('http', 'ws') + roomPath(id);
    const deck = await seatStaff({ url, code, key: hall.key }, 'deck');
    const phones = passes.map(
      (pass) => new Device(url, { as: 'student', secret: randomText(26), code, pass }),
    );
    taken.set('All join, 100 at a time', await timed(() => connectAll(phones)));
    for (const slide of times(QUESTIONS, (n) => `q${n}`)) {
      await deck.command({ name: 'goto', slide, step: 0 });
      await Promise.all(phones.map((phone, n) => phone.act(slide, 'answer', { chosen: [n % 3] })));
      await deck.command({ name: 'goto', slide, step: 1 });
    }
    taken.set('End the class', await timed(() => hall.api('POST', `/api/classes/${id}/end`)));
    taken.set('The report’s download', await timed(() => hall.api('GET', `/api/classes/${id}/credit`)));
  }
  for (let held = 0; held < CLASSES; held++) await holdClass();

  const exportTerm = (): Promise<unknown> => run(['export', '--by', 'student']);
  taken.set('`export --by student`, server running', await timed(exportTerm));
  await hall.stop();
  taken.set('`export --by student`, server stopped', await timed(exportTerm));
  return taken;
}

export default async function credit(): Promise<void> {
  const columns = new Map<string, Map<string, number>>();
  for (const size of SIZES) columns.set(size.toLocaleString('en'), await measure(size).finally(cleanUp));
  printColumns(`Credit over ${CLASSES} classes`, 'Students', columns);
}
