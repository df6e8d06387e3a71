import { newPasscode, PASSCODE } from '../../room/api/codes.ts';
import type { RosterEntry } from '../../room/api/types.ts';
import { looseId } from './ids.ts';
import type { ClassList } from './read-list.ts';

/** Gives passcodes that nobody on `roster` has. It takes the one that is offered, if it can. */
export function passcodeMaker(roster: RosterEntry[]): (offered?: string) => string {
  const taken = new Set(roster.map(({ passcode }) => passcode));
  return (offered = '') => {
    let passcode = offered;
    while (!PASSCODE.test(passcode) || taken.has(passcode)) passcode = newPasscode();
    taken.add(passcode);
    return passcode;
  };
}

/** The roster after a list has been read. Each id keeps its passcode, even while it is off the list. */
export function mergeRoster(before: RosterEntry[], listed: ClassList['students']): RosterEntry[] {
  const makePasscode = passcodeMaker(before);
  const byId = new Map(before.map((entry) => [entry.id, entry]));
  const listedIds = new Set(listed.map(({ id }) => id));
  const unlisted = new Set(before.filter(({ id }) => !listedIds.has(id)));
  const unlistedByLooseId = new Map([...unlisted].map((entry) => [looseId(entry.id), entry]));

  /** The same student, if a spreadsheet has since taken the zeros from their id or its case has changed. */
  function altered(id: string): RosterEntry | undefined {
    const entry = unlistedByLooseId.get(looseId(id));
    return entry && entry.id.length >= id.length && unlisted.delete(entry) ? entry : undefined;
  }

  const enrolled = listed.map(({ id, name, passcode }) => {
    const known = byId.get(id) ?? altered(id);
    return { id: known?.id ?? id, name, passcode: known?.passcode ?? makePasscode(passcode) };
  });
  return [
    ...enrolled,
    ...[...unlisted].map(({ id, passcode }) => ({ id, name: '', passcode, dropped: true })),
  ];
}
